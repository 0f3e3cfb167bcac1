"""The review plays a finished game again for each seat's reviewer, and ranks the faults."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from playmat.core.analysis import Decision, Fault, Findings, Reviewer
from playmat.core.errors import BadRecord
from playmat.core.record import Record
from playmat.core.state import LAST_ROUND, Json
from playmat.core.wording import say


@dataclass(frozen=True)
class Review:
    # One for each poor turn, the costliest first.
    faults: list[Json]
    luck: float | None


def review_seats(record: Record, seats: Iterable[int]) -> list[Review]:
    if record.replay().result is None:
        raise BadRecord(say("record.unfinished"), fault="unfinished")
    played = Record(record.game, record.players, record.edition).replay()
    new_reviewer = record.game.require(record.game.analysis, "review").new_reviewer
    reviewers: list[tuple[int, Reviewer]] = [
        (seat, new_reviewer(played.seat(seat))) for seat in seats
    ]
    state = played.state
    turn, owner, first = -1, state.turn, 0
    for index, line in enumerate(record.moves):
        if line != LAST_ROUND and state.turn in range(len(record.players)):
            if state.turns_passed != turn:
                turn, owner, first = state.turns_passed, state.turn, index
            start = first if state.turn == owner else index
            for seat, reviewer in reviewers:
                if seat == state.turn:
                    reviewer.consider(Decision(line, start, tuple(played.moves[start:]), turn))
        played.replay(line)
    return [_ranked(reviewer.findings(), len(record.players)) for _, reviewer in reviewers]


def praise_for(record: Record, reviews: Sequence[Review]) -> list[Json]:
    """Return the game's kind words for every player, except on a turn that their review faults."""
    analysis = record.game.analysis
    judged = analysis.praised_decisions if analysis else frozenset()
    faulted = [{fault["turns_passed"] for fault in review.faults} for review in reviews]
    return [
        praise
        for praise in record.game.praises(record.steps())
        if praise["kind"] not in judged or praise["turns_passed"] not in faulted[praise["seat"]]
    ]


def _ranked(findings: Findings, seats: int) -> Review:
    by_turn: dict[int, list[Fault]] = {}
    for fault in findings.faults:
        by_turn.setdefault(fault.decision.turn_index, []).append(fault)
    faults = [_poor_turn(together, seats) for together in by_turn.values()]
    faults.sort(key=lambda fault: (-fault["cost"], fault["index"]))
    luck = None if findings.luck is None else round(findings.luck, 1)
    return Review(faults, luck)


def _poor_turn(faults: Sequence[Fault], seats: int) -> Json:
    first, *others = faults
    return {
        **_moment(first.decision, seats),
        **_finding(first),
        "better": [*first.decision.earlier, *first.better],
        "cost": round(sum(fault.cost for fault in faults), 2),
        "also": [_finding(fault) for fault in others],
    }


def _finding(fault: Fault) -> Json:
    cause = "memory" if fault.is_slip_of_memory else "plan"
    return {"kind": fault.kind, "cause": cause, **fault.values}


def _moment(decision: Decision, seats: int) -> Json:
    return {
        "index": decision.turn_index,
        "at": decision.position,
        "turns_passed": decision.turns_passed,
        "round": decision.turns_passed // seats + 1,
    }
