"""The Spion bots' win shares, with seats rotated. Exits with 1 if one misses its target.

    python benchmarks/spion_targets.py [--games 2000] [--seed 1987] [--jobs N] [TABLE ...]

The tables are targets, crowds, readings, styles and families.
"""

import argparse
import sys

from spion_players import READINGS, STYLES, Child, Plain

from playmat.lab.plan import make_plan
from playmat.lab.run import run
from playmat.lab.workers.cores import cores

# (bot, rival, number of rivals, the least win share allowed)
TABLES = {
    "targets": [
        ("expert", Plain, 1, 0.80),
        ("expert", Plain, 3, 0.55),
        ("expert", "casual", 1, 0.58),
        ("casual", "beginner", 1, 0.58),
        ("beginner", "random", 1, 0.58),
    ],
    "crowds": [("expert", Plain, rivals, 0.50) for rivals in (2, 4, 5)],
    "readings": [
        ("expert", reading, rivals, target)
        for reading in READINGS
        for rivals, target in ((1, 0.80), (3, 0.55))
    ],
    "styles": [("expert", style, 1, 0.50) for style in STYLES],
    "families": [
        (Child, "beginner", 1, 0.50),
        (Child, "casual", 1, 0.10),
        ("casual", "beginner", 3, 0.25),
        ("expert", "casual", 3, 0.50),
    ],
}


def name(bot):
    return getattr(bot, "__name__", bot)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("tables", nargs="*", metavar="TABLE")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1987)
    parser.add_argument("--jobs", type=int, help="processes; one for each core if left out")
    options = parser.parse_args()
    if not set(options.tables) <= set(TABLES):
        parser.error(f"the tables are {', '.join(TABLES)}")

    missed = False
    print("| Player | Against | Win share | 95% interval | Target | Rounds: median, p95 |")
    print("|---|---|---|---|---|---|")
    for table in options.tables or TABLES:
        for bot, rival, rivals, target in TABLES[table]:
            plan = make_plan("spion", [bot, *[rival] * rivals], options.games, options.seed)
            with cores(plan, options.jobs) as workers:
                summary = run(plan, workers)
            first = summary.bots[0]
            met = first.win_share >= target and set(summary.endings) == {"normal"}
            missed |= not met
            print(
                f"| {name(bot)} | {rivals} × {name(rival)} | {first.win_share:.1%} "
                f"| {first.low:.1%}–{first.high:.1%} | {target:.0%}{'' if met else ' MISSED'} "
                f"| {summary.rounds.median}, {summary.rounds.p95} |",
                flush=True,
            )
    return missed


if __name__ == "__main__":
    sys.exit(main())
