"""What one connection has yet to be told. The table never waits for it, and it can't grow."""

import asyncio
import time

from msgspec.json import encode

from playmat.core.state import Json
from playmat.tables.refusals import Refusal
from playmat.tables.state.snapshots import Snapshots

# A device that is further behind than this jumps to the present, or misses further messages.
MAX_EVENTS = 200
MAX_MESSAGES = 200


class Watcher:
    def __init__(self, snapshots: Snapshots, device: str | None, version: int) -> None:
        self.device = device
        self.ended: Refusal | None = None
        self._snapshots = snapshots
        self._loop = asyncio.get_running_loop()
        self._waiting: asyncio.Future[list[bytes]] | None = None
        self._snapshot_is_due = True
        self._events: list[Json] = []
        self._since = self._version = version
        self._messages: list[bytes] = []

    def next_messages(self) -> asyncio.Future[list[bytes]]:
        """Wait until messages are due. There are none once the watcher has ended."""
        waiting = self._waiting = self._loop.create_future()
        if self._snapshot_is_due or self._messages or self.ended:
            self._deliver()
        return waiting

    def tell(self, version: int, events: list[Json], since: int) -> None:
        """Note a change. The snapshot is built when it can be sent, so that it is the newest."""
        if since != self._version or len(self._events) > MAX_EVENTS:
            self._events = []
            self._since = since
        self._events += events
        self._version = version
        self._snapshot_is_due = True
        self._deliver()

    def add(self, message: bytes) -> bool:
        """Queue a message behind any snapshot that is due. Returns False if there is no room."""
        if len(self._messages) >= MAX_MESSAGES:
            return False
        self._messages.append(message)
        self._deliver()
        return True

    def end(self, reason: Refusal) -> None:
        self.ended = reason
        self._deliver()

    def _deliver(self) -> None:
        if self._waiting is None or self._waiting.done():
            return
        messages, self._messages = self._messages, []
        if self._snapshot_is_due and not self.ended:
            snapshot = self._snapshots.of(self.device, time.monotonic(), self._events, self._since)
            messages.insert(0, encode(snapshot))
            self._snapshot_is_due = False
            self._events = []
            self._since = self._version
        self._waiting.set_result([] if self.ended else messages)
        self._waiting = None
