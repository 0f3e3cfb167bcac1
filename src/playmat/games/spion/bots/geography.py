"""How near spaces are to each other."""

from playmat.games.spion.rules.board import SPACES


def distance(one: str, other: str) -> int:
    """The steps between two spaces, along files and ranks."""
    return abs(ord(one[0]) - ord(other[0])) + abs(int(one[1]) - int(other[1]))


NEIGHBOURS = {space: [near for near in SPACES if distance(space, near) == 1] for space in SPACES}
