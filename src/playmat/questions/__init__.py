"""Reads questions from spreadsheets, as people really save them. Begin at reader.py."""
