"""The level `skilled`, which reasons as the expert does, with a person's attention and memory."""

from random import Random

from playmat.core.state import Json
from playmat.games.spion.bots.dossier import Dossier
from playmat.games.spion.bots.expert import Expert
from playmat.games.spion.bots.geography import neighbours
from playmat.games.spion.bots.memory import FRESH_TURNS

# The chance that the bot doesn't notice where a rival looks.
MISSES_LOOK = 0.45
# The chance that an older card slips its mind, on each turn. A card seen twice stays.
FORGETS_AGENT = 0.01
FORGETS_OTHER = 0.02
# The chance that it reaches for the neighbour of an older card that it means to take.
MIXES_UP = 0.04


class Skilled(Expert):
    def __init__(self, dice: Random) -> None:
        super().__init__(dice)
        # For each card that it has seen only once, how many turns ago that was.
        self._ages: dict[int, int] = {}
        self._has_notes = False

    def _open_dossier(self, seat: int, setup: Json) -> Dossier:
        self._ages = {}
        self._has_notes = "notes" in (setup["help"][seat] or {})
        return super()._open_dossier(seat, setup)

    def _witness(self, dossier: Dossier, event: Json) -> None:
        is_mine = event["seat"] == dossier.me.seat
        if event["type"] == "look" and not is_mine and self._dice.random() < MISSES_LOOK:
            return
        if event["type"] == "look" and is_mine and not self._has_notes:
            card = dossier.card_on[event["space"]]
            if card in dossier.me.seen:
                self._ages.pop(card, None)
            else:
                self._ages[card] = 0
        super()._witness(dossier, event)
        if event["type"] == "done" and is_mine:
            self._fade(dossier)

    def _fade(self, dossier: Dossier) -> None:
        self._ages = {card: age + 1 for card, age in self._ages.items() if card in dossier.space_of}
        for card in list(self._ages):
            forgets = FORGETS_AGENT if dossier.me.wants(dossier.kinds[card]) else FORGETS_OTHER
            if self._is_old(card) and self._dice.random() < forgets:
                self._forget(dossier, card)

    def _reach_for(self, dossier: Dossier, card: int, catch: set[int]) -> int:
        if not self._is_old(card) or self._dice.random() >= MIXES_UP:
            return card
        spaces = neighbours(dossier.space_of[card], list(dossier.card_on))
        near = [dossier.card_on[space] for space in spaces]
        if not (unknown := [other for other in near if other not in dossier.kinds]):
            return card
        self._forget(dossier, card)
        catch.remove(card)
        return self._dice.choice(unknown)

    def _is_old(self, card: int) -> bool:
        return self._ages.get(card, 0) > FRESH_TURNS

    def _forget(self, dossier: Dossier, card: int) -> None:
        del self._ages[card]
        dossier.forget(card)
