"""Into and out of the clinic, the spa, the dog house and the park."""

from playmat.games.topdog.rules import events
from playmat.games.topdog.rules.kinds import EXITS, Place
from playmat.games.topdog.rules.state import TopDogState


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
