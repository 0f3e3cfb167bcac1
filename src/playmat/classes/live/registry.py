"""All the classes of one service: it opens them, finds them, and lets them go."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import msgspec

from playmat.classes.live.classroom import LiveClass, read_update
from playmat.classes.state.classroom import Classroom, Update
from playmat.classes.state.register import Register
from playmat.core.editions.loading import Edition
from playmat.core.game import Game
from playmat.games import find_game
from playmat.store.class_protocol import ClassStore
from playmat.store.protocol import Unavailable
from playmat.tables.codes import new_code, read_code
from playmat.tables.live.editions import as_stored
from playmat.tables.live.notices import Notice, Present
from playmat.tables.live.registry import CODE_ATTEMPTS, TableRegistry, every
from playmat.tables.refusals import Refusal, damage_refused


class ClassRegistry:
    def __init__(self, store: ClassStore, tables: TableRegistry) -> None:
        self.store = store
        self._tables = tables
        self._classes: dict[str, LiveClass] = {}

    async def create(
        self, game: Game, edition: Edition, teacher: str, table_size: int
    ) -> LiveClass:
        register = Register(teacher, table_size, opened_at=int(self._tables.services.clock()))
        stored_edition, json = as_stored(edition), msgspec.json.encode(register).decode()
        for _ in range(CODE_ATTEMPTS):
            code = new_code()
            if await self.store.create(code, game.name, stored_edition, json):
                return self._keep(code, game, edition, Update(0, register))
        raise Unavailable("The server has no free code for a class.")

    async def find(self, typed: str) -> LiveClass:
        """Return the class with that code, as the store has it. Its tables aren't loaded yet."""
        code = read_code(typed)
        if code is None:
            raise Refusal("no-class")
        found = self._classes.get(code)
        if found is None:
            found = await self._load(code)
        try:
            with suppress(Unavailable):  # While the database is away, memory has to do.
                await found.read_news()
        except Refusal:
            self._classes.pop(code, None)
            raise
        found.used_at = time.monotonic()
        return found

    async def _load(self, code: str) -> LiveClass:
        stored = await self.store.load(code)
        if stored is None:
            raise Refusal("no-class")
        update = read_update(code, stored)
        with damage_refused(code, "class"):
            game = find_game(stored.game)
            edition = await self._tables.editions.stored(game, stored.edition_id)
        return self._keep(code, game, edition, update)

    def _keep(self, code: str, game: Game, edition: Edition, stored: Update) -> LiveClass:
        if code not in self._classes:  # It may have been loaded for another request meanwhile.
            state = Classroom(code, game, edition, stored, self._tables.services.clock)
            self._classes[code] = LiveClass(state, self.store, self._tables)
            self._classes[code].roll_call.tell_servers((), asks=True)
        return self._classes[code]

    async def delete(self, code: str) -> None:
        """Delete a class with its tables, even one that is too damaged to load."""
        await self.store.delete(code)
        if deleted := self._classes.pop(code, None):
            for sitting in deleted.state.register.sittings:
                self._tables.forget(sitting.code)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Listen to other servers and do the housekeeping, until the block ends."""
        services = self._tables.services
        services.notices.listen(self._hear)
        tidying = asyncio.create_task(every(services.timings.lease, self._tidy))
        try:
            yield
        finally:
            tidying.cancel()

    def _hear(self, server: str, notice: Notice) -> None:
        if isinstance(notice, Present) and (found := self._classes.get(notice.code)):
            found.roll_call.hear(server, notice, found.state.register.devices)

    async def _tidy(self) -> None:
        idle_since = time.monotonic() - self._tables.services.timings.idle
        for code in [code for code, one in self._classes.items() if one.used_at < idle_since]:
            del self._classes[code]
