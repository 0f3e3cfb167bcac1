"""How the built-in editions play, for several readings of a competent player.

python -m benchmarks.topdog.editions [--games 2000] [--seed 2026]
"""

from functools import partial

from benchmarks.bench import Bench, row
from benchmarks.topdog.players import COMPETENT, Competent
from playmat.core.editions.loading import SECONDS_A_TURN

# The range of the median number of rounds, and the most at the 95th percentile.
# A lesson may run a little over `quick`, since it does with two players.
ROUNDS = {"standard": (20, 32, 48), "quick": (8, 18, 28), "lesson": (8, 18, 30)}


def check_length(bench, edition, summary, players):
    least, most, longest = ROUNDS[edition]
    rounds = summary.rounds
    fits = least <= rounds.median <= most and rounds.p95 <= longest
    bench.check(fits, f"the length of {edition} with {players}")


def readings(bench):
    columns = ("Median rounds", "95th percentile", "Full set", "First player", "Park or loop")
    row("Edition", "Four of", *columns, head=True)
    for edition in ("standard", "quick"):
        for player in COMPETENT:
            summary = bench.play("topdog", [player] * 4, edition)
            full_set = summary.endings.get("normal", 0) / summary.games
            first = summary.order[0].win_share
            mattered = summary.figures["winner_looped_or_traded"].mean
            name = player.__name__
            check_length(bench, edition, summary, name)
            bench.check(full_set >= 0.95, f"full sets on {edition} with {name}")
            bench.check(0.2 <= first <= 0.3, f"the first player's share on {edition} with {name}")
            bench.check(mattered >= 0.4, f"the park or loop on {edition} with {name}")
            shares = (f"{share:.1%}" for share in (full_set, first, mattered))
            row(edition, name, summary.rounds.median, summary.rounds.p95, *shares)


def lesson(bench):
    columns = ("Questions each", "All get six or more", "First player")
    row("Right answers", "Median rounds", "95th percentile", *columns, head=True)
    for right in (1.0, 0.7, 0.5, 0.3):
        summary = bench.play("topdog", [partial(Competent, right=right)] * 4, "lesson")
        enough = summary.figures["six_questions_each"].mean
        first = summary.order[0].win_share
        check_length(bench, "lesson", summary, f"{right:.0%} right")
        bench.check(enough >= 0.95, f"questions in a lesson with {right:.0%} right")
        bench.check(0.2 <= first <= 0.3, f"the first player in a lesson with {right:.0%} right")
        each = f"{summary.figures['questions'].mean / 4:.1f}"
        shares = (f"{share:.1%}" for share in (enough, first))
        row(f"{right:.0%}", summary.rounds.median, summary.rounds.p95, each, *shares)


def lengths(bench):
    """The median rounds, and the minutes that they would take."""
    tables = range(2, 7)
    row("Edition", *(f"{players} players" for players in tables), head=True)
    for edition in ROUNDS:
        cells = []
        for players in tables:
            summary = bench.play("topdog", [Competent] * players, edition, briefly=True)
            check_length(bench, edition, summary, f"{players} players")
            rounds = summary.rounds.median
            cells.append(f"{rounds} ({rounds * players * SECONDS_A_TURN / 60:.0f} min)")
        row(edition, *cells)


def main():
    bench = Bench(__doc__)
    readings(bench)
    lesson(bench)
    lengths(bench)
    bench.finish()


if __name__ == "__main__":
    main()
