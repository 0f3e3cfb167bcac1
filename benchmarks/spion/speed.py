"""The CPU time of a Spion bot's decisions, and how it compares with the plain player's.

    python -m benchmarks.spion.speed [--games 50]

Every seat has the same level. "Joining" is the decision of a new bot on the game's last turn, which
must first read the whole history.
"""

import argparse
import statistics
import time
from functools import partial

import playmat
from benchmarks.spion.players import Plain


def timed(bot, seat):
    start = time.process_time()
    move = bot.choose(seat)
    return move, (time.process_time() - start) * 1000


def measure(new_bot, players, games):
    """The milliseconds of every decision, and of the slowest bot to join."""
    times = []
    joining = 0.0
    for seed in range(games):
        match = playmat.new_match("spion", players, seed=seed)
        bots = [new_bot(seed=seed * players + seat) for seat in range(players)]
        while match.turn is not None:
            if "retire" in match.legal_moves():
                last_turn = match.copy()
            move, milliseconds = timed(bots[match.turn], match.seat(match.turn))
            times.append(milliseconds)
            match.play(move)
        _, milliseconds = timed(new_bot(seed=seed), last_turn.seat(last_turn.turn))
        joining = max(joining, milliseconds)
    return times, joining


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=50)
    games = parser.parse_args().games

    print("| Level | Players | Mean ms | p99 ms | Joining ms | Mean ÷ plain player's |")
    print("|---|---|---|---|---|---|")
    for players in (2, 4, 6):
        plain = statistics.fmean(measure(Plain, players, games)[0])
        for level in ("beginner", "casual", "skilled", "expert"):
            times, joining = measure(partial(playmat.new_bot, "spion", level), players, games)
            mean = statistics.fmean(times)
            p99 = statistics.quantiles(times, n=100)[-1]
            print(
                f"| {level} | {players} | {mean:.2f} | {p99:.2f} | {joining:.1f} "
                f"| {mean / plain:.1f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
