import pytest

from tests.support.client import ADA, BEN, OPEN
from tests.support.service import running_service

pytestmark = pytest.mark.anyio


async def finish(client, code, *tokens):
    for token in tokens:
        await client.play(code, token, "retire")


async def finished(client, *guests):
    """Returns the code, and the tokens by seat."""
    code, host = await client.open(ADA, *[OPEN] * len(guests), pace=10)
    tokens = [host] + [await client.join(code, name) for name in guests]
    await finish(client, code, *tokens)
    return code, *tokens


async def rematch(client, code, token):
    return (await client.ask("POST", f"ui/{code}/rematch", token=token))["code"]


async def test_equal_names_keep_their_numbers(client):
    code, *tokens = await finished(client, "Ada", "Cy")
    names = ["Ada (1)", "Ada (2)", "Cy"]
    for _ in range(3):
        code = await rematch(client, code, tokens[0])
        names, tokens = names[1:] + names[:1], tokens[1:] + tokens[:1]
        assert [seat["name"] for seat in (await client.look(code))["seats"]] == names
        await finish(client, code, *tokens)
        replay = await client.ask("GET", f"ui/{code}/replay")
        assert [player["name"] for player in replay["players"]] == names


async def test_a_deleted_rematch_is_forgotten_and_another_can_be_had(client):
    code, host, guest = await finished(client, "Ben")
    first = await rematch(client, code, host)
    await client.ask("DELETE", f"api/{first}", token=host)
    assert (await client.look(code))["next"] is None

    second = await rematch(client, code, guest)
    await client.service.tables.store.delete(second)  # As --keep-days does.
    third = await rematch(client, code, guest)
    assert (await client.look(third))["status"] == "playing"
    assert (await client.look(code))["next"] == third


@pytest.mark.parametrize("asks_at_the_scoring", [False, True])
@pytest.mark.parametrize(("seat", "seats_there", "is_host"), [(0, [2], True), (1, [0], False)])
async def test_a_request_for_a_seat_goes_to_the_rematch(
    client, seat, seats_there, is_host, asks_at_the_scoring
):
    code, *tokens = await finished(client, "Ben", "Cy")
    ask = ("POST", f"ui/{code}/claims", {"seat": seat, "retry_key": "k" * 16})
    if asks_at_the_scoring:
        await client.ask(*ask)
    again = await rematch(client, code, tokens[0])
    assert (await client.look(code, tokens[0]))["you"]["claims"] == []

    claim = await client.ask(*ask)
    assert claim["code"] == again
    await client.ask("POST", f"ui/{again}/claims/{claim['id']}", {"allow": True}, tokens[0])
    you = (await client.look(again, claim["token"]))["you"]
    assert (you["seats"], you["host"]) == (seats_there, is_host)
    assert (await client.call("GET", f"api/{again}", token=tokens[seat]))[0] == 403
    assert (await client.call("GET", f"api/{code}", token=claim["token"]))[0] == 403


async def test_an_hour_after_a_game_only_its_players_are_led_to_the_rematch():
    now = [1000.0]
    async with running_service(clock=lambda: now[0]) as client:
        code, host, guest = await finished(client, "Ben")
        again = await rematch(client, code, host)
        assert (await client.look(code))["next"] == again
        now[0] += 3600
        assert (await client.look(code))["next"] is None
        assert (await client.look(code, guest))["next"] == again
        status, refusal = await client.call("POST", f"ui/{code}/claims", {"seat": 1})
        assert (status, refusal["error"]) == (409, "game-over")


async def test_a_guest_who_stays_behind_cannot_oust_the_host_from_the_rematch():
    async with running_service(lease=0.03, host_wait=0) as client:
        code, host, guest = await finished(client, "Ben")
        again = await rematch(client, code, host)
        async with client.live(again, host), client.live(code, guest) as behind:
            await behind.next(lambda now: now["you"]["manages"])
            claim = await client.ask("POST", f"ui/{code}/claims", {"seat": 0})
            for table in (code, again):
                path = f"ui/{table}/claims/{claim['id']}"
                assert (await client.call("POST", path, {"allow": True}, guest))[0] in (403, 404)
            assert (await client.look(again, host))["you"]["seats"] == [1]


async def stand_ins(client, code):
    return [seat["name"] for seat in (await client.look(code))["seats"] if seat["stand_in"]]


async def finished_by_a_bot(client, code, host, token):
    """The bot plays seat 1, which `token` holds, and then bots are slow again."""
    await client.play(code, host, "retire")
    await client.ask("POST", f"ui/{code}/seats/1/bot", token=token)
    async with client.live(code, host) as ada:
        await client.ask("POST", f"ui/{code}/skip", token=host)
        await ada.next(lambda now: now["result"])


async def test_no_bot_plays_the_rematch_for_a_guest_who_is_back(client):
    code, host = await client.open(ADA, OPEN, pace=10, edition="junior")
    guest = await client.join(code, "Ben")
    await finished_by_a_bot(client, code, host, guest)
    assert (await client.look(await rematch(client, code, host), guest))["legal"]


async def test_a_guest_who_joins_the_rematch_late_has_the_seat_back():
    async with running_service(lease=0.03) as client:
        code, host = await client.open(ADA, OPEN, pace=10, edition="junior")
        guest = await client.join(code, "Ben")
        await finished_by_a_bot(client, code, host, guest)
        async with client.live(code, host) as ada:
            await ada.next(lambda now: now["seats"][1]["away"])
        again = await rematch(client, code, host)
        assert await stand_ins(client, again) == ["Ben"]
        assert await stand_ins(client, await rematch(client, code, guest)) == []


async def test_a_parent_who_left_the_shared_tablet_keeps_the_stand_in(client):
    code, host = await client.open(ADA, BEN, pace=10, edition="junior")
    await finished_by_a_bot(client, code, host, host)
    for _ in range(2):
        assert await stand_ins(client, await rematch(client, code, host)) == ["Ben"]


async def test_a_rematch_remembers_who_has_gone_and_their_stand_in():
    async with running_service(lease=0.03, host_wait=0.05, grace=600) as client:
        code, host = await client.open(ADA, OPEN, pace=0)
        guest = await client.join(code, "Ben")
        await client.play(code, host, "retire")
        await client.ask("POST", f"ui/{code}/seats/0/bot", token=host)
        await client.ask("POST", f"ui/{code}/seats/1/bot", token=guest)
        async with client.live(code, guest) as ben:
            await ben.next(lambda now: now["result"] and now["you"]["manages"])
            now = await client.look(await rematch(client, code, guest), guest)
    assert [(seat["name"], seat["away"], seat["stand_in"]) for seat in now["seats"]] == [
        ("Ben", False, None),
        ("Ada", True, "casual"),
    ]
    assert now["you"]["manages"]
