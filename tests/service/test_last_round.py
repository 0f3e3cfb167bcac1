"""The last round, called by the host or by a time limit."""

import pytest

import playmat
from playmat.store.protocol import Unavailable
from tests.support.client import ADA, BEN, OPEN
from tests.support.service import MemoryStore, running_service

pytestmark = pytest.mark.anyio


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


async def refusal(client, code, token):
    status, body = await client.call("POST", f"api/{code}/last-round", token=token)
    return status, body["error"]


def is_called(snapshot):
    return snapshot["view"]["last_round"]


async def test_the_host_calls_it_once_while_the_game_is_on(client):
    code, host = await client.open(ADA, OPEN)
    assert await refusal(client, code, host) == (409, "not-started")
    guest = await client.join(code, "Ben")
    assert await refusal(client, code, guest) == (403, "not-allowed")
    assert await refusal(client, code, None) == (403, "not-allowed")
    as_move = {"version": 0, "moves": ["last-round"]}
    assert (await client.call("POST", f"api/{code}/moves", as_move, host))[0] == 422

    async with client.live(code, guest) as ben:
        await ben.next()
        now = await client.ask("POST", f"api/{code}/last-round", token=host)
        assert (now["since"], now["version"], now["view"]["last_round"]) == (0, 1, 2)
        assert [event["type"] for event in now["events"]] == ["last-round"]
        assert (await ben.next(is_called))["events"] == now["events"]
    assert await refusal(client, code, host) == (409, "already-called")

    for token in (host, guest, host, guest):
        for line in ("look a1", "look b1", "done"):
            now = await client.play(code, token, line)
    assert now["result"]["ending"] == "time"
    record = await client.ask("GET", f"api/{code}/record")
    assert playmat.load_record(record).result.as_json() == now["result"]
    assert await refusal(client, code, host) == (409, "game-over")


async def test_a_player_calls_it_once_the_host_has_gone():
    async with running_service(lease=0.03, host_wait=0) as client:
        code, _ = await client.open(ADA, OPEN)
        guest = await client.join(code, "Ben")
        async with client.live(code, guest) as ben:
            await ben.next(lambda now: now["you"]["manages"])
            assert is_called(await client.ask("POST", f"api/{code}/last-round", token=guest))


async def test_a_draft_is_still_good_under_the_new_version(client):
    code, host = await client.open(ADA, BEN)
    draft = ["capture", "take a1", "lift b1"]
    await client.ask("POST", f"api/{code}/preview", {"version": 0, "moves": draft}, host)
    await client.ask("POST", f"api/{code}/last-round", token=host)
    now = await client.play(code, host, *draft, "drop a1", "done")
    assert (now["turn"], now["view"]["marks"]["moved"]) == (1, [["b1", "a1"]])


async def test_a_time_limit_runs_from_the_first_move_and_anew_in_a_rematch():
    clock = Clock()
    async with running_service(clock=clock, heal=0.01) as client:
        code, host = await client.open(ADA, OPEN, time_limit=20)
        clock.now += 3600
        assert (await client.look(code))["time_left"] is None
        guest = await client.join(code, "Ben")
        clock.now += 1199
        assert (await client.look(code))["time_left"] == 1
        async with client.live(code) as television:
            assert not is_called(await television.next())
            clock.now += 1
            now = await television.next(is_called)
        assert (now["version"], now["time_left"]) == (1, None)

        for token in (host, guest):
            await client.play(code, token, "retire")
        again = (await client.ask("POST", f"ui/{code}/rematch", token=host))["code"]
        assert (await client.look(again))["time_left"] == 1200


async def test_a_time_limit_outlives_a_restart_and_a_store_that_is_away():
    class FlakyStore(MemoryStore):
        failures = 2

        async def append(self, code, change):
            if self.failures:
                self.failures -= 1
                raise Unavailable("The disk is full.")
            return await super().append(code, change)

    clock, store = Clock(), FlakyStore()
    async with running_service(store, clock=clock) as client:
        code, _ = await client.open(ADA, BEN, game="topdog", time_limit=5)
    clock.now += 301
    async with running_service(store, clock=clock, retry=0.01) as client, client.live(code) as live:
        await live.next(is_called)
    async with running_service(store, clock=clock) as client:
        now = await client.look(code)
    assert (now["version"], bool(is_called(now)), store.failures) == (1, True, 0)


@pytest.mark.parametrize("minutes", [0, -5, 1441, "20", True])
async def test_a_bad_time_limit_is_named(client, minutes):
    table = {"game": "spion", "seats": [ADA, BEN], "time_limit": minutes}
    status, body = await client.call("POST", "/api/tables", table)
    assert (status, "time_limit" in body["message"]) == (422, True)
