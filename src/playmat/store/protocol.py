"""What tables need of a store. A table is a numbered list of changes, which only ever grows."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol

from msgspec import Struct

from playmat.core.errors import PlaymatError


class Unavailable(PlaymatError):
    """The store is full, locked or away. The same call may work later."""


class Change(Struct, frozen=True):
    # Counts a table's changes, from 0.
    revision: int
    # Counts its decisions, this change's included.
    version: int
    # The game's new lines, with a newline between them.
    lines: str
    # Who sits where, as JSON, if that has changed.
    roster: str | None


class StoredTable(NamedTuple):
    game: str
    # Only the first release stored a table with none.
    edition_id: str | None
    changes: list[Change]


class StoredEdition(NamedTuple):
    id: str
    json: str


class Store(Protocol):
    """Keeps tables. A write returns once it would survive a crash, and may raise Unavailable."""

    # Whether `notify` reaches the other users of this store.
    carries_notices: bool

    async def create(self, code: str, game: str, edition: StoredEdition, first: Change) -> bool:
        """Add a table. Returns False if a table or a class has the code."""

    async def append(self, code: str, change: Change) -> bool:
        """Add a change. Returns False if its revision is taken, or the table is gone."""

    async def load(self, code: str, start: int = 0) -> StoredTable | None:
        """Read a table with its changes from revision `start` on. None means no such table."""

    async def edition(self, edition_id: str) -> str | None:
        """Read an edition's JSON."""

    async def outdated(self, known: Mapping[str, int]) -> list[str]:
        """Name the tables whose last revision isn't the one known for them, or that are gone."""

    async def delete(self, code: str) -> None:
        """Remove a table, and its edition if no other table has that."""

    async def check(self) -> None:
        """Raise Unavailable if nothing can be read."""

    def notify(self, notice: str) -> None:
        """Send a notice of under 8,000 bytes to every listener. It may get lost."""

    def listen(self, hear: Callable[[str], None]) -> None:
        """Have `hear` called on this event loop with each notice, our own too."""
