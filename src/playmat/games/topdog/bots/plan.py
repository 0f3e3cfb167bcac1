"""The best way to the centre for a dog that lacks only a few tokens, by dynamic programming.

A position is worth `patience ** turns`, averaged over the dice and cards, where `turns` is how
long the dog still needs. That is its chance of winning against a rival who fails to finish with
the chance `patience` in every round. It is set so that one more loop halves a position's worth.
Being stranded at the centre is worth nothing.

Tokens only ever move a dog to a fuller purse, and the park to one with fewer park cards. So each
purse is solved once, from the purses that it leads to, and only when somebody asks for it.
"""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from playmat.games.topdog.bots.board import BONE, DIAMOND, KINDS, Board, Tokens
from playmat.games.topdog.bots.situation import plus
from playmat.games.topdog.rules.kinds import LONGEST_ROLL, SWAP_PRICE

MOST_PARK_CARDS = 2
MOST_SWEEPS = 30
TOLERANCE = 0.002
# On a shorter loop, it still takes this many turns to halve a position's worth.
LEAST_HALF_LIFE = 7

_SENDING = ("clinic", "spa", "doghouse")


class Purse(NamedTuple):
    lacking: Tokens
    spare: int
    park_cards: int

    def gaining(self, kind: int, price: int = 0) -> "Purse":
        if self.lacking[kind]:
            return Purse(plus(self.lacking, kind, -1), self.spare - price, self.park_cards)
        return Purse(self.lacking, self.spare - price + 1, self.park_cards)

    def trimmed(self, in_park: bool = False) -> "Purse":
        """Leave out what can't matter, so that fewer purses need solving."""
        usable = SWAP_PRICE * sum(self.lacking) if in_park or self.park_cards else 0
        return Purse(self.lacking, min(self.spare, usable), min(self.park_cards, MOST_PARK_CARDS))


@dataclass(slots=True)
class Values:
    """What one purse is worth in each place."""

    # At the start of a turn on each space. At the centre, that is on having arrived.
    path: "array[float]"
    # On rolling from each space, on playing `park`, and at the start of a turn in the dog house.
    rolling: "array[float]"
    parking: float = 0
    doghouse: float = 0
    # At the arrow, with one to six steps left.
    onward: Sequence[float] = ()
    loop: Sequence[float] = ()


