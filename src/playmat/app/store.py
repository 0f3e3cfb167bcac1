"""The store on a browser's IndexedDB, which `web/app/database.js` reads and writes."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

import msgspec

from playmat.store.protocol import Change, Store, StoredEdition, StoredTable, Unavailable

# Calls a function of database.js by name. The arguments and the result are JSON, and the result
# is empty if the browser's storage has failed.
Database = Callable[[str, str], Awaitable[str]]


class BrowserStore(Store):
    """Each tab has one, and they share the database as several servers would."""

    carries_notices = True

    def __init__(self, database: Database, broadcast: Callable[[str], None]) -> None:
        self._database = database
        self._broadcast = broadcast
        self._listeners: list[Callable[[str], None]] = []

    async def create(self, code: str, game: str, edition: StoredEdition, first: Change) -> bool:
        return bool(await self._call("create", code, game, edition._asdict(), first))

    async def append(self, code: str, change: Change) -> bool:
        return bool(await self._call("append", code, change))

    async def load(self, code: str, start: int = 0) -> StoredTable | None:
        table = await self._call("load", code, start)
        if table is None:
            return None
        changes = msgspec.convert(table["changes"], list[Change])
        return StoredTable(table["game"], table["edition"], changes)

    async def edition(self, edition_id: str) -> str | None:
        json: str | None = await self._call("edition", edition_id)
        return json

    async def outdated(self, known: Mapping[str, int]) -> list[str]:
        return list(await self._call("outdated", known)) if known else []

    async def delete(self, code: str) -> None:
        await self._call("remove", code)

    async def check(self) -> None:
        await self._call("outdated", {})

    def notify(self, notice: str) -> None:
        self._broadcast(notice)
        self.hear(notice)

    def listen(self, hear: Callable[[str], None]) -> None:
        self._listeners.append(hear)

    def hear(self, notice: str) -> None:
        """Pass on a notice, from this tab or another."""
        for listener in self._listeners:
            listener(notice)

    async def _call(self, name: str, *arguments: object) -> Any:
        result = await self._database(name, msgspec.json.encode(arguments).decode())
        if not result:
            raise Unavailable("The browser's storage is full or blocked.")
        return msgspec.json.decode(result)
