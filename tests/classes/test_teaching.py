"""What the teacher sees and does during a lesson."""

import json

import pytest

from tests.support.classes import WRONG, open_class, school
from tests.support.client import soon

pytestmark = pytest.mark.anyio


async def change(lesson, pupil, **changes):
    return await lesson.call("POST", f"ui/pupils/{(await lesson.ids(pupil))[0]}", changes)


async def test_a_new_name_shows_at_once_at_the_table_and_in_the_report(client):
    lesson = await open_class(client, "Poo", "Ben", start=True)
    await lesson.play("Ben", answers=4)
    await change(lesson, "Poo", name="Ada")
    assert [seat["name"] for seat in (await lesson.look("Ben"))["seats"]] == ["Ada", "Ben"]
    answers = (await lesson.ask("GET", "api/report"))["answers"]
    assert {answer["pupil"] for answer in answers} == {"Ada", "Ben"}
    await change(lesson, "Ada", name="ben")
    assert await lesson.seating() == [["ben (2)", "Ben"]]


async def test_help_holds_from_the_next_game(client):
    lesson = await open_class(client, "Ada Ben")
    steps = (await lesson.overview())["help_steps"]
    assert (await change(lesson, "Ada", help=len(steps)))[0] == 422
    await change(lesson, "Ada", help=2)
    await lesson.ask("POST", "api/start")
    await change(lesson, "Ben", help=1)
    assert [seat["help"] for seat in (await lesson.look("Ada"))["seats"]] == [steps[2], None]
    await lesson.ask("POST", "ui/again", {"interrupt": True})
    assert [seat["help"] for seat in (await lesson.look("Ada"))["seats"]] == [steps[2], steps[1]]


async def test_a_removed_pupil_loses_their_place_to_a_bot_for_good(client):
    lesson = await open_class(client, "Ada", "Ben", start=True)
    table = await lesson.table_of("Ada")
    await lesson.play("Ada", answers=4)
    await lesson.ask("DELETE", f"ui/pupils/{(await lesson.ids('Ben'))[0]}")

    assert await lesson.refusal("GET", "ui", token=lesson.tokens["Ben"]) == (403, "bad-token")
    assert (await client.call("GET", f"api/{table}", token=lesson.tokens["Ben"]))[0] == 403
    assert (await lesson.look("Ada"))["seats"][1].items() >= {
        "name": "Robo",
        "bot": "casual",
    }.items()
    await lesson.join("Cem")  # In that seat, Ben's answers would count as Cem's.
    assert await lesson.table_of("Cem") != table
    answers = (await lesson.ask("GET", "api/report"))["answers"]
    assert {answer["pupil"] for answer in answers} == {"Ada"}


async def test_removing_a_tables_last_pupils_sends_their_device_away(client):
    lesson = await open_class(client, "Ada Ben", start=True)
    table = await lesson.table_of("Ada")
    for name in ("Ada", "Ben"):
        await lesson.ask("DELETE", f"ui/pupils/{(await lesson.ids(name))[0]}")
    assert (await client.call("GET", f"api/{table}", token=lesson.tokens["Ben"]))[0] == 403


@pytest.mark.parametrize("with_stand_in", [False, True])
async def test_an_interrupted_game_stops_for_good(client, with_stand_in):
    lesson = await open_class(client, "Ada Ben", start=True)
    given = await lesson.play("Ada", answers=3)
    code, token, before = (
        await lesson.table_of("Ada"),
        lesson.tokens["Ada"],
        await lesson.look("Ada"),
    )
    if with_stand_in:
        await lesson.ask("POST", f"ui/pupils/{(await lesson.ids('Ben'))[0]}/bot")
    async with client.live(code, token) as socket:
        await socket.next()
        await lesson.ask("POST", "ui/again", {"interrupt": True})
        assert (await socket.next(lambda message: "error" in message))["status"] == 403

    after = await client.look(code, token)
    move = {"version": after["version"], "moves": before["legal"][:1]}
    assert (await client.call("POST", f"api/{code}/moves", move, token))[0] == 403
    assert [seat["stand_in"] for seat in after["seats"]] == [None, None]
    assert (await lesson.ask("GET", "api/report"))["answers"] == given


async def test_with_no_spare_tablet_a_pupil_shares_one_at_their_table(client):
    lesson = await open_class(client, *"ABCD", table_size=2, start=True)
    _, refused = await change(lesson, "A", device=(await lesson.ids("C"))[1])
    assert refused["error"] == "other-table"
    await change(lesson, "A", device=(await lesson.ids("B"))[1])
    assert (await lesson.look("B"))["you"]["seats"] == [0, 1]


async def test_a_stand_ins_answers_are_not_the_pupils(database):
    async with school(database) as client:
        lesson = await open_class(client, "Ada", "Ben", start=True)
        path = f"ui/pupils/{(await lesson.ids('Ben'))[0]}/bot"
        given = await lesson.play("Ada", answers=2)
        overview = await lesson.ask("POST", path)
        assert [seat["stand_in"] for seat in overview["tables"][0]["seats"]] == [False, True]
        given += await lesson.play("Ada", answers=3)
        await lesson.ask("DELETE", path)
        given += await lesson.play("Ada", answers=3)
        assert (await lesson.overview())["tables"][0]["answered"] > len(given)
    async with school(database) as client:
        assert (await lesson.through(client).ask("GET", "api/report"))["answers"] == given


