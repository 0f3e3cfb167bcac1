"""Who sits where, whose move counts, and when bots play. It knows no HTTP or thread."""
