"""The spaces and the cards."""

from typing import NamedTuple

COLOURS = ("red", "blue", "green", "yellow", "purple", "orange")
AGENTS_PER_COLOUR = 3
TRAILS_PER_COLOUR = 7
CAPTURE_CARDS = 3
MOVES_PER_CAPTURE = 3

ENEMY_AGENT_POINTS = 3
OWN_AGENT_POINTS = -3
TRAIL_POINTS = -2

FILES = "abcdefgh"
RANKS = "12345678"
MIDDLE = ("d4", "e4", "d5", "e5")
# In dealing order. The engine knows a space by its index here.
SPACES = tuple(file + rank for rank in RANKS for file in FILES if file + rank not in MIDDLE)


class Card(NamedTuple):
    colour: str
    kind: str

    def points_for(self, colour: str) -> int:
        if self.kind == "trail":
            return TRAIL_POINTS
        return OWN_AGENT_POINTS if self.colour == colour else ENEMY_AGENT_POINTS


FACES = tuple(Card(colour, kind) for colour in COLOURS for kind in ("agent", "trail"))
DECK = tuple(
    card
    for card in FACES
    for _ in range(AGENTS_PER_COLOUR if card.kind == "agent" else TRAILS_PER_COLOUR)
)
