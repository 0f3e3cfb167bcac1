"""Lines as action numbers, for PettingZoo and Gymnasium."""

from collections.abc import Iterable
from operator import index
from typing import Any

import numpy as np
from numpy.typing import NDArray

from playmat.core.errors import IllegalMove, quoted
from playmat.core.record import Record

# NumPy is quicker with a ready dtype than with a class such as `np.int8`.
FLOAT32 = np.dtype(np.float32)
_INT8 = np.dtype(np.int8)


class Actions:
    def __init__(self, blank: Record) -> None:
        blank.game.check_bots(blank.edition)
        self.lines = blank.game.encoding.decisions(blank.edition)
        self.numbers = {line: action for action, line in enumerate(self.lines)}

    def mask(self, legal: Iterable[str]) -> NDArray[np.int8]:
        numbers = self.numbers
        mask = bytearray(len(numbers))
        for line in legal:
            mask[numbers[line]] = 1
        return np.frombuffer(mask, _INT8)

    def line(self, action: Any) -> str:
        """The line of an action, which may be any whole number or an array that holds one."""
        if isinstance(action, np.ndarray) and action.size == 1:
            action = action.item()
        try:
            number = index(action)
        except TypeError:
            number = -1
        if not 0 <= number < len(self.lines):
            raise IllegalMove(f"An action is 0 to {len(self.lines) - 1}, not {quoted(action)}.")
        return self.lines[number]
