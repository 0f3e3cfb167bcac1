"""A simulation's figures, put for people to read."""
