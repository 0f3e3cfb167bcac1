"""How near spaces are to each other."""

from collections.abc import Sequence


def distance(one: str, other: str) -> int:
    """The steps between two spaces, along files and ranks."""
    return abs(ord(one[0]) - ord(other[0])) + abs(int(one[1]) - int(other[1]))


def neighbours(space: str, board: Sequence[str]) -> list[str]:
    return [other for other in board if distance(space, other) == 1]
