"""What a Spion seat knows, in numbers. Players are listed in order of play, from that seat on.

A plane has a number for each space. What seldom changes is kept from one observation to the next,
and the rest is written on a copy of that.
"""

from collections import Counter
from itertools import product

from playmat.core.encoding import Layout, Numbers, seats_from
from playmat.core.seat import Seat
from playmat.core.state import MAX_ROUNDS, Json
from playmat.games.spion.rules.board import COLOURS, FACES, MOVES_PER_CAPTURE

_PHASES = ("start", "second-look", "looking", "taking", "lifted", "moving", "over")


def _layout(spaces: int, players: int, recall: bool) -> Layout:
    remembered = {"seen_by": players * spaces, "known_in_piles": players * len(FACES)}
    return Layout(
        cards=spaces,
        faces=len(FACES) * spaces,
        looked=spaces,
        taken=spaces,
        moved_from=spaces,
        moved_to=spaces,
        lifted=spaces,
        marked_by=players,
        turn=players,
        phase=len(_PHASES),
        progress=2,
        colours=players * len(COLOURS),
        capture_cards=players,
        pile_sizes=players,
        retired=players,
        **(remembered if recall else {}),
    )


def new_observer(seat: Seat, recall: bool) -> "_Observer":
    return (_RecallingObserver if recall else _Observer)(seat, recall)


class _Observer:
    def __init__(self, seat: Seat, recall: bool) -> None:
        assert seat.number is not None
        self._seat = seat
        self._setup = setup = seat.setup()
        spaces, colours = setup["spaces"], setup["colours"]
        self._order = order = seats_from(seat.number, len(colours))
        self.layout = layout = _layout(len(spaces), len(order), recall)

        self._places = {space: place for place, space in enumerate(spaces)}
        self._face_planes: dict[tuple[str, str], int] = {
            face: layout.starts["faces"] + plane * len(spaces) for plane, face in enumerate(FACES)
        }
        self._marked_by = layout.indexes("marked_by", order)
        self._turn = layout.indexes("turn", order)
        self._phase = layout.indexes("phase", _PHASES)

        self._kept = layout.zeros()
        self._cards: list[str] = []
        self._players: list[Json] = []
        colour_indexes = layout.indexes("colours", product(order, COLOURS))
        for player in enumerate(colours):
            self._kept[colour_indexes[player]] = 1.0

    def observe(self) -> Numbers:
        view = self._seat.view()
        if view["cards"] != self._cards:
            self._keep_cards(view["cards"])
        if view["players"] != self._players:
            self._keep_players(view["players"])

        numbers = self._kept[:]
        if view["faces"]:
            self._write_faces(numbers, view["faces"])
        if "notes" in view:
            self._write_faces(numbers, view["notes"])
        self._write_marks(numbers, view["marks"])
        starts = self.layout.starts
        if view["lifted"]:
            numbers[starts["lifted"] + self._places[view["lifted"]]] = 1.0
        if view["turn"] in self._turn:
            numbers[self._turn[view["turn"]]] = 1.0
        if view["phase"] in self._phase:
            numbers[self._phase[view["phase"]]] = 1.0
        numbers[starts["progress"]] = view["round"] / MAX_ROUNDS
        numbers[starts["progress"] + 1] = view["moves_left"] / MOVES_PER_CAPTURE
        return numbers

    def _keep_cards(self, cards: list[str]) -> None:
        now, start = set(cards), self.layout.starts["cards"]
        for space in now.symmetric_difference(self._cards):
            self._kept[start + self._places[space]] = space in now
        self._cards = cards

    def _keep_players(self, players: list[Json]) -> None:
        kept, starts = self._kept, self.layout.starts
        capture_cards, spaces = self._setup["capture_cards"], len(self._places)
        for rank, seat in enumerate(self._order):
            player = players[seat]
            kept[starts["capture_cards"] + rank] = player["capture_cards"] / capture_cards
            kept[starts["pile_sizes"] + rank] = player["pile_size"] / spaces
            kept[starts["retired"] + rank] = player["retired"]
        self._players = players

    def _write_faces(self, numbers: Numbers, faces: Json) -> None:
        for space, face in faces.items():
            numbers[self._face_planes[face["colour"], face["kind"]] + self._places[space]] = 1.0

    def _write_marks(self, numbers: Numbers, marks: Json) -> None:
        if marks["seat"] is None:
            return
        starts, places = self.layout.starts, self._places
        numbers[self._marked_by[marks["seat"]]] = 1.0
        for space in marks["looked"]:
            numbers[starts["looked"] + places[space]] = 1.0
        for space in marks["taken"]:
            numbers[starts["taken"] + places[space]] = 1.0
        for origin, target in marks["moved"]:
            numbers[starts["moved_from"] + places[origin]] = 1.0
            numbers[starts["moved_to"] + places[target]] = 1.0


class _RecallingObserver(_Observer):
    """Also keeps each card's face and who has seen it, and moves those along with the card."""

    def __init__(self, seat: Seat, recall: bool) -> None:
        super().__init__(seat, recall)
        layout, order = self.layout, self._order
        self._seen_planes = {
            seat: layout.starts["seen_by"] + rank * len(self._places)
            for rank, seat in enumerate(order)
        }
        self._in_piles = layout.indexes("known_in_piles", product(order, FACES))
        self._pile_counts: Counter[int] = Counter()
        self._most_alike = max(self._setup["agents"], self._setup["trails"])
        self._events_read = 0

    def observe(self) -> Numbers:
        events = self._seat.history(self._events_read)
        self._events_read += len(events)
        kept, places = self._kept, self._places
        for event in events:
            if event["type"] == "look":
                place = places[event["space"]]
                kept[self._seen_planes[event["seat"]] + place] = 1.0
                if face := event.get("face"):
                    kept[self._face_planes[face["colour"], face["kind"]] + place] = 1.0
            elif event["type"] == "take":
                self._take(event["seat"], places[event["space"]])
            elif event["type"] == "drop":
                self._move(places[event["from"]], places[event["space"]])
        return super().observe()

    def _take(self, seat: int, place: int) -> None:
        kept = self._kept
        for plane in self._seen_planes.values():
            kept[plane + place] = 0.0
        for face, plane in self._face_planes.items():
            if kept[plane + place]:
                kept[plane + place] = 0.0
                index = self._in_piles[seat, face]
                self._pile_counts[index] += 1
                kept[index] = self._pile_counts[index] / self._most_alike

    def _move(self, origin: int, target: int) -> None:
        kept = self._kept
        for plane in (*self._face_planes.values(), *self._seen_planes.values()):
            if kept[plane + origin]:
                kept[plane + origin], kept[plane + target] = 0.0, 1.0
