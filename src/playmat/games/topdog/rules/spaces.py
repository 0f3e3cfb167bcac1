"""Walking the path, and what happens where a dog stops."""

from playmat.core.state import Result
from playmat.games.topdog.rules import buildings, cards, events, tokens
from playmat.games.topdog.rules.lines import NAMED, NUMBER, TAKE
from playmat.games.topdog.rules.state import TopDogState

_PUP_CUP = {token: TAKE[token] for token in ("bone", "heart")}


def die_rolled(state: TopDogState, line: str) -> None:
    state.die = pips = NUMBER[line]
    state.events.append(events.Die(state.seat, pips))
    _walk(state, pips)


def _walk(state: TopDogState, steps: int, past_arrow: bool = False) -> None:
    dog = state.dog
    edition = state.edition
    target = dog.space + steps
    asks = dog.space <= edition.arrow < target and not (past_arrow or dog.is_complete(edition.goal))
    if asks:
        state.steps_left = target - edition.arrow
        target = edition.arrow
    elif target > edition.centre:
        target = edition.centre

    if target != dog.space:
        state.events.append(events.Walk(state.seat, dog.space, target))
        dog.space = target
    if target > edition.park_sign:
        dog.passed_sign = True

    if asks:
        state.ask("arrow", ("onward", "loop"))
    elif (kind := edition.path[target]) in _EFFECTS:
        _EFFECTS[kind](state)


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


def _bone(state: TopDogState) -> None:
    tokens.gain(state, "bone", "space")


def _pup_cup(state: TopDogState) -> None:
    tokens.ask_for_token(state, "pup-cup", _PUP_CUP)


def _steal_bone(state: TopDogState) -> None:
    if victims := tokens.steal_options(state):
        state.ask("steal-bone", [*victims, "skip"])
    else:
        tokens.gain(state, "bone", "steal-bone")


def _bad_dog(state: TopDogState) -> None:
    buildings.send(state, "doghouse")


def pup_cup_chosen(state: TopDogState, line: str) -> None:
    tokens.gain(state, NAMED[line], "pup-cup")


def steal_bone_chosen(state: TopDogState, line: str) -> None:
    if line == "skip":
        state.events.append(events.Skip(state.seat))
    else:
        tokens.steal(state, NUMBER[line], "space")


def _arrive(state: TopDogState) -> None:
    dog = state.dog
    dog.place = "centre"
    complete = dog.is_complete(state.edition.goal)
    state.events.append(events.Arrive(state.seat, complete))
    if complete:
        state.finish(Result(tokens.scores(state), [state.seat], "normal"))
    elif not dog.park_cards:
        wait(state)


def wait(state: TopDogState) -> None:
    state.dog.place = "waiting"
    state.events.append(events.Wait(state.seat))


_EFFECTS = {
    "paw": cards.draw_paw_card,
    "bone": _bone,
    "pup-cup": _pup_cup,
    "steal-bone": _steal_bone,
    "bad-dog": _bad_dog,
    "centre": _arrive,
}
