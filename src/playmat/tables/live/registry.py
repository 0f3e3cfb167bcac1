"""All the tables of one service: it opens them, finds them, and keeps its cache of them true."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from random import Random, SystemRandom

from playmat.core.editions.loading import Edition
from playmat.core.game import Game
from playmat.games import find_game
from playmat.store.protocol import Store, StoredTable, Unavailable
from playmat.tables.codes import new_code, read_code
from playmat.tables.live.editions import Editions, as_stored
from playmat.tables.live.notices import Changed, Notice, Notices, Present, Said
from playmat.tables.live.table import LiveTable, TableServices
from playmat.tables.live.workers import Workers
from playmat.tables.refusals import Refusal, damage_refused
from playmat.tables.state.commands import Open
from playmat.tables.state.roster import Roster
from playmat.tables.state.table import Table, Update
from playmat.tables.timings import Timings

log = logging.getLogger("playmat")

CODE_ATTEMPTS = 20


class TableRegistry:
    def __init__(
        self,
        store: Store,
        workers: Workers | None = None,
        timings: Timings | None = None,
        new_dice: Callable[[], Random] = SystemRandom,
        clock: Callable[[], float] = time.time,
    ) -> None:
        """Use the system's dice by default, so that earlier rolls say nothing of later ones."""
        self.store = store
        self.workers = workers or Workers()
        self.editions = Editions(store, self.workers.editions)
        self.services = TableServices(
            store, Notices(store), self.workers, timings or Timings(), new_dice, clock
        )
        self._tables: dict[str, LiveTable] = {}
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._chores: set[asyncio.Task[None]] = set()

    def blank_table(self, code: str, game: Game, edition: Edition) -> Table:
        return Table(code, game, edition, self.services.new_dice, self.services.clock)

    async def stored_table(self, code: str) -> StoredTable:
        stored = await self.store.load(code)
        if stored is None:
            raise Refusal("no-table")
        return stored

    async def blank_table_for(self, code: str, stored: StoredTable) -> Table:
        game = find_game(stored.game)
        return self.blank_table(code, game, await self.editions.stored(game, stored.edition_id))

    async def create(
        self, game: Game, edition: Edition, roster: Roster, opening: Sequence[str] = ()
    ) -> LiveTable:
        stored_edition = as_stored(edition)
        for _ in range(CODE_ATTEMPTS):
            state = self.blank_table(new_code(), game, edition)
            first = state.decide(Open(roster), opening)
            assert first
            if await self.store.create(state.code, game.name, stored_edition, first.change):
                return self._keep(state, first)
        raise Unavailable("The server has no free code for a table.")

    async def find(self, typed: str, fresh: bool = True) -> LiveTable:
        """Return the table with that code. Unless `fresh`, it may lack another server's changes."""
        code = read_code(typed)
        if code is None:
            raise Refusal("no-table")
        table = self._tables.get(code)
        if table is None or table.ended:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
                fresh = False  # Only whoever joins a load under way may have missed a change.
            table = await asyncio.shield(self._loading[code])
        table.audience.used_at = time.monotonic()
        if fresh:
            with suppress(Unavailable):  # While the database is away, memory has to do.
                await table.refresh()
        table.require_open()
        return table

    async def find_if_any(self, code: str | None) -> LiveTable | None:
        """Return the table, or None if there is no code or its table is gone."""
        try:
            return await self.find(code) if code else None
        except Refusal as refusal:
            if refusal.name == "no-table":
                return None
            raise

    async def _load(self, code: str) -> LiveTable:
        try:
            stored = await self.stored_table(code)
            with damage_refused(code):
                state = await self.blank_table_for(code, stored)
                table = self._keep(state, state.read(stored.changes))
            table.audience.check_presence(asks=True)
            return table
        finally:
            del self._loading[code]

    def _keep(self, state: Table, stored: Update) -> LiveTable:
        table = self._tables.get(state.code)  # It may have been asked for while it was created.
        if table is None or table.ended:
            table = self._tables[state.code] = LiveTable(self.services, state, stored)
        return table

    async def delete(self, code: str) -> None:
        await self.store.delete(code)
        self.forget(code)

    def forget(self, code: str) -> None:
        """Send away, on every server, whoever is at a table that has left the store."""
        if table := self._tables.get(code):
            table.end(Refusal("no-table"))
        self.services.notices.send(Changed(code, None))

    def say(self, table: LiveTable, seat: int, phrase: str) -> None:
        """Pass a phrase on. Every server's bots hear it, since any may move, and ours answer."""
        answers = table.hear(seat, phrase)
        self.services.notices.send(Said(table.state.code, seat, phrase))
        for bot_seat, answer in answers.items():
            self.say(table, bot_seat, answer)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Listen to other servers and do the housekeeping, until the block ends."""
        timings = self.services.timings
        self.services.notices.listen(self._hear)
        self._start(every(timings.heal, self._heal))
        self._start(every(timings.lease / 3, self._tidy))
        try:
            yield
        finally:
            for chore in self._chores:
                chore.cancel()
            for table in self._tables.values():
                table.end(_left_memory())

    def _start(self, work: Awaitable[None]) -> None:
        chore = asyncio.ensure_future(work)
        self._chores.add(chore)
        chore.add_done_callback(self._chores.discard)

    def _hear(self, server: str, notice: Notice) -> None:
        table = self._tables.get(notice.code)
        if table is None or table.ended:
            return
        if isinstance(notice, Present):
            table.audience.hear(server, notice)
        elif isinstance(notice, Said):
            table.hear(notice.seat, notice.phrase)
        elif notice.revision is None or notice.revision > table.state.revision:
            self._start(table.catch_up())

    async def _heal(self) -> None:
        """Find the changes whose notice got lost, or that had none."""
        tables = {code: table for code, table in self._tables.items() if not table.ended}
        known = {code: table.state.revision for code, table in tables.items()}
        for code in await self.store.outdated(known):
            # If the table has moved since we asked, the news was most likely our own.
            if tables[code].state.revision == known[code] and not tables[code].is_busy:
                await tables[code].catch_up()

    async def _tidy(self) -> None:
        """Let idle tables leave memory, and see who is at the others and whether they play."""
        idle_since = time.monotonic() - self.services.timings.idle
        for code in list(self._tables):
            await asyncio.sleep(0)  # Thousands of tables at once would hold up moves.
            table = self._tables[code]
            audience = table.audience
            in_use = audience.watchers or table.is_busy or audience.used_at > idle_since
            if table.ended or not in_use:
                table.end(_left_memory())
                del self._tables[code]
            else:
                audience.check_presence()


def _left_memory() -> Refusal:
    return Refusal("not-stored", "The table has just left memory. Try again.")


async def every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            with suppress(Unavailable):
                await chore()
        except Exception:
            log.exception("Housekeeping failed, and will be tried again.")
        await asyncio.sleep(seconds)
