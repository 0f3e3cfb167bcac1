"""What classes need of a store. A class is one document, its register, and the tables it owns."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

from playmat.store.protocol import Change, StoredEdition


class StoredClass(NamedTuple):
    game: str
    edition_id: str
    revision: int
    # None if the caller has this revision already.
    register: str | None


class NewTable(NamedTuple):
    code: str
    game: str
    edition: StoredEdition
    first: Change


class ClassStore(Protocol):
    """Keeps classes, with their tables where the `Store` finds them, and as safely."""

    async def create(self, code: str, game: str, edition: StoredEdition, register: str) -> bool:
        """Add a class at revision 0. Returns False if a class or a table has the code."""

    async def save(
        self,
        code: str,
        revision: int,
        register: str,
        tables: Sequence[NewTable],
        gone: Collection[str],
    ) -> bool:
        """Replace the register and add the tables, wholly or not at all.

        The names in `gone` are wiped from all that the class's tables have stored.
        Returns False if the revision or a table's code is taken, or the class is gone.
        """

    async def load(self, code: str, known: int = -1) -> StoredClass | None:
        """Read a class, of which the caller has revision `known`. None means no such class."""

    async def codes(self) -> list[str]:
        """List all classes."""

    async def delete(self, code: str) -> None:
        """Remove a class with its tables."""

    async def delete_unchanged_since(self, moment: float) -> None:
        """Remove the classes that haven't changed since then, nor has any of their tables."""
