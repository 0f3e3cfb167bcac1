"""A memory with a person's faults. It holds places, so a card can be moved from under it."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from playmat.core.state import Json
from playmat.games.spion.bots.geography import neighbours
from playmat.games.spion.rules.board import Card

# For this many turns a card is neither forgotten nor mixed up: that would look absurd.
FRESH_TURNS = 2


@dataclass(frozen=True)
class Faults:
    """The chance of each fault. The first three apply to each older card on each turn."""

    forgets_agent: float
    forgets_trail: float
    mixes_up_neighbours: float
    misses_move: float


@dataclass
class Impression:
    card: Card
    age: int = 0


class Memory:
    def __init__(self, seat: int, faults: Faults, dice: Random, board: Sequence[str]) -> None:
        self._board = board
        self._seat = seat
        self._faults = faults
        self._dice = dice
        self._impressions: dict[str, Impression] = {}

    def recall(self, spaces: list[str]) -> dict[str, Card]:
        """Return the cards that the bot believes to lie on those spaces."""
        known = self._impressions
        return {space: known[space].card for space in spaces if space in known}

    def witness(self, event: Json) -> None:
        if "face" in event:
            self._impressions[event["space"]] = Impression(Card(**event["face"]))
        elif event["type"] == "take":
            self._impressions.pop(event["space"], None)
        elif event["type"] == "drop":
            if event["seat"] == self._seat or self._dice.random() >= self._faults.misses_move:
                self._follow(event["from"], event["space"])
        elif event["type"] == "done" and event["seat"] == self._seat:
            self._fade()

    def _follow(self, origin: str, target: str) -> None:
        self._impressions.pop(target, None)
        if origin in self._impressions:
            self._impressions[target] = self._impressions.pop(origin)

    def _fade(self) -> None:
        faults = self._faults
        for space, impression in list(self._impressions.items()):
            impression.age += 1
            if impression.age <= FRESH_TURNS:
                continue
            is_agent = impression.card.kind == "agent"
            if self._dice.random() < (faults.forgets_agent if is_agent else faults.forgets_trail):
                del self._impressions[space]
            elif self._dice.random() < faults.mixes_up_neighbours:
                neighbour = self._dice.choice(neighbours(space, self._board) or [space])
                if neighbour not in self._impressions:
                    self._follow(space, neighbour)
