"""One database for any number of servers."""

import logging
import re
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg_pool import ConnectionPool

from playmat.store import schema
from playmat.store.database import PATIENCE, BadDatabase, Conflict, Row, Statement
from playmat.store.protocol import Unavailable

CHANNEL = "playmat"
_MIGRATION_LOCK = int.from_bytes(b"PMAT")
# The URL may override these. Without them, a database that vanishes is waited for for minutes.
_DEFAULTS = {
    "application_name": "playmat",
    "connect_timeout": 3,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 6000,
}
_BAD_URL = (
    "The database URL is malformed. Write it as postgresql://USER:PASSWORD@HOST:PORT/DATABASE, "
    "with signs such as @ / % in the password percent-encoded."
)

Connection = psycopg.Connection[Row]


class Postgres:
    writers = 4
    carries_notices = True

    def __init__(self, url: str) -> None:
        # Their messages quote parts of the URL.
        logging.getLogger("psycopg").setLevel(logging.CRITICAL)
        self._options = _read_url(url)
        self._closing = threading.Event()
        self._listener: threading.Thread | None = None
        try:
            with self._connect() as connection:
                _check_encoding(connection)
                _migrate(connection)
        except (psycopg.Error, UnicodeError) as error:
            raise BadDatabase(f"PostgreSQL can't be used: {_cause(error)}.") from None
        self._pool: ConnectionPool[Connection] = ConnectionPool(
            kwargs=self._options,
            min_size=1,
            max_size=2 * self.writers,
            configure=_configure,
            timeout=PATIENCE,
            # The pool doubles its pause after each failure. Starting afresh keeps that short.
            reconnect_timeout=1,
            open=True,
        )

    def _connect(self) -> Connection:
        return psycopg.connect(**self._options)

    @contextmanager
    def _connection(self) -> Iterator[Connection]:
        try:
            with self._pool.connection() as connection:
                yield connection
        except psycopg.IntegrityError:
            raise Conflict from None
        except psycopg.errors.DiskFull:
            raise Unavailable("The database's disk is full.") from None
        except (psycopg.errors.LockNotAvailable, psycopg.errors.QueryCanceled):
            raise Unavailable("The server's database is locked or too busy.") from None
        except psycopg.OperationalError:
            self._pool.check()  # The idle connections are most likely dead too.
            raise Unavailable("The server can't reach its database.") from None
        except psycopg.Error as error:
            raise Unavailable(f"The server's database failed ({type(error).__name__}).") from None

    def read(self, sql: str, values: Sequence[Any] = ()) -> list[Row]:
        with self._connection() as connection:
            return connection.execute(sql.replace("?", "%s"), values).fetchall()

    def write(self, *statements: Statement) -> None:
        with self._connection() as connection:
            if len(statements) == 1:  # It is its own transaction, in one round trip.
                _execute(connection, statements)
                return
            with connection.transaction():
                _execute(connection, statements)

    def size(self) -> int:
        [(size,)] = self.read(
            "SELECT sum(pg_total_relation_size(oid)) FROM pg_class "
            "WHERE relkind = 'r' AND relname ~ '^playmat_' AND pg_table_is_visible(oid)"
        )
        return int(size)

    def empty_log(self) -> None:
        """Do nothing, since PostgreSQL recycles its log by itself."""

    def notify(self, payloads: Sequence[str]) -> None:
        sql = "SELECT pg_notify(?, payload) FROM unnest(?::text[]) AS payload"
        self.read(sql, (CHANNEL, list(payloads)))

    def listen(self, hear: Callable[[str], None]) -> None:
        self._listener = threading.Thread(target=self._listen, args=(hear,), daemon=True)
        self._listener.start()

    def _listen(self, hear: Callable[[str], None]) -> None:
        """Keep listening, and connect again when need be. What is sent meanwhile is lost."""
        while not self._closing.is_set():
            with suppress(psycopg.Error), self._connect() as connection:
                connection.execute(f"LISTEN {CHANNEL}")
                self._pool.check()  # After a restart, each dead connection would refuse a move.
                while not self._closing.is_set():
                    for notice in connection.notifies(timeout=0.25):
                        hear(notice.payload)
            self._closing.wait(0.5)

    def close(self) -> None:
        self._closing.set()
        self._pool.close()
        if self._listener:
            self._listener.join(PATIENCE)


def _read_url(url: str) -> dict[str, Any]:
    try:
        options = conninfo_to_dict(url)
    except (psycopg.Error, UnicodeError):
        raise BadDatabase(_BAD_URL) from None
    # With a bare @ or / in the password, the rest of it is taken for the host or the database.
    if any("@" in str(options.get(key, "")) for key in ("host", "port", "dbname")):
        raise BadDatabase(_BAD_URL)
    return {**_DEFAULTS, **options, "client_encoding": "UTF8", "autocommit": True}


def _cause(error: Exception) -> str:
    """Say why connecting failed, without the parts that quote the URL."""
    sentence = str(error).partition("\n")[0].rpartition("failed: ")[2]
    sentence = re.sub(r"""(["']).*\1""", "…", sentence)
    return " ".join(sentence.removeprefix("FATAL:").split())


def _configure(connection: Connection) -> None:
    connection.execute(f"SET lock_timeout = {int(PATIENCE * 1000)}")
    connection.execute(f"SET statement_timeout = {int(3 * PATIENCE * 1000)}")
    # A move must be on disk when it is answered. A stricter setting is left as it is.
    connection.execute(
        "SELECT set_config('synchronous_commit', 'on', false) "
        "WHERE current_setting('synchronous_commit') = 'off'"
    )


def _execute(connection: Connection, statements: Sequence[Statement]) -> None:
    for sql, values in statements:
        connection.execute(sql.replace("?", "%s"), values)


def _check_encoding(connection: Connection) -> None:
    """Refuse all but UTF-8, since any other would refuse some names, or store them unchecked."""
    encoding = connection.info.parameter_status("server_encoding")
    if encoding != "UTF8":
        raise BadDatabase(
            f"The PostgreSQL database's encoding is {encoding}, and Playmat needs UTF8. Create one "
            "with: createdb --encoding=UTF8 --template=template0 --locale=C --owner=ROLE NAME"
        )


def _migrate(connection: Connection) -> None:
    with connection.transaction():
        # Servers that start together queue here, and all but the first find nothing to do.
        connection.execute("SELECT pg_advisory_xact_lock(%s)", (_MIGRATION_LOCK,))
        connection.execute("CREATE TABLE IF NOT EXISTS playmat_schema (version INTEGER NOT NULL)")
        [(version,)] = connection.execute("SELECT coalesce(max(version), 0) FROM playmat_schema")
        statements = schema.statements_after(version, "The PostgreSQL database")
        for statement in statements:
            connection.execute(statement)
        if statements:
            connection.execute("INSERT INTO playmat_schema VALUES (%s)", (len(schema.MIGRATIONS),))