class Plan:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.patience: float = 0.5 ** (1 / max(board.circuit_turns, LEAST_HALF_LIFE))
        self._values: dict[Purse, Values] = {}
        self._in_park: dict[Purse, float] = {}
        cards = sum(board.door_cards) or 1
        self.door_odds = [count / cards for count in board.door_cards]
        # A dog that has to decide about the park has passed a sign that stands before the arrow.
        self._park_from = board.sign + 1 if board.sign > board.arrow else 0

    def values(self, purse: Purse) -> Values:
        purse = purse.trimmed()
        if purse not in self._values:
            self._values[purse] = self._solve(purse)
        return self._values[purse]

    # In the park

    def in_park(self, purse: Purse) -> float:
        """Give the worth at the start of a turn in the park."""
        purse = purse.trimmed(in_park=True)
        if purse not in self._in_park:
            options = [self.leaving_park(purse)]
            if purse.spare:
                options.append(self.buying(purse, self.door_odds))
            if purse.spare >= SWAP_PRICE:
                swapped = [purse.gaining(kind, SWAP_PRICE) for kind in self._wanted(purse)]
                options += map(self.after_transaction, swapped)
            self._in_park[purse] = max(options)
        return self._in_park[purse]

    def _wanted(self, purse: Purse) -> list[int]:
        return [kind for kind in KINDS if purse.lacking[kind] and self.board.in_stock[kind]]

    def after_transaction(self, purse: Purse) -> float:
        return max(self.leaving_park(purse), self.patience * self.in_park(purse))

    def leaving_park(self, purse: Purse) -> float:
        return self.values(purse).rolling[self.board.exits["park"]]

    def buying(self, purse: Purse, odds: Sequence[float]) -> float:
        """Give the worth of buying. A useless card gives a spare token back for another try."""
        wanted = [kind for kind in self._wanted(purse) if odds[kind]]
        hit = fsum(odds[kind] * self.after_transaction(purse.gaining(kind, 1)) for kind in wanted)
        miss = 1 - fsum(odds[kind] for kind in wanted)
        return max(hit + miss * self.leaving_park(purse), hit / (1 - miss * self.patience))

    # On the path

    def _solve(self, purse: Purse) -> Values:
        board = self.board
        zeros = [0.0] * len(board.path)
        values = Values(path=array("d", zeros), rolling=array("d", zeros))
        if purse.park_cards:
            spent = purse._replace(park_cards=purse.park_cards - 1)
            values.parking = self.patience * self.in_park(spent)
        complete = not any(purse.lacking)
        values.path[board.centre] = 1.0 if complete else values.parking

        # What one more token of each kind leads to. That is this purse if it changes nothing.
        richer = [purse.gaining(kind).trimmed() for kind in KINDS]
        after = [values if other == purse else self.values(other) for other in richer]
        found, unchanged = self._finds(values, after)

        # The loop and the buildings lead backwards, so sweep until nothing changes any more.
        stops = [0.0] * (len(board.path) + LONGEST_ROLL)
        for _ in range(MOST_SWEEPS):
            before = (values.path[board.arrow_to], values.doghouse)
            changed = self._with_trips(found, values, after)
            self._sweep(values, stops, changed, unchanged, may_loop=not complete)
            now = (values.path[board.arrow_to], values.doghouse)
            if all(new - old <= TOLERANCE * new for old, new in zip(before, now, strict=True)):
                break
        return values

    def _finds(self, values: Values, after: list[Values]) -> tuple[list[float], list[float]]:
        """List the worth of each space's tokens, and the chance that a stop changes nothing."""
        board = self.board
        found = [0.0] * len(board.path)
        unchanged = [1.0] * len(board.path)
        sent_away = {"bad-dog": 1, "paw": fsum(board.paw[card] for card in _SENDING)}
        for space_kind, spaces in board.spaces.items():
            changes = sent_away.get(space_kind, 0)
            for chance, kinds in board.finds.get(space_kind, ()):
                paths = [after[kind].path for kind in kinds if after[kind] is not values]
                if not paths:
                    continue
                changes += chance
                best = paths[0] if len(paths) == 1 else list(map(max, *paths))
                for space in spaces:
                    found[space] += chance * best[space]
            for space in spaces:
                unchanged[space] = 1 - changes
        return found, unchanged

    def _with_trips(self, found: list[float], values: Values, after: list[Values]) -> list[float]:
        """Add the worth of being sent to a building to that of the tokens."""
        board = self.board
        by_card = board.paw["doghouse"] * values.doghouse
        for building, kind in (("clinic", BONE), ("spa", DIAMOND)):
            leaving = after[kind] if board.in_stock[kind] else values
            by_card += board.paw[building] * self.patience * leaving.path[board.exits[building]]
        worth = found.copy()
        for space in board.spaces.get("paw", ()):
            worth[space] += by_card
        for space in board.spaces.get("bad-dog", ()):
            worth[space] = values.doghouse
        return worth

    def _sweep(
        self,
        values: Values,
        stops: list[float],
        changed: list[float],
        unchanged: list[float],
        may_loop: bool,
    ) -> None:
        """Value each space from the centre back. `stops` is the worth of stopping on each."""
        board, path, rolling = self.board, values.path, values.rolling
        arrow, parking, park_from = board.arrow, values.parking, self._park_from
        per_roll = self.patience / LONGEST_ROLL
        stops[board.centre :] = [path[board.centre]] * (LONGEST_ROLL + 1)
        for space in range(board.centre - 1, -1, -1):
            if space == arrow:
                self._choose_at_arrow(values, stops, may_loop)
            rolling[space] = worth = per_roll * fsum(stops[space + 1 : space + 1 + LONGEST_ROLL])
            if worth < parking and space >= park_from:
                worth = parking
            path[space] = worth
            stops[space] = changed[space] + unchanged[space] * worth
        # An even die lets the dog roll from the exit, and an odd one costs the turn.
        values.doghouse = rolling[board.exits["doghouse"]] / (2 - self.patience)

    def _choose_at_arrow(self, values: Values, stops: list[float], may_loop: bool) -> None:
        """Give each step beyond the arrow the worth of the better of its two ways."""
        arrow, arrow_to = self.board.arrow, self.board.arrow_to
        values.onward = stops[arrow + 1 : arrow + 1 + LONGEST_ROLL]
        loop = []
        for step in range(LONGEST_ROLL):
            # On a short loop this lies beyond the arrow again, and has just been worked out.
            loop.append(stops[arrow_to + step])
            if may_loop and loop[step] > values.onward[step]:
                stops[arrow + 1 + step] = loop[step]
        values.loop = loop


@lru_cache(maxsize=16)
def plan_for(board: Board) -> Plan:
    """Share one plan between bots. It depends on the board alone, so no decision changes."""
    return Plan(board)
