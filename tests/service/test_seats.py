"""Asking for a seat is safe to repeat, and nobody is left waiting without a word."""

import pytest

from playmat.store.protocol import Unavailable
from tests.support.client import ADA, BEN, OPEN
from tests.support.service import MemoryStore, running_service

pytestmark = pytest.mark.anyio

KEY = {"retry_key": "0123456789abcdef"}


async def test_joining_again_with_the_same_key_gives_the_same_seat(client):
    code, _ = await client.open(ADA, OPEN, OPEN)
    first = await client.ask("POST", f"api/{code}/join", BEN | KEY)
    assert await client.ask("POST", f"api/{code}/join", BEN | KEY) == first
    await client.join(code, "Cy")
    assert await client.ask("POST", f"api/{code}/join", BEN | KEY) == first
    assert [seat["name"] for seat in (await client.look(code))["seats"]] == ["Ada", "Ben", "Cy"]

    other, _ = await client.open(ADA, OPEN)
    assert (await client.call("POST", f"api/{other}/join", {**BEN, "retry_key": "1"}))[0] == 422
    assert await client.join(other, "Ben", **KEY) != first["token"]


async def test_a_join_that_was_stored_although_it_was_refused_leaves_no_ghost():
    class LosesItsAnswers(MemoryStore):
        async def append(self, code, change):
            await super().append(code, change)
            raise Unavailable("The database went away.")

    async with running_service(LosesItsAnswers()) as client:
        code, _ = await client.open(ADA, OPEN, OPEN)
        assert (await client.call("POST", f"api/{code}/join", BEN | KEY))[0] == 503
        now = await client.look(code, await client.join(code, "Ben", **KEY))
    assert (now["you"]["seats"], now["seats"][2]["open"]) == ([1], True)


async def test_a_claim_can_be_repeated_and_only_its_maker_withdraws_it(client):
    code, host = await client.open(ADA, BEN)
    claim = await client.ask("POST", f"ui/{code}/claims", {"seat": 1} | KEY)
    assert await client.ask("POST", f"ui/{code}/claims", {"seat": 1} | KEY) == claim
    path = f"ui/{code}/claims/{claim['id']}"
    assert (await client.call("DELETE", path))[0] == 403
    await client.ask("DELETE", path, token=claim["token"])
    assert (await client.look(code, host))["you"]["claims"] == []
    assert (await client.call("GET", f"api/{code}", token=claim["token"]))[0] == 403


async def test_a_claim_says_whether_anybody_is_there_to_answer_it():
    async with running_service(lease=0.03) as client:
        code, host = await client.open(ADA, BEN)
        claim = await client.ask("POST", f"ui/{code}/claims", {"seat": 1})
        async with client.live(code, claim["token"]) as waiting:
            await waiting.next(lambda now: not now["you"]["claim"]["answerable"])
            async with client.live(code, host):
                await waiting.next(lambda now: now["you"]["claim"]["answerable"])


@pytest.mark.parametrize(("together", "seats"), [(True, [0, 1]), (False, [1])])
async def test_a_new_device_asks_for_one_seat_or_for_all_of_the_old_one_s(client, together, seats):
    code, host = await client.open(ADA, BEN, OPEN)
    await client.join(code, "Cy")
    claim = await client.ask("POST", f"ui/{code}/claims", {"seat": 1, "together": together})
    assert (await client.look(code, host))["you"]["claims"] == [{"id": 1, "seats": seats}]
    await client.ask("POST", f"ui/{code}/claims/1", {"allow": True}, host)
    you = (await client.look(code, claim["token"]))["you"]
    assert (you["seats"], you["host"]) == (seats, together)


async def carry_on(client, code):
    return (await client.call("POST", f"ui/{code}/host", is_owner=True))[0]


async def test_the_owner_takes_no_seat_from_a_host_who_plays_or_whose_phone_has_dozed_off():
    async with running_service(lease=0.03, grace=0.01, host_wait=600) as client:
        code, host = await client.open(ADA, OPEN)
        async with client.live(code, await client.join(code, "Ben")) as ben:
            async with client.live(code, host):
                assert await carry_on(client, code) == 409
            await ben.next(lambda now: now["seats"][0]["away"])
            assert await carry_on(client, code) == 409
        async with client.live(code) as watching:
            await watching.next(lambda now: now["unattended"])
            assert await carry_on(client, code) == 200


async def test_the_owner_takes_over_from_a_host_who_has_gone_while_guests_wait():
    async with running_service(lease=0.03, host_wait=0) as client:
        code, _ = await client.open(ADA, OPEN)
        async with client.live(code, await client.join(code, "Ben")) as ben:
            await ben.next(lambda now: now["you"]["manages"])
            assert await carry_on(client, code) == 200


async def test_a_guest_is_told_when_they_will_take_over_from_the_host():
    async with running_service(lease=0.03, host_wait=600) as client:
        code, _ = await client.open(ADA, OPEN)
        async with client.live(code, await client.join(code, "Ben")) as ben:
            you = (await ben.next(lambda now: now["seats"][0]["away"]))["you"]
        assert (500 < you["manages_in"] <= 600, you["may_replace"]) == (True, [1])
        assert (await client.look(code))["you"]["manages_in"] is None


async def test_a_guest_is_offered_a_bot_for_a_host_who_does_not_move():
    async with running_service(lease=0.03, stall=0.05) as client:
        code, host = await client.open(ADA, OPEN)
        guest = await client.join(code, "Ben")
        async with client.live(code, host), client.live(code, guest) as ben:
            assert (await ben.next(lambda now: now["stalled"]))["you"]["may_replace"] == [0, 1]
            assert not (await client.play(code, host, "look a1"))["stalled"]
