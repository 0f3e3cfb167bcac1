"""Pupils who come back on another device, and devices that change hands."""

import pytest

from tests.support.classes import open_class, school

pytestmark = pytest.mark.anyio


@pytest.fixture
async def client(database):
    """Every device counts as away."""
    async with school(database, grace=0, lease=0) as running:
        yield running


async def reported(lesson):
    return {one["name"]: one["asked"] for one in (await lesson.ask("GET", "ui/report"))["pupils"]}


async def answer_claim(lesson, pupils):
    [claim] = (await lesson.overview())["claims"]
    return await lesson.call("POST", f"ui/claims/{claim['id']}", {"pupils": pupils})


async def test_a_dead_tablets_pupils_type_their_names_and_go_on_in_their_seats(client):
    lesson = await open_class(client, "Ada Ben", "Cem", start=True)
    before = await lesson.play("Ada", answers=3)
    lesson.tokens["Ada"] = await lesson.come_back("Ben ada")
    assert (await lesson.look("Ada"))["you"]["seats"] == [0, 1]
    after = await lesson.play("Ada", answers=3)
    assert (await lesson.ask("GET", "api/report"))["answers"] == before + after
    assert list(await reported(lesson)) == ["Ada", "Ben", "Cem"]


async def test_one_of_a_devices_pupils_may_come_back_alone(client):
    lesson = await open_class(client, "Ada Ben", start=True)
    await lesson.come_back("Ben")
    assert [(await lesson.look(name))["you"]["seats"] for name in ("Ada", "Ben")] == [[0], [1]]


async def test_pupils_from_two_games_get_a_new_table_and_bots_stand_in_at_the_old_ones(client):
    lesson = await open_class(client, *"ABCD", table_size=2, start=True)
    await lesson.come_back("B D New")
    assert await lesson.seating() == [["A"], ["C"], ["B", "D", "New"]]
    assert [seat["stand_in"] for seat in (await lesson.look("A"))["seats"]] == [None, "casual"]
    assert {one["pupil"] for one in await lesson.play("A", answers=2)} == {"A"}


async def test_the_teacher_says_which_namesake_it_is_or_that_it_is_a_new_one(client):
    lesson = await open_class(client, "Emma", "Emma")
    ids = [(await lesson.ids(name))[0] for name in ("Emma", "Emma (2)")]
    for pupil, name in [(ids[1], "Emma (2)"), (None, "Emma (3)")]:
        token = await lesson.arrive("Emma")
        assert (await lesson.overview())["claims"][0]["names"] == [{"name": "Emma", "pupils": ids}]
        await answer_claim(lesson, [pupil])
        assert (await lesson.ask("GET", "ui", token=token))["names"] == [name]


async def test_the_teacher_is_not_asked_about_a_pupil_who_is_there(database):
    async with school(database, lease=600) as client:
        lesson = await open_class(client, "Emma")
        token = await lesson.arrive("Emma")
        assert (await lesson.ask("GET", "ui", token=token))["names"] == ["Emma (2)"]


@pytest.mark.parametrize(("pupils", "status"), [([1], 422), ([1, 1], 422), ([1, 99], 404)])
async def test_an_answer_that_does_not_fit_the_claim_changes_nothing(client, pupils, status):
    lesson = await open_class(client, "Ada Ben")
    await lesson.arrive("Ada Ben")
    before = await lesson.overview()
    assert (await answer_claim(lesson, pupils))[0] == status
    assert await lesson.overview() == before


async def test_a_claim_ends_when_it_is_refused_or_withdrawn(client):
    lesson = await open_class(client, "Ada", "Ben", start=True)
    tokens = [await lesson.arrive(name) for name in ("Ada", "Ben")]
    await lesson.ask("POST", "ui/leave", token=tokens[0])
    await answer_claim(lesson, None)
    for token in tokens:
        assert await lesson.refusal("GET", "ui", token=token) == (403, "bad-token")
    assert (await lesson.look("Ben"))["you"]["seats"] == [1]


async def test_yesterdays_claim_has_lapsed_when_the_teacher_is_back(database):
    now = [1000.0]
    async with school(database, clock=lambda: now[0], grace=0, lease=0) as client:
        lesson = await open_class(client, "Ada")
        await lesson.arrive("Ada")
        now[0] += 24 * 3600
        assert (await lesson.overview())["claims"] == []


async def test_pupils_who_have_played_stay_in_the_class_when_their_device_changes_hands(database):
    async with school(database, grace=0, lease=600) as client:
        lesson = await open_class(client, "Typo", "Ben")
        await lesson.join("Ada", retry_key="k" * 16)
        await lesson.ask("POST", "ui/leave", token=lesson.tokens["Typo"])
        await lesson.ask("POST", "api/start")
        await lesson.play("Ada", answers=4)
        before = await reported(lesson)
        await lesson.ask("POST", "ui/leave", token=lesson.tokens["Ada"])

        token = await lesson.join("Cem", retry_key="k" * 16)
        assert (await lesson.ask("GET", "ui", token=token))["names"] == ["Cem"]
        await lesson.come_back("Ada")
        assert await reported(lesson) == before | {"Cem": 0}
        assert list(before) == ["Ada", "Ben"]


@pytest.mark.parametrize("first", ["Ada", "Ada Ben"], ids=["same table", "other table"])
async def test_two_entries_become_one_pupil_with_the_answers_of_both(client, first):
    lesson = await open_class(client, first, start=True)
    await lesson.play("Ada", answers=4)
    old = lesson.tokens["Ada"]
    lesson.tokens["Ada (2)"], lesson.tokens["Ada"] = await lesson.join("Ada"), old
    await lesson.play("Ada (2)", answers=4)
    before = await reported(lesson)
    one, other = [(await lesson.ids(name))[0] for name in ("Ada", "Ada (2)")]
    assert (await lesson.call("POST", f"ui/pupils/{one}/merge", {"pupil": one}))[0] == 422
    await lesson.ask("POST", f"ui/pupils/{one}/merge", {"pupil": other})

    before["Ada"] += before.pop("Ada (2)")
    assert await reported(lesson) == before
    lesson.tokens["Ada"] = lesson.tokens["Ada (2)"]
    snapshot = await lesson.look("Ada")
    assert [snapshot["seats"][seat]["name"] for seat in snapshot["you"]["seats"]] == ["Ada"]
