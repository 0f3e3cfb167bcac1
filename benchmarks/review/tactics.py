"""Whether the tactics at the end of the page's rules hold.

python -m benchmarks.review.tactics [--games 400] [--seed 2026]

An expert that has the habit which a tactic warns of plays one that hasn't. The tactic holds if the
habit's whole 95% interval lies below half of the wins.
"""

from math import sqrt
from random import Random

import playmat
from benchmarks.bench import Bench, row
from benchmarks.review import blunders

# Each tactic's key in the page's texts, the habit, and how often it shows where it fits.
TACTICS = {
    "spion": {
        "seen": (blunders.blind_card, 1),
        "new": (blunders.wasted_looks, 0.3),
        "save": (blunders.early_capture, 1),
        "hurry": (blunders.late_capture, 1),
    },
    "topdog": {
        "lacking": (blunders.spare_token, 1),
        "steal": (blunders.never_steals, 1),
        "park": (blunders.park_never_used, 1),
    },
}


def share_won(game, habit, chance, seed):
    careless, dice = seed % 2, Random(seed)
    match = playmat.new_match(game, 2, seed)
    bots = [playmat.new_bot(game, "expert", seed + seat) for seat in range(2)]
    while match.turn is not None:
        seat = match.seat(match.turn)
        line = bots[match.turn].choose(seat)
        slips = match.turn == careless and dice.random() < chance
        for played in (slips and habit(seat, line)) or [line]:
            match.play(played)
    return (careless in match.result.winners) / len(match.result.winners)


def main():
    bench = Bench(__doc__, games=400)
    row("Game", "Tactic", "Wins without it", head=True)
    for game, tactics in TACTICS.items():
        for tactic, (habit, chance) in tactics.items():
            seeds = range(bench.seed, bench.seed + bench.games)
            share = sum(share_won(game, habit, chance, seed) for seed in seeds) / bench.games
            margin = 1.96 * sqrt(share * (1 - share) / bench.games)
            row(game, tactic, f"{share:.0%} ± {margin:.0%}")
            bench.check(share + margin < 0.5, f"the tactic '{tactic}' in {game}")
    bench.finish()


if __name__ == "__main__":
    main()
