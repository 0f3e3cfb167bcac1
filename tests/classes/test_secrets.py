"""Only the teacher manages and gets the report, and no pupil learns an answer early."""

import json
import re

import pytest

from playmat.service.protocol.routes import CLASS_API, CLASS_UI, ROUTES
from tests.support.classes import LESSON, WORDS, WRONG, open_class, school

pytestmark = pytest.mark.anyio

FOR_PUPILS = {"places", "snapshot", "join", "make_claim", "withdraw_claim"}
# Every key that some call needs.
BODY = {
    "allow": True,
    "group": 1,
    "minutes": 5,
    "name": "Ada",
    "pace": 0,
    "seat": 0,
    "hardest": True,
}


def table_calls(code):
    for route in ROUTES:
        if "{code}" in route.path:
            yield route, re.sub(r"\{\w+\}", "0", route.path.replace("{code}", code))


async def test_all_other_calls_of_a_class_are_the_teachers(client):
    lesson = await open_class(client, "Ada", "Ben", start=True)
    await lesson.play("Ada", answers=2, choose=lambda *_: WRONG)
    pupil, device = await lesson.ids("Ben")
    claimant = (await lesson.ask("POST", "ui/claims", {"device": device}, token=""))["token"]
    before = await lesson.overview()
    other_teacher = (await open_class(client)).teacher
    values = {"class_code": lesson.code, "pupil": pupil, "device": device, "claim": device + 1}
    routes = [route for route in ROUTES if route.path.startswith((CLASS_API, CLASS_UI))]
    for route in (route for route in routes if route.call.__name__ not in FOR_PUPILS):
        for token in (lesson.tokens["Ada"], claimant, other_teacher, None):
            status, _ = await client.call(route.method, route.path.format(**values), BODY, token)
            assert status == 403, route.path
    assert await lesson.overview() == before


@pytest.mark.parametrize("is_over", [False, True])
async def test_a_pupil_changes_nothing_at_a_table_however_long_the_teacher_is_away(
    database, is_over
):
    async with school(database, grace=0, lease=0, host_wait=0, stall=0) as client:
        lesson = await open_class(client, "Ada", start=True)
        if is_over:
            await lesson.finish("Ada")
        table = await client.service.tables.find(await lesson.table_of("Ada"))
        you = (await lesson.look("Ada"))["you"]
        assert (you["manages"], you["manages_in"], you["may_replace"]) == (False, None, [])

        roster = table.state.roster
        for route, path in table_calls(table.state.code):
            if route.method != "GET":
                await client.call(route.method, path, BODY, lesson.tokens["Ada"])
                assert (table.state.roster, table.ended) == (roster, None), path
        assert table.state.is_last_round_called == is_over
        tables = await client.service.tables.store.read("SELECT code FROM playmat_tables", ())
        assert tables == [(table.state.code,)]


async def test_nothing_that_a_pupil_can_ask_for_has_a_question_that_was_not_asked(client):
    lesson = await open_class(client, "Ada", "Ben", start=True)
    code = await lesson.table_of("Ada")
    given = await lesson.play("Ada", answers=2, choose=lambda *_: WRONG) + await lesson.finish(
        "Ada"
    )
    paths = [path for route, path in table_calls(code) if route.method == "GET"]
    paths += [f"/{area}/classes/{lesson.code}" for area in ("api", "ui")]
    told = [
        await client.call("GET", path, token=token)
        for path in paths
        for token in (lesson.tokens["Ada"], None)
    ]
    asked = {answer["question"].split()[1] for answer in given}
    assert set(re.findall(r"(?:Word|right) (\d+)", json.dumps(told))) == asked
    assert len(asked) < len(WORDS)


@pytest.mark.parametrize("edition", ["lesson", LESSON])
async def test_the_record_is_the_teachers_and_no_rematch_leaves_the_class(client, edition):
    lesson = await open_class(client, "Ada Ben", edition=edition, start=True)
    await lesson.finish("Ada")
    code = await lesson.table_of("Ada")
    assert (await client.call("GET", f"api/{code}/record", token=lesson.tokens["Ada"]))[0] == 403
    assert (await client.ask("GET", f"api/{code}/record", token=lesson.teacher))["edition"][
        "practice"
    ]
    for call in ("rematch", "hardest"):
        assert (await client.call("POST", f"ui/{code}/{call}", {}, lesson.teacher))[0] == 403


async def test_a_visitor_learns_no_name_of_those_who_are_there_and_no_table(client):
    lesson = await open_class(client, "Ada Ben", start=True)
    told = json.dumps(await lesson.ask("GET", "ui", token=""))
    assert "Ada" not in told
    assert await lesson.table_of("Ada") not in told
    assert (await lesson.call("GET", "api", token=""))[0] == 403


async def test_wrong_class_codes_meet_the_limit_but_members_still_get_in(database):
    async with school(database, limits=True) as client:
        lesson = await open_class(client, "Ada")
        for _ in range(client.service.limits.wrong_codes.burst):
            assert (await client.call("GET", "/ui/classes/C2C2C2"))[0] == 404
        assert (await lesson.call("POST", "api/join", {"names": ["Eve"]}))[0] == 429
        assert (await client.call("GET", f"/ui/codes/{lesson.code}"))[0] == 429
        assert await lesson.table_of("Ada") is None