async def test_the_overview_moves_on_and_is_the_same_whoever_is_right(database):
    async def overview_after(line):
        async with school(database) as client:
            lesson = await open_class(client, "Ada", "Ben", start=True)
            await lesson.play("Ada", answers=1, choose=lambda *_: line)
            await lesson.play("Ada", answers=1)
            overview = await lesson.overview()
        [table] = overview["tables"]
        assert (table["answered"], table["progress"] > 0) == (2, True)
        assert "Word" not in json.dumps(overview)
        return {**table, "code": None, "turn": None}

    assert await overview_after("answer 0") == await overview_after(WRONG)


@pytest.mark.parametrize(
    ("timings", "away", "stuck"),
    [({}, False, False), ({"stuck": 0}, False, True), ({"grace": 0, "lease": 0}, True, True)],
)
async def test_a_turn_is_stuck_when_its_pupil_is_away_or_slow(database, timings, away, stuck):
    async with school(database, **timings) as client:
        lesson = await open_class(client, "Ada Ben", start=True)
        [table] = (await lesson.overview())["tables"]
        assert (table["seats"][table["turn"]]["away"], table["stuck"]) == (away, stuck)


async def test_the_last_round_is_called_for_all_whatever_their_state(client):
    lesson = await open_class(client, "A B", "C D", "E F", table_size=2)
    assert await lesson.refusal("POST", "api/last-round") == (409, "not-started")
    await lesson.ask("POST", "api/start")
    await lesson.finish("A")
    await client.ask("POST", f"api/{await lesson.table_of('C')}/last-round", {}, lesson.teacher)
    for _ in range(2):
        assert (await lesson.ask("POST", "api/last-round"))["last_round"]
    assert (await lesson.look("E"))["view"]["last_round"] == 2
    await lesson.play("C")
    await lesson.play("E")
    assert (await lesson.overview())["status"] == "over"


async def test_the_clock_runs_from_the_start_for_all_tables_and_not_into_a_later_game(database):
    now = [1000.0]
    async with school(database, clock=lambda: now[0], heal=0.01) as client:
        lesson = await open_class(client, "Ada Ben")
        await lesson.ask("POST", "ui/time", {"minutes": 10})
        now[0] += 3600
        assert (await lesson.ask("POST", "api/start"))["seconds_left"] == 600
        now[0] += 60
        await lesson.join("Cem Dia")
        assert (await lesson.look("Cem"))["time_left"] == 540
        await lesson.ask("POST", "ui/time", {"minutes": None})
        assert (await lesson.look("Ada"))["time_left"] is None

        await lesson.ask("POST", "ui/time", {"minutes": 1})
        now[0] += 61
        tables = (await client.service.classes.find(lesson.code)).state.tables.values()
        await soon(lambda: all(table.is_last_round_called for table in tables))
        await lesson.play("Ada")
        await lesson.ask("POST", "ui/again")
        assert (await lesson.look("Ada"))["view"]["last_round"] is None


async def test_a_table_that_finishes_early_plays_again_while_the_others_go_on(client):
    lesson = await open_class(client, "A B", "C D", table_size=2, start=True)
    first, other = await lesson.table_of("A"), await lesson.table_of("C")
    assert await lesson.refusal("POST", "ui/again") == (409, "still-playing")
    given = await lesson.finish("A")
    await lesson.ask("POST", "api/start")
    assert await lesson.table_of("A") == first

    await lesson.ask("POST", "ui/again", {"group": 1})
    place = await lesson.ask("GET", "ui", token=lesson.tokens["A"])
    assert (place["group"], place["table"] != first) == (1, True)
    assert await lesson.table_of("C") == other
    given += await lesson.play("A", answers=2)
    assert (await lesson.ask("GET", "api/report"))["answers"] == given


@pytest.mark.parametrize("call", ["ui/again", "api/start"])
async def test_a_deleted_table_frees_its_pupils_and_is_named_in_the_report(client, call):
    lesson = await open_class(client, "Ada Ben", start=True)
    await client.ask("DELETE", f"api/{await lesson.table_of('Ada')}", token=lesson.teacher)
    assert await lesson.table_of("Ada") is None
    await lesson.ask("POST", call)
    assert (await lesson.look("Ada"))["status"] == "playing"
    assert (await lesson.ask("GET", "ui/report"))["lost_tables"] == 1


async def test_the_computers_owner_gets_a_class_back_with_its_tables(client):
    lesson = await open_class(client, "Ada Ben", start=True)
    assert await lesson.refusal("POST", "ui/teacher") == (403, "not-owner")
    token = (await lesson.ask("POST", "ui/teacher", is_owner=True))["token"]
    assert await lesson.refusal("GET", "api/report") == (403, "bad-token")
    assert (await client.look(await lesson.table_of("Ada"), token))["you"]["host"]
