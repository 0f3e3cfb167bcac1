"""A bookmark keeps a bot's place in its seat's history, so that it learns of each event once."""

from playmat.core.seat import Seat
from playmat.core.state import Json

# A history that holds this many of the last events in their places is taken to be the same one.
_EVENTS_COMPARED = 6


class Bookmark:
    def __init__(self) -> None:
        self._seat: int | None = None
        self._count = 0
        self._last: list[Json] = []

    def read_on(self, seat: Seat) -> tuple[list[Json], bool]:
        """Return the new events, and whether they begin the history of another seat or match."""
        known = len(self._last)
        events = seat.history(self._count - known)
        afresh = seat.number != self._seat or events[:known] != self._last
        if afresh:
            self._seat, self._count, known = seat.number, 0, 0
            events = seat.history()
        self._count += len(events) - known
        self._last = events[-_EVENTS_COMPARED:]
        return events[known:], afresh
