"""What one connection has yet to be told. The table never waits for it, and it can't grow."""

import asyncio
import time

from msgspec.json import encode

from playmat.core.state import Json
from playmat.tables.refusals import Refusal
from playmat.tables.state.snapshots import Snapshots

# A device that is further behind than this jumps to the present.
MAX_EVENTS = 200
MAX_PHRASES = 8


class Watcher:
    __slots__ = ("_due", "_events", "_phrases", "_since", "_version", "device", "ended", "has_news")

    def __init__(self, device: str | None, version: int) -> None:
        self.device = device
        self.ended: Refusal | None = None
        # It is set while there is something to take, and once the end has come.
        self.has_news = asyncio.Event()
        self.has_news.set()
        self._due = True
        self._events: list[Json] = []
        self._since = self._version = version
        self._phrases: list[bytes] = []

    def tell(self, version: int, events: list[Json], since: int) -> None:
        """Note a change. The snapshot is built when it can be sent, so that it is the newest."""
        if since != self._version or len(self._events) > MAX_EVENTS:
            self._events = []
            self._since = since
        self._events += events
        self._version = version
        self._due = True
        self.has_news.set()

    def overhear(self, phrase: bytes) -> None:
        self._phrases = [*self._phrases, phrase][-MAX_PHRASES:]
        self.has_news.set()

    def end(self, reason: Refusal) -> None:
        self.ended = reason
        self.has_news.set()

    def take(self, snapshots: Snapshots) -> list[bytes]:
        """Return the messages that are due, if any."""
        if self.ended:
            return []
        self.has_news.clear()
        messages, self._phrases = self._phrases, []
        if self._due:
            snapshot = snapshots.of(self.device, time.monotonic(), self._events, self._since)
            messages.insert(0, encode(snapshot))
            self._due = False
            self._events = []
            self._since = self._version
        return messages
