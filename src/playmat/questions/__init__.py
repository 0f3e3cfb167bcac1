"""Reads questions from the files that teachers keep. Begin at reader.py."""
