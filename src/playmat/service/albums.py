"""The server's copy of each browser's album, for when the browser has lost its own."""

import hashlib
import time

from msgspec import Raw
from msgspec.json import encode

from playmat.core.state import Json
from playmat.store.album_protocol import AlbumStore, Scope, StoredEntry
from playmat.tables.live.registry import TableRegistry
from playmat.tables.refusals import Refusal, damage_refused
from playmat.tables.state.entry import entry_of

# One request sums up tables for this many seconds, and leaves the rest to the next.
PATIENCE = 5.0


class Albums:
    """Lists albums. It replays a table for its entry on demand, and a finished one only once."""

    def __init__(self, store: AlbumStore, tables: TableRegistry, is_at_home: bool) -> None:
        self.store = store
        self._tables = tables
        # At home, the owner's album has every table.
        self._is_at_home = is_at_home

    async def scope(self, album: str, has_key: bool) -> Scope:
        """Say what a browser may list. Its cookie remembers that it once had the owner's key."""
        if not self._is_at_home:
            return Scope(album, everything=False, unfinished=has_key)
        is_owners = await self.store.is_owners(album)
        if has_key and not is_owners:
            await self.store.add_owner(album)
        return Scope(album, everything=has_key or is_owners, unfinished=has_key)

    async def listing(self, scope: Scope, known_stamp: str) -> Json:
        """List an album. The finished games are left out if the device has them, by their stamp."""
        is_whole = await self._update(scope)
        entries = await self.store.entries(scope)
        finished = [entry for entry in entries if entry.is_over]
        if not scope.unfinished:
            services = self._tables.services
            latest = services.clock() - services.timings.album_delay
            finished = [entry for entry in finished if entry.played_at <= latest]
        keys = encode([(entry.code, entry.played_at) for entry in finished])
        stamp = hashlib.sha256(keys).hexdigest()[:16] if finished else ""
        return {
            "stamp": stamp,
            "finished": [] if stamp == known_stamp else [_listed(entry) for entry in finished],
            "unfinished": [_listed(one) for one in entries if scope.unfinished and not one.is_over],
            "is_whole": is_whole,
        }

    async def _update(self, scope: Scope) -> bool:
        """Bring entries up to date, and say whether the time was enough for all."""
        deadline = time.monotonic() + PATIENCE
        for done, code in enumerate(await self.store.outdated(scope)):
            if done and time.monotonic() >= deadline:
                return False
            await self._sum_up(code)
        return True

    async def _sum_up(self, code: str) -> None:
        # The registry would keep the table in memory, and wake its bots.
        stored = await self._tables.store.load(code)
        if stored is None or not stored.changes:
            return
        revision = stored.changes[-1].revision
        try:
            with damage_refused(code):
                table = await self._tables.blank_table_for(code, stored)
                table.apply(table.read(stored.changes))
        except Refusal:
            await self.store.save(code, revision, False, None)
        else:
            await self.store.save(code, revision, table.is_over, encode(entry_of(table)).decode())


def _listed(entry: StoredEntry) -> Json:
    return {"code": entry.code, "played_at": entry.played_at, "entry": Raw(entry.json)}
