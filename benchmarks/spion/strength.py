"""The Spion bots' win shares, with seats rotated. Exits with 1 if one misses its target.

python -m benchmarks.spion.strength [TABLE ...]
"""

from functools import partial
from itertools import pairwise

from benchmarks.bench import Bench, name_of, row
from benchmarks.spion.family import NAMED, Simple
from benchmarks.spion.players import READINGS, Child, Hasty, Plain, Shuffler
from playmat.core.bot import LEVELS
from playmat.games.spion.game import SPION

# Each level, and the one below it.
LADDER = [(level, below) for below, level in pairwise(LEVELS)]
# A step up should be felt, and should not be a wall.
LEAST_STEP, MOST_STEP = 0.60, 0.85

SLY_BLUFFER = NAMED["Bluffer"]._replace(
    skips_spurned=True, appetite_first=4, appetite_between=4, appetite_last=4
)


def playing(name, style):
    player = partial(Simple, style=style)
    player.__name__ = name
    return player


BLUFFERS = [playing("Bluffer", NAMED["Bluffer"]), playing("SlyBluffer", SLY_BLUFFER)]
STYLES = [*(playing(name, style) for name, style in NAMED.items()), Shuffler, Child]

# (edition, bot, rival, number of rivals, the least win share allowed)
MATCHES = {
    "targets": [
        ("standard", "expert", Plain, 1, 0.80),
        ("standard", "expert", Plain, 3, 0.55),
        ("junior", "expert", Hasty, 1, 0.65),
    ],
    "bluffers": [("standard", "expert", bluffer, 1, 0.70) for bluffer in BLUFFERS],
    "crowds": [
        *[("standard", "expert", Plain, rivals, 0.50) for rivals in (2, 4, 5)],
        ("junior", "expert", Hasty, 3, 0.30),
        ("standard", "casual", "beginner", 3, 0.25),
        ("standard", "expert", "casual", 3, 0.50),
    ],
    "readings": [
        ("standard", "expert", reading, rivals, target)
        for reading in READINGS
        for rivals, target in ((1, 0.80), (3, 0.55))
    ],
    "styles": [("standard", "expert", style, 1, 0.50) for style in STYLES],
    "children": [
        ("standard", Child, "beginner", 1, 0.50),
        ("standard", Child, "casual", 1, 0.10),
    ],
}


def matches(bench, table):
    row("Edition", "Player", "Against", "Wins", "95% interval", "Target", head=True)
    for edition, bot, rival, rivals, target in MATCHES[table]:
        summary = bench.play("spion", [bot, *[rival] * rivals], edition)
        share = summary.bots[0]
        against = f"{rivals} × {name_of(rival)}"
        met = share.win_share >= target and set(summary.endings) == {"normal"}
        bench.check(met, f"{name_of(bot)} against {against} on {edition}")
        interval = f"{share.low:.1%}–{share.high:.1%}"
        row(edition, name_of(bot), against, f"{share.win_share:.1%}", interval, f"{target:.0%}")


def ladder(bench):
    """Each level against the one below, with no help and with the most help for both."""
    row("Edition", "Help for both", *(f"{bot} against {below}" for bot, below in LADDER), head=True)
    for edition in SPION.editions.names:
        for step in (None, SPION.help_steps(SPION.editions.load(edition))[-1]):
            is_printed_game = edition == "standard" and not step
            cells = []
            for bots in LADDER:
                share = bench.share_with_help(
                    "spion", bots, [step] * 2, edition, briefly=bool(step)
                )
                most = 1 if "random" in bots else MOST_STEP
                fits = LEAST_STEP <= share <= most if is_printed_game else share > 0.5
                bench.check(fits, f"{' against '.join(bots)} on {edition} with the help {step}")
                cells.append(f"{share:.1%}")
            row(edition, "most" if step else "none", *cells)


def main():
    bench = Bench(__doc__, tables=("ladder", *MATCHES))
    for table in bench.tables:
        if table == "ladder":
            ladder(bench)
        else:
            matches(bench, table)
    bench.finish()


if __name__ == "__main__":
    main()
