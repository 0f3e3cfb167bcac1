"""Tables and the editions that they are played on."""

from dataclasses import replace

import pytest

from playmat.core.bot import LEVELS
from playmat.games import GAMES
from tests.support.client import ADA, BEN, BOT, OPEN
from tests.support.games import QUESTIONS, edition
from tests.support.service import MemoryStore, running_service

pytestmark = pytest.mark.anyio


async def test_a_table_outlives_a_change_to_its_built_in_edition(monkeypatch):
    store = MemoryStore()
    async with running_service(store) as client:
        code, _ = await client.open(ADA, BEN, game="topdog")
        before = await client.ask("GET", f"api/{code}/setup")
    game = GAMES["topdog"]
    changed = replace(game.editions, built_in=lambda _name: game.editions.load(edition()))
    monkeypatch.setitem(GAMES, "topdog", replace(game, editions=changed))
    async with running_service(store) as client:
        assert await client.ask("GET", f"api/{code}/setup") == before


async def test_a_junior_table_outlives_a_restart():
    store = MemoryStore()
    async with running_service(store) as client:
        code, _ = await client.open(ADA, BEN, edition="junior")
    async with running_service(store) as client:
        assert len((await client.look(code))["view"]["cards"]) == 24


@pytest.mark.parametrize(
    ("game", "edition", "others", "message"),
    [
        ("spion", "junior", [{"open": True}] * 4, "at most 4 players"),
        ("topdog", {"base": "quick", "spoken": True}, [{"bot": "casual"}], "can't hear or speak"),
    ],
)
async def test_seats_that_do_not_fit_the_edition_are_refused(game, edition, others, message):
    async with running_service() as client:
        table = {"game": game, "edition": edition, "seats": [ADA, *others]}
        status, body = await client.call("POST", "/api/tables", table)
    assert status == 422
    assert message in body["message"]


@pytest.mark.parametrize(
    ("game", "edition", "status"),
    [
        ("spion", {"base": "junior", "capture_cards": 3}, 200),
        ("topdog", {"base": "quick", "practice": True}, 200),
        ("topdog", {"base": "quick", "questions": QUESTIONS}, 403),
    ],
)
async def test_only_a_record_with_the_hosts_own_questions_is_kept(client, game, edition, status):
    code, host = await client.open(BOT, BOT, game=game, edition=edition, pace=0)
    await client.ask("POST", f"api/{code}/last-round", token=host)
    async with client.live(code) as television:
        await television.next(lambda now: now["result"])
    assert (await client.call("GET", f"api/{code}/record"))[0] == status
    assert "base" not in (await client.ask("GET", f"api/{code}/record", token=host))["edition"]


async def test_no_bot_joins_a_table_with_spoken_questions(client):
    spoken = {"base": "quick", "spoken": True}
    code, host = await client.open(ADA, OPEN, game="topdog", edition=spoken)
    assert (await client.look(code, host))["you"]["may_replace"] == []
    status, body = await client.call("POST", f"ui/{code}/seats/1/bot", token=host)
    assert (status, "can't hear or speak" in body["message"]) == (422, True)


@pytest.mark.parametrize("level", LEVELS)
async def test_only_the_judge_has_the_answer_and_a_stand_in_lets_it_count(client, level):
    board = edition("start" + " paw" * 6, paw={"question": 9, "park": 6}, spoken=True)
    code, host = await client.open(ADA, OPEN, game="topdog", edition=board, pace=0)
    tokens = [host, await client.join(code, "Ben")]
    while not (now := await client.look(code))["view"]["question"]:
        token = tokens[now["turn"]]
        legal = (await client.look(code, token))["legal"]
        await client.play(code, token, "roll" if "roll" in legal else legal[0])
    judge, player = tokens[now["turn"]], tokens[1 - now["turn"]]
    assert "answer" in (await client.look(code, judge))["view"]["question"]
    assert not {"answer", "choices"} & (await client.look(code, player))["view"]["question"].keys()

    async with client.live(code, player) as asked:
        await asked.next()
        await client.ask("POST", f"ui/{code}/seats/{now['turn']}/bot", {"level": level}, judge)
        await asked.next(lambda later: later["version"] > now["version"])
    assert client.service.tables.store.tables[code].changes[-1].lines.startswith("right")
