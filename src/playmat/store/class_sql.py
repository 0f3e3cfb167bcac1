"""Classes on SQLite or PostgreSQL, beside their tables."""

import time
from collections.abc import Collection, Sequence

import msgspec

from playmat.store.class_protocol import ClassStore, NewTable, StoredClass
from playmat.store.database import Statement
from playmat.store.protocol import StoredEdition
from playmat.store.sql import KEEP_EDITION, SqlStore, table_statements

# If a table has the code, this takes it, and so makes the class's own row a conflict.
_BLOCK_A_TABLES_CODE = (
    "INSERT INTO playmat_classes SELECT code, game, ? FROM playmat_tables WHERE code = ?"
)
_REPLACE_IN_ROSTERS = (
    "UPDATE playmat_changes SET roster = replace(roster, ?, ?) WHERE roster IS NOT NULL "
    "AND code IN (SELECT code FROM playmat_tables WHERE class = ?)"
)
_IS_OLD = (
    "(SELECT max(stored_at) FROM playmat_registers AS r WHERE r.code = playmat_classes.code) < ? "
    "AND NOT EXISTS (SELECT 1 FROM playmat_tables AS t WHERE t.class = playmat_classes.code AND "
    "(SELECT stored_at FROM playmat_changes AS c WHERE c.code = t.code "
    "ORDER BY revision DESC LIMIT 1) >= ?)"
)


class SqlClassStore(ClassStore):
    def __init__(self, tables: SqlStore) -> None:
        self._sql = tables

    async def create(self, code: str, game: str, edition: StoredEdition, register: str) -> bool:
        return await self._sql.write(
            (KEEP_EDITION, edition),
            (_BLOCK_A_TABLES_CODE, (edition.id, code)),
            ("INSERT INTO playmat_classes VALUES (?, ?, ?)", (code, game, edition.id)),
            _insert(code, 0, register),
        )

    async def save(
        self,
        code: str,
        revision: int,
        register: str,
        tables: Sequence[NewTable],
        gone: Collection[str],
    ) -> bool:
        # The earlier row stays, since its key is what refuses a server that is far behind.
        forget = "UPDATE playmat_registers SET json = NULL WHERE code = ? AND revision = ?"
        statements = [_insert(code, revision, register), (forget, (code, revision - 1))]
        statements += [(_REPLACE_IN_ROSTERS, (_named(name), _named("?"), code)) for name in gone]
        statements += [(KEEP_EDITION, edition) for edition in sorted({t.edition for t in tables})]
        for table in tables:
            statements += table_statements(
                table.code, table.game, table.edition.id, table.first, class_code=code
            )
        is_saved = await self._sql.write(*statements)
        if is_saved and gone:
            await self._sql.clear_away()
        return is_saved

    async def load(self, code: str, known: int = -1) -> StoredClass | None:
        rows = await self._sql.read(
            "SELECT game, edition, revision, CASE WHEN revision <> ? THEN json END "
            "FROM playmat_classes AS c JOIN playmat_registers AS r ON r.code = c.code "
            "WHERE c.code = ? ORDER BY revision DESC LIMIT 1",
            (known, code),
        )
        return StoredClass(*rows[0]) if rows else None

    async def codes(self) -> list[str]:
        return [code for (code,) in await self._sql.read("SELECT code FROM playmat_classes", ())]

    async def delete(self, code: str) -> None:
        await self._sql.write(("DELETE FROM playmat_classes WHERE code = ?", (code,)))
        await self._sql.clear_away()

    async def delete_unchanged_since(self, moment: float) -> None:
        since = (int(moment), int(moment))
        old = await self._sql.read(f"SELECT code FROM playmat_classes WHERE {_IS_OLD}", since)
        for (code,) in old:
            sql = f"DELETE FROM playmat_classes WHERE code = ? AND {_IS_OLD}"
            await self._sql.write((sql, (code, *since)))
        if old:
            await self._sql.clear_away()


def _named(name: str) -> str:
    """Write a name as a stored roster has it."""
    return f'"name":{msgspec.json.encode(name).decode()}'


def _insert(code: str, revision: int, register: str) -> Statement:
    values = (code, revision, register, int(time.time()))
    return "INSERT INTO playmat_registers VALUES (?, ?, ?, ?)", values
