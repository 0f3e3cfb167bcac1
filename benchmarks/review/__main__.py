"""How well the review finds planted blunders, how often it faults each level, and its CPU time.

python -m benchmarks.review [--games 50] [--seed 2026]
"""

from collections import Counter
from itertools import islice
from random import Random
from statistics import fmean
from time import process_time

import playmat
from benchmarks.bench import Bench, row
from benchmarks.review.blunders import BLUNDERS
from playmat.games import GAMES
from playmat.games.topdog.bots.plan import plan_for

LEAST_FOUND = 0.9
MOST_EXPERT_TURNS_FAULTED = 0.05
MOST_SECONDS = 1
# A blunder that seldom fits is looked for in this many times as many games.
PATIENCE = 10


def play(game, levels, seed, edition=None, blunder=None):
    """The record, and where seat 0's blunder is among its lines, if one was planted."""
    match = playmat.new_match(game, len(levels), seed, edition)
    bots = [playmat.new_bot(game, level, seed + n, edition) for n, level in enumerate(levels)]
    dice, planted = Random(seed), None
    while match.turn is not None:
        seat = match.seat(match.turn)
        lines = [bots[match.turn].choose(seat)]
        may_plant = blunder and planted is None and match.turn == 0 and dice.random() < 0.5
        if may_plant and (instead := blunder(seat, lines[0])):
            planted, lines = len(match.moves), instead
        for line in lines:
            match.play(line)
    return match.record(), planted


def planted_games(bench, game, blunder, level):
    for seed in range(bench.seed, bench.seed + PATIENCE * bench.games):
        rivals = ["casual"] * (1 + seed % 3)
        record, planted = play(game, [level, *rivals], seed, blunder=blunder)
        if planted is not None:
            yield record, planted


def found_blunders(bench, game):
    row(f"Blunder in {game}", "Planted", "Among the top three", head=True)
    total = Counter()
    for blunder in BLUNDERS[game]:
        found = [
            any(fault["at"] == planted for fault in playmat.review(record, 0)[:3])
            for record, planted in islice(
                planted_games(bench, game, blunder, "expert"), bench.games
            )
        ]
        total.update(found)
        row(blunder.__name__.replace("_", " "), len(found), f"{fmean(found or [0]):.0%}")
    share = total[True] / total.total()
    row("all", total.total(), f"{share:.0%}")
    bench.check(share >= LEAST_FOUND, f"planted blunders in {game}")


def faulted_levels(bench, game):
    heads = ("Turns faulted", "Cost a game", "Slowest review, s", "Mean ÷ playing the game")
    row(f"Edition of {game}", "Level", *heads, head=True)
    for edition in GAMES[game].editions.names:
        for level in ("expert", "casual", "beginner"):
            faults, turns, playing, reviewing = [], 0, 0, []
            for seed in range(bench.seed, bench.seed + bench.games):
                began = process_time()
                record, _ = play(game, [level, *["casual"] * (1 + seed % 3)], seed, edition)
                playing += process_time() - began
                plan_for.cache_clear()
                began = process_time()
                faults += playmat.review(record, 0)
                reviewing.append(process_time() - began)
                turns += turns_of_seat_0(record)
            share, slowest = len(faults) / turns, max(reviewing)
            cost = sum(fault["cost"] for fault in faults) / bench.games
            ratio = sum(reviewing) / playing
            row(edition, level, f"{share:.1%}", f"{cost:.1f}", f"{slowest:.2f}", f"{ratio:.1f}")
            bench.check(slowest < MOST_SECONDS, f"the time on {edition}")
            if level == "expert":
                bench.check(share <= MOST_EXPERT_TURNS_FAULTED, f"the expert on {edition}")


def turns_of_seat_0(record):
    history = playmat.load_record(record).seat(0).history()
    endings = ("done", "retire", "die", "stay")
    return sum(event["seat"] == 0 and event["type"] in endings for event in history)


def main():
    bench = Bench(__doc__, games=50)
    for game in BLUNDERS:
        found_blunders(bench, game)
        faulted_levels(bench, game)
    bench.finish()


if __name__ == "__main__":
    main()
