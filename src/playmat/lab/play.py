"""Plays a plan's games. This is the part that runs on the workers."""

import random
import sys

from playmat.api import blank_record, seeded
from playmat.core.errors import IllegalMove
from playmat.lab.entrants import describe_error
from playmat.lab.errors import BotFailed
from playmat.lab.plan import Plan, bot_seed, seating
from playmat.lab.tally import Outcome, Tally


def play_batch(plan: Plan, numbers: range) -> Tally:
    tally = Tally()
    against = plan.against
    for number in numbers:
        if against:
            tally.count_pair(play_game(plan, number), play_game(against, number))
        else:
            tally.count(play_game(plan, number))
    return tally


def play_game(plan: Plan, number: int) -> Outcome:
    seed = plan.seed_of(number)
    edition = plan.edition
    players = len(plan.entrants)
    entrants = seating(seed, players)
    match = blank_record(plan.game_name, players, edition).resume(seeded(seed))
    first_seat = match.turn
    assert first_seat is not None
    seats = [match.seat(seat) for seat in range(players)]

    def failure(seat: int, what: str) -> BotFailed:
        name = plan.entrants[entrants[seat]].name
        where = f"in seat {seat} of game {number + 1}, which has the seed {seed}"
        return BotFailed(f"The bot {name} failed {where}.\n{what}", seed)

    if plan.has_own_bots:
        _seed_global_generators(bot_seed(seed, None))
    bots = []
    for seat, entrant in enumerate(entrants):
        try:
            bot = plan.entrants[entrant].new_bot(plan.game_name, bot_seed(seed, seat), edition)
        except (Exception, SystemExit) as error:
            raise failure(seat, f"It could not be made: {describe_error(error)}") from error
        bots.append(bot)

    decisions = 0
    while (turn := match.turn) is not None:
        try:
            line = bots[turn].choose(seats[turn])
        except (Exception, SystemExit) as error:
            raise failure(turn, f"It raised {describe_error(error)}") from error
        if not isinstance(line, str):
            raise failure(turn, f"It chose an illegal move: {type(line).__name__} is not a line.")
        try:
            match.play(line)
        except IllegalMove as error:
            raise failure(turn, f"It chose an illegal move: {error}") from None
        decisions += 1

    state = match.state
    assert state.result is not None
    figures = match.game.figures(state)
    return Outcome(entrants, first_seat, state.result, state.round, decisions, figures)


def _seed_global_generators(seed: int) -> None:
    """Make the games of a bot that calls `random.choice` repeat from their seed too."""
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)
