"""What albums need of a store. An entry sums up a table, and an album is a browser's entries."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol


class Scope(NamedTuple):
    """Which entries are meant. A class's tables never are."""

    # The hash of the browser's cookie.
    album: str
    # Whether it is every table that the album hasn't hidden, and not only those added to it.
    everything: bool
    # Whether it may learn the codes of unfinished tables. Every web server on the computer gets
    # the cookie, so only the owner's key allows that.
    unfinished: bool = False


class StoredEntry(NamedTuple):
    code: str
    is_over: bool
    # When the last move was stored, in seconds since 1970.
    played_at: int
    json: str


class AlbumStore(Protocol):
    """Keeps albums beside the `Store`, whose `delete` removes a table's entry too."""

    async def add(self, album: str, codes: Sequence[str]) -> None:
        """Put these tables into the album."""

    async def hide(self, album: str, code: str) -> None:
        """Take a table out of the album."""

    async def add_owner(self, album: str) -> None:
        """Note that the album is one of the computer's owner."""

    async def is_owners(self, album: str) -> bool: ...

    async def outdated(self, scope: Scope) -> list[str]:
        """Name the tables that have changed since their entry was saved, or have none yet."""

    async def save(self, code: str, revision: int, is_over: bool, json: str | None) -> None:
        """Keep a table's entry as of that revision. A damaged table's has no JSON."""

    async def entries(self, scope: Scope) -> list[StoredEntry]:
        """Read the entries, the newest first. Release 0.2 let a result outlive its table."""

    async def add_copy(self, album: str, copy_id: str, json: str) -> None:
        """Keep a copy of something from a browser's workshop. One with that id stays as it is."""

    async def copy_sizes(self, scope: Scope) -> dict[str, int]:
        """Return each copy's size in bytes, by its id. The owner's browsers share their copies."""

    async def copies(self, scope: Scope, ids: Collection[str]) -> list[str]: ...

    async def renew_copies(self, scope: Scope, removed: Collection[str]) -> None:
        """Delete these copies, and note that the others' browser has been here."""

    async def delete_unchanged_since(self, moment: float) -> None:
        """Remove the older copies, and the older tables with their names in every album."""
