"""Plays a plan's games. This is the part that runs on the workers."""

import random
import sys

from playmat.api import blank_record, seeded
from playmat.core.errors import IllegalMove
from playmat.lab.entrants import ask_bot
from playmat.lab.errors import BotFailed, BotFault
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
    helps = plan.helps
    seated = [{"name": str(seat + 1), "help": helps[one]} for seat, one in enumerate(entrants)]
    match = blank_record(plan.game_name, seated if any(helps) else players, edition).resume(
        seeded(seed)
    )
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
        except BotFault as fault:
            raise failure(seat, str(fault)) from fault.__cause__
        bots.append(bot)

    decisions = 0
    while (turn := match.turn) is not None:
        try:
            match.play(ask_bot(bots[turn], seats[turn]))
        except BotFault as fault:
            raise failure(turn, str(fault)) from fault.__cause__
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
