"""The server's copy of albums, on both databases, and a rematch at the next level."""

import json
import time

import pytest

from playmat.classes.live.registry import ClassRegistry
from playmat.service import albums
from playmat.service.albums import Albums
from playmat.service.protocol.router import Request, answer
from playmat.service.service import Caller, Service
from playmat.store.album_sql import SqlAlbumStore
from playmat.store.class_sql import SqlClassStore
from playmat.store.sql import SqlStore, open_database
from playmat.tables.live.registry import TableRegistry
from playmat.tables.timings import Timings
from tests.support.classes import open_class
from tests.support.client import ADA, BEN
from tests.support.postgres import postgres  # noqa: F401
from tests.support.service import Client

pytestmark = pytest.mark.anyio

OWNER = {"album": "computer", "is_owner": True}


class Home(Client):
    async def album(self, album, *places, stamp="", is_owner=False):
        body = {
            "tables": [{"code": code, "token": token} for code, token in places],
            "stamp": stamp,
        }
        caller = Caller(album=album, is_owner=is_owner)
        return (await self._post("/ui/remembered", body, caller))["album"]

    async def codes(self, *arguments, **options):
        """The finished games' and the unfinished games'."""
        listing = await self.album(*arguments, **options)
        return tuple({one["code"] for one in listing[kind]} for kind in ("finished", "unfinished"))

    async def remove(self, code, **caller):
        await self._post("/ui/album/remove", {"code": code}, Caller(**caller))

    async def _post(self, path, body, caller):
        request = Request("POST", path, caller, json.dumps(body).encode())
        answered = await answer(self.service, request)
        assert answered.status == 200, answered.content
        return json.loads(answered.content)

    async def finish(self, code, token):
        await self.play(code, token, "retire")
        while (await self.look(code))["status"] != "over":
            await self.play(code, token, "retire")

    async def finished(self):
        place = await self.open(ADA, BEN)
        await self.finish(*place)
        return place


@pytest.fixture
def is_at_home():
    return True


@pytest.fixture(params=["sqlite", "postgres"])
async def home(request, tmp_path, is_at_home):
    place = str(tmp_path / "tables.sqlite3")
    if request.param == "postgres":
        place = request.getfixturevalue("postgres").new_database()
    store = SqlStore(open_database(place))
    tables = TableRegistry(store, timings=Timings(album_delay=0))
    service = Service(
        tables,
        classes=ClassRegistry(SqlClassStore(store), tables),
        albums=Albums(SqlAlbumStore(store), tables, is_at_home),
    )
    async with service.running():
        yield Home(service)
    store.close()


async def test_an_album_gets_the_result_of_a_game_that_ended_without_it(home):
    code, token = await home.open(ADA, BEN)
    assert await home.codes("tablet", (code.lower(), token)) == (set(), set())
    await home.finish(code, token)

    [listed] = (await home.album("tablet"))["finished"]
    entry, snapshot = listed["entry"], await home.look(code)
    assert [seat["name"] for seat in entry["seats"]] == ["Ada", "Ben"]
    assert entry["scores"] == snapshot["result"]["scores"]
    assert entry["winners"] == snapshot["result"]["winners"]
    assert listed["played_at"] == pytest.approx(time.time(), abs=600)


async def test_only_a_token_puts_a_table_into_an_album(home):
    (code, token), (other, other_token) = await home.finished(), await home.open(ADA, BEN)
    assert await home.codes("tablet", (code, token)) == ({code}, set())
    assert await home.codes(**OWNER) == ({code}, {other})
    guesses = [(code, None), (code, ""), (code, "x"), (code, other_token), (other, token)]
    assert await home.codes("stranger", *guesses) == (set(), set())


async def test_the_owner_has_every_table_but_a_class_s_and_unfinished_ones_only_with_the_key(home):
    (done, _), (waiting, _) = await home.finished(), await home.open(ADA, {"open": True})
    lesson = await open_class(home, "Cy", "Di", start=True)
    [table] = (await lesson.ask("GET", "api"))["tables"]
    assert await home.codes("pupil", (table["code"], lesson.tokens["Cy"])) == (set(), set())
    assert await home.codes(**OWNER) == ({done}, {waiting})
    assert await home.codes("computer") == ({done}, set())

    await home.remove(table["code"], **OWNER)
    assert (await home.look(table["code"], lesson.teacher))["status"] == "playing"


