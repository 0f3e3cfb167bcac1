"""The old way to make a `Playthrough`, for the callers that still use it."""

from random import Random

from playmat.core.game import Game
from playmat.core.playthrough import Playthrough
from playmat.core.record import Record
from playmat.core.state import Json, State


class HostedMatch(Playthrough):
    def __init__(self, record: Record, dice: Random) -> None:
        resumed = record.resume(dice)
        for name in Playthrough.__slots__:
            setattr(self, name, getattr(resumed, name))

    trial = Playthrough.fork

    @property
    def _moves(self) -> list[str]:
        return self.moves

    @property
    def _state(self) -> State:
        return self.state

    @property
    def _game(self) -> Game:
        return self.game

    def legal_moves(self) -> list[str]:
        return [*self.state.options]

    def record(self) -> Json:
        return Record.of(self).as_json()
