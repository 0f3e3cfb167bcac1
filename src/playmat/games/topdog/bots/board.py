"""The board as odds: what each kind of space is likely to give, and how fast tokens come."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations
from typing import NamedTuple

from playmat.core.state import Json
from playmat.games.topdog.rules.kinds import EXITS, PAW_CARDS, TOKENS

# The bots count tokens in tuples, in the order of TOKENS.
Tokens = tuple[int, ...]
KINDS = BONE, DIAMOND, HEART = (0, 1, 2)
GROUPS = tuple(group for size in (1, 2, 3) for group in combinations(KINDS, size))

MEAN_ROLL = 3.5
# The share of questions that the bots' plans count on getting right.
RIGHT_ANSWERS = 0.9


class Find(NamedTuple):
    """With this chance, a space gives one token of the dog's choice among these kinds."""

    chance: float
    kinds: tuple[int, ...]


@dataclass(frozen=True)
class Board:
    goal: int
    path: tuple[str, ...]
    arrow_to: int
    paw_cards: tuple[int, ...]
    # These two change in play, but seldom: which kinds the Warden has, and the Doggy Door cards.
    in_stock: tuple[bool, ...]
    door_cards: Tokens

    @cached_property
    def centre(self) -> int:
        return len(self.path) - 1

    @cached_property
    def arrow(self) -> int:
        return self.path.index("arrow")

    @cached_property
    def sign(self) -> int:
        return self.path.index("park-sign")

    @cached_property
    def exits(self) -> dict[str, int]:
        return {building: self.path.index(space) for building, space in EXITS.items()}

    @cached_property
    def spaces(self) -> dict[str, list[int]]:
        """List where each kind of space is."""
        spaces: dict[str, list[int]] = {}
        for index, kind in enumerate(self.path):
            spaces.setdefault(kind, []).append(index)
        return spaces

    @cached_property
    def paw(self) -> dict[str, float]:
        """Give the chance of drawing each paw card."""
        size = sum(self.paw_cards) or 1
        return {card: count / size for card, count in zip(PAW_CARDS, self.paw_cards, strict=True)}

    @cached_property
    def finds(self) -> dict[str, list[Find]]:
        """List what each kind of space gives a dog that stops on it."""
        paw = self.paw
        return {
            "bone": self._from_warden(Find(1, (BONE,))),
            "pup-cup": self._from_warden(Find(1, (BONE, HEART))),
            "steal-bone": [Find(1, (BONE,))],
            "paw": [
                *self._from_warden(
                    *(Find(paw[token], (kind,)) for kind, token in enumerate(TOKENS)),
                    Find(paw["choice"] + paw["question"] * RIGHT_ANSWERS, KINDS),
                ),
                *([Find(paw["steal"], (BONE,))] if paw["steal"] else []),
            ],
        }

    def _from_warden(self, *finds: Find) -> list[Find]:
        stocked = [
            Find(chance, tuple(kind for kind in kinds if self.in_stock[kind]))
            for chance, kinds in finds
        ]
        return [find for find in stocked if find.chance and find.kinds]

    @cached_property
    def circuit(self) -> tuple[str, ...]:
        """List the spaces that a dog which keeps looping passes again and again."""
        first = self.arrow_to
        if "bad-dog" in self.path[first : self.arrow]:
            first = min(first, self.exits["doghouse"])
        return self.path[first : self.arrow + 1]

    @cached_property
    def circuit_turns(self) -> float:
        return len(self.circuit) / MEAN_ROLL

    @cached_property
    def rates(self) -> dict[tuple[int, ...], float]:
        """Estimate, for each group of kinds, how many such tokens a turn on the circuit gives."""
        visits = self._from_warden(
            Find(self.paw["clinic"], (BONE,)), Find(self.paw["spa"], (DIAMOND,))
        )
        finds = {**self.finds, "paw": self.finds["paw"] + visits}
        rates = dict.fromkeys(GROUPS, 0.0)
        for space, count in Counter(self.circuit).items():
            for chance, kinds in finds.get(space, ()):
                for group in GROUPS:
                    if any(kind in group for kind in kinds):
                        rates[group] += chance * count / len(self.circuit)
        return rates


def read_board(setup: Json, view: Json) -> Board:
    paw = {**setup["paw"], "park": setup["paw"]["park"] - setup["players"]}
    door = view["door"]
    return _shared(
        Board(
            goal=setup["goal"],
            path=tuple(setup["path"]),
            arrow_to=setup["arrow_to"],
            paw_cards=tuple(paw[card] for card in PAW_CARDS),
            in_stock=tuple(view["warden"][token] > 0 for token in TOKENS),
            door_cards=tuple(
                setup["door"][token] if door["cards"][token] or door["discards"][token] else 0
                for token in TOKENS
            ),
        )
    )


@lru_cache(maxsize=64)
def _shared(board: Board) -> Board:
    """Return the first equal board, whose odds are worked out already."""
    return board
