"""The parts that every call needs, and the way to a table."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from playmat.service.cache import SharedResults
from playmat.service.limits import Limits
from playmat.tables.codes import device_of
from playmat.tables.live.registry import TableRegistry
from playmat.tables.live.table import LiveTable
from playmat.tables.refusals import Refusal
from playmat.tables.state.table import Table

_LOOK_BACK_BYTES = 64 * 2**20


@dataclass(frozen=True)
class Caller:
    # None is a spectator.
    token: str | None = field(default=None, repr=False)
    # Rate limits count for each address.
    address: str = ""
    # Whether this is the browser that Playmat itself opened.
    is_owner: bool = False


@dataclass(frozen=True)
class Service:
    """Use it inside `async with service.tables.running()`."""

    tables: TableRegistry
    limits: Limits = field(default_factory=lambda: Limits(enabled=False))
    # The languages that the page has texts in.
    languages: Sequence[str] = ("en",)
    look_backs: SharedResults = field(default_factory=lambda: SharedResults(_LOOK_BACK_BYTES))

    async def visit(self, caller: Caller, code: str, fresh: bool = True) -> "Visit":
        """Bring a spectator, or a device that belongs there, to the table with that code."""
        device = None if caller.token is None else device_of(caller.token)
        self.limits.messages.spend(caller.address)
        try:
            table = await self.tables.find(code, fresh)
            if device and device not in table.state.roster.devices():
                await table.refresh()  # It may have just joined through another server.
        except Refusal as refusal:
            if refusal.name == "no-table":
                self.limits.wrong_codes.spend(caller.address)
            raise
        if device not in table.state.roster.devices():
            # After too many wrong codes a right one is refused too, or the guessing could go on.
            self.limits.wrong_codes.check(caller.address)
            table.state.admit(device)
        table.audience.asked(device)
        return Visit(self, caller, table, device)


@dataclass(frozen=True)
class Visit:
    """A caller who has been let in to a table."""

    service: Service
    caller: Caller
    table: LiveTable
    # None is a spectator.
    device: str | None

    @property
    def state(self) -> Table:
        return self.table.state
