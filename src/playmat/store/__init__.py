"""Keeps tables and classes in SQLite or PostgreSQL. It knows nothing of games."""
