"""What the state of every game has, and the rulings that all games share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import Any, Protocol, Self, TypeVar

from playmat.core.events import Event

CHANCE = -1
MIN_PLAYERS = 2
MAX_PLAYERS = 6
MAX_ROUNDS = 300
# The one line that belongs neither to a seat nor to chance.
LAST_ROUND = "last-round"

Json = dict[str, Any]


@dataclass(frozen=True)
class Result:
    scores: list[int]
    winners: list[int]
    ending: str

    def as_json(self) -> Json:
        return {"scores": list(self.scores), "winners": list(self.winners), "ending": self.ending}


def highest_wins(scores: list[int], ending: str) -> Result:
    best = max(scores)
    return Result(scores, [seat for seat, score in enumerate(scores) if score == best], ending)


_Copied = TypeVar("_Copied")


def shallow_copy(original: _Copied) -> _Copied:
    """Copy a slotted dataclass. It beats `copy.copy`, which matters as a table forks every move."""
    kind: Any = type(original)
    twin: _Copied = kind(*_fields_getter(kind)(original))
    return twin


@cache
def _fields_getter(kind: Any) -> Callable[[Any], tuple[Any, ...]]:
    return attrgetter(*kind.__slots__)


class State(Protocol):
    """The whole truth about a game in progress. It never leaves the engine."""

    # The seat that decides next, CHANCE, or None when the game is over.
    turn: int | None
    # The lines that may come next. Chance picks evenly, so a line stands once for each card.
    options: Sequence[str]
    # How often play has passed on, to skipped seats too.
    turns_passed: int
    # The game ends when `turns_passed` reaches this.
    turn_limit: int
    # The round after which the game ends, once the last round has been called.
    last_round: int | None
    events: list[Event]
    result: Result | None

    @property
    def round(self) -> int:
        """The round being played, or the last one, from 1."""

    def allows(self, line: str) -> bool:
        """Whether the line is among the options."""

    def fork(self) -> Self:
        """An independent state with no events, at a cost that doesn't grow with the game."""


def ending_at_limit(state: State) -> str:
    return "time" if state.last_round else "limit"
