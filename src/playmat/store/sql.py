"""The store on SQLite or PostgreSQL, whose blocking calls run in threads."""

import asyncio
import logging
import math
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from msgspec.structs import astuple

from playmat.store.database import PATIENCE, BadDatabase, Conflict, Database, Row, Statement
from playmat.store.group_commit import GroupCommit, Outcome
from playmat.store.protocol import Change, Store, StoredEdition, StoredTable, Unavailable
from playmat.store.sqlite import Sqlite

log = logging.getLogger("playmat")

Result = TypeVar("Result")

# A database that neither answers nor hangs up is given up on after this many seconds.
GIVE_UP = 8.0
_SECONDS_BETWEEN_COMPLAINTS = 60
_TABLES_PER_STATEMENT = 400
# A damaged copy is replaced, or every new table with that edition would be lost with it.
KEEP_EDITION = (
    "INSERT INTO playmat_editions VALUES (?, ?) ON CONFLICT (id) "
    "DO UPDATE SET json = excluded.json WHERE playmat_editions.json <> excluded.json"
)
_REMOVE_UNUSED_EDITIONS = (
    "DELETE FROM playmat_editions WHERE NOT EXISTS "
    "(SELECT 1 FROM playmat_tables WHERE edition = playmat_editions.id) AND NOT EXISTS "
    "(SELECT 1 FROM playmat_classes WHERE edition = playmat_editions.id)"
)
_DELETE_ENTRY = "DELETE FROM playmat_entries WHERE code = ?"
# If a class has the code, this takes it, and so makes the table's own row a conflict.
_BLOCK_A_CLASS_CODE = (
    "INSERT INTO playmat_tables (code, game) SELECT code, game FROM playmat_classes WHERE code = ?"
)


def open_database(place: str) -> Database:
    """Open a PostgreSQL URL, or the path of an SQLite file."""
    if place.lower().startswith(("postgresql:", "postgres:")):
        try:
            from playmat.store.postgres import Postgres
        except ImportError:
            raise BadDatabase(
                'PostgreSQL needs an extra. In Playmat\'s folder, run: pip install ".[postgres]"'
            ) from None
        return Postgres(place)
    # Never quoted, since a mistyped URL may hold a password.
    if "://" in place or "password=" in place or not place:
        raise BadDatabase("The database is a file, or a URL that begins with postgresql://.")
    return Sqlite(Path(place).expanduser())


