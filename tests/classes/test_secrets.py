"""A pupil's name stays in the class, only the teacher manages, and no answer is learnt early."""

import json
import re

import pytest

from playmat.service.protocol.routes import ROUTES
from tests.support.classes import LESSON, WORDS, WRONG, open_class, school

pytestmark = pytest.mark.anyio

FOR_PUPILS = {"places", "snapshot", "unattended_snapshot", "join", "join_or_return", "leave"}
# Every key that some call needs.
BODY = {
    "allow": True,
    "pupils": [None],
    "pupil": 1,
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


def class_calls(lesson, number):
    """Every route that takes a class's code, with that number for any pupil, device or claim."""
    for route in ROUTES:
        if "/classes/{" in route.path:
            path = re.sub(r"\{\w+\}", lesson.code, route.path, count=1)
            yield route, re.sub(r"\{\w+\}", str(number), path)


@pytest.fixture
async def lesson(database):
    """A class in its second game. Everybody counts as away, so that a name can be claimed."""
    async with school(database, grace=0, lease=0, heal=0.01) as client:
        opened = await open_class(client, "Ingeborg", "Zebedee", start=True)
        await opened.play("Ingeborg", answers=2, choose=lambda *_: WRONG)
        await opened.finish("Ingeborg")
        await opened.ask("POST", "ui/again")
        yield opened


async def table_codes(lesson):
    register = (await lesson.client.service.classes.find(lesson.code)).state.register
    return [sitting.code for sitting in register.sittings]


async def stranger(lesson, kind):
    """The token of a device that has no place in the class."""
    token = lesson.tokens["Ingeborg"]
    if kind == "claimant":
        token = await lesson.arrive("Ingeborg")
    elif kind == "replaced":
        await lesson.come_back("Ingeborg")
    elif kind == "left":
        await lesson.ask("POST", "ui/leave", token=token)
    elif kind == "other teacher":
        token = (await open_class(lesson.client)).teacher
    return None if kind == "no token" else token


STRANGERS = ["no token", "claimant", "replaced", "left", "other teacher"]


@pytest.mark.parametrize("kind", STRANGERS)
async def test_no_route_tells_a_stranger_anything_about_a_pupil(lesson, kind):
    client, codes = lesson.client, await table_codes(lesson)
    token = await stranger(lesson, kind)
    for code in codes:
        for route, path in [*table_calls(code), (None, f"/ui/codes/{code}")]:
            status, body = await client.call(route.method if route else "GET", path, BODY, token)
            assert (status, set(body)) == (403, {"error", "message"}), path
        async with client.live(code, token) as socket:
            assert (await socket.next())["status"] == 403

    places = [{"code": code, "token": token} for code in (lesson.code, *codes)]
    body = BODY | {"classes": places, "tables": places, "code": codes[0]}
    others = [
        (one, one.path) for one in ROUTES if "{" not in one.path and "template" not in one.path
    ]
    calls = [call for number in range(1, 6) for call in class_calls(lesson, number)] + others
    # Leaving would end a claim, so it comes last.
    calls.sort(key=lambda call: call[1].endswith("/leave"))
    told = json.dumps([await client.call(route.method, path, body, token) for route, path in calls])
    assert re.findall("Ingeborg|Zebedee|Word", told) == []
    assert codes[1] not in json.dumps(await lesson.call("GET", "ui", token=token or ""))


async def test_a_device_of_the_class_watches_any_of_its_tables_until_it_is_removed(lesson):
    codes, token = await table_codes(lesson), await lesson.join("Cem")
    for code in codes:
        assert (await lesson.client.look(code, token))["you"]["seats"] == []
    async with lesson.client.live(code, token) as socket:
        assert (await socket.next())["status"] == "playing"
        await lesson.ask("DELETE", f"ui/pupils/{(await lesson.ids('Cem'))[0]}")
        assert (await socket.next(lambda message: "error" in message))["status"] == 403


async def test_a_replaced_devices_socket_at_an_earlier_table_is_closed(lesson):
    earlier, _ = await table_codes(lesson)
    async with lesson.client.live(earlier, lesson.tokens["Ingeborg"]) as socket:
        await socket.next()
        new = await lesson.come_back("Ingeborg")
        assert (await socket.next(lambda message: "error" in message))["status"] == 403
    assert (await lesson.client.look(earlier, new))["you"]["seats"] == [0]


async def test_all_other_calls_of_a_class_are_the_teachers(lesson):
    tokens = [await stranger(lesson, kind) for kind in ("no token", "claimant", "other teacher")]
    before = await lesson.overview()
    for number in range(1, 6):
        for route, path in class_calls(lesson, number):
            if route.call.__name__ not in FOR_PUPILS:
                for token in (lesson.tokens["Zebedee"], *tokens):
                    assert (await lesson.client.call(route.method, path, BODY, token))[0] == 403, (
                        path
                    )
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


async def test_wrong_class_codes_meet_the_limit_but_members_still_get_in(database):
    async with school(database, limits=True) as client:
        lesson = await open_class(client, "Ada")
        for _ in range(client.service.limits.wrong_codes.burst):
            assert (await client.call("GET", "/ui/classes/C2C2C2"))[0] == 404
        assert (await lesson.call("POST", "api/join", {"names": ["Eve"]}))[0] == 429
        assert (await client.call("GET", f"/ui/codes/{lesson.code}"))[0] == 429
        assert await lesson.table_of("Ada") is None
