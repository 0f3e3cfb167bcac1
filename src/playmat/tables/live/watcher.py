"""What one connection has yet to be told. The table never waits for it, and it can't grow."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from msgspec.json import encode

from playmat.core.state import Json
from playmat.tables.refusals import Refusal
from playmat.tables.state.snapshots import Snapshots

# A device that is further behind than this jumps to the present, or misses further messages.
MAX_EVENTS = 200
MAX_MESSAGES = 200

Send = Callable[[bytes], Awaitable[None]]


class Watcher:
    def __init__(self, snapshots: Snapshots, device: str | None, version: int, send: Send) -> None:
        self.device = device
        # Why the device must leave. From then on nothing more is sent.
        self.ended: asyncio.Future[Refusal] = asyncio.get_running_loop().create_future()
        self._snapshots = snapshots
        self._send = send
        # There is a task only while there is something to send.
        self._sending: asyncio.Task[None] | None = None
        self._snapshot_is_due = True
        self._events: list[Json] = []
        self._since = self._version = version
        self._messages: list[bytes] = []

    def tell(self, version: int, events: list[Json], since: int) -> None:
        """Note a change. The snapshot is built when it can be sent, so that it is the newest."""
        if since != self._version or len(self._events) > MAX_EVENTS:
            self._events = []
            self._since = since
        self._events += events
        self._version = version
        self._snapshot_is_due = True
        self.send_what_is_due()

    def add(self, message: bytes) -> bool:
        """Queue a message behind any snapshot that is due. Returns False if there is no room."""
        if len(self._messages) >= MAX_MESSAGES:
            return False
        self._messages.append(message)
        self.send_what_is_due()
        return True

    def send_what_is_due(self) -> None:
        if self._sending is None:
            self._sending = asyncio.create_task(self._catch_up())

    def end(self, reason: Refusal) -> None:
        if not self.ended.done():
            self.ended.set_result(reason)

    def stop_sending(self) -> None:
        if self._sending:
            self._sending.cancel()

    async def _catch_up(self) -> None:
        while (self._snapshot_is_due or self._messages) and not self.ended.done():
            messages, self._messages = self._messages, []
            if self._snapshot_is_due:
                await self._send(self._take_snapshot())
            for message in messages:
                await self._send(message)
        self._sending = None

    def _take_snapshot(self) -> bytes:
        snapshot = self._snapshots.of(self.device, time.monotonic(), self._events, self._since)
        self._snapshot_is_due = False
        self._events = []
        self._since = self._version
        return encode(snapshot)
