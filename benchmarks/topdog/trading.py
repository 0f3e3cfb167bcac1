"""Whether dogs trade, whether that is good play, and how soon a full set ends the game.

python -m benchmarks.topdog.trading [TABLE ...]
"""

from random import Random
from statistics import fmean

import playmat
from benchmarks.bench import Bench, row
from playmat.api import blank_record, read_record, seeded
from playmat.games.topdog.bots import LEVELS
from playmat.games.topdog.bots.expert import ExpertBot
from playmat.games.topdog.game import TOP_DOG
from playmat.games.topdog.review.adviser import highlight

# By edition and players: the least share of games with a deal, and the most median rounds.
TARGETS = {
    ("standard", 4): (0.5, 27),
    ("standard", 2): (0.15, 28),
    ("quick", 4): (0.3, 13),
    ("quick", 2): (0, 15),
}
LEAST_WITH_PARK = 0.8
LEAST_WITH_QUESTION = 0.95
MOST_TURNS_WITH_FULL_SET = 4
TRIES = 15


def casual(bench):
    shown = ("offers_accepted", "park_visits", "questions")
    heads = ("With a deal", "With the park", "With a question", "Median rounds", "Dead end")
    row("Edition", "Casual bots", *heads, head=True)
    for (edition, players), (least_deals, most_rounds) in TARGETS.items():
        summary = bench.play("topdog", ["casual"] * players, edition)
        shares = [summary.figures[name].share_of_games for name in shown]
        targets = (least_deals, LEAST_WITH_PARK, LEAST_WITH_QUESTION)
        where = f"on {edition} with {players}"
        for name, share, least in zip(shown, shares, targets, strict=True):
            bench.check(share >= least, f"{name} {where}")
        bench.check(summary.rounds.median <= most_rounds, f"the length {where}")
        dead_end = f"{summary.figures['turns_after_full_set'].mean:.1f}"
        row(edition, players, *(f"{one:.1%}" for one in shares), summary.rounds.median, dead_end)


class Loner(ExpertBot):
    """An expert that makes no offer, waits for nobody, and refuses every deal."""

    def __init__(self, seed=0):
        super().__init__(LEVELS["expert"][1], Random(seed), TOP_DOG.editions.load(None).questions)

    def _likes(self, now, deal):
        return False


def until_they_differ(edition, seed):
    """Play an expert against three casual bots, up to where the loner would do something else."""
    match = blank_record("topdog", 4, edition).resume(seeded(seed))
    expert, casual = (playmat.new_bot("topdog", level, seed) for level in ("expert", "casual"))
    loner = Loner(seed)
    while match.turn is not None:
        seat = match.seat(match.turn)
        line = (casual if match.turn else expert).choose(seat)
        has_spares = max(match.state.dogs[0].tokens.values()) > match.edition.goal
        may_differ = match.turn == 0 and (has_spares or line == "accept")
        if may_differ and loner.choose(seat).split()[0] != line.split()[0]:
            return match
        match.play(line)
    return None


def wins_from(position, bot, seed):
    match, casual = position.copy(), playmat.new_bot("topdog", "casual", seed)
    match.dice = Random(seed)
    while match.turn is not None:
        match.play((casual if match.turn else bot).choose(match.seat(match.turn)))
    return match.result.winners == [0]


def refusing(bench):
    """Most games go the same way for both, so only the others are played on, many times each."""
    row("Edition", "Games that differ", "The expert wins", "The loner wins", head=True)
    for edition in ("standard", "quick"):
        seeds = range(bench.seed, bench.seed + bench.games)
        positions = [match for seed in seeds if (match := until_they_differ(edition, seed))]
        tries = list(enumerate(positions * TRIES))
        dealing = fmean(wins_from(at, playmat.new_bot("topdog", "expert", n), n) for n, at in tries)
        alone = fmean(wins_from(at, Loner(n), n) for n, at in tries)
        bench.check(alone <= dealing, f"refusing every deal on {edition}")
        row(edition, len(positions), f"{dealing:.1%}", f"{alone:.1%}")


def game_by_highlights(edition, players, seed):
    """Seat 0 taps what is highlighted, and otherwise anything but a new offer."""
    match, dice = playmat.new_match("topdog", players, seed, edition), Random(seed)
    bot = playmat.new_bot("topdog", "casual", seed)
    while match.turn is not None:
        seat = match.seat(match.turn)
        if match.turn != 0:
            match.play(bot.choose(seat))
        elif shown := highlight(seat):
            match.play(shown.lines[0])
        else:
            match.play(dice.choice([m for m in seat.legal_moves() if not m.startswith("offer")]))
    return match


def highlights(bench):
    row("Edition", "Games", "Wins", "Turns from a full set to the win", "Faults", head=True)
    seeds = range(bench.seed, bench.seed + max(bench.games // 4, 1))
    for edition in ("standard", "quick"):
        turns, faults = [], 0
        for seed in seeds:
            match = game_by_highlights(edition, 2 + seed % 3, seed)
            faults += len(playmat.review(match.record(), 0))
            if match.result.winners == [0]:
                state = read_record(match.record()).replay().state
                turns.append(TOP_DOG.figures(state)["turns_after_full_set"])
        bench.check(fmean(turns) <= MOST_TURNS_WITH_FULL_SET, f"the dead end on {edition}")
        bench.check(not faults, f"faults for following the highlights on {edition}")
        row(edition, len(seeds), len(turns), f"{fmean(turns):.1f}", faults)


def main():
    tables = {table.__name__: table for table in (casual, refusing, highlights)}
    bench = Bench(__doc__, games=1000, tables=tables)
    for table in bench.tables:
        tables[table](bench)
    bench.finish()


if __name__ == "__main__":
    main()
