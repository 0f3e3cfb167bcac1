"""How often a model of a child beats models of adults, at each step of help.

python -m benchmarks.help_steps [spion] [topdog]

On every built-in edition, with one adult and with three, some step must bring each child within 10
points of an even share. Each step must help the children more than the last, and set none back.
"""

from itertools import pairwise, product
from statistics import fmean

from benchmarks.bench import Bench, row
from benchmarks.spion.families import FAMILIES as SPION_FAMILIES
from benchmarks.topdog.families import FAMILIES as TOP_DOG_FAMILIES
from playmat.games import find_game

FAMILIES = {"spion": SPION_FAMILIES, "topdog": TOP_DOG_FAMILIES}
NEAR_EVEN = 0.1


def faults(families, players):
    """The targets missed, given for each child its shares of the wins from no help to much."""
    for child, shares in families.items():
        if all(abs(share - 1 / players) > NEAR_EVEN for share in shares[1:]):
            yield f"no step is even for {child}"
        if any(more < less for less, more in pairwise(shares)):
            yield f"a step sets {child} back"
    means = map(fmean, zip(*families.values(), strict=True))
    if any(more <= less for less, more in pairwise(means)):
        yield "a step helps no more than the last"


def shares_by_step(bench, game, edition, child, adults):
    rules = find_game(game)
    return [
        bench.share_with_help(game, [child, *adults], [step, *[None] * len(adults)], edition)
        for step in rules.help_steps(rules.editions.load(edition))
    ]


def measure(bench, game):
    row("Edition", "Players", "Child", "Adults", "No help", "Step 1", "Step 2", "Step 3", head=True)
    for edition, players in product(find_game(game).editions.names, (2, 4)):
        families = {}
        for child, adult in FAMILIES[game]:
            shares = shares_by_step(bench, game, edition, child, [adult] * (players - 1))
            families[child.__name__] = shares
            row(edition, players, child.__name__, adult.__name__, *(f"{one:.1%}" for one in shares))
        for fault in faults(families, players):
            bench.check(False, f"{fault} on {edition} with {players} players")


def main():
    bench = Bench(__doc__, games=600, tables=FAMILIES)
    for game in bench.tables:
        measure(bench, game)
    bench.finish()


if __name__ == "__main__":
    main()
