"""A game in numbers, for the research adapters."""

from array import array
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from playmat.core.seat import Seat

E = TypeVar("E")

# An observation, as 32-bit floats from 0 to 1. NumPy can use such an array without copying it.
Numbers: TypeAlias = "array[float]"


class Layout:
    """Where each named group of numbers lies in an observation."""

    def __init__(self, **sizes: int) -> None:
        self.features: dict[str, slice] = {}
        self.starts: dict[str, int] = {}
        self.size = 0
        for name, size in sizes.items():
            self.starts[name] = self.size
            self.features[name] = slice(self.size, self.size + size)
            self.size += size

    def zeros(self) -> Numbers:
        return array("f", [0]) * self.size

    def indexes(self, name: str, values: Iterable[Hashable]) -> dict[Any, int]:
        """Give each value its index, in a group that has one number for each of them."""
        return {value: index for index, value in enumerate(values, self.starts[name])}


class Observer(Protocol):
    """Turns what one seat is shown into numbers. The players and the edition fix its layout."""

    layout: Layout

    def observe(self) -> Numbers:
        """Return what the seat knows now. The array is the caller's to keep or change."""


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
    # A seat's score so far, given the state. It may be a secret, so only rewards use it.
    score: Callable[[Any, int], int]
    # For a game with secrets: other lines that would have shown the seat the same.
    resample: Callable[[Sequence[str], Seat, Callable[[], float]], list[str]] | None = None


def seats_from(seat: int, count: int) -> list[int]:
    """List the seats in order of play, beginning with this one."""
    return [(seat + step) % count for step in range(count)]
