"""One player's window on a match. People and bots get nothing else."""

from collections.abc import Callable
from typing import Any, Protocol

from playmat.core.events import Event
from playmat.core.state import Json, State


class Views(Protocol):
    """The part of a `Game` that a seat needs."""

    @property
    def setup(self) -> Callable[[Any], Any]: ...

    @property
    def view(self) -> Callable[[Any, int | None], Any]: ...

    @property
    def witness(self) -> Callable[[Any, Event, int | None], Json]: ...


class Seat:
    """Get one from `match.seat`. Everything that it returns is the caller's to keep or change."""

    __slots__ = ("_game", "_number", "_state")

    def __init__(self, game: Views, state: State, number: int | None) -> None:
        self._game = game
        self._state = state
        self._number = number

    @property
    def number(self) -> int | None:
        """The seat, or None for a spectator."""
        return self._number

    def setup(self) -> Json:
        """What is public and fixed for the whole game, such as the board."""
        setup: Json = self._game.setup(self._state)
        return setup

    def view(self) -> Json:
        """What is on the table for this seat now."""
        view: Json = self._game.view(self._state, self._number)
        return view

    def history(self, start: int = 0) -> list[Json]:
        """All that this seat has witnessed, from entry `start` on, with the faces that it saw."""
        state = self._state
        witness = self._game.witness
        return [witness(state, event, self._number) for event in state.events[start:]]

    def legal_moves(self) -> list[str]:
        """The legal lines, or none when the decision is another seat's."""
        if self._state.turn != self._number:
            return []
        return list(self._state.options)
