"""A class in use. It stores each change, then applies it, then brings its tables in line."""

import asyncio
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import partial

import msgspec

from playmat.classes.live.roll_call import RollCall
from playmat.classes.refusals import no_class
from playmat.classes.state import snapshots
from playmat.classes.state.classroom import Classroom, Command, Update
from playmat.classes.state.register import Register, Sitting
from playmat.classes.state.rosters import FollowRegister, first_roster
from playmat.core.game import Edition, Game
from playmat.core.state import Json
from playmat.store.class_protocol import ClassStore, NewTable, StoredClass
from playmat.store.protocol import Unavailable
from playmat.tables.live.damage import damage_refused
from playmat.tables.live.editions import as_stored
from playmat.tables.live.registry import CODE_ATTEMPTS, TableRegistry
from playmat.tables.live.table import LiveTable
from playmat.tables.refusals import Refusal
from playmat.tables.state.commands import Open
from playmat.tables.state.last_round import TimeIsUp


class LiveClass:
    def __init__(self, state: Classroom, store: ClassStore, registry: TableRegistry) -> None:
        self.state = state
        self.roll_call = RollCall(state.code, registry.services)
        self.tables: dict[str, LiveTable] = {}
        self.used_at = time.monotonic()
        self._store = store
        self._registry = registry
        self._lock = asyncio.Lock()
        # The register that the tables are known to be in line with.
        self._followed: Register | None = None
        self._lost_tables: set[str] = set()

    def saw(self, key: str | None) -> None:
        if device := self.state.register.device_with(key):
            self.roll_call.saw(device, self.state.register.devices)

    def snapshot(self, key: str | None) -> Json:
        state = self.state
        heading = snapshots.heading(state, key)
        if key and heading["role"] in ("pupil", "claimant"):
            return heading | snapshots.for_member(state, key)
        away = self.roll_call.away(state)
        if heading["role"] == "visitor":
            return heading | snapshots.for_visitor(state, away)
        long_ago = time.monotonic() - self._registry.services.timings.stuck
        slow = {code for code, table in self.tables.items() if table.audience.moved_at < long_ago}
        return heading | snapshots.for_teacher(state, away, slow)

    async def submit(self, command: Command) -> None:
        """Carry out a command. If another server was quicker, catch up and decide again."""
        async with self._lock:
            attempts = 0
            while attempts < CODE_ATTEMPTS:
                await self._find_tables(fresh=True)
                update = self.state.decide(command)
                if update is None or await self._save(update):
                    await self._bring_tables_in_line()
                    return
                if not await self.read_news():  # Then a new table's code was taken.
                    attempts += 1
            raise Unavailable("The server's database refused the change.")

    async def _save(self, update: Update) -> bool:
        """Store the register together with its new tables, so that no crash leaves half a start."""
        state, register = self.state, update.register
        tables = []
        pupils = register.pupils_by_id()
        for with_bots in {None in sitting.pupils for sitting in update.new_sittings}:
            work = partial(_edition_for, state.game, state.edition, register.only, with_bots)
            edition = await self._registry.workers.editions(work)
            stored = as_stored(edition)
            for sitting in update.new_sittings:
                if (None in sitting.pupils) == with_bots:
                    roster = first_roster(state, register, sitting, edition, pupils)
                    blank = self._registry.blank_table(sitting.code, state.game, edition)
                    first = blank.decide(Open(roster))
                    assert first
                    tables.append(NewTable(sitting.code, state.game.name, stored, first.change))
        json = msgspec.json.encode(register).decode()
        if not await self._store.save(state.code, update.revision, json, tables):
            return False
        if update.revision > state.revision:  # A reader may have seen it, and more, in the store.
            state.apply(update)
        return True

    async def read_news(self) -> bool:
        """Take in what has been stored elsewhere, and say whether this server was behind."""
        known = self.state.revision
        stored = await self._store.load(self.state.code, known)
        if stored is None:
            raise no_class()
        if stored.revision == known:
            return False
        # An older revision is news too if the database was put back, but not if we were overtaken.
        if stored.revision > self.state.revision or self.state.revision == known:
            self.state.apply(read_update(self.state.code, stored))
        return True

    async def settle(self, fresh: bool = False) -> None:
        """Find the tables, and finish what a crash or another server may have left undone."""
        if self._followed is self.state.register:
            await self._find_tables(fresh)
        if self._followed is not self.state.register:
            async with self._lock:
                await self._bring_tables_in_line()

    async def _bring_tables_in_line(self) -> None:
        while (register := self.state.register) is not self._followed:
            # A table that its pupils have just left must hear of that too, and so must every
            # earlier table of a pupil who has just been removed.
            earlier = self.tables | await self._tables_of(self._sittings_of_removed(register))
            await self._find_tables(fresh=True)
            tables, pupils = earlier | self.tables, register.pupils_by_id()
            has_changed = False
            for sitting in register.sittings:
                if table := tables.get(sitting.code):
                    has_changed |= await _follow(table, FollowRegister(register, sitting, pupils))
            self._followed = register
            if has_changed:  # Another server may have been at the same work with a later register.
                await self.read_news()

    def _sittings_of_removed(self, register: Register) -> list[Sitting]:
        before = self._followed.pupils_by_id() if self._followed else {}
        removed = before.keys() - register.pupils_by_id().keys()
        return [sitting for sitting in register.sittings if not removed.isdisjoint(sitting.pupils)]

    async def _find_tables(self, fresh: bool) -> None:
        register = None
        while register is not self.state.register:
            register = self.state.register
            tables = await self._tables_of(register.current_sittings())
            if fresh and tables:
                known = {code: table.state.revision for code, table in tables.items()}
                with suppress(Unavailable):
                    for code in await self._registry.store.outdated(known):
                        await tables[code].catch_up()
        self.tables = {code: table for code, table in tables.items() if not table.ended}
        self.state.tables = {code: table.state for code, table in self.tables.items()}

    async def _tables_of(self, sittings: Iterable[Sitting]) -> dict[str, LiveTable]:
        tables = {}
        for code in (one.code for one in sittings if one.code not in self._lost_tables):
            try:
                tables[code] = await self._registry.find(code, fresh=False)
            except Refusal as refusal:
                if refusal.name not in ("no-table", "damaged-table"):
                    raise
                self._lost_tables.add(code)
        return tables


async def _follow(table: LiveTable, command: FollowRegister) -> bool:
    """Say whether the table had to change."""
    revision = table.state.revision
    if not table.ended:
        await table.submit(command)
        await table.submit(TimeIsUp())
    return table.state.revision != revision


def _edition_for(
    game: Game, edition: Edition, only: tuple[int, ...] | None, with_bots: bool
) -> Edition:
    assert game.quiz
    if only is not None:
        edition = game.quiz.with_only(edition, only)
    return game.workshop.for_bots(edition) if with_bots else edition


def read_update(code: str, stored: StoredClass) -> Update:
    with damage_refused(code, "class"):
        return Update(stored.revision, msgspec.json.decode(stored.register or "", type=Register))
