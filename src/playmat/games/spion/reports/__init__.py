"""A game of Spion told in words and numbers."""
