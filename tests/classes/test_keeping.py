"""Finding a class again, losing nothing of it, and deleting all of it. Both databases are used."""

import asyncio
import time
from itertools import count
from pathlib import Path

import pytest

from playmat.classes.state import games
from playmat.store.protocol import Unavailable
from playmat.tables.codes import new_code
from tests.support.classes import open_class, school
from tests.support.client import ADA, BOT

pytestmark = pytest.mark.anyio

TABLES = ("classes", "registers", "tables", "changes", "editions")
DAY = 24 * 3600


@pytest.fixture(params=["sqlite", "postgres"])
def place(request, database):
    is_file = request.param == "sqlite"
    return database if is_file else request.getfixturevalue("postgres").new_database()


async def rows(client):
    read = client.service.tables.store.read
    return {name: len(await read(f"SELECT 1 FROM playmat_{name}", ())) for name in TABLES}


async def test_the_start_page_finds_a_class_only_with_its_token(client):
    lesson = await open_class(client, "Ada Ben", start=True)

    async def summary(token):
        body = {"classes": [{"code": lesson.code, "token": token}]}
        return (await client.ask("POST", "/ui/classes/remembered", body))["classes"]

    expected = {"role": "teacher", "name": "Unit 3", "pupils": 2}
    assert (await summary(lesson.teacher))[lesson.code].items() >= expected.items()
    assert (await summary(lesson.tokens["Ada"]))[lesson.code]["role"] == "pupil"
    assert (await summary("guess"), await summary(None)) == ({lesson.code: None}, {})


async def test_the_computers_owner_lists_and_deletes_every_class_even_a_damaged_one(place):
    async with school(place) as client:
        damaged, sound = await open_class(client), await open_class(client, "Ada Ben", start=True)
        cut_off = "UPDATE playmat_registers SET json = '{' WHERE code = ?"
        await client.service.tables.store.write((cut_off, (damaged.code,)))
    async with school(place) as client:
        assert await client.ask("GET", "/ui/classes", token=sound.teacher) == {"classes": {}}
        listed = (await client.ask("GET", "/ui/classes", is_owner=True))["classes"]
        assert (len(listed), listed[damaged.code], listed[sound.code]["pupils"]) == (2, None, 2)
        for code in listed:
            await client.ask("DELETE", f"/ui/classes/{code}", is_owner=True)
        assert await rows(client) == dict.fromkeys(TABLES, 0)


@pytest.mark.parametrize(("method", "body"), [("DELETE", None), ("POST", {"name": "Zeb"})])
async def test_a_name_that_leaves_the_class_leaves_the_database(place, method, body):
    async with school(place) as client:
        name = 'Zebedee"é'
        lesson = await open_class(client, f"{name} Ben", start=True)
        await lesson.play("Ben", answers=2)
        await lesson.ask("POST", "ui/again", {"interrupt": True})
        await lesson.ask(method, f"ui/pupils/{(await lesson.ids(name))[0]}", body)
        stored = await client.service.tables.store.read("SELECT roster FROM playmat_changes", ())
        assert ("Ben" in str(stored), "Zebedee" in str(stored)) == (True, False)
        if isinstance(place, Path):
            assert not any(b"Zebedee" in file.read_bytes() for file in place.parent.iterdir())
        report = await lesson.ask("GET", "ui/report")
    async with school(place) as client:
        assert await lesson.through(client).ask("GET", "ui/report") == report
        assert (await lesson.through(client).look("Ben"))["seats"][0]["name"] in ("Robo", "Zeb")


async def test_deleting_a_class_leaves_no_row_and_sends_its_tables_away(place):
    async with school(place) as client:
        lesson = await open_class(client, "Ada Ben", start=True)
        await lesson.ask("POST", "ui/again", {"interrupt": True})
        async with client.live(await lesson.table_of("Ada"), lesson.tokens["Ada"]) as socket:
            await socket.next()
            await lesson.ask("DELETE", "ui")
            assert (await socket.next(lambda message: "error" in message))["status"] == 404
        assert await lesson.refusal("GET", "api") == (404, "no-class")
        assert await rows(client) == dict.fromkeys(TABLES, 0)


