"""Searches the family afresh for the best replies to the expert, and plays them in real games.

    python -m benchmarks.spion.replies [standard] [junior]

It exits with 1 if one of them, or the Explorer or the Follower, wins more than the target allows.
"""

from functools import partial

import numpy as np

from benchmarks.bench import Bench, row
from benchmarks.spion.family import NAMED, Simple, Style
from benchmarks.spion.train.course import COURSES
from benchmarks.spion.train.network import Network
from benchmarks.spion.train.search import best_replies
from playmat.games.spion.bots.network import load_network

# For each edition, the expert's network and the most that a member of the family may win.
TARGETS = {"standard": ("large-duel", 0.42), "junior": ("small-duel", 0.47)}
GENERATIONS = 20
REPLIES_PLAYED = 2


def habits_of(style):
    """List the habits in which a style differs from `Plain`."""
    habits = zip(Style._fields, style, Style(), strict=True)
    return ", ".join(f"{name}={value}" for name, value, plain in habits if value != plain)


def main():
    bench = Bench(__doc__, tables=TARGETS)
    row("Edition", "Player", "Wins", "95% interval", "At most", head=True)
    for edition in bench.tables:
        name, most = TARGETS[edition]
        network = Network([np.transpose(layer) for layer in load_network(name).layers])
        dice = np.random.default_rng(bench.seed)
        found = best_replies(dice, network, COURSES[name].deck, 2, NAMED.values(), GENERATIONS)
        players = {habits_of(style): style for style, _ in found[:REPLIES_PLAYED]}
        players |= {known: NAMED[known] for known in ("Explorer", "Follower")}
        for label, style in players.items():
            share = bench.play("spion", [partial(Simple, style=style), "expert"], edition).bots[0]
            bench.check(share.win_share <= most, f"{label} on {edition}")
            interval = f"{share.low:.1%}–{share.high:.1%}"
            row(edition, label, f"{share.win_share:.1%}", interval, f"{most:.0%}")
    bench.finish()


if __name__ == "__main__":
    main()
