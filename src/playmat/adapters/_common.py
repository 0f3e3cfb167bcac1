"""What the adapters do alike: action numbers, rewards and rendering."""

from collections.abc import Iterable
from operator import index
from typing import Any

import numpy as np
from numpy.typing import NDArray

from playmat.core.encoding import Encoding
from playmat.core.errors import BadSetup, IllegalMove, quoted
from playmat.core.game import Game
from playmat.core.match import Match
from playmat.core.record import Record
from playmat.core.state import Result
from playmat.core.text import unstyled

RENDER_MODES = ("ansi", "human")


def encoding_of(game: Game) -> Encoding[Any]:
    return game.require(game.encoding, "encoding for research")


class Actions:
    """A game's lines as action numbers, and the rest of its encoding."""

    def __init__(self, blank: Record) -> None:
        blank.game.check_bots(blank.edition)
        self.encoding = encoding_of(blank.game)
        self.lines = self.encoding.decisions(blank.edition)
        self.numbers = {line: action for action, line in enumerate(self.lines)}

    def mask(self, legal: Iterable[str]) -> NDArray[np.int8]:
        numbers = self.numbers
        mask = bytearray(len(numbers))
        for line in legal:
            mask[numbers[line]] = 1
        return np.frombuffer(mask, np.int8)

    def line(self, action: Any) -> str:
        """Find the line of an action, which may be any whole number or an array that holds one."""
        if isinstance(action, np.ndarray) and action.size == 1:
            action = action.item()
        try:
            number = index(action)
        except TypeError:
            number = -1
        if not 0 <= number < len(self.lines):
            raise IllegalMove(f"An action is 0 to {len(self.lines) - 1}, not {quoted(action)}.")
        return self.lines[number]


def returns(result: Result) -> list[float]:
    """Share out zero-sum rewards. A sole winner gets 1, and tied ones split the others' loss."""
    players = len(result.scores)
    shares = [(seat in result.winners) / len(result.winners) for seat in range(players)]
    return [(share * players - 1) / (players - 1) for share in shares]


def check_render_mode(mode: str | None) -> None:
    if mode is not None and mode not in RENDER_MODES:
        raise BadSetup(f"The render mode is 'ansi' or 'human', not {quoted(mode)}.")


def render(game: Game, match: Match, names: list[str], mode: str | None) -> str | None:
    """Draw the table as a spectator sees it. "ansi" returns the text, and "human" prints it."""
    if mode is None:
        return None
    seat = match.seat(None)
    text = unstyled(game.text.draw(seat.setup(), seat.view(), names))
    if mode == "ansi":
        return text
    print(text)
    return None
