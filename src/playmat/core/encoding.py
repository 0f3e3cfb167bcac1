"""A game in numbers, for the research adapters."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from playmat.core.seat import Seat

E = TypeVar("E")

# Named groups of numbers from 0 to 1. Their sizes are fixed by the players and the edition.
Features = dict[str, list[float]]


class Observer(Protocol):
    def observe(self) -> Features:
        """What its seat knows now."""


@dataclass(frozen=True, kw_only=True)
class Encoding(Generic[E]):
    # An action's number is its place here, so lines may only ever be added at the end.
    decisions: Callable[[E], tuple[str, ...]]
    # The same for chance.
    chances: Callable[[E], tuple[str, ...]]
    # An upper bound, given the number of players and the edition.
    most_decisions: Callable[[int, E], int]
    # Given a seat, and whether it recalls what it has seen.
    observer: Callable[[Seat, bool], Observer]
    # For a game with secrets: other lines that would have shown the seat the same.
    resample: Callable[[Sequence[str], Seat, Callable[[], float]], list[str]] | None = None


def one_hot(value: object, values: Sequence[object]) -> list[float]:
    return [float(value == other) for other in values]


def seats_from(seat: int, count: int) -> list[int]:
    """The seats in order of play, beginning with this one."""
    return [(seat + step) % count for step in range(count)]
