"""A table on a server, as `playmat join` reaches it."""
