"""What a seat could know at one decision, had it forgotten nothing."""

from collections.abc import Iterable
from functools import cached_property

from playmat.core.seat import Seat
from playmat.core.state import MAX_ROUNDS, Json
from playmat.games.spion.bots.dossier import Dossier
from playmat.games.spion.bots.position import Position
from playmat.games.spion.rules.board import LOOKS_PER_TURN

# A card is worth a look if it is at least this likely to be an enemy agent.
WORTH_A_LOOK = 0.03


class Knowledge:
    """It holds until the dossier files another event."""

    def __init__(self, dossier: Dossier, movers: dict[int, int], view: Json) -> None:
        self.dossier = dossier
        self._movers = movers
        self.me = dossier.me
        self.has_notes = "notes" in view
        self.looks: int = view.get("looks_left", min(LOOKS_PER_TURN, len(view["cards"])))
        self.turns_to_come: int = (view["last_round"] or MAX_ROUNDS) - view["round"]
        if not self.turns_to_come:
            for rival in dossier.players[: self.me.seat]:
                rival.retired = True  # It has had its last turn.
        self.position = Position(dossier)

    @property
    def is_last_capture(self) -> bool:
        return self.me.capture_cards == 1 or not self.turns_to_come

    @property
    def share(self) -> float:
        """The part of the hidden agents that this seat can hope to catch."""
        return 1 / (1 + len(self.position.rivals))

    @cached_property
    def prospects(self) -> dict[int, float]:
        """The unseen cards, the best first, with the chance of an enemy agent that stays put."""
        position = self.position
        chances = {}
        for group in position.unknown:
            chance = group.wanted_by(self.me) - position.loss(min(group.cards), position.now)
            chances.update(dict.fromkeys(group.cards, round(max(chance, 0), 6)))
        return dict(sorted(chances.items(), key=lambda item: (-item[1], item[0])))

    @cached_property
    def agents_to_find(self) -> float:
        """How many more enemy agents it would find and still have a turn to catch."""
        in_time = list(self.prospects.values())[: self.looks * self.turns_to_come]
        return min(sum(in_time), self.share * sum(self.prospects.values()))

    def spaces(self, cards: Iterable[int]) -> list[str]:
        return [self.dossier.space_of[card] for card in sorted(cards)]

    def mover_of(self, card: int) -> int | None:
        """The rival who has moved the card away from where this seat last saw it."""
        mover = self._movers.get(card)
        is_elsewhere = self.me.seen.get(card) != self.dossier.space_of.get(card)
        return mover if is_elsewhere and mover != self.me.seat else None

    def capturing(self, cards: Iterable[int]) -> list[str]:
        return ["capture", *(f"take {space}" for space in self.spaces(cards)), "done"]

    def searching(self) -> list[str]:
        """A whole turn without a capture: the best looks, or retiring if none can pay."""
        if not self.turns_to_come or not any(self.prospects.values()):
            return ["retire"]
        cards = [*self.prospects, *sorted(self.position.board - self.prospects.keys())]
        return [*(f"look {self.dossier.space_of[card]}" for card in cards[: self.looks]), "done"]


class Notebook:
    """Keeps a dossier up to date with a seat's history."""

    def __init__(self, seat: Seat) -> None:
        assert seat.number is not None
        self._seat = seat
        self._dossier = Dossier(seat.number, seat.setup())
        self._filed = 0
        # By card, who moved it last.
        self._movers: dict[int, int] = {}

    def knowledge(self) -> Knowledge:
        news = self._seat.history(self._filed)
        self._filed += len(news)
        for event in news:
            self._dossier.file(event)
            if event["type"] == "drop":
                self._movers[self._dossier.card_on[event["space"]]] = event["seat"]
        return Knowledge(self._dossier, self._movers, self._seat.view())
