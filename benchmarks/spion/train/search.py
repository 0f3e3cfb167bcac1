"""Searches the family for the styles that do best against a network, by evolution."""

from collections import Counter

import numpy as np

from benchmarks.spion.family import HABITS, Style
from benchmarks.spion.train.arena import Arena
from benchmarks.spion.train.contestants import Family, Player

STYLES_PER_GENERATION = 96
SURVIVORS = 16
GAMES_PER_STYLE = 96
# The chance that a child's habit is drawn anew, and not taken from a parent.
MUTATION = 0.1


def any_style(dice):
    return Style(**{habit: values[dice.integers(len(values))] for habit, values in HABITS.items()})


def child_of(dice, parents):
    mother, father = (parents[index] for index in dice.integers(len(parents), size=2))
    inherited = (1 - MUTATION) / 2
    sources = dice.choice(3, len(HABITS), p=(inherited, inherited, MUTATION))
    habits = zip(mother, father, any_style(dice), strict=True)
    return Style(*(three[source] for three, source in zip(habits, sources, strict=True)))


def win_shares(dice, network, deck, seats, styles, games):
    """Give each style's share of the wins, if it has every seat but the network's."""
    habits = np.repeat(np.array(styles, np.float32), games, axis=0)
    arena = Arena(deck, deck.shuffled(dice, len(habits)), seats)
    rivals = [Family(dice, habits) for _ in range(seats - 1)]
    arena.play([Player(dice, network), *rivals], np.arange(arena.games) % seats)
    return 1 - arena.win_shares()[0].reshape(len(styles), games).mean(axis=1)


def best_replies(dice, network, deck, seats, known, generations):
    """Give the best styles with their shares, the best first. It starts from the `known` ones."""
    wins, trials = Counter(), Counter()
    styles = [*known, *(any_style(dice) for _ in range(STYLES_PER_GENERATION // 2))]
    for _ in range(generations):
        shares = win_shares(dice, network, deck, seats, styles, GAMES_PER_STYLE)
        for style, share in zip(styles, shares, strict=True):
            wins[style] += share
            trials[style] += 1
        # A style that has played little may only have been lucky, so it plays again.
        best = sorted(trials, key=lambda style: -wins[style] / trials[style])[:SURVIVORS]
        children = [child_of(dice, best) for _ in range(STYLES_PER_GENERATION - SURVIVORS)]
        styles = best + children
    shares = win_shares(dice, network, deck, seats, best, 6 * GAMES_PER_STYLE)
    return sorted(zip(best, shares.tolist(), strict=True), key=lambda pair: -pair[1])
