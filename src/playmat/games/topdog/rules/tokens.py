"""Tokens that come from the Warden, go back to him, or are stolen."""

from collections.abc import Mapping

from playmat.games.topdog.rules import events
from playmat.games.topdog.rules.lines import STEAL, TAKE
from playmat.games.topdog.rules.state import Phase, TopDogState


def gain(state: TopDogState, token: str, source: events.Source) -> None:
    """The Warden hands over a token. If he has run out, nothing replaces it."""
    if state.warden[token]:
        state.warden[token] -= 1
        state.dog.tokens[token] += 1
        state.events.append(events.Gain(state.seat, token, source))
    else:
        state.events.append(events.RunOut(state.seat, token))


def pay(state: TopDogState, token: str, count: int) -> None:
    state.dog.tokens[token] -= count
    state.warden[token] += count


def in_stock(state: TopDogState, lines: Mapping[str, str]) -> list[str]:
    """Of these lines, by token, the ones whose token the Warden has."""
    warden = state.warden
    if warden["bone"] and warden["diamond"] and warden["heart"]:
        return [*lines.values()]
    return [line for token, line in lines.items() if warden[token]]


def ask_for_token(state: TopDogState, phase: Phase, lines: Mapping[str, str] = TAKE) -> None:
    options = in_stock(state, lines)
    if not options:
        state.events.append(events.RunOut(state.seat, None))
    state.ask(phase, options)


def steal_options(state: TopDogState) -> list[str]:
    thief = state.dog
    return [
        STEAL[seat]
        for seat, dog in enumerate(state.dogs)
        if dog is not thief and dog.tokens["bone"]
    ]


def steal(state: TopDogState, victim: int, source: events.Theft) -> None:
    state.dogs[victim].tokens["bone"] -= 1
    state.dog.tokens["bone"] += 1
    state.events.append(events.Steal(state.seat, victim, source))


def scores(state: TopDogState) -> list[int]:
    return [sum(dog.tokens.values()) for dog in state.dogs]
