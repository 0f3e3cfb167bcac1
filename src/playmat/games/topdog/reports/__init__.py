"""A game of Top Dog told in words and numbers."""
