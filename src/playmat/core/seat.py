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
    """All that one player may know. What it returns is the caller's to keep or change.

    >>> import playmat
    >>> match = playmat.new_match("spion", 2)
    >>> match.play("look c3")
    >>> list(match.seat(0).view()["faces"]), list(match.seat(1).view()["faces"])
    (['c3'], [])
    >>> match.seat(1).history()[-1]
    {'type': 'look', 'seat': 0, 'space': 'c3'}
    """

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
        """Show what is public and fixed for the whole game, such as the board."""
        setup: Json = self._game.setup(self._state)
        return setup

    def view(self) -> Json:
        """Show what is on the table for this seat now."""
        view: Json = self._game.view(self._state, self._number)
        return view

    def history(self, start: int = 0) -> list[Json]:
        """List what this seat has witnessed, from entry `start` on, with the faces that it saw."""
        state = self._state
        witness = self._game.witness
        return [witness(state, event, self._number) for event in state.events[start:]]

    def legal_moves(self) -> list[str]:
        """List the legal lines, or none when the decision is another seat's."""
        if self._state.turn != self._number:
            return []
        return list(self._state.options)
