"""What the editions of all games share: reading, checking and trying them out."""