class SqlStore(Store):
    def __init__(self, database: Database) -> None:
        self._database = database
        self._readers = ThreadPoolExecutor(database.writers, "store-read")
        self._writers = ThreadPoolExecutor(database.writers, "store-write")
        self._appends = GroupCommit(self._append_group)
        self._notices = GroupCommit(self._notify_group)
        self._complained_at = -math.inf
        self._closed = False
        self.carries_notices = database.carries_notices

    async def create(self, code: str, game: str, edition: StoredEdition, first: Change) -> bool:
        statements = table_statements(code, game, edition.id, first)
        return await self.write((KEEP_EDITION, edition), *statements)

    async def append(self, code: str, change: Change) -> bool:
        return await self._appends.add((code, change))

    async def _append_group(self, group: list[tuple[str, Change]]) -> list[Outcome]:
        if await self.write(_insert(group)):
            return [True] * len(group)
        if len(group) == 1:
            return [False]
        # Somebody lost a race, which must not cost the others their move.
        outcomes: list[Outcome] = []
        for half in (group[: len(group) // 2], group[len(group) // 2 :]):
            try:
                outcomes += await self._append_group(half)
            except Unavailable as error:
                outcomes += [error] * len(half)
        return outcomes

    async def load(self, code: str, start: int = 0) -> StoredTable | None:
        rows = await self.read(
            "SELECT game, edition, revision, version, lines, roster FROM playmat_tables AS t "
            "LEFT JOIN playmat_changes AS c ON c.code = t.code AND revision >= ? "
            "WHERE t.code = ? ORDER BY revision",
            (start, code),
        )
        if not rows:
            return None
        changes = [Change(*row[2:]) for row in rows if row[2] is not None]
        return StoredTable(rows[0][0], rows[0][1], changes)

    async def edition(self, edition_id: str) -> str | None:
        rows = await self.read("SELECT json FROM playmat_editions WHERE id = ?", (edition_id,))
        return rows[0][0] if rows else None

    async def outdated(self, known: Mapping[str, int]) -> list[str]:
        codes: list[str] = []
        items = list(known.items())
        for start in range(0, len(items), _TABLES_PER_STATEMENT):
            pairs = items[start : start + _TABLES_PER_STATEMENT]
            rows = await self.read(
                f"WITH known (code, revision) AS (VALUES {_blanks(len(pairs), 2)}) "
                "SELECT code FROM known WHERE revision <> coalesce("
                "(SELECT max(revision) FROM playmat_changes AS c WHERE c.code = known.code), -1)",
                [value for pair in pairs for value in pair],
            )
            codes += [code for (code,) in rows]
        return codes

    async def delete(self, code: str) -> None:
        await self.write(
            ("DELETE FROM playmat_tables WHERE code = ?", (code,)), (_DELETE_ENTRY, (code,))
        )
        await self.clear_away()

    async def delete_unchanged_since(self, moment: float) -> None:
        # Tables go one at a time, so that moves get their turn in between. A class's go with it.
        is_old = (
            "class IS NULL AND "
            "(SELECT stored_at FROM playmat_changes AS c WHERE c.code = playmat_tables.code "
            "ORDER BY revision DESC LIMIT 1) < ?"
        )
        rows = await self.read(f"SELECT code FROM playmat_tables WHERE {is_old}", (int(moment),))
        for (code,) in rows:
            sql = f"DELETE FROM playmat_tables WHERE code = ? AND {is_old}"
            await self.write((sql, (code, int(moment))))
        await self.clear_away()

    async def clear_away(self) -> None:
        """Remove what a deletion leaves behind: unused editions, and names in the log."""
        await self.write((_REMOVE_UNUSED_EDITIONS, ()))
        await self._run(self._writers, self._database.empty_log)

    async def check(self) -> None:
        await self.read("SELECT 1 FROM playmat_tables LIMIT 1", ())

    async def holds_more_than(self, size: float) -> bool:
        return await self._run(self._readers, self._database.size) > size

    def notify(self, notice: str) -> None:
        self._notices.add(notice)

    async def _notify_group(self, notices: list[str]) -> list[Outcome]:
        with suppress(Unavailable):
            await self._run(self._readers, self._database.notify, notices)
        return [True] * len(notices)

    def listen(self, hear: Callable[[str], None]) -> None:
        loop = asyncio.get_running_loop()

        def pass_on(notice: str) -> None:
            loop.call_soon_threadsafe(hear, notice)

        self._database.listen(pass_on)

    def close(self) -> None:
        self._closed = True
        self._readers.shutdown(cancel_futures=True)
        self._writers.shutdown(cancel_futures=True)
        self._database.close()

    async def read(self, sql: str, values: Sequence[Any]) -> list[Row]:
        return await self._run(self._readers, self._database.read, sql, values)

    async def write(self, *statements: Statement) -> bool:
        """Run all of the statements or none. Returns False on a conflict."""
        try:
            await self._run(self._writers, self._database.write, *statements)
        except Conflict:
            return False
        return True

    async def _run(
        self, threads: ThreadPoolExecutor, call: Callable[..., Result], *arguments: Any
    ) -> Result:
        if self._closed:
            raise Unavailable("The server is stopping.")
        asked = time.monotonic()

        def unless_late() -> Result:
            if time.monotonic() - asked > 2 * PATIENCE:
                raise Unavailable("The server's database is too busy.")
            return call(*arguments)

        try:
            async with asyncio.timeout(GIVE_UP):
                return await asyncio.get_running_loop().run_in_executor(threads, unless_late)
        except TimeoutError:
            trouble = Unavailable("The server's database doesn't answer.")
        except Unavailable as error:
            trouble = error
        if asked - self._complained_at > _SECONDS_BETWEEN_COMPLAINTS:
            self._complained_at = asked
            log.warning("%s", trouble)
        raise trouble


def table_statements(
    code: str, game: str, edition_id: str, first: Change, class_code: str | None = None
) -> list[Statement]:
    """Return what adds a table, whose edition is stored already."""
    return [
        (_BLOCK_A_CLASS_CODE, (code,)),
        ("INSERT INTO playmat_tables VALUES (?, ?, ?, ?)", (code, game, edition_id, class_code)),
        _insert([(code, first)]),
        # An earlier table with this code may have left its entry, and its place in albums.
        (_DELETE_ENTRY, (code,)),
    ]


def _insert(changes: list[tuple[str, Change]]) -> Statement:
    now = int(time.time())
    values: list[Any] = []
    for code, change in changes:
        values += (code, *astuple(change), now)
    return f"INSERT INTO playmat_changes VALUES {_blanks(len(changes), 6)}", values


def _blanks(rows: int, columns: int) -> str:
    row = f"({', '.join('?' * columns)})"
    return ", ".join([row] * rows)
