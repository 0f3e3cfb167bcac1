"""What a seat could know as a turn begins, had it forgotten nothing."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from playmat.core.state import MAX_ROUNDS, Json
from playmat.games.spion.bots.dossier import Dossier
from playmat.games.spion.bots.position import Position
from playmat.games.spion.bots.tactics import Opening, choose_catch, choose_opening

# A card is worth a look if it is at least this likely to be an enemy agent.
WORTH_A_LOOK = 0.03


class Knowledge:
    """A seat's knowledge at one moment. It holds until the dossier files another event."""

    def __init__(self, dossier: Dossier, movers: dict[int, int], view: Json) -> None:
        self.dossier = dossier
        self._movers = movers
        self.me = dossier.me
        self.has_notes = "notes" in view
        self.looks = min(self.me.looks, len(dossier.space_of))
        self.turns_to_come: int = (view["last_round"] or MAX_ROUNDS) - view["round"]
        if not self.turns_to_come:
            dossier.note_last_turn()
        self.position = Position(dossier)

    @cached_property
    def opening(self) -> Opening:
        """How the expert would begin this turn."""
        return choose_opening(self.position, not self.turns_to_come)

    @cached_property
    def catch(self) -> set[int]:
        """The cards that the expert would take, if it captured now."""
        return choose_catch(self.position, not self.turns_to_come)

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
        chances: dict[int, float] = {}
        for group in position.unknown:
            chance = group.wanted_by(self.me) - position.loss(min(group.cards), position.now)
            chances.update(dict.fromkeys(group.cards, round(max(chance, 0.0), 6)))
        return dict(sorted(chances.items(), key=lambda item: (-item[1], item[0])))

    @cached_property
    def agents_to_find(self) -> float:
        """How many more enemy agents this seat would find, and still have a turn to catch."""
        in_time = list(self.prospects.values())[: self.looks * self.turns_to_come]
        return min(sum(in_time), self.share * sum(self.prospects.values()))

    def spaces(self, cards: Iterable[int]) -> list[str]:
        return [self.dossier.space_of[card] for card in sorted(cards)]

    def mover_of(self, card: int) -> int | None:
        """Name the rival who has moved the card away from where this seat last saw it."""
        mover = self._movers.get(card)
        is_elsewhere = self.me.seen.get(card) != self.dossier.space_of.get(card)
        return mover if is_elsewhere and mover != self.me.seat else None

    def capturing(self, cards: Iterable[int]) -> list[str]:
        return ["capture", *(f"take {space}" for space in self.spaces(cards)), "done"]


class Notebook:
    """A notebook keeps a seat's dossier, and who moved each card last."""

    def __init__(self, seat: int, setup: Json) -> None:
        self._dossier = Dossier(seat, setup)
        self._movers: dict[int, int] = {}
        self.events_read = 0

    def read(self, news: Sequence[Json], view: Json) -> Knowledge:
        """File the events that follow those read so far, and return what the seat then knows."""
        self.events_read += len(news)
        for event in news:
            self._dossier.file(event)
            if event["type"] == "drop":
                self._movers[self._dossier.card_on[event["space"]]] = event["seat"]
        return Knowledge(self._dossier, self._movers, view)
