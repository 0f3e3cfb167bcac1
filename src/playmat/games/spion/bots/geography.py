"""How large a board is, and how near its spaces are to each other."""

from collections.abc import Sequence

from playmat.core.state import Json

# This is midway between the enemy agents of the junior edition, 6, and of the standard one, 15.
SMALL_BOARD_AGENTS = 10


def enemy_agents(setup: Json) -> int:
    """Count the agents that each player is after."""
    return int((len(setup["colours_in_play"]) - 1) * setup["agents"])


def is_small(setup: Json) -> bool:
    """Tell whether there are so few enemy agents that a smaller catch is a good one."""
    return enemy_agents(setup) <= SMALL_BOARD_AGENTS


def distance(one: str, other: str) -> int:
    """Count the steps between two spaces, along files and ranks."""
    return abs(ord(one[0]) - ord(other[0])) + abs(int(one[1]) - int(other[1]))


def neighbours(space: str, board: Sequence[str]) -> list[str]:
    return [other for other in board if distance(space, other) == 1]
