"""The public face of a game being played. It hands out copies, and never the state."""

from typing import Self

from playmat.core.playthrough import Playthrough
from playmat.core.record import Record
from playmat.core.seat import Seat
from playmat.core.state import Json, Result


class Match:
    """A game being played. Get one from `playmat.new_match` or `playmat.load_record`.

    >>> import playmat
    >>> match = playmat.new_match("spion", 2)
    >>> while match.turn is not None:
    ...     match.play("retire")
    >>> match.result
    Result(scores=[0, 0], winners=[0, 1], ending='normal')
    """

    def __init__(self, playthrough: Playthrough) -> None:
        self._playthrough = playthrough

    @property
    def turn(self) -> int | None:
        """The seat that decides next, or None when the game is over."""
        return self._playthrough.state.turn

    @property
    def moves(self) -> list[str]:
        """Every line so far, chance included."""
        return list(self._playthrough.moves)

    @property
    def result(self) -> Result | None:
        result = self._playthrough.result
        return None if result is None else Result(**result.as_json())

    def legal_moves(self) -> list[str]:
        return self._playthrough.state.options.copy()

    def play(self, line: str) -> None:
        """Play a legal line and the chance that follows. Any other raises IllegalMove.

        >>> import playmat
        >>> match = playmat.new_match("spion", 2)
        >>> match.play("look a1")
        >>> match.play("look b1")
        >>> match.moves[-2:]
        ['look a1', 'look b1']
        """
        self._playthrough.play(line)

    def call_last_round(self) -> None:
        """End the game after the next round. A second call, or a late one, raises IllegalMove."""
        self._playthrough.call_last_round()

    def seat(self, number: int | None) -> Seat:
        """Return what that seat may know, now and as the game goes on. None is a spectator."""
        return self._playthrough.seat(number)

    def record(self) -> Json:
        """Write the whole game as a dict for JSON, which `playmat.load_record` reads."""
        return Record.of(self._playthrough).as_json()

    def copy(self) -> Self:
        """Make an independent match with the same future.

        >>> import playmat
        >>> match = playmat.new_match("spion", 2)
        >>> match.copy().play("retire")
        >>> match.turn
        0
        """
        return type(self)(self._playthrough.copy())

    __copy__ = copy

    def __repr__(self) -> str:
        name, lines = self._playthrough.game.name, len(self._playthrough.moves)
        return f"<Match of {name} after {lines} lines, turn={self.turn}>"
