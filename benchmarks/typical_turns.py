"""Checks the typical turns, from which the set-up's minutes come, against games of casual bots.

python -m benchmarks.typical_turns [spion] [topdog]

Each cell has the median turns of the games, and then the figure that the game states.
"""

from statistics import median

import playmat
from benchmarks.bench import Bench, row
from playmat.core.state import MAX_PLAYERS, MIN_PLAYERS
from playmat.games import GAMES

TOLERANCE = 0.1


def turns_of_a_game(game, players, edition, seed):
    """A player who is out takes no more turns, so rounds times players would be too many."""
    match = playmat.new_match(game, players, seed, edition)
    bots = [playmat.new_bot(game, "casual", seed * players + n, edition) for n in range(players)]
    turns = set()
    while match.turn is not None:
        seat = match.seat(match.turn)
        view = seat.view()
        turns.add((view["round"], view.get("active", match.turn)))
        match.play(bots[match.turn].choose(seat))
    return len(turns)


def measure(bench, game):
    rules = GAMES[game]
    counts = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    row("Edition", *(f"{players} players" for players in counts), head=True)
    for name in rules.editions.names:
        edition = rules.editions.load(name)
        cells = []
        for players in range(MIN_PLAYERS, edition.most_players + 1):
            seeds = range(bench.seed, bench.seed + bench.games)
            turns = median(turns_of_a_game(game, players, edition, seed) for seed in seeds)
            stated = rules.editions.typical_turns[name][players]
            bench.check(abs(stated - turns) <= TOLERANCE * turns, f"{players} players on {name}")
            cells.append(f"{turns:.0f}, {stated}")
        row(name, *cells)


def main():
    bench = Bench(__doc__, games=60, tables=GAMES)
    for game in bench.tables:
        measure(bench, game)
    bench.finish()


if __name__ == "__main__":
    main()
