"""Spion in numbers. Players are listed in order of play, from the observing seat on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from playmat.core.encoding import Encoding, Features, one_hot, seats_from
from playmat.core.seat import Seat
from playmat.core.state import MAX_ROUNDS, Json
from playmat.games.spion.edition.model import Edition
from playmat.games.spion.rules.board import (
    COLOURS,
    FACES,
    GRID,
    MOVES_PER_CAPTURE,
    SPACES,
    Card,
    deck_of,
)
from playmat.games.spion.rules.lines import DEALS, DROPS, LIFTS, LOOKS, TAKES

_PHASES = ("start", "second-look", "looking", "taking", "lifted", "moving", "over")


@dataclass
class _Traced:
    """One card, followed from the deal through every move."""

    dealt_on: str
    face: Card | None = None
    seen_by: set[int] = field(default_factory=set)


class _Recall:
    """What a seat has learnt about each card, wherever that card is now."""

    def __init__(self, seat: Seat) -> None:
        self.cards = [_Traced(space) for space in seat.setup()["spaces"]]
        self.board = {card.dealt_on: card for card in self.cards}
        self.piles: dict[int, list[_Traced]] = {}
        self._seat = seat
        self._read = 0

    def catch_up(self) -> None:
        for event in self._seat.history(self._read):
            self._read += 1
            if event["type"] == "look":
                card = self.board[event["space"]]
                card.seen_by.add(event["seat"])
                if "face" in event:
                    card.face = Card(**event["face"])
            elif event["type"] == "take":
                self.piles.setdefault(event["seat"], []).append(self.board.pop(event["space"]))
            elif event["type"] == "drop":
                self.board[event["space"]] = self.board.pop(event["from"])


class _Observer:
    def __init__(self, seat: Seat, recall: bool) -> None:
        self._seat = seat
        self._setup = seat.setup()
        self._recall = _Recall(seat) if recall else None

    def observe(self) -> Features:
        view = self._seat.view()
        order = seats_from(view["seat"], len(view["players"]))
        shown = {**view.get("notes", {}), **view["faces"]}
        faces = {space: Card(**face) for space, face in shown.items()}
        if self._recall is None:
            return _table(self._setup, view, faces, order)
        recall = self._recall
        recall.catch_up()
        faces.update({space: card.face for space, card in recall.board.items() if card.face})
        return {
            **_table(self._setup, view, faces, order),
            **_remembered(self._setup, recall, order),
        }


def _table(setup: Json, view: Json, faces: dict[str, Card], order: list[int]) -> Features:
    marks, spaces = view["marks"], setup["spaces"]
    players = [view["players"][seat] for seat in order]
    face_planes = [0.0] * (len(FACES) * len(spaces))
    for space, face in faces.items():
        face_planes[FACES.index(face) * len(spaces) + spaces.index(space)] = 1.0
    return {
        "cards": _plane(setup, view["cards"]),
        "faces": face_planes,
        "looked": _plane(setup, marks["looked"]),
        "taken": _plane(setup, marks["taken"]),
        "moved_from": _plane(setup, [origin for origin, _ in marks["moved"]]),
        "moved_to": _plane(setup, [target for _, target in marks["moved"]]),
        "lifted": _plane(setup, [view["lifted"]]),
        "marked_by": one_hot(marks["seat"], order),
        "turn": one_hot(view["turn"], order),
        "phase": one_hot(view["phase"], _PHASES),
        "progress": [view["round"] / MAX_ROUNDS, view["moves_left"] / MOVES_PER_CAPTURE],
        "colours": [bit for player in players for bit in one_hot(player["colour"], COLOURS)],
        "capture_cards": [player["capture_cards"] / setup["capture_cards"] for player in players],
        "pile_sizes": [player["pile_size"] / len(spaces) for player in players],
        "retired": [float(player["retired"]) for player in players],
    }


def _remembered(setup: Json, recall: _Recall, order: list[int]) -> Features:
    seen_by: list[float] = []
    piles: list[float] = []
    most_alike = max(setup["agents"], setup["trails"])
    for seat in order:
        seen_by += _plane(
            setup, [space for space, card in recall.board.items() if seat in card.seen_by]
        )
        faces = [card.face for card in recall.piles.get(seat, ())]
        piles += [faces.count(face) / most_alike for face in FACES]
    return {"seen_by": seen_by, "known_in_piles": piles}


def _plane(setup: Json, spaces: Sequence[str]) -> list[float]:
    marked = set(spaces)
    return [float(space in marked) for space in setup["spaces"]]


def resample(moves: Sequence[str], seat: Seat, random: Callable[[], float]) -> list[str]:
    """The same decisions, after a deal that differs only in cards that the seat hasn't seen."""
    if seat.view()["phase"] == "over":
        return list(moves)
    recall = _Recall(seat)
    recall.catch_up()
    setup = seat.setup()
    unseen = deck_of(setup["colours_in_play"], setup["agents"], setup["trails"])
    for card in recall.cards:
        if card.face:
            unseen.remove(card.face)
    deal = []
    for card in recall.cards[: len(moves)]:
        face = card.face or unseen.pop(min(int(random() * len(unseen)), len(unseen) - 1))
        deal.append(f"deal {card.dealt_on} {face.colour} {face.kind}")
    return [*deal, *moves[len(deal) :]]


def _printed_and_other_spaces(edition: Edition) -> tuple[list[int], list[int]]:
    """The printed board's actions keep their numbers in every edition. Others come after them."""
    printed = [GRID.index(space) for space in SPACES]
    return printed, [space for space in edition.spaces if space not in printed]


def _decisions(edition: Edition) -> tuple[str, ...]:
    def on(spaces: list[int]) -> list[str]:
        return [lines[space] for lines in (LOOKS, TAKES, LIFTS, DROPS) for space in spaces]

    printed, others = _printed_and_other_spaces(edition)
    return (*on(printed), "capture", "retire", "done", *on(others))


def _chances(edition: Edition) -> tuple[str, ...]:
    printed, others = _printed_and_other_spaces(edition)
    return tuple(line for space in printed + others for line in DEALS[space])


def _most_decisions(players: int, edition: Edition) -> int:
    looks = 3 * MAX_ROUNDS * players
    moves = 2 * MOVES_PER_CAPTURE * edition.capture_cards * players
    return looks + moves + len(edition.spaces)


ENCODING = Encoding(
    decisions=_decisions,
    chances=_chances,
    most_decisions=_most_decisions,
    observer=_Observer,
    resample=resample,
)
