"""A finished game, turn by turn with everything face up, and some kind words on it."""

from bisect import bisect_left
from collections import Counter
from operator import itemgetter

from playmat.core.record import Record
from playmat.core.review import Review, praise_for, review_seats
from playmat.core.state import CHANCE, Json

FAULTS_SHOWN = 3
FAULTS_SHOWN_WITH_HELP = 1


def replay(record: Record) -> Json:
    game = record.game
    reviews = review_seats(record, range(len(record.players))) if game.analysis else []
    shown_reviews = [
        _as_shown(review, has_help=bool(record.players[seat].help))
        for seat, review in enumerate(reviews)
    ]
    moments = [fault for review in shown_reviews for fault in review["faults"]]
    frames: list[Json] = []
    told = 0
    for played, state in enumerate(record.steps()):
        for moment in moments:
            if moment["at"] == played:
                moment["view"] = game.reveal(state)
        if state.turn == CHANCE:
            continue
        if frames and state.turns_passed == frames[-1]["turns_passed"] and not state.result:
            continue
        events = [game.witness(state, event, None) for event in state.events[told:]]
        told = len(state.events)
        frames.append(
            {
                "at": played,
                "turns_passed": state.turns_passed,
                "view": game.reveal(state),
                "events": events,
            }
        )
    assert state.result is not None
    for moment in moments:
        moment["frame"] = _frame_before(moment["turns_passed"], frames)
    return {
        "game": game.name,
        "setup": game.setup(state),
        "frames": frames,
        "result": state.result.as_json(),
        "praises": [
            {**praise, "frame": _frame_of(praise["turns_passed"], frames)}
            for praise in praise_for(record, reviews)
        ],
        "reviews": shown_reviews,
    }


def _as_shown(review: Review, has_help: bool) -> Json:
    """Pick what a player is shown of a review. A habit is a kind of fault that came up again."""
    times = Counter(
        kind
        for fault in review.faults
        for kind in dict.fromkeys(finding["kind"] for finding in (fault, *fault["also"]))
    )
    shown = review.faults[: FAULTS_SHOWN_WITH_HELP if has_help else FAULTS_SHOWN]
    habits = [{"kind": kind, "count": count} for kind, count in times.most_common() if count > 1]
    return {
        "gentle": has_help,
        "faults": shown,
        "habits": [] if has_help else habits,
        "lost": round(sum(fault["cost"] for fault in review.faults), 1),
        "luck": review.luck,
    }


def _frame_before(turns_passed: int, frames: list[Json]) -> int:
    return bisect_left(frames, turns_passed, key=itemgetter("turns_passed"))


def _frame_of(turns_passed: int | None, frames: list[Json]) -> int | None:
    """Find the frame that shows the table after that turn."""
    if turns_passed is None:
        return None
    return _frame_before(turns_passed, frames) + 1
