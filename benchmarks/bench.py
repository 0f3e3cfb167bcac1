"""What the benchmarks of bots, editions and help share: options, games, tables and targets."""

import argparse
import sys

from playmat.api import blank_record, seeded
from playmat.games import find_game
from playmat.lab.entrants import make_entrant
from playmat.lab.plan import SEED_STEP, bot_seed, make_plan, seating
from playmat.lab.run import run
from playmat.lab.workers.cores import cores


class Bench:
    def __init__(self, description, games=2000, tables=()):
        parser = argparse.ArgumentParser(
            description=description, formatter_class=argparse.RawDescriptionHelpFormatter
        )
        if tables:
            parser.add_argument("tables", nargs="*", metavar="TABLE", help=", ".join(tables))
        parser.add_argument("--games", type=int, default=games)
        # Bots, editions and help were tuned on seeds below 10.
        parser.add_argument("--seed", type=int, default=2026)
        parser.add_argument("--jobs", type=int, default=1, help="processes for games with no help")
        options = parser.parse_args()
        self.tables = getattr(options, "tables", None) or list(tables)
        if not set(self.tables) <= set(tables):
            parser.error(f"the tables are {', '.join(tables)}")
        self.games = options.games
        self.seed = options.seed
        self._jobs = options.jobs
        self._missed = []

    def play(self, game, bots, edition, briefly=False):
        plan = make_plan(game, bots, self._games(briefly), self.seed, edition)
        with cores(plan, self._jobs) as workers:
            return run(plan, workers)

    def share_with_help(self, game, bots, helps, edition, briefly=False):
        return share_with_help(game, bots, helps, edition, self._games(briefly), self.seed)

    def _games(self, briefly):
        """A table that needs less precision gets a quarter of the games."""
        return max(self.games // 4, 1) if briefly else self.games

    def check(self, holds, target):
        if not holds:
            self._missed.append(target)

    def finish(self):
        if self._missed:
            sys.exit("Missed: " + "; ".join(self._missed))


def share_with_help(game, bots, helps, edition, games, seed):
    """The first bot's share of the wins, if each bot has the help at its place in `helps`.

    Seats rotate and a shared win is split. A seed gives the same deals whatever the help.
    """
    loaded = find_game(game).editions.load(edition)
    entrants = [make_entrant(bot) for bot in bots]
    wins = 0
    for game_seed in range(seed, seed + games * SEED_STEP, SEED_STEP):
        order = seating(game_seed, len(bots))
        players = [{"name": f"Player {entrant}", "help": helps[entrant]} for entrant in order]
        match = blank_record(game, players, loaded).resume(seeded(game_seed))
        seats = [match.seat(seat) for seat in range(len(bots))]
        playing = [
            entrants[entrant].new_bot(game, bot_seed(game_seed, seat), loaded)
            for seat, entrant in enumerate(order)
        ]
        while (turn := match.turn) is not None:
            match.play(playing[turn].choose(seats[turn]))
        winners = match.state.result.winners
        wins += (order.index(0) in winners) / len(winners)
    return wins / games


def name_of(bot):
    return getattr(bot, "__name__", bot)


def row(*cells, head=False):
    """A line of a Markdown table."""
    if head:
        print()
    print("|", " | ".join(map(str, cells)), "|", flush=True)
    if head:
        print("|---" * len(cells) + "|")
