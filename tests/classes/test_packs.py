"""A pack for one player, at a table and in a class."""

from io import BytesIO

import pytest
from openpyxl import load_workbook

from playmat.games.topdog.edition.model import questions_of_pack
from tests.support.classes import download, open_class, play
from tests.support.client import ADA, OPEN
from tests.support.service import MemoryStore, running_service

pytestmark = pytest.mark.anyio

COUNTING = {"pack": "counting"}
STEP_ONE = {"head_start": {"bone": 1}, "easy": True}


async def seats(client, code):
    return [(seat["help"], seat["help_step"]) for seat in (await client.look(code))["seats"]]


async def test_a_pack_and_a_step_of_help_change_apart():
    async with running_service() as client:
        code, host = await client.open({**ADA, **COUNTING}, OPEN, game="topdog")
        for request, expected in [
            ({"help_step": 1}, ({**STEP_ONE, **COUNTING}, 1)),
            ({"pack": "times"}, ({**STEP_ONE, "pack": "times"}, 1)),
            ({"help_step": 0}, ({"pack": "times"}, 0)),
            ({"pack": None}, (None, 0)),
        ]:
            await client.ask("POST", f"ui/{code}/seats/0/help", request, host)
            assert (await seats(client, code))[0] == expected
        status, refusal = await client.call("POST", f"ui/{code}/seats/0/help", {"pack": "x"}, host)
        assert (status, "no pack 'x'" in str(refusal)) == (422, True)


async def test_a_guest_chooses_their_own_pack_and_nothing_more():
    async with running_service() as client:
        code, _ = await client.open(ADA, OPEN, OPEN, game="topdog")
        mia = await client.join(code, "Mia", **COUNTING)
        assert (await seats(client, code))[1] == (COUNTING, 0)
        for seat, request in [(0, COUNTING), (2, COUNTING), (1, {**COUNTING, "help_step": 3})]:
            status, _ = await client.call("POST", f"ui/{code}/seats/{seat}/help", request, mia)
            assert status == 403
        await client.ask("POST", f"ui/{code}/seats/1/help", {"pack": "clock"}, mia)
        await client.join(code, "Cy")
        setup = await client.ask("GET", f"api/{code}/setup")
        assert setup["help"] == [None, {"pack": "clock"}, None]


async def test_a_guest_cannot_dodge_the_hosts_own_questions():
    own = {"base": "lesson", "questions": [{"text": "?", "choices": ["a", "b"], "answer": 0}]}
    async with running_service() as client:
        code, _ = await client.open(ADA, OPEN, game="topdog", edition=own)
        status, _ = await client.call("POST", f"api/{code}/join", {"name": "Mia", **COUNTING})
        assert status == 403


async def test_a_pack_outlives_a_restart_and_a_rematch():
    store = MemoryStore()
    async with running_service(store) as client:
        players = {**ADA, **COUNTING}, {"name": "Ben"}
        code, host = await client.open(*players, game="topdog", edition="lesson")
        tokens = {"Ada": host, "Ben": host}
        before = await play(client, code, tokens, answers=4)
    async with running_service(store) as client:
        await client.ask("POST", f"api/{code}/last-round", token=host)
        given = before + await play(client, code, tokens)
        counted = {(one["pupil"], one["question"].endswith("are there?")) for one in given}
        assert counted == {("Ada", True), ("Ben", False)}
        again = (await client.ask("POST", f"ui/{code}/rematch", token=host))["code"]
        assert await seats(client, again) == [(COUNTING, 0), (None, 0)]


async def test_a_pupil_with_another_pack_is_reported_and_practises_their_own(client):
    lesson = await open_class(client, "Ada Ben", edition={"base": "lesson", "questions": "times"})
    ada = (await lesson.ids("Ada"))[0]
    assert await lesson.refusal("POST", f"ui/pupils/{ada}", {"pack": "x"}) == (422, "bad-setup")
    await lesson.ask("POST", f"ui/pupils/{ada}", COUNTING)
    await lesson.ask("POST", "api/start")

    times = {question.text: question.answer for question in questions_of_pack("times")}
    await lesson.play("Ada", answers=20, choose=lambda _, text: f"answer {times.get(text, 0)}")
    made = await lesson.ask("GET", "ui/report")
    missed = {row["picture"] for row in made["questions"] if row["missed"]}
    assert made["hardest"] == len(missed) > 0
    row = made["questions"][0]
    assert row["answer_picture"] == f"dots {len(row['picture'].split())}"
    file = await download(
        client, f"/ui/classes/{lesson.code}/report.xlsx", lesson.teacher, language="de"
    )
    heading = load_workbook(BytesIO(file)).worksheets[0]["D1"].value
    assert heading.startswith("Wie viele")
    assert heading.count(",") == row["picture"].count(" ")

    await lesson.ask("POST", "ui/again", {"hardest": True, "interrupt": True})
    table = await lesson.table_of("Ada")
    setup = await client.ask("GET", f"api/{table}/setup", token=lesson.teacher)
    assert setup["questions"] == 81 + len(missed)
