"""A table's bots: how long they wait, and how they choose."""

import logging
from collections.abc import Callable, Collection, Sequence
from random import Random

from playmat.api import new_bot
from playmat.core.bot import Bot, Listener
from playmat.core.seat import Seat
from playmat.core.state import Json
from playmat.tables.state.table import Table

log = logging.getLogger("playmat")

# About how long the page takes to show an event, in seconds.
USUAL_EVENT = 1.0
BRIEF_EVENT = 0.35
# However much has happened, a bot waits no more seconds than this for the page to show it.
LONGEST_SHOW = 8.0


def seconds_to_show(events: Sequence[Json], brief: Collection[str]) -> float:
    """Estimate how long the page takes to show these events."""
    seconds = [BRIEF_EVENT if event["type"] in brief else USUAL_EVENT for event in events]
    return min(sum(seconds), LONGEST_SHOW)


def pause_before_move(pace: float, showing: float) -> float:
    """Return a bot's wait: the pace, or the seconds that the page takes to show the last move."""
    return max(pace, min(pace, 1) * showing)


class Bots:
    """Keeps each seat's bot between its moves, since it remembers and plans."""

    def __init__(self, table: Table, new_dice: Callable[[], Random]) -> None:
        self._table = table
        self._new_dice = new_dice
        self._bots: dict[tuple[int | None, str], Bot] = {}

    def choose(self, seat: Seat, level: str, version: int) -> str:
        """Return a legal line. A fault in a bot must not leave its table waiting for ever."""
        table = self._table
        try:
            line = self._bot(seat, level).choose(seat)
            if line not in seat.legal_moves():
                raise ValueError("The bot chose an illegal move.")
            return line
        except Exception:
            if table.version == version:  # Otherwise its seat went out of date while it thought.
                log.exception("A %s bot failed, and plays a random move instead.", level)
            self.forget(seat, level)
            return self._new_dice().choice(seat.legal_moves())

    def hear(self, speaker: int, phrase: str) -> dict[int, str]:
        """Tell the bots what a person said, and return their answers by seat."""
        table = self._table
        answers: dict[int, str] = {}
        if table.match is None or table.is_over or table.roster.chairs[speaker].level:
            return answers
        for number, chair in enumerate(table.roster.chairs):
            seat = table.match.seat(number)
            bot = self._bot(seat, chair.level) if chair.level else None
            if isinstance(bot, Listener) and (answer := bot.hear(seat, speaker, phrase)):
                answers[number] = answer
        return answers

    def _bot(self, seat: Seat, level: str) -> Bot:
        table, key = self._table, (seat.number, level)
        bot = self._bots.get(key)
        if bot is None:
            seed = self._new_dice().getrandbits(64)
            bot = self._bots[key] = new_bot(table.game.name, level, seed, table.edition)
        return bot

    def forget(self, seat: Seat, level: str) -> None:
        """Drop a bot whose plans build on a move that wasn't made. A new one can begin anywhere."""
        self._bots.pop((seat.number, level), None)

    def forget_all(self) -> None:
        self._bots.clear()
