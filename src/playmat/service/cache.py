"""Results that are slow to make, and that many devices ask for at once."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable


class SharedResults:
    """Makes each result once, and keeps the newest that fit into `room` bytes."""

    def __init__(self, room: int) -> None:
        self._room = room
        self._making: dict[Hashable, asyncio.Task[bytes]] = {}
        self._kept: dict[Hashable, bytes] = {}

    async def get(self, key: Hashable, make: Callable[[], Awaitable[bytes]]) -> bytes:
        if key in self._kept:
            return self._kept[key]
        if key not in self._making:
            self._making[key] = asyncio.create_task(self._make(key, make))
        return await asyncio.shield(self._making[key])

    async def _make(self, key: Hashable, make: Callable[[], Awaitable[bytes]]) -> bytes:
        try:
            result = self._kept[key] = await make()
        finally:
            del self._making[key]
        while sum(map(len, self._kept.values())) > self._room:
            del self._kept[next(iter(self._kept))]
        return result
