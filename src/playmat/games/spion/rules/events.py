"""What can happen in Spion. An event's fields are the keys of its JSON, except a look's card."""

from playmat.core.events import SeatEvent
from playmat.games.spion.rules.board import Card


class Look(SeatEvent, frozen=True):
    space: str
    card: Card


class Capture(SeatEvent, frozen=True):
    """The player spends a capture card."""


class Take(SeatEvent, frozen=True):
    space: str


class Lift(SeatEvent, frozen=True):
    space: str


class Drop(SeatEvent, frozen=True, rename={"origin": "from"}):
    space: str
    origin: str


class Retire(SeatEvent, frozen=True):
    """The player leaves the hunt for good."""


class Done(SeatEvent, frozen=True):
    """The player ends a look or a capture."""
