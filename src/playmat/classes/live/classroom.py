"""A class in use. It stores each change, then applies it, then brings its tables in line."""

import asyncio
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import partial

import msgspec
from msgspec.structs import replace

from playmat.classes.live.roll_call import RollCall
from playmat.classes.state import snapshots
from playmat.classes.state.classroom import Classroom, Command, Update
from playmat.classes.state.joining import NoteTeacher
from playmat.classes.state.register import Register, Sitting
from playmat.classes.state.rosters import FollowRegister, first_roster
from playmat.core.editions.loading import Edition
from playmat.core.state import Json
from playmat.store.class_protocol import ClassStore, NewTable, StoredClass
from playmat.store.protocol import Unavailable
from playmat.tables.live.editions import as_stored
from playmat.tables.live.registry import CODE_ATTEMPTS, TableRegistry
from playmat.tables.live.table import LiveTable
from playmat.tables.refusals import Refusal, damage_refused
from playmat.tables.state.commands import Open
from playmat.tables.state.moves import TimeIsUp

# The teacher's page calls all the time, so only one call in this many seconds is stored.
_NOTE_TEACHER_AFTER = 60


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

    async def saw(self, key: str | None) -> None:
        """Note that a pupils' device or the teacher is there."""
        state, register = self.state, self.state.register
        if device := register.device_with(key):
            self.roll_call.saw(device, register.devices)
        elif key == register.teacher:
            now = state.clock()
            if now - max(register.opened_at, register.teacher_seen_at) > _NOTE_TEACHER_AFTER:
                with suppress(Unavailable):
                    await self.submit(NoteTeacher())
            state.teacher_seen_at = now

    def away(self) -> set[int]:
        return self.roll_call.away(self.state)

    def snapshot(self, key: str | None) -> Json:
        state = self.state
        heading = snapshots.heading(state, key)
        if device := state.register.device_with(key):
            return heading | snapshots.for_pupils(state, device)
        if key != state.register.teacher:
            return heading
        long_ago = time.monotonic() - self._registry.services.timings.stuck
        slow = {code for code, table in self.tables.items() if table.audience.moved_at < long_ago}
        return heading | snapshots.for_teacher(state, self.away(), slow)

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
            work = partial(_edition_for, state, register.only, with_bots)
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
        gone = _names_in(state.register) - _names_in(register)
        if not await self._store.save(state.code, update.revision, json, tables, gone):
            return False
        if update.revision > state.revision:  # A reader may have seen it, and more, in the store.
            state.apply(update)
        return True

    async def read_news(self) -> bool:
        """Take in what has been stored elsewhere, and say whether this server was behind."""
        known = self.state.revision
        stored = await self._store.load(self.state.code, known)
        if stored is None:
            raise Refusal("no-class")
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

    async def settle_table(self, table: LiveTable) -> None:
        """Bring one table in line. An earlier game's table waits for this until it is visited."""
        await self.settle()
        if table.state.code not in self.tables:
            async with self._lock:
                await _follow(self.state.register, {table.state.code: table})

    async def _bring_tables_in_line(self) -> None:
        while (register := self.state.register) is not self._followed:
            earlier = self.tables  # A table that its pupils have just left must hear of that too.
            await self._find_tables(fresh=True)
            has_changed = await _follow(register, earlier | self.tables)
            self._followed = register
            if has_changed:  # Another server may have been at the same work with a later register.
                await self.read_news()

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


async def _follow(register: Register, tables: Mapping[str, LiveTable]) -> bool:
    """Bring the tables in line with the register, and say whether one had to change."""
    pupils, has_changed = register.pupils_by_id(), False
    for sitting in register.sittings:
        table = tables.get(sitting.code)
        if table and not table.ended:
            revision = table.state.revision
            await table.submit(FollowRegister(register, sitting, pupils))
            await table.submit(TimeIsUp())
            has_changed |= table.state.revision != revision
    return has_changed


def _names_in(register: Register) -> set[str]:
    return {pupil.name for pupil, _ in register.pupils()}


def _edition_for(state: Classroom, only: tuple[int, ...] | None, with_bots: bool) -> Edition:
    edition = state.edition if only is None else state.quiz.with_only(state.edition, only)
    return state.game.editions.for_bots(edition) if with_bots else edition


def read_update(code: str, stored: StoredClass) -> Update:
    with damage_refused(code, "class"):
        register = msgspec.json.decode(stored.register or "", type=Register)
    # Playmat 0.2 stored claims without names. Their devices have to ask again.
    claims = tuple(claim for claim in register.claims if claim.names)
    return Update(stored.revision, replace(register, claims=claims))
