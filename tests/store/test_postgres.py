"""What the code assumes of PostgreSQL and psycopg, checked against the real ones."""

import queue
import traceback
from contextlib import closing

import msgspec
import pytest

from playmat.store.database import BadDatabase
from playmat.store.protocol import Unavailable
from playmat.store.sql import open_database
from playmat.tables.codes import device_of
from playmat.tables.live.notices import Present
from playmat.tables.state.claims import MAX_CLAIMS
from tests.support.client import until
from tests.support.postgres import PASSWORD

LISTENERS = "FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND datname = current_database()"


def test_the_largest_notice_arrives_also_after_the_listener_was_lost(postgres):
    url = postgres.new_database()
    devices = {device_of(str(n)): -123456.78 for n in range(1 + 6 + MAX_CLAIMS)}
    largest = msgspec.json.encode(("s" * 12, 10**12, Present("CD2FH6", devices, True))).decode()
    heard = queue.Queue()
    with closing(open_database(url)) as database:
        database.listen(heard.put)
        [(first,)] = until(lambda: postgres.query(url, f"SELECT pid {LISTENERS}"))
        postgres.query(url, f"SELECT pg_terminate_backend({first})")
        until(
            lambda: postgres.query(
                url, f"SELECT 1 {LISTENERS} AND pid <> {first} AND state = 'idle'"
            )
        )

        database.notify([largest, "next"])
        assert [heard.get(timeout=30), heard.get(timeout=30)] == [largest, "next"]
        with pytest.raises(Unavailable):
            database.notify(["x" * 8000])


def test_commits_are_synchronous_whatever_the_database_prefers(postgres):
    url = postgres.new_database()
    postgres.query(url, f"ALTER DATABASE {url.rpartition('/')[2]} SET synchronous_commit = off")
    with closing(open_database(url)) as database:
        assert database.read("SHOW synchronous_commit") == [("on",)]


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgresql://playmat:wrong-sesame@127.0.0.1:PORT/postgres", "authentication failed"),
        (f"postgresql://playmat:{PASSWORD}@127.0.0.1:PORT/missing", "does not exist"),
        ("postgresql://playmat:100%sesame@127.0.0.1:PORT/postgres", "malformed"),
        ("postgresql://playmat:open@sesame@127.0.0.1:PORT/postgres", "malformed"),
        ("postgresql://playmat:open/sesame@127.0.0.1:PORT/postgres", "malformed"),
        ("postgresql://playmat:sesame@[::1/postgres", "malformed"),
        ("postgresql://playmat:sesame@127.0.0.1:PORT/postgres?colour=red", "malformed"),
        ("postgresql:/playmat:sesame@127.0.0.1:PORT/postgres", "malformed"),
        ("postgresql://127.0.0.1:sesame/postgres", "can't be used"),
    ],
)
def test_the_password_reaches_no_message_and_no_log(postgres, caplog, url, cause):
    with pytest.raises(BadDatabase, match=cause) as refused:
        open_database(url.replace("PORT", str(postgres.port)))
    assert "sesame" not in "".join(traceback.format_exception(refused.value, limit=0)) + caplog.text
