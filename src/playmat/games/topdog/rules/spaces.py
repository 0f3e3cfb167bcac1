"""Walking the path, and what happens where a dog stops."""

from playmat.core.state import MAX_PLAYERS, Result, highest_wins
from playmat.games.topdog.rules import buildings, cards, events, tokens
from playmat.games.topdog.rules.lines import DIE, NAMED, NUMBER, TAKE
from playmat.games.topdog.rules.state import TopDogState

_PUP_CUP = {token: TAKE[token] for token in ("bone", "heart")}
# Events never change, so the commonest are made once.
_ROLLED = [{line: events.Die(seat, NUMBER[line]) for line in DIE} for seat in range(MAX_PLAYERS)]


def die_rolled(state: TopDogState, line: str) -> None:
    rolled = _ROLLED[state.seat][line]
    state.events.append(rolled)
    state.die = rolled.pips
    _walk(state, rolled.pips)


def _walk(state: TopDogState, steps: int, past_arrow: bool = False) -> None:
    dog = state.dog
    edition = state.edition
    origin = dog.space
    target = origin + steps
    if target > edition.arrow:
        if origin <= edition.arrow and not (past_arrow or dog.is_complete(edition.goal)):
            state.steps_left = target - edition.arrow
            state.ask("arrow", ("onward", "loop"))
            target = edition.arrow
        elif target > edition.centre:
            target = edition.centre

    if target != origin:
        state.events.append(events.Walk(state.seat, origin, target))
        dog.space = target
    if target > edition.park_sign:
        dog.passed_sign = True
    if effect := _EFFECTS.get(edition.path[target]):
        effect(state)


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
    if all(dog.place == "waiting" for dog in state.dogs):
        state.finish(highest_wins(tokens.scores(state), "most-tokens"))


_EFFECTS = {
    "paw": cards.draw_paw_card,
    "bone": _bone,
    "pup-cup": _pup_cup,
    "steal-bone": _steal_bone,
    "bad-dog": _bad_dog,
    "centre": _arrive,
}
