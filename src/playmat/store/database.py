"""What the SQL store asks of a database."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from playmat.core.errors import PlaymatError

Row = tuple[Any, ...]
# SQL with `?` for each value, and the values.
Statement = tuple[str, Sequence[Any]]

# How many seconds a statement waits for a lock or a connection.
PATIENCE = 2.0


class BadDatabase(PlaymatError):
    """The database can't be used at all, and was left untouched."""


class Conflict(Exception):
    """A key was taken, or what it refers to is gone. Nothing was written."""


class Database(Protocol):
    """Runs SQL. Its calls block, may come from any thread, and raise Unavailable or Conflict."""

    # How many threads may write at once to any purpose.
    writers: int
    # Whether notices reach other servers.
    carries_notices: bool

    def read(self, sql: str, values: Sequence[Any] = ()) -> list[Row]: ...

    def write(self, *statements: Statement) -> None:
        """Run all of the statements or none, and return once that is on disk."""

    def size(self) -> int:
        """Return how many bytes Playmat's rows take."""

    def empty_log(self) -> None:
        """Clear deleted rows out of the database's log, as far as that is up to us."""

    def notify(self, payloads: Sequence[str]) -> None:
        """Tell every listener, this server's too. A notice may get lost."""

    def listen(self, hear: Callable[[str], None]) -> None:
        """Call `hear` with each notice from now on, in another thread."""

    def close(self) -> None: ...