async def test_no_name_of_a_deleted_class_stays_in_the_files(client, database):
    def is_on_disk():
        return any(b"Zebedee" in file.read_bytes() for file in database.parent.iterdir())

    lesson = await open_class(client, "Zebedee Ben", start=True)
    await lesson.play("Ben", answers=2)
    assert is_on_disk()
    await lesson.ask("DELETE", "ui")
    assert not is_on_disk()


async def test_a_class_grows_old_as_a_whole(place):
    async with school(place) as client:
        old, playing, gathering = [
            await open_class(client, "A B", "C D", table_size=2, start=True) for _ in range(3)
        ]
        await client.service.tables.store.write(
            ("UPDATE playmat_changes SET stored_at = stored_at - ?", (3 * DAY,)),
            ("UPDATE playmat_registers SET stored_at = stored_at - ?", (3 * DAY,)),
        )
        await playing.play("A", answers=1)
        await gathering.ask("POST", "ui/groups", {"table_size": 3})

    async with school(place, keep_days=2) as client, asyncio.timeout(30):
        while (await old.through(client).call("GET", "api"))[0] != 404:
            await asyncio.sleep(0.01)
        await client.service.tables.store.delete_unchanged_since(time.time() - 2 * DAY)
        for kept in (playing, gathering):
            assert await kept.through(client).seating() == [["A", "B"], ["C", "D"]]
        assert (await rows(client))["tables"] == 4


async def test_a_class_and_a_table_never_share_a_code(place, monkeypatch):
    async with school(place) as client:
        lesson = await open_class(client, "Ada Ben")
        table, _ = await client.open(ADA, BOT)

        def offer(module, taken):
            codes = [new_code(), taken]
            monkeypatch.setattr(f"{module}.new_code", codes.pop)
            return codes[0]

        free = offer("playmat.classes.live.registry", table)
        assert (await open_class(client)).code == free
        free = offer("playmat.tables.live.registry", lesson.code)
        assert (await client.open(ADA, BOT))[0] == free
        free = offer(games.__name__, table)
        await lesson.ask("POST", "api/start")
        assert await lesson.table_of("Ada") == free


@pytest.mark.parametrize("call", ["api/start", "api/last-round"])
async def test_wherever_a_call_is_cut_off_it_holds_for_all_tables_or_none(tmp_path, call):
    """The server stops at each of the call's writes in turn, just before it or just after."""
    for cut in count():
        database = tmp_path / f"{cut}.sqlite3"
        async with school(database) as client:
            devices = ("A B", "C D", "E F")
            lesson = await open_class(client, *devices, table_size=2, start=call != "api/start")
            store, steps = client.service.tables.store, count()

            async def write(*statements, write=store.write, steps=steps, cut=cut):
                if next(steps) >= cut:
                    raise Unavailable("Stopped.")
                written = await write(*statements)
                if next(steps) >= cut:
                    raise Unavailable("Stopped.")
                return written

            store.write = write
            status, _ = await lesson.call("POST", call)

        async with school(database) as client:
            tables = (await lesson.through(client).overview())["tables"]
            done = [table for table in tables if call == "api/start" or table["last_round"]]
            assert len(done) == (3 if cut else 0)
            assert (await rows(client))["tables"] == len(tables)
        if status == 200:
            break


async def test_a_server_that_is_far_behind_overwrites_nothing(place):
    async with school(place) as first, school(place) as second:
        lesson = await open_class(first, "A")
        behind = await second.service.classes.find(lesson.code)
        for name in "BCD":
            await lesson.join(name)
        await behind.submit(games.Start())
        assert await lesson.seating() == [list("ABCD")]


async def test_a_damaged_class_says_so_and_the_others_go_on(database):
    async with school(database) as client:
        damaged, sound = await open_class(client, "Ada"), await open_class(client, "Ben")
        cut_off = "UPDATE playmat_registers SET json = substr(json, 1, 20) WHERE code = ?"
        await client.service.tables.store.write((cut_off, (damaged.code,)))
    async with school(database) as client:
        assert (await damaged.through(client).call("GET", "api"))[0] == 503
        await sound.through(client).ask("POST", "api/start")
