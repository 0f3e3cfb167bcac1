"""Games in which a learner tries out choices, and what the fit needs to know about them."""

import math
from dataclasses import dataclass
from random import Random

import numpy as np

from benchmarks.spion.fit.critic import describe
from playmat.api import blank_record, seeded
from playmat.games.spion.bots.expert import Expert
from playmat.games.spion.bots.weights import column, weigh


@dataclass
class Decision:
    # The names of the reasons that were weighed, and the column of their weights.
    reasons: tuple[str, ...]
    column: int
    # For each reason, how much likelier a larger weight would have made the choice.
    slope: np.ndarray
    # How far the options differed in each reason, given how likely each was.
    covariance: np.ndarray
    # The chance that two draws would have differed.
    doubt: float
    truth: list[float]


@dataclass
class Game:
    decisions: list[Decision]
    # The rivals' style and number. Some are easier to beat than others.
    opposition: tuple[str, int]
    margin: int


class Twin(Expert):
    """The expert with the weights as they are so far."""

    def __init__(self, dice, weights):
        super().__init__(dice)
        self.weights = weights

    def _wants_to_capture(self, position, reasons):
        return self.pick(position, [reasons, dict.fromkeys(reasons, 0.0)]) == 0

    def _best_look(self, position, options):
        # Scaled, so that the learner tries no more when few agents are left than when many are.
        best = max(1e-3, *(reasons["agent"] for reasons in options))
        scaled = [{name: amount / best for name, amount in one.items()} for one in options]
        return self.pick(position, scaled)

    def pick(self, position, options):
        values = [weigh(position, reasons, self.weights) for reasons in options]
        return values.index(max(values))


class Learner(Twin):
    """Draws each choice at random, the likelier the better the weights think it."""

    def __init__(self, dice, weights, tell_truth):
        super().__init__(dice, weights)
        self.tell_truth = tell_truth
        self.decisions = []

    def pick(self, position, options):
        if len(options) == 1:
            return 0
        values = [weigh(position, reasons, self.weights) for reasons in options]
        odds = [math.exp(value - max(values)) for value in values]
        (chosen,) = self._dice.choices(range(len(options)), odds)
        chances = np.array(odds) / sum(odds)
        amounts = np.array([list(reasons.values()) for reasons in options])
        amounts -= chances @ amounts
        covariance = (amounts.T * chances) @ amounts
        decision = Decision(
            reasons=tuple(options[0]),
            column=column(position),
            slope=amounts[chosen],
            covariance=covariance,
            doubt=1 - chances @ chances,
            truth=self.tell_truth(position.dossier),
        )
        self.decisions.append(decision)
        return chosen


def practise(dice, weights, edition, players, style):
    """Plays one game against rivals of one style, which may be `Twin`."""

    def new_rival():
        seed = dice.getrandbits(64)
        return Twin(Random(seed), weights) if style is Twin else style(seed)

    match = blank_record("spion", players, edition).resume(seeded(dice.getrandbits(64)))
    appetite = getattr(style, "appetite", 3)
    learner = Learner(
        Random(dice.getrandbits(64)),
        weights,
        lambda dossier: describe(match.state, dossier, appetite),
    )
    seat = dice.randrange(players)
    bots = [learner if number == seat else new_rival() for number in range(players)]
    seats = [match.seat(number) for number in range(players)]
    while match.turn is not None:
        match.play(bots[match.turn].choose(seats[match.turn]))
    scores = list(match.state.result.scores)
    mine = scores.pop(seat)
    return Game(learner.decisions, (style.__name__, players), mine - max(scores))
