"""Grouped commits: whatever arrives during one write goes into the next one together."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

Item = TypeVar("Item")
Outcome = bool | Exception

MAX_GROUP = 128


class GroupCommit(Generic[Item]):
    """Writes waiting items together. One that finds the database idle is written at once."""

    def __init__(self, write: Callable[[list[Item]], Awaitable[list[Outcome]]]) -> None:
        self._write = write
        self._waiting: list[tuple[Item, asyncio.Future[bool]]] = []
        self._writing: asyncio.Task[None] | None = None

    def add(self, item: Item) -> asyncio.Future[bool]:
        """Queue an item. The future holds what `write` returns or raises for it."""
        loop = asyncio.get_running_loop()
        future: asyncio.Future[bool] = loop.create_future()
        self._waiting.append((item, future))
        if self._writing is None:
            self._writing = loop.create_task(self._write_all())
        return future

    async def _write_all(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting[:MAX_GROUP], self._waiting[MAX_GROUP:]
            try:
                outcomes = await self._write([item for item, _ in group])
            except Exception as error:
                # Those in the queue would fail alike, each group after its own long wait.
                group, self._waiting = group + self._waiting, []
                outcomes = [error] * len(group)
            for (_, future), outcome in zip(group, outcomes, strict=True):
                if future.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    future.set_exception(outcome)
                else:
                    future.set_result(outcome)
        self._writing = None
