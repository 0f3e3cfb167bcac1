"""Turns methods, paths and socket messages into calls, for any transport."""
