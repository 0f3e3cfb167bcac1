import pytest

from tests.support.client import ADA, OPEN

pytestmark = pytest.mark.anyio


async def after_a_look_each(client):
    """Returns the code, the host's token and the program's."""
    code, host = await client.open(ADA, OPEN, pace=10)
    program = await client.join(code, "Net", program=True)
    for token, spaces in ((host, ("a1", "b1")), (program, ("c1", "d1"))):
        for line in (*(f"look {space}" for space in spaces), "done"):
            await client.play(code, token, line)
    return code, host, program


async def marks(client, code):
    return [seat["program"] for seat in (await client.look(code))["seats"]]


async def history_status(client, code, token):
    return (await client.call("GET", f"api/{code}/history", token=token))[0]


async def test_a_program_is_marked_and_recalls_only_its_own_faces(client):
    code, _, program = await after_a_look_each(client)
    assert await marks(client, code) == [False, True]
    history = (await client.ask("GET", f"api/{code}/history", token=program))["history"]
    assert [event["space"] for event in history if "face" in event] == ["c1", "d1"]


async def test_a_person_is_sent_guidance_and_a_program_only_its_legal_moves(client):
    code, host, program = await after_a_look_each(client)
    assert (await client.look(code, host))["guidance"]["risky"] == {"retire": "final"}
    await client.play(code, host, "retire")
    snapshot = await client.look(code, program)
    assert "retire" in snapshot["legal"]
    assert snapshot["guidance"] is None


async def test_nobody_else_gets_a_history(client):
    code, host, _ = await after_a_look_each(client)
    assert [await history_status(client, code, token) for token in (host, None)] == [403, 403]


async def test_a_person_cannot_become_a_program_nor_a_program_a_person(client):
    code, _ = await client.open(ADA, OPEN, OPEN)
    keys = {"Ben": "b" * 16, "Net": "n" * 16}
    ben = await client.join(code, "Ben", retry_key=keys["Ben"])
    await client.join(code, "Net", retry_key=keys["Net"], program=True)
    assert await client.join(code, "Ben", retry_key=keys["Ben"], program=True) == ben
    await client.join(code, "Net", retry_key=keys["Net"])
    assert await marks(client, code) == [False, False, True]
    assert await history_status(client, code, ben) == 403


async def test_a_seat_that_a_person_takes_over_is_no_programs(client):
    code, host, program = await after_a_look_each(client)
    claim = await client.ask("POST", f"ui/{code}/claims", {"seat": 1})
    await client.ask("POST", f"ui/{code}/claims/{claim['id']}", {"allow": True}, host)
    assert await marks(client, code) == [False, False]
    for token in (claim["token"], program):
        assert await history_status(client, code, token) == 403


async def test_a_rematch_opens_the_programs_seat_again(client):
    code, host, program = await after_a_look_each(client)
    for token in (host, program):
        await client.play(code, token, "retire")
    rematch = (await client.ask("POST", f"ui/{code}/rematch", token=host))["code"]
    seats = (await client.look(rematch))["seats"]
    assert [(seat["open"], seat["program"]) for seat in seats] == [(True, False), (False, False)]


async def test_a_program_cannot_join_spoken_questions(client):
    code, _ = await client.open(ADA, OPEN, game="topdog", edition={"base": "quick", "spoken": True})
    status, body = await client.call("POST", f"api/{code}/join", {"name": "Net", "program": True})
    assert (status, body["error"]) == (422, "bad-setup")
