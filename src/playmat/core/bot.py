"""What a bot is, and the one level that plays every game alike."""

from collections.abc import Container
from random import Random
from typing import Protocol, runtime_checkable

from playmat.core.errors import BadSetup, IllegalMove, quoted
from playmat.core.seat import Seat
from playmat.core.wording import listed

LEVELS = ("random", "beginner", "casual", "skilled", "expert")


class Bot(Protocol):
    def choose(self, seat: Seat) -> str:
        """Return a legal line, decided from that seat alone."""


@runtime_checkable
class Listener(Protocol):
    """A bot that hears the set phrases of a live table."""

    def hear(self, seat: Seat, speaker: int, phrase: str) -> str | None:
        """Take note of what a person said, and return the phrase to answer with, if any."""


def check_level(level: object) -> None:
    if level not in LEVELS:
        raise BadSetup(f"There is no bot level {quoted(level)}. Choose {listed(LEVELS, 'or')}.")


def moves_to_choose_from(seat: Seat) -> list[str]:
    moves = seat.legal_moves()
    if not moves:
        raise IllegalMove("This seat has nothing to decide now.")
    return moves


def check_game(moves: list[str], decisions: Container[str], title: str) -> None:
    """Refuse a seat of another game. No two games share a line, so any legal one tells."""
    if moves[0] not in decisions:
        raise BadSetup(f"This bot plays {title}, and the seat belongs to another game.")


class RandomBot:
    def __init__(self, dice: Random) -> None:
        self._dice = dice

    def choose(self, seat: Seat) -> str:
        return self._dice.choice(moves_to_choose_from(seat))
