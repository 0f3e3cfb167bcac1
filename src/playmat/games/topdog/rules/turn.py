"""The course of a turn: at most one transaction, then `roll`, `park`, `stay` or `wait`."""

from collections.abc import Sequence

from playmat.core.state import CHANCE, MAX_ROUNDS, ending_at_limit, highest_wins
from playmat.games.topdog.rules import buildings, cards, events, park, spaces, tokens
from playmat.games.topdog.rules.kinds import OPENING_PIPS
from playmat.games.topdog.rules.lines import DIE, NUMBER
from playmat.games.topdog.rules.state import TopDogState

_WAYS_TO_END_A_TURN = {"doghouse": ("roll",), "park": ("roll", "stay"), "centre": ("wait", "park")}


def opening_die_rolled(state: TopDogState, line: str) -> None:
    state.die = NUMBER[line]
    state.events.append(events.OpeningDie(state.seat, state.die))
    if state.die == OPENING_PIPS:
        state.first_seat = state.seat
        state.events.append(events.Begin(state.seat))
        state.dog = state.dogs[state.seat]
        ask_for_turn(state)
    else:
        state.seat = (state.seat + 1) % len(state.dogs)
        state.leave_to_chance("opening-die", DIE)


def ask_for_turn(state: TopDogState) -> None:
    dog = state.dog
    place = dog.place
    options: Sequence[str]
    if place == "path":
        options = ("roll", "park") if dog.park_cards and dog.passed_sign else ("roll",)
    else:
        options = _WAYS_TO_END_A_TURN[place]
    if not state.has_transacted and place != "centre":
        if dog.choice_cards or dog.steal_cards or dog.door_cards:
            options = [*options, *cards.kept_card_options(state)]
        if place == "park":
            options = [*options, *park.trade_options(state)]
    # This and `roll` run in every turn, so they spare the call to `ask` or `leave_to_chance`.
    state.phase, state.options, state.turn = "turn", options, state.seat


def roll(state: TopDogState, _line: str) -> None:
    state.has_moved = True
    place = state.dog.place
    if place == "park":
        buildings.put_on_exit(state)
    state.phase = "doghouse-die" if place == "doghouse" else "die"
    state.options, state.turn = DIE, CHANCE


def doghouse_die_rolled(state: TopDogState, line: str) -> None:
    state.die = NUMBER[line]
    state.events.append(events.Die(state.seat, state.die))
    if state.die % 2:
        state.events.append(events.Stuck(state.seat))
    else:
        buildings.put_on_exit(state)
        state.ask("roll-again", ("roll",))


def go_to_park(state: TopDogState, _line: str) -> None:
    state.has_moved = True
    state.dog.park_cards -= 1
    state.paw.discards["park"] += 1
    buildings.send(state, "park")


def stay(state: TopDogState, _line: str) -> None:
    state.has_moved = True
    state.events.append(events.Stay(state.seat))


def wait(state: TopDogState, _line: str) -> None:
    state.has_moved = True
    spaces.wait(state)


def end_turn(state: TopDogState) -> None:
    """Pass play on until a dog has something to decide, or the game ends."""
    dogs = state.dogs
    if state.dog.place == "waiting" and all(dog.place == "waiting" for dog in dogs):
        state.finish(highest_wins(tokens.scores(state), "most-tokens"))
        return
    seats = len(dogs)
    state.has_transacted = state.has_moved = False
    state.offers_made = 0
    while True:
        state.turns_passed += 1
        if state.turns_passed == (state.last_round or MAX_ROUNDS) * seats:
            state.finish(highest_wins(tokens.scores(state), ending_at_limit(state)))
            return
        state.seat = (state.seat + 1) % seats
        state.dog = dog = dogs[state.seat]
        place = dog.place
        if place == "clinic" or place == "spa":
            buildings.put_on_exit(state)
        elif place != "waiting":
            dog.settled = place == "park"
            ask_for_turn(state)
            return
