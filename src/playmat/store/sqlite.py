"""One file, and nothing to set up."""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from playmat.store import schema
from playmat.store.database import PATIENCE, BadDatabase, Conflict, Row, Statement
from playmat.store.protocol import Unavailable

# Marks the file as ours, in its header.
APPLICATION_ID = int.from_bytes(b"PMAT")
_MAGIC = b"SQLite format 3\0"


class Sqlite:
    writers = 1
    carries_notices = False

    def __init__(self, path: Path) -> None:
        self._path = path.absolute()
        self._name = f"The file {str(path)!r}"
        try:
            self._look_before_touching()
            self._writer = self._connect()
            self._migrate()
            # With its own connection, a read never waits for a commit or a lock.
            self._reader = self._connect()
        except OSError as error:
            raise BadDatabase(f"{self._name} can't be opened: {error.strerror}.") from None
        except sqlite3.Error as error:
            raise BadDatabase(f"{self._name} can't be used as a database: {error}.") from None
        self._reading = threading.Lock()

    def _look_before_touching(self) -> None:
        if not self._path.exists():
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.touch(mode=0o600)  # It holds every face-down card.
        with self._path.open("rb") as file:
            if file.read(len(_MAGIC)) not in (b"", _MAGIC):
                raise BadDatabase(f"{self._name} is not a database. Choose another with --db.")
        # On closing, a writer would fold a waiting log into the file, and a reader would leave
        # an empty log beside it.
        mode = "ro" if Path(f"{self._path}-wal").exists() else "rw"
        with closing(sqlite3.connect(f"{self._path.as_uri()}?mode={mode}", uri=True)) as connection:
            self._missing_statements(connection)

    def _missing_statements(self, connection: sqlite3.Connection) -> list[str]:
        owner, version, objects = connection.execute(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if owner != APPLICATION_ID and (owner or version or objects):
            raise BadDatabase(
                f"{self._name} is another program's database. Choose another with --db."
            )
        return schema.statements_after(version, self._name)

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self._path, timeout=PATIENCE, isolation_level=None, check_same_thread=False
        )
        # Damaged text is then one table's problem. Python's own error would quote its cards.
        connection.text_factory = lambda raw: raw.decode(errors="replace")
        _use_write_ahead_log(connection)
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # On macOS, a plain fsync promises too little.
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA secure_delete = ON")  # Deleted names don't linger in the file.
        return connection

    def _migrate(self) -> None:
        if not self._missing_statements(self._writer):
            return
        with self._transaction():
            # Asked again under the lock, since another server may be starting too.
            for statement in self._missing_statements(self._writer):
                self._writer.execute(statement.replace("/* WITHOUT ROWID */", "WITHOUT ROWID"))
            self._writer.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            self._writer.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        self._writer.execute("BEGIN IMMEDIATE")
        with self._writer:
            yield

    def read(self, sql: str, values: Sequence[Any] = ()) -> list[Row]:
        with self._reading, _plain_errors():
            return self._reader.execute(sql, values).fetchall()

    def write(self, *statements: Statement) -> None:
        with _plain_errors():
            if len(statements) == 1:  # It is its own transaction, in a third of the calls.
                self._writer.execute(*statements[0])
                return
            with self._transaction():
                for statement in statements:
                    self._writer.execute(*statement)

    def size(self) -> int:
        [(size,)] = self.read(
            "SELECT (page_count - freelist_count) * page_size "
            "FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        )
        return int(size)

    def empty_log(self) -> None:
        # A backup that is reading must not hold up moves. The log is then overwritten later.
        with _plain_errors():
            self._writer.execute("PRAGMA busy_timeout = 50")
            try:
                self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                self._writer.execute(f"PRAGMA busy_timeout = {int(PATIENCE * 1000)}")

    def notify(self, payloads: Sequence[str]) -> None:
        """Do nothing. SQLite has no notices, so a second server finds changes by asking."""

    def listen(self, hear: Callable[[str], None]) -> None:
        """Do nothing, since SQLite has no notices."""

    def close(self) -> None:
        self._reader.close()
        self._writer.close()


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """Switch the log on. SQLite doesn't wait for this lock, and two servers may start together."""
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError:
        raise Conflict from None
    except sqlite3.Error as error:
        # The low byte is the kind of error. Python's own errors have no code.
        kind = getattr(error, "sqlite_errorcode", 0) & 0xFF
        causes = {
            sqlite3.SQLITE_BUSY: "Another program has locked the server's database.",
            sqlite3.SQLITE_FULL: "The server's disk is full.",
            sqlite3.SQLITE_IOERR: "The server's disk is full or failing.",
        }
        raise Unavailable(causes.get(kind, f"The server's database failed: {error}.")) from None
