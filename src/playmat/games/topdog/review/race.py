"""The expert's plan, read in turns, and with the time that kept cards take to play."""

from collections.abc import Mapping
from math import ceil, log
from statistics import fmean
from typing import TypeVar

from playmat.games.topdog.bots.board import LONGEST_ROLL
from playmat.games.topdog.bots.outlook import Outlook
from playmat.games.topdog.bots.plan import Plan, Purse
from playmat.games.topdog.bots.situation import Dog

# A dog that is stranded at the centre never finishes. That counts as this many turns lost.
STRANDED = 20.0

_Option = TypeVar("_Option")


def turns_lost(plan: Plan, worths: Mapping[_Option, float]) -> dict[_Option, float]:
    """For each option, how many turns more it takes than the best."""
    best = max(worths.values())
    if not best:
        return dict.fromkeys(worths, 0.0)
    return {
        option: min(STRANDED, log(worth / best, plan.patience)) if worth else STRANDED
        for option, worth in worths.items()
    }


class Race:
    """The plan counts a kept card as a token, but a dog plays only one in a turn."""

    def __init__(self, outlook: Outlook, dog: Dog) -> None:
        self._plan = outlook.plan
        self._board = dog.board
        self._lacking = dog.lacking
        self._cards = outlook.cards_to_play(dog)
        self._space = dog.space
        self._known: dict[tuple[Purse, int, int], float] = {}

    def rolling(self, purse: Purse) -> float:
        """The worth of rolling now, with no further card in this turn."""
        return self._rolling(purse, self._space, self._cards)

    def onward(self, purse: Purse, steps: int) -> float:
        values, target = self._plan.values(purse), self._board.arrow + steps
        if self._cards <= self._fewest_turns(target):
            return values.onward[steps - 1]
        return values.parking if any(purse.lacking) else self._stopping(purse, target, self._cards)

    def _fewest_turns(self, space: int) -> int:
        return max(0, ceil((self._board.centre - space) / LONGEST_ROLL))

    def _rolling(self, purse: Purse, space: int, cards: int) -> float:
        if any(purse.lacking) or cards < self._fewest_turns(space):
            return self._plan.values(purse).rolling[space]
        key = (purse, space, cards)
        if key not in self._known:
            walks = [self._walking(purse, space, pips + 1, cards) for pips in range(LONGEST_ROLL)]
            self._known[key] = self._plan.patience * fmean(walks)
        return self._known[key]

    def _walking(self, purse: Purse, space: int, pips: int, cards: int) -> float:
        board = self._board
        targets = [space + pips]
        if space <= board.arrow < space + pips:
            targets.append(min(board.arrow_to + space + pips - board.arrow - 1, board.arrow))
        return max(self._stopping(purse, target, cards) for target in targets)

    def _stopping(self, purse: Purse, space: int, cards: int) -> float:
        """The next turn plays a card, and the space itself may give a token that saves another."""
        if space >= self._board.centre:
            return self._plan.values(purse).parking
        finds = self._board.finds.get(self._board.path[space], ())
        lucky = sum(chance for chance, kinds in finds if any(self._lacking[k] for k in kinds))
        with_find, without = (self._rolling(purse, space, cards - used) for used in (2, 1))
        return lucky * with_find + (1 - lucky) * without