async def test_a_table_is_replayed_once_and_known_games_are_not_sent_again(home, monkeypatch):
    await home.finished()
    await home.open(ADA, BEN)
    stamp = (await home.album(**OWNER))["stamp"]
    with monkeypatch.context() as patch:
        patch.setattr(SqlStore, "load", lambda *_: pytest.fail("A table was read again."))
        assert len((await home.album(**OWNER))["finished"]) == 1
        assert (await home.album(**OWNER, stamp=stamp))["finished"] == []
    await home.finished()
    assert len((await home.album(**OWNER, stamp=stamp))["finished"]) == 2


async def test_many_new_tables_are_summed_up_over_several_requests(home, monkeypatch):
    monkeypatch.setattr(albums, "PATIENCE", 0)
    for _ in range(2):
        await home.finished()
    listings = [await home.album(**OWNER) for _ in range(2)]
    assert [(len(one["finished"]), one["is_whole"]) for one in listings] == [(1, False), (2, True)]


async def test_a_damaged_table_is_left_out(home):
    (damaged, _), (sound, _) = await home.finished(), await home.finished()
    sql = "UPDATE playmat_changes SET lines = 'nonsense' WHERE code = ?"
    await home.service.tables.store.write((sql, (damaged,)))
    assert await home.codes(**OWNER) == ({sound}, set())


@pytest.mark.parametrize("is_at_home", [True, False])
async def test_an_old_table_leaves_no_name_on_the_server(home, tmp_path):
    code, token = await home.open({"name": "Ingeborg"}, BEN)
    await home.finish(code, token)
    assert await home.codes("tablet", (code, token)) == ({code}, set())
    await home.service.delete_old(time.time() + 60)
    assert await home.codes("tablet") == await home.codes(**OWNER) == (set(), set())
    assert await home.service.tables.store.read("SELECT json FROM playmat_entries", ()) == []
    assert [file for file in tmp_path.iterdir() if b"Ingeborg" in file.read_bytes()] == []


@pytest.mark.parametrize("is_at_home", [False])
async def test_a_public_server_lists_only_a_device_s_own(home):
    code, token = await home.finished()
    assert await home.codes(**OWNER) == (set(), set())
    assert await home.codes("tablet", (code, token)) == ({code}, set())


async def test_removing_deletes_a_table_only_for_its_host_and_the_owner_s_key(home):
    code, host = await home.open(ADA, {"open": True})
    guest = await home.join(code, "Ben")
    await home.play(code, host, "retire")
    await home.play(code, guest, "retire")
    other, _ = await home.finished()
    for caller in ({"album": "phone", "token": guest}, {"album": "computer"}, {"album": "x"}):
        await home.album("phone", (code, guest))
        await home.album(**OWNER)
        await home.remove(code, **caller)
        assert code not in (await home.codes(caller["album"]))[0]
    assert await home.codes("tablet", (code, host)) == ({code}, set())

    await home.remove(code, token=host)
    await home.remove(other, **OWNER)
    assert [(await home.call("GET", f"api/{one}"))[0] for one in (code, other)] == [404, 404]
    assert await home.service.tables.store.read("SELECT json FROM playmat_entries", ()) == []


async def test_a_promised_deletion_is_refused_and_not_turned_into_hiding(home):
    code, token = await home.finished()
    await home.album("computer", (code, token))
    body = json.dumps({"code": code, "for_all": True}).encode()
    request = Request("POST", "/ui/album/remove", Caller(album="computer"), body)
    assert (await answer(home.service, request)).status == 403
    assert await home.codes("computer") == ({code}, set())


async def test_only_the_host_raises_the_bots_level_for_a_rematch(client):
    code, host = await client.open(ADA, {"open": True}, {"bot": "beginner"}, pace=0)
    guest = await client.join(code, "Ben")
    async with client.live(code) as socket:
        await client.play(code, host, "retire")
        await client.play(code, guest, "retire")
        await socket.next(lambda snapshot: snapshot.get("status") == "over")
    path, harder = f"ui/{code}/rematch", {"levels": {"beginner": "casual"}}
    assert (await client.call("POST", path, harder, guest))[0] == 403
    assert (await client.call("POST", path, {"levels": {"beginner": "x"}}, host))[0] >= 400
    rematch = await client.look((await client.ask("POST", path, harder, host))["code"])
    assert {seat["bot"] for seat in rematch["seats"]} == {None, "casual"}
