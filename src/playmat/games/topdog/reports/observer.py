"""What a Top Dog seat sees, in numbers. Dogs are listed in order of play, from that seat on.

The dogs and the counts are kept from one observation to the next, and rewritten where they have
changed. The rest is written on a copy of them.
"""

from collections.abc import Mapping
from typing import get_args

from playmat.core.encoding import Layout, Numbers, seats_from
from playmat.core.seat import Seat
from playmat.core.state import MAX_ROUNDS, Json
from playmat.games.topdog.rules.kinds import OFFERS_PER_TURN, PAW_CARDS, TOKENS, Place
from playmat.games.topdog.rules.lines import DIE
from playmat.games.topdog.rules.state import Phase

# Agents can't play with spoken questions, so they never see a judge decide.
_PHASES = tuple(phase for phase in get_args(Phase) if phase != "judge")
_PLACES = {place: index for index, place in enumerate(get_args(Place))}
_KEPT_CARDS = ("park", "choice", "steal")


def _layout(dogs: int, spaces: int, questions: int) -> Layout:
    tokens = len(TOKENS)
    return Layout(
        spaces=dogs * spaces,
        places=dogs * len(_PLACES),
        tokens=dogs * tokens,
        lacking=dogs * tokens,
        cards=dogs * len(_KEPT_CARDS),
        door_cards=dogs * tokens,
        flags=dogs * 2,
        # `steal` and `offer` name seats by number, so an agent must know its own.
        seat=dogs,
        turn=dogs,
        active=dogs,
        phase=len(_PHASES),
        progress=4,
        warden=tokens,
        paw_deck=len(PAW_CARDS),
        door_deck=tokens,
        door_card=tokens,
        offer_to=dogs,
        offer_give=tokens,
        offer_ask=tokens,
        # The last entry stands for no question, so the group is never empty.
        question=questions + 1,
    )


class _Shares:
    """A run of numbers that shows counts, each as a share of all that there are of its kind."""

    def __init__(self, start: int, totals: Mapping[str, int]) -> None:
        self._kinds = [
            (index, kind, max(total, 1))
            for index, (kind, total) in enumerate(totals.items(), start)
        ]
        self.counts: Mapping[str, int] = {}

    def write(self, numbers: Numbers, counts: Mapping[str, int]) -> None:
        for index, kind, total in self._kinds:
            numbers[index] = counts[kind] / total
        self.counts = counts


class _Dog:
    """One dog's part of each group that has a part for every dog."""

    def __init__(self, layout: Layout, setup: Json, rank: int) -> None:
        def start(name: str) -> int:
            group = layout.features[name]
            first: int = group.start + rank * (group.stop - group.start) // setup["players"]
            return first

        self._goal = setup["goal"]
        self._spaces, self._places, self._flags = start("spaces"), start("places"), start("flags")
        self._lacking = start("lacking")
        self._tokens = _Shares(start("tokens"), setup["supply"])
        self._cards = _Shares(start("cards"), {card: setup["paw"][card] for card in _KEPT_CARDS})
        self._door_cards = _Shares(start("door_cards"), setup["door"])
        # The dog as it was last shown, and the indexes that then stood for where it was.
        self.shown: Json = {}
        self._space, self._place = self._spaces, self._places

    def keep(self, kept: Numbers, dog: Json) -> None:
        self.shown = dog
        kept[self._space] = kept[self._place] = 0.0
        self._space = self._spaces + dog["space"]
        self._place = self._places + _PLACES[dog["place"]]
        kept[self._space] = kept[self._place] = 1.0
        kept[self._flags], kept[self._flags + 1] = dog["passed_sign"], dog["settled"]
        tokens = dog["tokens"]
        if tokens != self._tokens.counts:
            self._tokens.write(kept, tokens)
            goal = self._goal
            for index, token in enumerate(TOKENS, self._lacking):
                kept[index] = (goal - tokens[token]) / goal if tokens[token] < goal else 0
        if dog["cards"] != self._cards.counts:
            self._cards.write(kept, dog["cards"])
        if dog["door_cards"] != self._door_cards.counts:
            self._door_cards.write(kept, dog["door_cards"])


class Observer:
    """Everything is on the table, so there is nothing to recall."""

    def __init__(self, seat: Seat, _recall: bool) -> None:
        assert seat.number is not None
        self._seat = seat
        setup = seat.setup()
        order = seats_from(seat.number, setup["players"])
        self.layout = layout = _layout(len(order), len(setup["path"]), setup["questions"])
        starts = layout.starts

        self._dogs = [_Dog(layout, setup, order.index(number)) for number in range(len(order))]
        self._warden = _Shares(starts["warden"], setup["supply"])
        self._paw_deck = _Shares(starts["paw_deck"], setup["paw"])
        self._door_deck = _Shares(starts["door_deck"], setup["door"])
        self._offer_give = _Shares(starts["offer_give"], setup["supply"])
        self._offer_ask = _Shares(starts["offer_ask"], setup["supply"])
        self._turn = layout.indexes("turn", order)
        self._active = layout.indexes("active", order)
        self._phase = layout.indexes("phase", _PHASES)
        self._door_card = layout.indexes("door_card", TOKENS)
        self._offer_to = layout.indexes("offer_to", order)
        self._no_question = starts["question"] + setup["questions"]

        self._kept = layout.zeros()
        self._kept[starts["seat"] + seat.number] = 1.0

    def observe(self) -> Numbers:
        view = self._seat.view()
        self._keep(view)
        numbers = self._kept[:]
        if view["turn"] in self._turn:
            numbers[self._turn[view["turn"]]] = 1.0
        numbers[self._active[view["active"]]] = 1.0
        numbers[self._phase[view["phase"]]] = 1.0
        starts = self.layout.starts
        progress = starts["progress"]
        numbers[progress] = view["round"] / MAX_ROUNDS
        numbers[progress + 1] = view["steps_left"] / len(DIE)
        numbers[progress + 2] = view["offers_left"] / OFFERS_PER_TURN
        numbers[progress + 3] = view["has_transacted"]

        if view["door_card"]:
            numbers[self._door_card[view["door_card"]]] = 1.0
        if offer := view["offer"]:
            numbers[self._offer_to[offer["to"]]] = 1.0
            self._offer_give.write(numbers, offer["give"])
            self._offer_ask.write(numbers, offer["ask"])
        question = view["question"]
        numbers[starts["question"] + question["index"] if question else self._no_question] = 1.0
        return numbers

    def _keep(self, view: Json) -> None:
        kept = self._kept
        for seat, dog in enumerate(view["dogs"]):
            if dog != self._dogs[seat].shown:
                self._dogs[seat].keep(kept, dog)
        if view["warden"] != self._warden.counts:
            self._warden.write(kept, view["warden"])
        if view["paw"]["cards"] != self._paw_deck.counts:
            self._paw_deck.write(kept, view["paw"]["cards"])
        if view["door"]["cards"] != self._door_deck.counts:
            self._door_deck.write(kept, view["door"]["cards"])
