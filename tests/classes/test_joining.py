"""From the code on the board to everybody at a table."""

import asyncio

import pytest

from tests.support.classes import LESSON, open_class, school

pytestmark = pytest.mark.anyio


async def test_pupils_join_and_find_their_table_with_the_same_token(client):
    lesson = await open_class(client, "Ada Ben", "Cem", "Dia", "Eva", "Fay")
    assert await lesson.table_of("Ada") is None
    assert await lesson.seating() == []
    await lesson.ask("POST", "api/start")

    assert await lesson.seating() == [["Ada", "Ben", "Cem"], ["Dia", "Eva", "Fay"]]
    snapshot = await lesson.look("Ben")
    assert (snapshot["status"], snapshot["class"]) == ("playing", lesson.code)
    assert snapshot["you"]["seats"] == [0, 1]
    setup = await client.ask(
        "GET", f"api/{await lesson.table_of('Ada')}/setup", token=lesson.teacher
    )
    assert setup["practice"]


async def test_the_teacher_sees_the_groups_that_the_start_makes(client):
    lesson = await open_class(client, "Ada Ben", "Cem", "Dia Eva", "Fay", "Gus", table_size=3)
    overview = await lesson.overview()
    names = {one["id"]: [pupil["name"] for pupil in one["pupils"]] for one in overview["devices"]}
    shown = [
        [name for one in group["devices"] for name in names[one]] for group in overview["groups"]
    ]
    assert overview["status"] == "lobby"
    await lesson.ask("POST", "api/start")
    assert await lesson.seating() == shown


async def test_joining_and_starting_are_safe_to_repeat_even_at_once(client):
    lesson = await open_class(client, "Ben")
    tokens = await asyncio.gather(*(lesson.join("Ada", retry_key="k" * 16) for _ in range(3)))
    await asyncio.gather(*(lesson.ask("POST", "api/start") for _ in range(3)))
    assert len(set(tokens)) == 1
    assert await lesson.seating() == [["Ben", "Ada"]]
    assert await client.service.tables.store.read("SELECT count(*) FROM playmat_tables", ()) == [
        (1,)
    ]


async def test_equal_names_are_told_apart_within_the_length_of_a_name(client):
    long = "Maximiliane-Alexandrinah"
    lesson = await open_class(client, "Ada ada", "Ada", long, long, table_size=6, start=True)
    names = ["Ada", "ada (2)", "Ada (3)", long, "Maximiliane-Alexandr (2)"]
    assert await lesson.seating() == [names]
    assert [seat["name"] for seat in (await lesson.look(long))["seats"]] == names


@pytest.mark.parametrize(
    ("names", "error"),
    [
        ([], "bad-request"),
        (["A"] * 7, "bad-request"),
        ("Ada", "bad-request"),
        (["A", " "], "bad-name"),
        (["Ada\uffff"], "bad-name"),
        (["Ada" + "\u0301" * 200], "bad-name"),
        (["\u2065"], "bad-name"),
    ],
)
async def test_a_bad_list_of_names_lets_nobody_in(client, names, error):
    lesson = await open_class(client)
    assert await lesson.refusal("POST", "api/join", {"names": names}) == (422, error)
    assert await lesson.refusal("POST", "api/start") == (409, "no-pupils")


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"edition": "junior"},
        {"edition": "/etc/edition.toml"},
        {"edition": LESSON, "table_size": 7},
    ],
)
async def test_a_class_needs_a_playable_edition_and_table_size(client, body):
    assert (await client.call("POST", "/api/classes", body))[0] == 422


async def test_a_typed_code_leads_to_its_class_or_table(client):
    lesson = await open_class(client)
    table, _ = await client.open({"name": "Ada"}, {"open": True})
    for kind, code in [("class", lesson.code), ("table", table)]:
        assert await client.ask("GET", f"/ui/codes/{code.lower()}") == {"kind": kind, "code": code}
    assert (await client.call("GET", "/ui/codes/C2C2C2"))[0] == 404
    assert (await client.call("GET", f"/api/classes/{table}"))[1]["error"] == "no-class"


async def test_a_lone_pupil_plays_with_a_bot(client):
    lesson = await open_class(client, "Ada", start=True)
    assert [seat["bot"] for seat in (await lesson.look("Ada"))["seats"]] == [None, "casual"]
    assert await lesson.seating() == [["Ada"]]


async def test_a_lone_pupil_gets_written_questions_since_a_bot_cannot_judge(client):
    lesson = await open_class(client, "Ada Ben", edition={**LESSON, "spoken": True}, start=True)
    await lesson.join("Cem")
    spoken = [(await lesson.look(name))["edition"]["needs_people"] for name in ("Ada", "Cem")]
    assert spoken == [True, False]


async def test_a_latecomer_gets_a_table_and_the_next_one_the_bots_seat_there(client):
    lesson = await open_class(client, "Ada Ben", start=True)
    await lesson.join("Cem")
    before = await lesson.play("Cem", answers=3)
    await lesson.join("Dia")

    assert await lesson.seating() == [["Ada", "Ben"], ["Cem", "Dia"]]
    snapshot = await lesson.look("Dia")
    assert snapshot["you"]["seats"] == [1]
    assert snapshot["seats"][1].items() >= {"name": "Dia", "bot": None, "stand_in": None}.items()
    after = await lesson.play("Dia", answers=4)
    assert "Dia" in {answer["pupil"] for answer in after}
    assert (await lesson.ask("GET", "api/report"))["answers"] == before + after


async def test_who_comes_after_the_last_round_waits_for_the_teacher(client):
    lesson = await open_class(client, "Ada Ben", start=True)
    await lesson.ask("POST", "api/last-round")
    await lesson.join("Cem")
    assert await lesson.table_of("Cem") is None
    await lesson.ask("POST", "api/start")
    assert await lesson.seating() == [["Ada", "Ben"], ["Cem"]]
    assert (await lesson.look("Cem"))["view"]["last_round"] is None


async def test_a_class_takes_pupils_for_an_hour_after_its_teachers_last_call(database):
    now = [1000.0]

    async def refusals(lesson):
        body = {"names": ["Eve"]}
        return {await lesson.refusal("POST", path, body, "") for path in ("api/join", "ui/pupils")}

    async with school(database, clock=lambda: now[0]) as client:
        lesson = await open_class(client)
        now[0] += 30
        await lesson.overview()
        now[0] += 3599
        await lesson.join("Ada", retry_key="k" * 16)
        now[0] += 1
        # Neither a pupil's call nor the teacher's unattended page keeps it open.
        await lesson.table_of("Ada")
        assert not (await lesson.ask("GET", "ui/unattended"))["open"]
        assert await refusals(lesson) == {(409, "class-closed")}
        assert lesson.tokens["Ada"] == await lesson.join("Ada", retry_key="k" * 16)
        await lesson.overview()

    for seconds, expected in [(3599, (200, None)), (1, (409, "class-closed"))]:
        now[0] += seconds
        async with school(database, clock=lambda: now[0]) as client:
            assert await refusals(lesson.through(client)) == {expected}


async def test_the_teachers_call_at_a_table_opens_the_class_too(database):
    now = [1000.0]
    async with school(database, clock=lambda: now[0]) as client:
        lesson = await open_class(client, "Ada Ben", start=True)
        now[0] += 7200
        await client.look(await lesson.table_of("Ada"), lesson.teacher)
        await lesson.join("Cem")
