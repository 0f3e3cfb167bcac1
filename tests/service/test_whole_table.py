"""The service needs no server, no thread and no database."""

import subprocess
import sys
import threading
from random import Random

import pytest

import playmat
from playmat.games import GAMES
from playmat.tables.live.watcher import MAX_MESSAGES
from tests.support.client import ADA, BEN, BOT, OPEN, soon

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("game", GAMES)
async def test_a_table_is_played_from_its_lobby_to_its_replay(client, monkeypatch, game):
    monkeypatch.delattr(threading.Thread, "start")
    code, host = await client.open(OPEN, BOT, game=game, pace=0)
    guest, dice = await client.join(code, "Ada"), Random(1)
    async with client.live(code, guest) as socket:
        while not (now := await socket.next(lambda seen: seen["legal"] or seen["result"]))[
            "result"
        ]:
            socket.say(version=now["version"], moves=[dice.choice(now["legal"])])

    match = playmat.load_record(await client.ask("GET", f"api/{code}/record"))
    assert match.result.as_json() == now["result"]
    assert await client.ask("GET", f"api/{code}/setup") == match.seat(None).setup()
    assert (await client.ask("GET", f"ui/{code}/replay"))["result"] == now["result"]
    assert (await client.call("DELETE", f"api/{code}", token=guest))[0] == 403
    await client.ask("DELETE", f"api/{code}", token=host)
    assert (await client.call("GET", f"api/{code}"))[0] == 404


def test_the_service_imports_no_framework_and_no_database_driver():
    program = (
        "import sys, playmat.service.protocol.router, playmat.service.protocol.conversation\n"
        "print(*sys.modules.keys() & {'starlette', 'uvicorn', 'websockets', 'sqlite3', 'psycopg'})"
    )
    assert subprocess.check_output([sys.executable, "-c", program]).strip() == b""


async def test_a_table_plays_on_past_a_device_that_does_not_read(client):
    code, host = await client.open(ADA, BEN)
    async with client.live(code) as slow, client.live(code, host) as quick:
        for version, line in enumerate(["look a1", "look b1", "done"] * 3):
            assert (await quick.next())["version"] == version
            quick.say(version=version, moves=[line])
        await quick.next()
        late = [await slow.next() for _ in range(3)]
    assert [(each["since"], each["version"]) for each in late] == [(0, 0), (0, 1), (1, 9)]
    assert len(late[-1]["events"]) == 8


async def test_an_unknown_path_or_method_is_refused(client):
    assert (await client.call("GET", "/api/nothing"))[0] == 404
    status, body = await client.call("POST", "api/CCCCCC")
    assert (status, body["allow"]) == (405, "GET, DELETE")


async def test_a_device_that_asks_and_never_reads_is_sent_away(client):
    code, _ = await client.open(ADA, BEN)
    async with client.live(code) as socket:
        for _ in range(2 * MAX_MESSAGES):
            socket.say(kind="ping")
        audience = (await client.service.tables.find(code)).audience
        await soon(socket.is_blocked)
        await soon(lambda: not audience.watchers)
        assert (await socket.next(lambda message: "error" in message))["status"] == 429
