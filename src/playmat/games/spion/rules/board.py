"""The spaces and the cards."""

from collections.abc import Container
from typing import NamedTuple

COLOURS = ("red", "blue", "green", "yellow", "purple", "orange")
MOVES_PER_CAPTURE = 3

ENEMY_AGENT_POINTS = 3
OWN_AGENT_POINTS = -3
TRAIL_POINTS = -2

FILES = "abcdefgh"
RANKS = "12345678"
# Every space that a board can have, row by row.
GRID = tuple(file + rank for rank in RANKS for file in FILES)
MIDDLE = ("d4", "e4", "d5", "e5")
# The spaces of the printed board.
SPACES = tuple(space for space in GRID if space not in MIDDLE)
LOOKS_PER_TURN = 2


class Card(NamedTuple):
    colour: str
    kind: str

    def points_for(self, colour: str) -> int:
        if self.kind == "trail":
            return TRAIL_POINTS
        return OWN_AGENT_POINTS if self.colour == colour else ENEMY_AGENT_POINTS


FACES = tuple(Card(colour, kind) for colour in COLOURS for kind in ("agent", "trail"))


def deck_of(colours: Container[str], agents: int, trails: int) -> list[Card]:
    """List the cards of these colours, in the order of FACES."""
    return [
        card
        for card in FACES
        if card.colour in colours
        for _ in range(agents if card.kind == "agent" else trails)
    ]
