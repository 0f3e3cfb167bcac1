"""The teacher's screen, before and during play, and the start page's list of classes."""

import pytest
from playwright.sync_api import expect

from tests.browser.classes.school import WORDS, School
from tests.support.server import Server

MARKUP = "<img src=x onerror=a()>"


def names_at(teacher, number):
    return teacher.page.locator(f'.class-table[data-item="{number}"] .name')


def test_the_teacher_renames_helps_moves_and_removes_pupils(school, enter):
    teacher = enter()
    school.join("Ada", "Ben")
    school.join(MARKUP)
    school.join("Dan")
    expect(names_at(teacher, 1)).to_have_text(["Ada", "Ben", MARKUP, "Dan"])

    teacher.tap(f"pupil-{school.pupil(MARKUP)['id']}")
    teacher.control("pupil-name").fill("Cleo")
    teacher.tap("pupil-help", "step-2")
    teacher.control("pupil-table").select_option("new")
    teacher.tap("save")
    expect(names_at(teacher, 2)).to_have_text(["Cleo", "Bot"])
    assert school.pupil("Cleo")["help"] == 2

    teacher.tap(f"pupil-{school.pupil('Ben')['id']}", "remove", "yes")
    expect(names_at(teacher, 1)).to_have_text(["Ada", "Dan"])
    teacher.tap("time", "minutes-15", "start")
    expect(teacher.page.locator(".class-headline h2")).to_have_text("2 tables are playing")
    expect(teacher.control("time")).to_have_text("Last round in 15 min")


@pytest.mark.slow
def test_a_table_that_finishes_early_gets_another_game_and_nothing_secret_shows(school, enter):
    school.join("Ada", "Ben", "Cleo")
    school.join("Dan", "Eli", "Fay")
    school.start().play("Ada", rounds=99, knows=lambda name, _: name != "Ben")
    teacher = enter()
    first, second = (
        teacher.page.locator(f'.class-table[data-item="{number}"]') for number in (1, 2)
    )
    expect(first).to_contain_text("Finished")
    expect(second).to_contain_text("Round 1")
    page = teacher.page.content()
    assert [answer for answer in WORDS.values() if answer in page] == []

    finished = school.table_of("Ada").code
    teacher.tap("again-1")
    expect(first).to_contain_text("Round 1")
    assert school.table_of("Ada").code != finished

    dan = f"pupil-{school.pupil('Dan')['id']}"
    expect(teacher.tap(dan, "stand-in").control(dan)).to_contain_text("bot")
    teacher.tap("last-round", "yes")
    expect(second).to_contain_text("Last round")
    expect(teacher.control("last-round")).to_have_count(0)


@pytest.mark.slow
def test_the_owner_gets_a_class_back_and_its_screens_outlast_a_crash(device, tmp_path):
    with Server(tmp_path) as server:
        school = School(server)
        school.join("Ada", "Ben")
        tablet = device(**school.remembered("Ada")).open(school.url)
        teacher = device().open(f"{server.url}/#key={server.key}")
        teacher.tap("grown-ups", f"class-{school.code}", "teach")
        expect(names_at(teacher, 1)).to_have_text(["Ada", "Ben"])

        server.kill()
        expect(teacher.page.locator(".trouble")).to_contain_text("No connection")
        server.start()
        expect(teacher.page.locator(".trouble")).to_be_empty()
        teacher.tap("start")
        expect(tablet.stage).to_contain_text("Ada")


def test_an_earlier_class_is_listed_for_grown_ups_until_it_is_deleted(school, device, server):
    school.join("Ada", "Ben")
    teacher = device(**school.remembered()).open(server.url)
    expect(teacher.tap("grown-ups").control(f"class-{school.code}")).to_contain_text("2 pupils")
    teacher.tap(f"delete-{school.code}", "yes")
    expect(teacher.dialog.locator(".earlier-classes")).to_be_hidden()
    expect(teacher.open(school.url).page.locator("h1")).to_have_text("There is no class here")


@pytest.mark.slow
def test_the_window_that_playmat_opens_deletes_a_class_that_it_has_never_seen(
    school, device, server
):
    owner = (
        device()
        .open(f"{server.url}/#key={server.key}")
        .tap("grown-ups", f"delete-{school.code}", "yes")
    )
    expect(owner.control(f"class-{school.code}")).to_have_count(0)
    assert server.http.get(f"/ui/classes/{school.code}").status_code == 404


@pytest.mark.slow
def test_the_teacher_joins_two_entries_into_one(school, enter):
    school.join("Ada", "Ben")
    school.join("Ada")
    teacher = enter().tap(f"pupil-{school.pupil('Ada')['id']}", "merge")
    teacher.tap(f"merge-{school.pupil('Ada (2)')['id']}", "yes")
    expect(names_at(teacher, 1)).to_have_text(["Ben", "Ada"])
    expect(teacher.page.locator("dialog")).to_have_count(0)


def test_a_family_loads_nothing_of_the_classes(device, server):
    phone, loaded = device(), []
    phone.page.on("request", lambda request: loaded.append(request.url))
    phone.open(server.url).tap("game-topdog", "start")
    expect(phone.stage).to_be_visible()
    assert [address for address in loaded if "/classes/" in address] == []
