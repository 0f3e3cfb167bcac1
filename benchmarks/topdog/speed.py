"""The CPU time of a Top Dog bot's decisions, at a table with three casual bots.

python -m benchmarks.topdog.speed [--games 100] [--seed 2026]

Experts share the plans that they work out. A cold expert begins every game with none, as at a
server's first table.
"""

from statistics import fmean, quantiles
from time import process_time

import playmat
from benchmarks.bench import Bench, row
from benchmarks.topdog.boards import stretched
from playmat.games.topdog.bots.plan import plan_for
from playmat.games.topdog.edition.model import EDITIONS

RIVALS = ["casual"] * 3
MOST_MEAN_MS = 3
MOST_P99_MS = 100


def milliseconds(bench, level, edition, cold):
    for seed in range(bench.seed, bench.seed + bench.games):
        if cold:
            plan_for.cache_clear()
        levels = [level, *RIVALS]
        match = playmat.new_match("topdog", len(levels), seed, edition)
        bots = [playmat.new_bot("topdog", each, seed + n, edition) for n, each in enumerate(levels)]
        while match.turn is not None:
            began = process_time()
            line = bots[match.turn].choose(match.seat(match.turn))
            if match.turn == 0:
                yield (process_time() - began) * 1000
            match.play(line)


def main():
    bench = Bench(__doc__, games=100)
    columns = ("Mean ms", "99th percentile ms", "Slowest ms", "Mean ÷ random bot's")
    row("Edition", "Bot", *columns, head=True)
    for source in ("standard", stretched("300 spaces, goal of 20", 300, goal=20)):
        edition = EDITIONS.load(source)
        peer = fmean(milliseconds(bench, "random", edition, cold=False))
        for name in ("beginner", "casual", "skilled", "expert", "cold expert"):
            times = list(milliseconds(bench, name.split()[-1], edition, cold="cold" in name))
            mean, p99 = fmean(times), quantiles(times, n=100)[-1]
            bench.check(mean < MOST_MEAN_MS and p99 < MOST_P99_MS, f"{name} on {edition.name}")
            figures = (f"{mean:.2f}", f"{p99:.1f}", f"{max(times):.0f}", f"{mean / peer:.0f}")
            row(edition.name, name, *figures)
    bench.finish()


if __name__ == "__main__":
    main()
