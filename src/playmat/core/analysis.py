"""What a game offers for reviews and hints. Both get a `Seat` and no more, so neither can peek."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from playmat.core.seat import Seat
from playmat.core.state import Json


class Decision(NamedTuple):
    """A line that a seat is about to play."""

    line: str
    # Where in the record's lines the turn began. An answer to a rival's offer is a turn of its own.
    turn_index: int
    # The lines of the turn so far, chance included.
    earlier: tuple[str, ...]
    turns_passed: int

    @property
    def position(self) -> int:
        """Where the line stands among the record's lines."""
        return self.turn_index + len(self.earlier)


@dataclass(frozen=True)
class Fault:
    decision: Decision
    kind: str
    cost: float
    # What to play in place of the decision's line.
    better: Sequence[str]
    # What a sentence about it needs.
    values: Json = field(default_factory=dict)
    is_slip_of_memory: bool = False


@dataclass(frozen=True)
class Findings:
    # Of several faults in one turn, the most telling comes first.
    faults: Sequence[Fault]
    # The turns that the dice saved, or below 0 cost. None in a game without dice.
    luck: float | None = None


@dataclass(frozen=True)
class Hint:
    lines: Sequence[str]
    reason: str
    values: Json = field(default_factory=dict)
    # The lines of the player's draft to take back, before `lines` are played.
    take_back: Sequence[str] = ()

    def as_json(self) -> Json:
        moves = {"lines": list(self.lines), "take_back": list(self.take_back)}
        return {**moves, "reason": self.reason, **self.values}


class Reviewer(Protocol):
    """Follows one seat through a game."""

    def consider(self, decision: Decision) -> None:
        """Judge one of the seat's lines, before it is played."""

    def findings(self) -> Findings: ...


@dataclass(frozen=True, kw_only=True)
class Analysis:
    new_reviewer: Callable[[Seat], Reviewer]
    # It gets the deciding seat as it stands after its draft, and the draft's lines. It returns None
    # where the player must answer for themselves.
    hint: Callable[[Seat, Sequence[str]], Hint | None]
    # What a cost is counted in.
    unit: str
    # These word a fault and a piece of praise for the terminal, given the players' names.
    tell: Callable[[Json, Sequence[str]], str]
    tell_praise: Callable[[Json, Sequence[str]], str]
    # These kinds of praise are for a decision, and so are left out if the review faults it.
    praised_decisions: frozenset[str]
