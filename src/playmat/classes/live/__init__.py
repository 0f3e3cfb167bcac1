"""The asynchronous shell around classes: storing them, and keeping their tables in line."""
