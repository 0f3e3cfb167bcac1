"""What spaces, cards and trades do to a dog: it gains and loses tokens, and visits buildings."""

from playmat.games.topdog.rules import events
from playmat.games.topdog.rules.kinds import EXITS, Place
from playmat.games.topdog.rules.lines import STEAL, TAKE
from playmat.games.topdog.rules.state import Phase, TopDogState


def gain(state: TopDogState, token: str, source: events.Source) -> None:
    """Give the dog one of the Warden's tokens. If he has run out, nothing replaces it."""
    if state.warden[token]:
        state.warden[token] -= 1
        state.dog.tokens[token] += 1
        state.events.append(events.Gain(state.seat, token, source))
    else:
        state.events.append(events.RunOut(state.seat, token))


def pay(state: TopDogState, token: str, count: int) -> None:
    state.dog.tokens[token] -= count
    state.warden[token] += count


def in_stock(state: TopDogState, lines: dict[str, str]) -> list[str]:
    """Keep those of these lines, given by token, whose token the Warden has."""
    return [line for token, line in lines.items() if state.warden[token]]


def ask_for_token(state: TopDogState, phase: Phase, lines: dict[str, str] = TAKE) -> None:
    options = in_stock(state, lines)
    if not options:
        state.events.append(events.RunOut(state.seat, None))
    state.ask(phase, options)


def steal_options(state: TopDogState) -> list[str]:
    return [
        STEAL[seat]
        for seat, dog in enumerate(state.dogs)
        if seat != state.seat and dog.tokens["bone"]
    ]


def steal(state: TopDogState, victim: int, source: events.Theft) -> None:
    state.dogs[victim].tokens["bone"] -= 1
    state.dog.tokens["bone"] += 1
    state.events.append(events.Steal(state.seat, victim, source))


def scores(state: TopDogState) -> list[int]:
    return [sum(dog.tokens.values()) for dog in state.dogs]


def send(state: TopDogState, building: Place) -> None:
    dog = state.dog
    dog.place = building
    dog.settled = False
    state.events.append(events.Send(state.seat, building))


def put_on_exit(state: TopDogState) -> None:
    dog = state.dog
    dog.space = state.edition.landmarks[EXITS[dog.place]]
    state.events.append(events.Exit(state.seat, dog.place, dog.space))
    dog.place = "path"
    dog.settled = False
    if dog.space > state.edition.park_sign:
        dog.passed_sign = True
