"""The Top Dog bots' win shares, with seats rotated. Exits with 1 if one misses its target.

python -m benchmarks.topdog.strength [TABLE ...]
"""

from itertools import pairwise

from benchmarks.bench import Bench, name_of, row
from benchmarks.topdog.boards import other_editions
from benchmarks.topdog.players import STYLES, AllRounder, Child, Plain
from playmat.core.bot import LEVELS
from playmat.games.topdog.game import TOP_DOG

# Each level, and the one below it.
LADDER = [(level, below) for below, level in pairwise(LEVELS)]
COLUMNS = ("Edition", "Bot", "Against", "Wins", "95% interval", "Target")


def match(bench, bot, rivals, edition, target=None, briefly=False):
    summary = bench.play("topdog", [bot, *rivals], edition, briefly)
    share = summary.bots[0]
    against = f"{len(rivals)} × {name_of(rivals[0])}"
    if target:
        bench.check(share.win_share >= target, f"{bot} against {against} on {summary.edition}")
    interval = f"{share.low:.1%}–{share.high:.1%}"
    aim = f"{target:.0%}" if target else ""
    row(summary.edition, bot, against, f"{share.win_share:.1%}", interval, aim)


def ladder(bench):
    """Each level against the one below, with no help and with the most help for both."""
    row("Edition", "Help for both", *(f"{bot} against {below}" for bot, below in LADDER), head=True)
    for edition in TOP_DOG.editions.names:
        for step in (None, TOP_DOG.help_steps(TOP_DOG.editions.load(edition))[-1]):
            cells = []
            for bots in LADDER:
                share = bench.share_with_help("topdog", bots, [step] * 2, edition)
                target = 0.56 if "skilled" in bots else 0.58
                fits = share > 0.5 if step or edition == "lesson" else share >= target
                bench.check(fits, f"{' against '.join(bots)} on {edition} with the help {step}")
                cells.append(f"{share:.1%}")
            row(edition, "most" if step else "none", *cells)


def targets(bench):
    row(*COLUMNS, head=True)
    for edition in ("standard", "quick"):
        match(bench, "expert", [Plain], edition, 0.62)


def styles(bench):
    row(*COLUMNS, head=True)
    for style in STYLES:
        match(bench, "expert", [style], "standard", 0.5)
    match(bench, "expert", [Plain] * 3, "standard", briefly=True)
    match(bench, "beginner", [Child], "standard", briefly=True)


def boards(bench):
    row(*COLUMNS, head=True)
    for edition in other_editions():
        match(bench, "expert", [AllRounder], edition, 0.5, briefly=True)


def main():
    tables = {table.__name__: table for table in (ladder, targets, styles, boards)}
    bench = Bench(__doc__, tables=tables)
    for table in bench.tables:
        tables[table](bench)
    bench.finish()


if __name__ == "__main__":
    main()
