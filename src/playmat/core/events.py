"""What happens in a game. Each game adds its own events, and `Game.witness` turns one into JSON."""

import re

from msgspec import Struct


def _type_name(class_name: str) -> str:
    """Name an event's type after its class, so that `OpeningDie` has "opening-die"."""
    return re.sub(r"(?<=.)([A-Z])", r"-\1", class_name).lower()


# Every move makes events, and a Struct that the garbage collector skips is as cheap as a tuple.
class Event(Struct, frozen=True, gc=False, tag_field="type", tag=_type_name):
    seat: int | None


class SeatEvent(Event, frozen=True):
    """Something that a player does, or that happens to them."""

    seat: int


class Setup(Event, frozen=True):
    seat: None = None


class End(Event, frozen=True):
    seat: None = None


class LastRound(Event, frozen=True):
    """Somebody has called the last round. The game ends after the round with this number."""

    seat: None
    round: int
