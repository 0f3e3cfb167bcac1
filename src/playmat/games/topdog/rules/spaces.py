"""Walking the path, and what happens where a dog stops."""

from typing import Final

from playmat.core.state import Result, highest_wins
from playmat.games.topdog.rules import cards, effects, events
from playmat.games.topdog.rules.lines import NAMED, NUMBER, TAKE
from playmat.games.topdog.rules.state import TopDogState

_PUP_CUP: Final = {token: TAKE[token] for token in ("bone", "heart")}


def die_rolled(state: TopDogState, line: str) -> None:
    state.die = pips = NUMBER[line]
    state.events.append(events.Die(state.seat, pips))
    _walk(state, pips)


def _walk(state: TopDogState, steps: int, past_arrow: bool = False) -> None:
    dog = state.dog
    edition = state.edition
    origin = dog.space
    target = origin + steps
    leaves_arrow = origin <= edition.arrow < target
    if leaves_arrow and not (past_arrow or dog.is_complete(edition.goal)):
        state.steps_left = target - edition.arrow
        state.ask("arrow", ["onward", "loop"])
        target = edition.arrow
    elif target > edition.centre:
        target = edition.centre

    if target != origin:
        state.events.append(events.Walk(state.seat, origin, target))
        dog.space = target
    if target > edition.park_sign:
        dog.passed_sign = True
    _stop_on(state, edition.path[target])


def _stop_on(state: TopDogState, space: str) -> None:
    match space:
        case "paw":
            cards.draw_paw_card(state)
        case "bone":
            effects.gain(state, "bone", "space")
        case "pup-cup":
            effects.ask_for_token(state, "pup-cup", _PUP_CUP)
        case "steal-bone":
            _steal_bone(state)
        case "bad-dog":
            effects.send(state, "doghouse")
        case "centre":
            _arrive(state)


def arrow_chosen(state: TopDogState, line: str) -> None:
    steps, state.steps_left = state.steps_left, 0
    edition = state.edition
    if line == "loop":
        state.dog.space = edition.arrow_to
        state.events.append(events.Loop(state.seat, edition.arrow, edition.arrow_to))
        _walk(state, steps - 1)
    else:
        state.events.append(events.Onward(state.seat))
        _walk(state, steps, past_arrow=True)


def _steal_bone(state: TopDogState) -> None:
    if victims := effects.steal_options(state):
        state.ask("steal-bone", [*victims, "skip"])
    else:
        effects.gain(state, "bone", "steal-bone")


def pup_cup_chosen(state: TopDogState, line: str) -> None:
    effects.gain(state, NAMED[line], "pup-cup")


def steal_bone_chosen(state: TopDogState, line: str) -> None:
    if line == "skip":
        state.events.append(events.Skip(state.seat))
    else:
        effects.steal(state, NUMBER[line], "space")


def _arrive(state: TopDogState) -> None:
    dog = state.dog
    dog.place = "centre"
    complete = dog.is_complete(state.edition.goal)
    state.events.append(events.Arrive(state.seat, complete))
    if complete:
        state.end(Result(effects.scores(state), [state.seat], "normal"))
    elif not dog.park_cards:
        wait(state)


def wait(state: TopDogState) -> None:
    state.dog.place = "waiting"
    state.events.append(events.Wait(state.seat))
    if all(dog.place == "waiting" for dog in state.dogs):
        state.end(highest_wins(effects.scores(state), "most-tokens"))
