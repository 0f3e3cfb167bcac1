"""Improves the expert's network by proximal policy optimisation (PPO)."""

from typing import NamedTuple

import numpy as np

from benchmarks.spion.train.contestants import Player
from benchmarks.spion.train.network import Network

# How much of a surprise is still put down to the decision before. 1 would ignore the critic.
TRACE = 0.85
# This part of the reward is for the margin, so that it plays sensibly once a game is decided.
FOR_THE_MARGIN = 0.15
CLOSE_MARGIN = 9
# A choice that has become this much more or less likely is pushed no further by the same games.
CLIP = 0.2
CHOICES_PER_STEP = 1024
CRITICS_LAYERS = (64, 32, 1)


class Experience(NamedTuple):
    """Each field has a row for each choice."""

    inputs: np.ndarray
    # The inputs, the hidden cards and the rival's style, which only the critic is given.
    everything: np.ndarray
    # The chance that each option had, and the one that was drawn.
    chances: np.ndarray
    choices: np.ndarray
    # The reward that the critic expected, and how much better the choice turned out.
    expected: np.ndarray
    surprises: np.ndarray


class Learner:
    def __init__(self, dice, network):
        self.dice, self.network = dice, network
        self.critic = None

    def practise(self, arena, rivals, about_rivals):
        """Play the arena's games in seat 0. `about_rivals` has a row of numbers for each game."""
        steps = []
        first_seats = self.dice.integers(arena.seats, size=arena.games)
        arena.play([Player(self.dice, self.network, steps), *rivals], first_seats)
        # This is generalised advantage estimation: each change of outlook, and part of later ones.
        outlook, surprise = _rewards(arena), np.zeros(arena.games)
        experience = []
        for games, inputs, secrets, values, choices in reversed(steps):
            everything = np.hstack([inputs, secrets, about_rivals[games]], dtype=np.float32)
            if self.critic is None:
                self.critic = Network.untrained(self.dice, (everything.shape[1], *CRITICS_LAYERS))
            expected = self.critic(everything)[:, 0]
            surprise[games] = outlook[games] - expected + TRACE * surprise[games]
            outlook[games] = expected
            chances = _softmax(values)
            experience.append(
                Experience(inputs, everything, chances, choices, expected, surprise[games])
            )
        return experience

    def learn(self, experience, rate, curiosity):
        """Go through the choices once. `curiosity` rewards keeping several options open."""
        columns = [np.concatenate(column) for column in zip(*experience, strict=True)]
        order = self.dice.permutation(len(columns[0]))
        for rows in np.array_split(order, max(1, len(order) // CHOICES_PER_STEP)):
            some = Experience(*(column[rows] for column in columns))
            self.network.descend(self._slopes(some, curiosity), rate)
            errors = self.critic(some.everything)[:, 0] - some.expected - some.surprises
            self.critic.descend(errors[:, None], rate)

    def _slopes(self, some, curiosity):
        chances = _softmax(np.where(some.chances > 0, self.network(some.inputs), -np.inf))
        chosen = some.choices[:, None] == np.arange(chances.shape[1])
        ratios = chances[chosen] / some.chances[chosen]
        gains = (some.surprises - some.surprises.mean()) / some.surprises.std()
        is_within = np.where(gains > 0, ratios < 1 + CLIP, ratios > 1 - CLIP)
        to_gain = (gains * np.minimum(ratios, 2) * is_within)[:, None] * (chances - chosen)
        # Unlike a bonus for entropy, a pull towards even chances revives an option that has died.
        allowed = some.chances > 0
        return to_gain + curiosity * (chances - allowed / allowed.sum(axis=1, keepdims=True))


def _rewards(arena):
    scores = arena.scores()
    margin = np.tanh((scores[0] - scores[1:].max(axis=0)) / CLOSE_MARGIN)
    return (1 - FOR_THE_MARGIN) * (2 * arena.win_shares()[0] - 1) + FOR_THE_MARGIN * margin


def _softmax(values):
    powers = np.exp(values - values.max(axis=1, keepdims=True))
    return powers / powers.sum(axis=1, keepdims=True)
