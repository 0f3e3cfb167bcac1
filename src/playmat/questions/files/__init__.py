"""Turns each kind of file into sheets of rows of text. Begin at kinds.py."""
