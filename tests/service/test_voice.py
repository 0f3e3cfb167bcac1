"""What a table knows for the voice: who can't read yet, and whether a TV speaks."""

import pytest

from tests.support.client import ADA, BOT, OPEN
from tests.support.service import MemoryStore, running_service

pytestmark = pytest.mark.anyio

ON = {"on": True}


async def pre_readers(client, code):
    return [seat["name"] for seat in (await client.look(code))["seats"] if seat["pre_reader"]]


async def test_the_switch_stays_with_its_person_through_a_restart_and_a_rematch():
    store = MemoryStore()
    async with running_service(store) as client:
        code, host = await client.open({"name": "Mia", "pre_reader": True}, OPEN, OPEN)
        tokens = [
            host,
            await client.join(code, "Dad"),
            await client.join(code, "Leo", pre_reader=True),
        ]
    async with running_service(store) as client:
        for token in tokens:
            await client.play(code, token, "retire")
        again = (await client.ask("POST", f"ui/{code}/rematch", token=host))["code"]
        assert await pre_readers(client, again) == ["Leo", "Mia"]


async def test_the_switch_leaves_with_its_guest(client):
    code, host = await client.open(ADA, OPEN, OPEN)
    await client.join(code, "Leo", pre_reader=True)
    await client.ask("DELETE", f"ui/{code}/seats/1", token=host)
    await client.join(code, "Dad")
    assert await pre_readers(client, code) == []


async def test_only_the_host_and_the_person_s_device_set_the_switch(client):
    code, host = await client.open(ADA, OPEN, OPEN, BOT)
    leo, mia = await client.join(code, "Leo"), await client.join(code, "Mia")

    async def switch(seat, token):
        return (await client.call("POST", f"ui/{code}/seats/{seat}/pre-reader", ON, token))[0]

    assert [await switch(1, mia), await switch(1, None), await switch(3, host)] == [403, 403, 404]
    assert await pre_readers(client, code) == []
    assert [await switch(1, leo), await switch(2, host)] == [200, 200]
    assert await pre_readers(client, code) == ["Leo", "Mia"]


async def test_the_phones_learn_when_a_tv_begins_and_ceases_to_speak():
    async with running_service(grace=0.01) as client:
        code, host = await client.open(ADA, BOT)
        async with client.live(code, host) as phone:
            async with client.live(code) as spectator:
                assert not (await spectator.next(lambda _: True))["tv_speaks"]
            async with client.live(code, speaks=True):
                await phone.next(lambda now: now["tv_speaks"])
            await phone.next(lambda now: not now["tv_speaks"])
