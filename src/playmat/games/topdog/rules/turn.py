"""The course of a turn: at most one transaction, then `roll`, `park`, `stay` or `wait`."""

from playmat.core.state import CHANCE, ending_at_limit, highest_wins
from playmat.games.topdog.rules import buildings, cards, events, park, spaces, tokens
from playmat.games.topdog.rules.kinds import OPENING_PIPS
from playmat.games.topdog.rules.lines import DIE, NUMBER
from playmat.games.topdog.rules.state import TopDogState

_WITHOUT_A_TURN = frozenset({"clinic", "spa", "waiting"})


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
    # This and `roll` run in every turn, so they spare the call to `ask` or `leave_to_chance`.
    state.phase, state.turn = "turn", state.seat
    if dog.place == "path":
        state.options = ("roll", "park") if dog.passed_sign and dog.park_cards else ("roll",)
        if dog.choice_cards or dog.steal_cards or dog.door_cards:
            state.options = [*state.options, *_transactions(state)]
    elif dog.place == "park":
        dog.settled = True
        state.options = ["roll", "stay", *_transactions(state)]
    elif dog.place == "doghouse":
        state.options = ["roll", *_transactions(state)]
    else:
        state.options = ("wait", "park")


def _transactions(state: TopDogState) -> list[str]:
    if state.has_transacted:
        return []
    options = cards.kept_card_options(state)
    if state.dog.place == "park":
        options += park.trade_options(state)
    return options


def roll(state: TopDogState, _line: str) -> None:
    state.has_moved = True
    state.phase, state.options, state.turn = "die", DIE, CHANCE
    if state.dog.place == "path":
        return
    if state.dog.place == "doghouse":
        state.phase = "doghouse-die"
    else:
        buildings.put_on_exit(state)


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
    state.has_transacted = state.has_moved = False
    state.offers_made = 0
    while True:
        state.turns_passed += 1
        if state.turns_passed == state.turn_limit:
            state.finish(highest_wins(tokens.scores(state), ending_at_limit(state)))
            return
        state.seat = (state.seat + 1) % len(state.dogs)
        state.dog = dog = state.dogs[state.seat]
        if dog.place not in _WITHOUT_A_TURN:
            ask_for_turn(state)
            return
        if dog.place != "waiting":
            buildings.put_on_exit(state)
