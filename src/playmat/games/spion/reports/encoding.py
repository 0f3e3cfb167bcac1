"""Spion in numbers: its actions, and the deals that a seat can't tell apart."""

from collections.abc import Callable, Sequence

from playmat.core.encoding import Encoding
from playmat.core.seat import Seat
from playmat.core.state import MAX_ROUNDS
from playmat.games.spion.edition.model import Edition
from playmat.games.spion.reports.observer import new_observer
from playmat.games.spion.rules.board import MOVES_PER_CAPTURE, Card, deck_of
from playmat.games.spion.rules.lines import DEAL, decisions_on
from playmat.games.spion.rules.state import SpionState


def resample(moves: Sequence[str], seat: Seat, random: Callable[[], float]) -> list[str]:
    """Deal anew the cards that the seat hasn't seen, and keep every decision."""
    if seat.view()["phase"] == "over":
        return list(moves)
    setup = seat.setup()
    seen = _faces_as_dealt(seat)
    unseen = deck_of(setup["colours_in_play"], setup["agents"], setup["trails"])
    for face in seen.values():
        unseen.remove(face)
    deal = []
    for space in setup["spaces"][: len(moves)]:
        face = seen.get(space) or unseen.pop(min(int(random() * len(unseen)), len(unseen) - 1))
        deal.append(f"deal {space} {face.colour} {face.kind}")
    return [*deal, *moves[len(deal) :]]


def _faces_as_dealt(seat: Seat) -> dict[str, Card]:
    """List the faces that the seat has seen, by the space on which each was dealt."""
    dealt_on = {space: space for space in seat.setup()["spaces"]}
    faces = {}
    for event in seat.history():
        if event["type"] == "drop":
            dealt_on[event["space"]] = dealt_on[event["from"]]
        elif "face" in event:
            faces[dealt_on[event["space"]]] = Card(**event["face"])
    return faces


def _decisions(edition: Edition) -> tuple[str, ...]:
    return decisions_on(edition.spaces)


def _chances(edition: Edition) -> tuple[str, ...]:
    return tuple(line for space in edition.spaces for line in DEAL[space].values())


def _most_decisions(players: int, edition: Edition) -> int:
    looks = 3 * MAX_ROUNDS * players
    moves = 2 * MOVES_PER_CAPTURE * edition.capture_cards * players
    return looks + moves + len(edition.spaces)


ENCODING = Encoding(
    decisions=_decisions,
    chances=_chances,
    most_decisions=_most_decisions,
    observer=new_observer,
    score=SpionState.score,
    resample=resample,
)
