"""What `scripts/site` does. It needs only the standard library, pip, Node.js and npm."""
