"""Simple Top Dog players, to measure the bots and the editions against.

They share no code with the bots. Each is a class that `playmat simulate` can seat, as in
`--bots expert,benchmarks.topdog.players:Plain`.
"""

from functools import cache
from random import Random

import playmat

TOKENS = ("bone", "diamond", "heart")


@cache
def answers():
    questions = playmat.new_match("topdog", 2, seed=0).record()["edition"]["questions"]
    return {(each["text"], *each["choices"]): each["answer"] for each in questions}


class Plain:
    """The baseline: takes the token it lacks, loops while incomplete, and never trades."""

    right = 0.9

    def __init__(self, seed=0, right=None):
        self.dice = Random(seed)
        self.board = None
        if right is not None:
            self.right = right

    def choose(self, seat):
        self.moves = seat.legal_moves()
        if len(self.moves) == 1:
            return self.moves[0]
        self.board = self.board or seat.setup()
        self.view = seat.view()
        self.me = self.view["dogs"][self.view["seat"]]
        if self.view["phase"] == "question":
            return self.answer(self.view["question"])
        return next(line for line in (*self.wishes(), *self.moves) if line in self.moves)

    def answer(self, question):
        right = f"answer {answers()[question['text'], *question['choices']]}"
        if self.dice.random() < self.right:
            return right
        return self.dice.choice([line for line in self.moves if line != right])

    def wishes(self):
        """Lines in the order of preference. The first legal one is played."""
        if self.view["phase"] == "reply":
            yield "decline"
        yield from self.cards()
        if self.me["place"] == "centre":
            yield "park"
        elif self.me["place"] == "park":
            yield from self.in_park()
        elif self.parks():
            yield "park"
        yield "loop" if self.loops() else "onward"
        yield "roll"

    def cards(self):
        for token in self.wanted():
            yield from (f"take {token}", f"choice {token}", f"redeem {token}")
        yield from (f"steal {seat}" for seat in self.victims())

    def wanted(self):
        return sorted(TOKENS, key=self.me["tokens"].get)

    def victims(self):
        dogs = self.view["dogs"]
        return sorted(range(len(dogs)), key=lambda seat: -sum(dogs[seat]["tokens"].values()))

    def loops(self):
        return True

    def parks(self):
        return False

    def in_park(self):
        return ()

    def beyond_goal(self, token):
        return self.me["tokens"][token] - self.view["goal"]

    @property
    def missing(self):
        return sum(max(-self.beyond_goal(token), 0) for token in TOKENS)

    @property
    def pairs(self):
        return sum(max(self.beyond_goal(token), 0) // 2 for token in TOKENS)

    @property
    def to_arrow(self):
        return self.board["path"].index("arrow") - self.me["space"]


# Readings of the competent player that the editions are tuned for. All get 70% of the questions
# right, take what they lack, loop while incomplete, and swap spare tokens near the end.


class Competent(Plain):
    """Goes to the park from the loop's stretch, once swaps would fill its set."""

    right = 0.7

    def parks(self):
        return self.me["space"] >= self.board["arrow_to"] and 0 < self.missing <= self.pairs

    def in_park(self):
        if self.missing and self.pairs:
            yield f"swap {self.wanted()[-1]} {self.wanted()[0]}"
            if self.view["has_transacted"]:
                yield "stay"


class SwapsEarly(Competent):
    """Goes as soon as it may, once swaps would fill its set."""

    def parks(self):
        return 0 < self.missing <= self.pairs


class SwapsAnyPair(Competent):
    """Goes in the last third of the path whenever it has a pair to swap."""

    def parks(self):
        late = self.me["space"] >= len(self.board["path"]) * 2 / 3
        return late and self.missing and self.pairs


class SwapsAtArrow(Competent):
    """Goes only within one roll of the arrow, with any pair to swap."""

    def parks(self):
        return self.to_arrow < 6 and self.missing and self.pairs


class SwapsFromCentre(Competent):
    """Walks on at the arrow if swaps would fill its set, and goes to the park from the centre."""

    def parks(self):
        return False

    def loops(self):
        return not (self.me["cards"]["park"] and self.missing <= self.pairs)


class SwapsIfRobbed(Competent):
    """Sees the park only if it arrives at the centre without a full set."""

    def parks(self):
        return False


class SwapsCarelessly(Competent):
    """Takes the first kind that it lacks, not the one that it has least of."""

    def wanted(self):
        if self.me["place"] == "park":
            return super().wanted()
        return sorted(TOKENS, key=lambda token: self.beyond_goal(token) >= 0)


COMPETENT = (
    Competent,
    SwapsEarly,
    SwapsAnyPair,
    SwapsAtArrow,
    SwapsFromCentre,
    SwapsIfRobbed,
    SwapsCarelessly,
)

# Other styles, each with one idea of its own. All get 90% of the questions right.


class Swapper(Competent):
    right = 0.9


class DiamondsFirst(Plain):
    """Takes diamonds while it lacks any, since no space gives one."""

    def wanted(self):
        lacks_diamonds = self.beyond_goal("diamond") < 0
        return sorted(
            super().wanted(), key=lambda token: not (lacks_diamonds and token == "diamond")
        )


class Shortcut(Swapper):
    """Also jumps ahead through the park when its set is full or one token short."""

    def parks(self):
        saves_steps = self.board["exits"]["park"] - self.me["space"] > 4
        return super().parks() or (saves_steps and self.missing <= 1)


class Shopper(Swapper):
    """Buys Doggy Door cards with single spare tokens until its set is full."""

    def parks(self):
        spare = sum(max(self.beyond_goal(token), 0) for token in TOKENS)
        return 0 < self.missing <= spare

    def in_park(self):
        if self.pairs >= self.missing:
            yield from super().in_park()
        elif self.beyond_goal(self.wanted()[-1]) > 0:
            yield "stay" if self.view["has_transacted"] else f"buy {self.wanted()[-1]}"


class Thief(Swapper):
    """Keeps steal cards until a rival with a full set is one roll from the centre."""

    def cards(self):
        last_roll = len(self.board["path"]) - 7
        for seat, dog in enumerate(self.view["dogs"]):
            if dog["complete"] and dog["space"] >= last_roll:
                yield f"steal {seat}"
        needs_bone = self.to_arrow < 6 and self.beyond_goal("bone") < 0
        if self.view["phase"] == "steal" and not needs_bone:
            yield "keep"
        for line in super().cards():
            if needs_bone or self.view["phase"] != "turn" or not line.startswith("steal"):
                yield line


class Rusher(Swapper):
    """Never loops while it has a park card to come back with."""

    def loops(self):
        return not self.me["cards"]["park"]


class AllRounder(Thief, Shortcut, Shopper, DiamondsFirst):
    """Has all the good ideas above, and knows every answer."""

    right = 1.0


STYLES = (DiamondsFirst, Swapper, Shortcut, Shopper, Thief, Rusher, AllRounder)


class Child(Plain):
    """Gets 60% of the questions right, and takes any token that it lacks."""

    right = 0.6

    def wanted(self):
        shuffled = self.dice.sample(TOKENS, len(TOKENS))
        return sorted(shuffled, key=lambda token: self.beyond_goal(token) >= 0)
