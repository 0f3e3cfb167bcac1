"""What the state of every game has, and the rulings that all games share."""

from dataclasses import dataclass
from typing import Any, Final

from playmat.core.events import End, Event

CHANCE: Final = -1
MIN_PLAYERS: Final = 2
MAX_PLAYERS: Final = 6
MAX_ROUNDS: Final = 300
# The one line that belongs neither to a seat nor to chance.
LAST_ROUND: Final = "last-round"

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


@dataclass(kw_only=True, slots=True, eq=False, repr=False)
class State:
    """The whole truth about a game in progress, which never leaves the engine.

    Each game adds its own fields.
    """

    seats: int
    events: list[Event]
    # The seat that decides next, CHANCE, or None when the game is over.
    turn: int | None = CHANCE
    # The lines that may come next. Chance picks evenly, so a line stands once for each card.
    options: list[str]
    # How often play has passed on, to skipped seats too.
    turns_passed: int = 0
    # The round after which the game ends, once the last round has been called.
    last_round: int | None = None
    result: Result | None = None

    @property
    def round(self) -> int:
        """The round being played, or the last one, from 1."""
        return min(self.turns_passed // self.seats + 1, self.last_round or MAX_ROUNDS)

    def is_at_limit(self) -> bool:
        """Say whether every seat has had its place in the last round that may be played."""
        return self.turns_passed == (self.last_round or MAX_ROUNDS) * self.seats

    def ending_at_limit(self) -> str:
        return "time" if self.last_round else "limit"

    def is_out(self, seat: int) -> bool:
        """Say whether that seat will never decide again."""
        return False

    def was_once_legal(self, line: str) -> bool:
        """Say whether a release allowed a line here that is no option now. Records may hold it."""
        return False

    def finish(self, result: Result) -> None:
        self.result = result
        self.events.append(End())
        self.turn = None
        self.options = []

    def fork(self) -> "State":
        """Make an independent state with no events, at a cost that doesn't grow with the game."""
        raise NotImplementedError
