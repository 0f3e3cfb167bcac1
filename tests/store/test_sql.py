"""Every test here runs against both databases."""

import asyncio
import secrets
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from playmat.store import schema
from playmat.store.class_protocol import NewTable, StoredClass
from playmat.store.class_sql import SqlClassStore
from playmat.store.database import BadDatabase
from playmat.store.protocol import Change, StoredEdition, StoredTable, Unavailable
from playmat.store.sql import SqlStore, open_database

OTHER = StoredEdition("other", "{}")
FIRST = Change(0, 0, "die 4", '{"host":"h"}')
EDITION = StoredEdition("abc", '{"name":"Wau ? %s \\u0000 🐶"}')


@pytest.fixture(params=["sqlite", "postgres"])
def place(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "tables.sqlite3")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def open_store(place):
    stores = []

    def open_one():
        stores.append(SqlStore(open_database(place)))
        return stores[-1]

    yield open_one
    for store in stores:
        store.close()


def change(revision, lines="roll"):
    return Change(revision, revision, lines, None)


@pytest.mark.anyio
async def test_a_table_comes_back_as_it_was_stored(open_store):
    store = open_store()
    assert await store.create("A", "topdog", EDITION, FIRST)
    assert await store.append("A", change(1, "roll\ndie 3"))

    other = open_store()
    changes = [FIRST, change(1, "roll\ndie 3")]
    assert await other.load("A") == StoredTable("topdog", "abc", changes)
    assert (await other.load("A", start=1)).changes == changes[1:]
    assert await other.edition("abc") == EDITION.json
    assert await other.load("B") is None


@pytest.mark.anyio
async def test_a_code_is_given_out_once(open_store):
    store = open_store()
    assert await store.create("A", "spion", OTHER, FIRST)
    assert not await store.create("A", "topdog", EDITION, FIRST)
    assert (await store.load("A")).game == "spion"
    assert await store.edition("abc") is None


@pytest.mark.anyio
async def test_of_racing_changes_exactly_one_goes_in(open_store):
    stores = [open_store(), open_store()]
    await stores[0].create("A", "spion", OTHER, FIRST)
    for revision in range(1, 11):
        racers = [change(revision, f"look {n}") for n in range(6)]
        won = await asyncio.gather(*(stores[n % 2].append("A", racers[n]) for n in range(6)))
        assert won.count(True) == 1
        assert (await stores[0].load("A", revision)).changes == [racers[won.index(True)]]


@pytest.mark.anyio
async def test_a_loser_in_a_grouped_commit_costs_the_others_nothing(open_store):
    store = open_store()
    for code in "ABCD":
        await store.create(code, "spion", OTHER, FIRST)
    await store.append("B", change(1))
    won = await asyncio.gather(*(store.append(code, change(1)) for code in "ABCXD"))
    assert won == [True, False, True, False, True]
    assert await store.outdated(dict.fromkeys("ABCD", 1)) == []


@pytest.mark.anyio
async def test_it_tells_which_tables_have_moved_on_or_gone(open_store):
    store = open_store()
    for code in "ABC":
        await store.create(code, "spion", OTHER, FIRST)
    await store.append("B", change(1))
    await store.delete("C")
    never_there = [f"X{n}" for n in range(500)]
    outdated = await store.outdated(dict.fromkeys([*never_there, *"ABC"], 0))
    assert sorted(outdated) == sorted(["B", "C", *never_there])


@pytest.mark.anyio
async def test_a_new_table_replaces_a_damaged_copy_of_its_edition(open_store):
    store = open_store()
    assert await store.create("A", "topdog", EDITION._replace(json="{"), FIRST)
    assert await store.create("B", "topdog", EDITION, FIRST)
    assert await store.edition("abc") == EDITION.json


@pytest.mark.anyio
async def test_an_edition_is_stored_once_and_goes_with_its_last_table(open_store):
    store = open_store()
    for code in "AB":
        assert await store.create(code, "topdog", EDITION, FIRST)
    await store.delete("A")
    assert await store.edition("abc") == EDITION.json
    await store.delete("B")
    assert await store.edition("abc") is None
    assert not await store.append("B", change(1))


