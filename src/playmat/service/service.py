"""The parts that every call needs, and the way to a table or a class."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass, field

from playmat.classes.live.classroom import LiveClass
from playmat.classes.live.registry import ClassRegistry
from playmat.classes.state.classroom import Classroom
from playmat.service.albums import Albums
from playmat.service.limits import Limits
from playmat.tables.codes import device_of
from playmat.tables.live.registry import TableRegistry, every
from playmat.tables.live.table import LiveTable
from playmat.tables.refusals import Refusal, not_allowed
from playmat.tables.state.table import Table

_REPLAY_CACHE_BYTES = 64 * 2**20
_HOUR = 3600


@dataclass(frozen=True)
class Caller:
    # None is a spectator.
    token: str | None = field(default=None, repr=False)
    # Rate limits count for each address.
    address: str = ""
    # Whether this is the browser that Playmat itself opened.
    is_owner: bool = False
    # Whether it has come through the tunnel, to which no class is known.
    is_far_away: bool = False
    # The hash of the cookie that names this browser's album.
    album: str | None = field(default=None, repr=False)


class SharedResults:
    """Makes a slow result once for all who ask, and keeps the newest that fit into `room` bytes."""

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


@dataclass(frozen=True)
class Service:
    """Use it inside `async with service.running()`."""

    tables: TableRegistry
    limits: Limits = field(default_factory=lambda: Limits(enabled=False))
    replays: SharedResults = field(default_factory=lambda: SharedResults(_REPLAY_CACHE_BYTES))
    # None where there is no server for pupils to join.
    classes: ClassRegistry | None = None
    # None where the device's own copy of its album is the only one.
    albums: Albums | None = None

    @asynccontextmanager
    async def running(self, keep_days: int | None = None) -> AsyncIterator[None]:
        """Do the housekeeping until the block ends."""
        async with self.tables.running(), self.classes.running() if self.classes else nullcontext():
            deleting = asyncio.create_task(self._keep_for(keep_days)) if keep_days else None
            try:
                yield
            finally:
                if deleting:
                    deleting.cancel()

    async def _keep_for(self, days: int) -> None:
        await every(_HOUR, lambda: self.delete_old(time.time() - days * 24 * _HOUR))

    async def delete_old(self, moment: float) -> None:
        """Delete the classes, tables and copies that haven't been used since then."""
        if self.classes:
            await self.classes.store.delete_unchanged_since(moment)
        if self.albums:
            await self.albums.store.delete_unchanged_since(moment)

    async def visit(self, caller: Caller, code: str, fresh: bool = True) -> "Visit":
        """Bring a spectator, or a device that belongs there, to the table with that code."""
        device = None if caller.token is None else device_of(caller.token)
        self.limits.messages.spend(caller.address)
        try:
            table = await self.tables.find(code, fresh)
            if caller.is_far_away and table.state.roster.class_code:
                raise Refusal("no-table")
            if device and device not in table.state.roster.devices():
                await table.refresh()  # It may have just joined through another server.
        except Refusal as refusal:
            if refusal.name == "no-table":
                self.limits.wrong_codes.spend(caller.address)
            raise
        if table.state.roster.class_code:
            return await self._visit_class_table(caller, table)
        if device not in table.state.roster.devices():
            # After too many wrong codes a right one is refused too, or the guessing could go on.
            self.limits.wrong_codes.check(caller.address)
            table.state.admit(device)
        table.audience.asked(device)
        return Visit(self, caller, table, device)

    async def _visit_class_table(self, caller: Caller, table: LiveTable) -> "Visit":
        """Let in only the class's own. One who has no seat at this table is a spectator."""
        in_class = await self.visit_class(caller, table.state.roster.class_code or "")
        in_class.require_member()
        await in_class.live.settle_table(table)
        device = in_class.key if in_class.key in table.state.roster.devices() else None
        table.audience.asked(device)
        return Visit(self, caller, table, device, in_class)

    async def visit_class(self, caller: Caller, code: str, attended: bool = True) -> "ClassVisit":
        """Bring a visitor, or a device that belongs there, to the class with that code.

        Unless the call is `attended`, it doesn't count as somebody being there.
        """
        key = None if caller.token is None else device_of(caller.token)
        self.limits.messages.spend(caller.address)
        try:
            found = await self.require_classes().find(code)
        except Refusal as refusal:
            if refusal.name == "no-class":
                self.limits.wrong_codes.spend(caller.address)
            raise
        if not found.state.register.knows(key):
            self.limits.wrong_codes.check(caller.address)
        # Pupils ask often, and need nothing of the tables that a notice doesn't bring.
        await found.settle(fresh=key == found.state.register.teacher)
        if key and not found.state.register.knows(key):
            raise Refusal("bad-token", "This device has no place in this class.")
        if attended:
            await found.saw(key)
        return ClassVisit(self, caller, found, key)

    def require_classes(self) -> ClassRegistry:
        if self.classes is None:
            raise Refusal("not-found", "Classes need a Playmat server.")
        return self.classes


@dataclass(frozen=True)
class Visit:
    """A caller who has been let in to a table."""

    service: Service
    caller: Caller
    table: LiveTable
    # None is a spectator.
    device: str | None
    # The caller's visit to the class that owns the table, if one does.
    in_class: "ClassVisit | None" = None

    @property
    def state(self) -> Table:
        return self.table.state


@dataclass(frozen=True)
class ClassVisit:
    """A caller who has been let in to a class."""

    service: Service
    caller: Caller
    live: LiveClass
    # The hash of the caller's token. None is a visitor.
    key: str | None

    @property
    def state(self) -> Classroom:
        return self.live.state

    def require_member(self) -> None:
        if not self.state.register.has_member(self.key):
            raise not_allowed("Only the class's teacher and pupils can see that.")

    def require_teacher(self) -> None:
        if self.key != self.state.register.teacher:
            raise not_allowed("Only the teacher can do that.")
