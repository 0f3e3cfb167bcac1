"""Estimates how long a dog that is far from a full set needs for it, by going round the loop."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache

from playmat.games.topdog.bots.board import BONE, KINDS, Board, Tokens
from playmat.games.topdog.bots.situation import Dog, plus

# The chance in a turn of getting each kind in some other way, as by trading or at the spa.
OTHERWISE = 0.02
# A spare token is worth this part of a turn, since the park may trade it.
SPARE_TURNS = 0.3


class Gathering:
    def __init__(self, board: Board) -> None:
        # The chance in a turn of one token out of these kinds.
        self._finds: dict[tuple[int, ...], float] = {(kind,): OTHERWISE for kind in KINDS}
        for space, count in Counter(board.circuit).items():
            for chance, kinds in board.finds.get(space, ()):
                self._finds[kinds] = self._finds.get(kinds, 0) + chance * count / len(board.circuit)
        self._turns: dict[Tokens, float] = {(0, 0, 0): 0.0}

    def turns(self, dog: Dog) -> float:
        """Estimate the turns to a full set. Kept cards count as the tokens that they will give."""
        held = tuple(map(sum, zip(dog.tokens, dog.door_cards, strict=True)))
        dog = replace(dog, tokens=plus(held, BONE, dog.steal_cards))
        lacking = dog.lacking
        for _ in range(min(dog.choice_cards, dog.missing)):
            lacking = min((plus(lacking, k, -1) for k in KINDS if lacking[k]), key=self._to_find)
        return self._to_find(lacking) - SPARE_TURNS * sum(dog.spare)

    def _to_find(self, lacking: Tokens) -> float:
        if lacking not in self._turns:
            useful = ahead = 0.0
            for kinds, chance in self._finds.items():
                after = [self._to_find(plus(lacking, kind, -1)) for kind in kinds if lacking[kind]]
                if after:
                    useful += chance
                    ahead += chance * min(after)
            self._turns[lacking] = (1 + ahead) / useful
        return self._turns[lacking]


@lru_cache(maxsize=16)
def gathering_on(board: Board) -> Gathering:
    return Gathering(board)