@pytest.mark.anyio
async def test_only_tables_unchanged_for_long_are_removed(open_store, monkeypatch):
    store = open_store()
    with monkeypatch.context() as long_ago:
        long_ago.setattr(time, "time", lambda: 1000)
        await store.create("OLD", "topdog", EDITION, FIRST)
        await store.create("RESUMED", "spion", OTHER, FIRST)
    await store.append("RESUMED", change(1))
    await store.delete_unchanged_since(2000)
    assert await store.load("OLD") is None
    assert await store.edition("abc") is None
    assert len((await store.load("RESUMED")).changes) == 2


@pytest.mark.anyio
async def test_the_first_schema_is_brought_up_to_date(open_store, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(schema, "MIGRATIONS", schema.MIGRATIONS[:1])
        assert await open_store().write(
            ("INSERT INTO playmat_editions VALUES (?, ?)", EDITION),
            ("INSERT INTO playmat_tables VALUES ('A', 'topdog', 'abc')", ()),
            ("INSERT INTO playmat_changes VALUES ('A', 0, 0, 'die 4', ?, 1)", (FIRST.roster,)),
        )
    store = open_store()
    classes = SqlClassStore(store)
    assert await classes.create("B", "topdog", EDITION, "{}")
    assert await classes.save("B", 1, "[]", [NewTable("C", "topdog", EDITION, FIRST)], gone=())
    assert await classes.load("B") == StoredClass("topdog", "abc", 1, "[]")
    await classes.delete("B")
    assert await store.load("C") is None
    assert await store.load("A") == StoredTable("topdog", "abc", [FIRST])
    assert await store.edition("abc") == EDITION.json


@pytest.mark.anyio
async def test_a_later_schema_keeps_the_tables_and_shuts_out_this_version(open_store, monkeypatch):
    await open_store().create("A", "spion", OTHER, FIRST)
    with monkeypatch.context() as later:
        step = ("ALTER TABLE playmat_tables ADD COLUMN note TEXT",)
        later.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, step])
        open_store()
        assert (await open_store().load("A")).changes == [FIRST]
    with pytest.raises(BadDatabase, match="later Playmat"):
        open_store()


@pytest.mark.anyio
async def test_a_migration_that_fails_leaves_no_trace(open_store, place, monkeypatch):
    await open_store().create("A", "spion", OTHER, FIRST)
    with monkeypatch.context() as later:
        step = ("CREATE TABLE playmat_half (n INTEGER)", "DROP TABLE playmat_missing")
        later.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, step])
        with pytest.raises(BadDatabase):
            open_store()
    database = open_database(place)
    assert database.read("SELECT code FROM playmat_tables") == [("A",)]
    with pytest.raises(Unavailable):
        database.read("SELECT n FROM playmat_half")
    database.close()


def test_servers_that_start_together_migrate_once(place):
    # A second run of the migration would fail, since its tables exist.
    with ThreadPoolExecutor(4) as threads:
        databases = list(threads.map(open_database, [place] * 4))
    for database in databases:
        assert database.read("SELECT count(*) FROM playmat_changes") == [(0,)]
        database.close()


@pytest.mark.anyio
async def test_a_write_that_is_still_queued_when_the_store_closes_is_refused(open_store):
    store = open_store()
    await store.create("A", "topdog", EDITION, FIRST)
    queued = asyncio.ensure_future(store.append("A", change(1)))
    store.close()
    with pytest.raises(Unavailable, match="stopping"):
        await queued


@pytest.mark.anyio
async def test_it_knows_how_much_it_holds(open_store):
    store = open_store()
    assert not await store.holds_more_than(2**20)
    await store.create("A", "topdog", StoredEdition("large", secrets.token_hex(2**20)), FIRST)
    assert await store.holds_more_than(2**20)
