"""Hints and second tries."""

import pytest

from playmat.service.service import Service
from playmat.tables.live.registry import TableRegistry
from tests.support.client import ADA, OPEN
from tests.support.games import QUESTIONS, edition
from tests.support.service import Client, MemoryStore, running_service

pytestmark = pytest.mark.anyio

BOT = {"bot": "beginner"}


async def marks(client, code, token):
    """As another server finds them in the store."""
    async with running_service(client.service.tables.store) as other:
        places = {"tables": [{"code": code, "token": token}]}
        remembered = await other.ask("POST", "/ui/remembered", places)
        assert remembered["tables"][code]["marks"] == (await other.look(code))["marks"]
        return remembered["tables"][code]["marks"]


async def test_a_hint_marks_its_game(client):
    code, token = await client.open(ADA, BOT)
    assert await marks(client, code, token) == []
    for _ in range(2):
        answer = await client.ask("POST", f"ui/{code}/hint", {"agreed": True}, token)
        assert answer["hint"]["lines"][0] in (await client.look(code, token))["legal"]
    assert await marks(client, code, token) == ["hints"]


async def test_only_a_hint_at_a_real_choice_needs_agreement(client):
    code, token = await client.open(ADA, BOT, pace=10)
    answer = await client.ask("POST", f"ui/{code}/hint", token=token)
    assert (answer["hint"], answer["needs_agreement"]) == (None, True)
    for line in ("look a1", "look b1"):
        await client.play(code, token, line)
    answer = await client.ask("POST", f"ui/{code}/hint", token=token)
    assert answer["hint"]["lines"] == ["done"]
    assert await marks(client, code, token) == []


async def test_a_hint_knows_the_draft_and_plays_none_of_it(client):
    code, token = await client.open(ADA, BOT)
    body = {"agreed": True, "draft": ["capture", "take c1"]}
    answer = await client.ask("POST", f"ui/{code}/hint", body, token)
    assert answer["hint"]["take_back"] == body["draft"]
    assert (await client.look(code, token))["version"] == 0


@pytest.mark.parametrize("draft", [["look a1"], ["take a1"], ["capture", "done"]])
async def test_a_hint_is_refused_for_what_is_no_draft(client, draft):
    code, token = await client.open(ADA, BOT)
    body = {"agreed": True, "draft": draft}
    _, answer = await client.call("POST", f"ui/{code}/hint", body, token)
    assert answer["error"] == "illegal-move"
    assert await marks(client, code, token) == []


async def test_a_hint_at_a_table_with_the_systems_own_dice():
    tables = TableRegistry(MemoryStore())
    async with tables.running():
        client = Client(Service(tables))
        code, token = await client.open(ADA, BOT)
        await client.play(code, token, "look a1")
        answer = await client.ask("POST", f"ui/{code}/hint", {"agreed": True}, token)
        assert answer["hint"]["lines"] == ["look b1"]


async def test_only_a_lone_player_gets_hints_and_only_on_their_turn(client):
    code, token = await client.open(ADA, {"name": "Ben"}, BOT)
    assert (await client.call("POST", f"ui/{code}/hint", token=token))[0] == 403
    code, token = await client.open(BOT, ADA, pace=10)
    assert (await client.call("POST", f"ui/{code}/hint", token=token))[0] == 403
    code, token = await client.open(ADA, BOT)
    assert (await client.call("POST", f"ui/{code}/hint"))[0] == 403
    assert await marks(client, code, token) == []


async def finished(client):
    code, ada = await client.open({**ADA, "help": {"notes": True}}, OPEN, pace=10)
    ben = await client.join(code, "Ben")
    for line in ("look a1", "look b1", "done"):
        await client.play(code, ada, line)
    await client.play(code, ben, "retire")
    await client.play(code, ada, "retire")
    return code, ada, ben


async def test_a_second_try_goes_on_from_there_against_bots(client):
    code, ada, _ = await finished(client)
    notes = (await client.look(code, ada))["notes"]
    again = await client.ask("POST", f"ui/{code}/retry", {"seat": 0, "lines": 64}, ada)
    table = await client.look(again["code"], again["token"])
    assert [seat["bot"] for seat in table["seats"]] == [None, "casual"]
    assert (table["turn"], table["view"]["round"], table["notes"]) == (0, 2, notes)
    assert await marks(client, again["code"], again["token"]) == ["retried"]
    assert await marks(client, code, ada) == []


async def test_the_same_deal_again(client):
    code, _, ben = await finished(client)
    again = await client.ask("POST", f"ui/{code}/retry", {"seat": 1}, ben)
    old, new = [(await client.service.tables.find(one)).state for one in (code, again["code"])]
    assert new.match.moves == old.match.moves[:60]


async def test_a_second_try_needs_a_finished_game_and_a_seat_that_is_still_in(client):
    code, ada, ben = await finished(client)
    for token, body in ((ben, {"seat": 0}), (None, {"seat": 0}), (ben, {"seat": 1, "lines": 64})):
        assert (await client.call("POST", f"ui/{code}/retry", body, token))[0] == 403
    code, ada = await client.open(ADA, BOT)
    assert (await client.call("POST", f"ui/{code}/retry", {"seat": 0}, ada))[0] == 409


async def test_a_guest_gets_no_table_with_the_hosts_questions(client):
    own = edition(questions=QUESTIONS)
    code, ada = await client.open(ADA, OPEN, game="topdog", edition=own)
    ben = await client.join(code, "Ben")
    assert [(await client.look(code, one))["you"]["may_retry"] for one in (ada, ben)] == [
        True,
        False,
    ]
    assert (await client.call("POST", f"ui/{code}/retry", {"seat": 1}, ben))[0] == 403
