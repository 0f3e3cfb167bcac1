"""What an address may store and what the server holds are bounded, and games go on past both."""

import json
from dataclasses import replace

import pytest

from playmat.service.limits import MB, MOVE_BYTES, TABLE_BYTES, Limit, Limits, Quota
from playmat.service.protocol.router import Request, answer
from playmat.service.service import Caller
from playmat.tables.refusals import Refusal
from tests.support.client import ADA, BEN

pytestmark = pytest.mark.anyio


async def open_table(service, address, padding=0):
    body = json.dumps({"game": "spion", "seats": [ADA, BEN]}).encode() + b" " * padding
    answered = await answer(service, Request("POST", "/api/tables", Caller(address=address), body))
    return answered.status, json.loads(answered.content).get("error")


async def test_an_address_is_refused_new_tables_past_its_quota_and_plays_on(client):
    client.service = replace(client.service, limits=Limits(enabled=True))
    client.service.limits.tables = Limit("tables", 1000, 1)
    code, token = await client.open(ADA, BEN)
    answers = [await open_table(client.service, "", MB - 1000) for _ in range(260)]
    assert (answers[230], answers[-1]) == ((201, None), (429, "address-full"))
    assert await open_table(client.service, "another") == (201, None)
    assert (await client.play(code, token, "look a1"))["version"] == 1


def test_a_whole_school_playing_all_day_stays_within_the_quotas_and_a_flood_does_not():
    limits = Limits(enabled=True)
    classes, tables, games, moves = 40, 9, 6, 400
    for _ in range(classes):
        limits.opened.spend("school", MB)
    for _ in range(classes * tables * games):
        limits.opened.spend("school", TABLE_BYTES)
        limits.changes.spend("school", moves * MOVE_BYTES)
    with pytest.raises(Refusal):
        for _ in range(200):
            limits.opened.spend("school", MB)


def test_a_quota_comes_back_by_the_day():
    now = 0
    quota = Quota(at_once=100, per_day=24, clock=lambda: now)
    quota.spend("home", 100)
    with pytest.raises(Refusal) as refused:
        quota.spend("home", 1)
    assert refused.value.details == {"retry_after": 3600}
    now = 3600
    quota.spend("home", 1)


async def test_moves_count_too(client):
    code, token = await client.open(ADA, BEN)
    client.service.limits.changes = Quota(at_once=MOVE_BYTES, per_day=1)
    await client.play(code, token, "look a1")
    move = {"version": 1, "moves": ["look b1"]}
    assert (await client.call("POST", f"api/{code}/moves", move, token))[0] == 429
    async with client.live(code, token) as socket:
        socket.say(**move)
        refusal = await socket.next(lambda message: "error" in message)
    assert refusal["error"] == "address-full"


async def test_a_full_server_refuses_new_tables_and_deletes_none(client):
    async def is_full():
        return True

    code, token = await client.open(ADA, BEN)
    client.service = replace(client.service, limits=Limits(enabled=False, is_full=is_full))
    assert await open_table(client.service, "anybody") == (507, "server-full")
    for _ in range(2):
        await client.play(code, token, "retire")
    assert (await client.call("POST", f"ui/{code}/rematch", {}, token))[0] == 507
    assert (await client.look(code))["status"] == "over"
