"""Albums on SQLite or PostgreSQL, beside their tables."""

import time
from collections.abc import Collection, Sequence

from playmat.store.album_protocol import AlbumStore, Scope, StoredEntry
from playmat.store.database import Statement
from playmat.store.sql import SqlStore

# Each entry is selected from its table's row, so that none appears after the table was deleted.
_ADD_BLANK_ENTRY = (
    "INSERT INTO playmat_entries SELECT code, -1, 0, 0, NULL FROM playmat_tables "
    "WHERE code = ? AND class IS NULL ON CONFLICT (code) DO NOTHING"
)
_SAVE_ENTRY = (
    "INSERT INTO playmat_entries SELECT code, ?, ?, coalesce((SELECT max(stored_at) "
    "FROM playmat_changes AS c WHERE c.code = t.code AND (lines <> '' OR revision = 0)), 0), ? "
    "FROM playmat_tables AS t WHERE code = ? ON CONFLICT (code) DO UPDATE SET "
    "revision = excluded.revision, is_over = excluded.is_over, played_at = excluded.played_at, "
    "json = excluded.json WHERE playmat_entries.revision < excluded.revision"
)
_SHOW = (
    "INSERT INTO playmat_albums SELECT ?, code, 1 FROM playmat_entries WHERE code = ? "
    "ON CONFLICT (album, code) DO UPDATE SET shown = 1 WHERE playmat_albums.shown = 0"
)
_HIDE_FROM_OWNER = (
    "INSERT INTO playmat_albums SELECT album, code, 0 FROM playmat_owners, playmat_entries "
    "WHERE album = ? AND code = ?"
)
_HAS_TABLE = "EXISTS (SELECT 1 FROM playmat_tables AS t WHERE t.code = playmat_entries.code)"
_ADD_COPY = "INSERT INTO playmat_copies VALUES (?, ?, ?, ?, ?) ON CONFLICT (album, id) DO NOTHING"
_HOUR = 3600


class SqlAlbumStore(AlbumStore):
    def __init__(self, tables: SqlStore) -> None:
        self._sql = tables

    async def add(self, album: str, codes: Sequence[str]) -> None:
        statements: list[Statement] = []
        for code in sorted(codes):  # One order for all, so that two writers can't deadlock.
            statements += [(_ADD_BLANK_ENTRY, (code,)), (_SHOW, (album, code))]
        await self._sql.write(*statements)

    async def hide(self, album: str, code: str) -> None:
        await self._sql.write(
            ("DELETE FROM playmat_albums WHERE album = ? AND code = ?", (album, code)),
            (_HIDE_FROM_OWNER, (album, code)),
        )

    async def add_owner(self, album: str) -> None:
        sql = "INSERT INTO playmat_owners VALUES (?) ON CONFLICT (album) DO NOTHING"
        await self._sql.write((sql, (album,)))

    async def is_owners(self, album: str) -> bool:
        return bool(await self._sql.read("SELECT 1 FROM playmat_owners WHERE album = ?", (album,)))

    async def outdated(self, scope: Scope) -> list[str]:
        rows = await self._sql.read(
            "SELECT t.code FROM playmat_tables AS t "
            "LEFT JOIN playmat_entries AS e ON e.code = t.code "
            f"WHERE class IS NULL AND t.code {_in(scope)} AND coalesce(is_over, 0) = 0 AND "
            "coalesce(e.revision, -1) < "
            "(SELECT max(revision) FROM playmat_changes AS c WHERE c.code = t.code)",
            (scope.album,),
        )
        return [code for (code,) in rows]

    async def save(self, code: str, revision: int, is_over: bool, json: str | None) -> None:
        await self._sql.write((_SAVE_ENTRY, (revision, int(is_over), json, code)))

    async def entries(self, scope: Scope) -> list[StoredEntry]:
        rows = await self._sql.read(
            "SELECT code, is_over, played_at, json FROM playmat_entries "
            f"WHERE code {_in(scope)} AND json IS NOT NULL AND (is_over = 1 OR {_HAS_TABLE}) "
            "ORDER BY played_at DESC, code",
            (scope.album,),
        )
        return [StoredEntry(code, bool(over), played, json) for code, over, played, json in rows]

    async def add_copy(self, album: str, copy_id: str, json: str) -> None:
        values = (album, copy_id, len(json.encode()), int(time.time()), json)
        await self._sql.write((_ADD_COPY, values))

    async def copy_sizes(self, scope: Scope) -> dict[str, int]:
        sql = f"SELECT id, size FROM playmat_copies WHERE {_copies_in(scope)}"
        return dict(await self._sql.read(sql, (scope.album,)))

    async def copies(self, scope: Scope, ids: Collection[str]) -> list[str]:
        if not ids:
            return []
        rows = await self._sql.read(
            f"SELECT json FROM playmat_copies WHERE {_copies_in(scope)} AND {_id_in(ids)}",
            (scope.album, *ids),
        )
        return [json for (json,) in rows]

    async def renew_copies(self, scope: Scope, removed: Collection[str]) -> None:
        now = int(time.time())
        # An update rewrites the whole copy, so it isn't made at every visit.
        renew = f"UPDATE playmat_copies SET seen_at = ? WHERE {_copies_in(scope)} AND seen_at < ?"
        await self._sql.write((renew, (now, scope.album, now - _HOUR)))
        if removed:
            delete = f"DELETE FROM playmat_copies WHERE {_copies_in(scope)} AND {_id_in(removed)}"
            await self._sql.write((delete, (scope.album, *removed)))

    async def delete_unchanged_since(self, moment: float) -> None:
        await self._sql.write(("DELETE FROM playmat_copies WHERE seen_at < ?", (int(moment),)))
        await self._sql.delete_unchanged_since(moment)
        await self._sql.write((f"DELETE FROM playmat_entries WHERE NOT {_HAS_TABLE}", ()))
        await self._sql.clear_away()


def _copies_in(scope: Scope) -> str:
    """Return a condition on a copy. Its one value is the album."""
    if scope.everything:
        return "(album = ? OR album IN (SELECT album FROM playmat_owners))"
    return "album = ?"


def _id_in(ids: Collection[str]) -> str:
    return f"id IN ({', '.join('?' * len(ids))})"


def _in(scope: Scope) -> str:
    """Return the rest of a condition on a code. Its one value is the album."""
    if scope.everything:
        return "NOT IN (SELECT code FROM playmat_albums WHERE album = ? AND shown = 0)"
    return "IN (SELECT code FROM playmat_albums WHERE album = ? AND shown = 1)"
