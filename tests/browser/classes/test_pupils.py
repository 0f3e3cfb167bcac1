"""The ways into a class for those who come late, or whose tablet has died."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.classes.school import School
from tests.support.browser import TABLET
from tests.support.server import Server


def test_a_latecomer_needs_the_classes_code_and_goes_straight_to_a_table(school, device):
    school.join("Ada", "Ben")
    phone = device().open(school.start().table_of("Ada").url)
    expect(phone.page.locator("h1")).to_have_text("This table belongs to a class")
    phone.open(school.url).tap("join")
    expect(phone.page.get_by_role("alert").first).to_have_text("Type your name first.")
    phone.control("name-1").fill("Cleo")
    expect(phone.tap("join").stage).to_contain_text("Cleo")
    expect(phone.page.locator(".bar-code b")).to_have_text(school.code)


@pytest.mark.slow
def test_a_pupil_mends_a_name_and_joins_again_after_being_removed(school, device):
    phone = device().open(school.url)
    phone.control("name-1").fill("Adda")
    expect(phone.tap("join", "leave").control("name-1")).to_have_value("Adda")
    phone.control("name-1").fill("Ada")
    expect(phone.tap("join").page.locator(".waiting-words h2")).to_have_text("Hello, Ada!")
    assert len(school.view()["devices"]) == 1

    school.ask("DELETE", f"ui/pupils/{school.pupil('Ada')['id']}")
    expect(phone.page.locator(".toast")).to_have_text("This device is no longer in the class.")
    expect(phone.tap("join").page.locator(".waiting-words h2")).to_have_text("Hello, Ada!")


@pytest.mark.slow
def test_a_dead_tablets_pupils_carry_on_at_a_new_one_or_at_a_neighbours(device, tmp_path):
    with Server(tmp_path, timings={"grace": 0.1, "lease": 4}) as server:
        school = School(server)
        school.join("Ada", "Ben")
        school.join("Cleo")
        table = school.start().table_of("Ada")
        teacher = device(TABLET, **school.remembered()).open(school.url)
        expect(teacher.page.locator(".class-table")).to_contain_text("Held up")

        spare = device(TABLET).open(school.url)
        spare.control("name-1").fill("Ada")
        expect(spare.page.locator("main")).not_to_contain_text("Ben")
        spare.tap("add-name").control("name-2").fill("ben")
        spare.tap("join")
        let_in = teacher.page.get_by_role("button", name="Yes, let it in")
        expect(let_in).to_be_visible()
        spare.tap("leave")
        expect(let_in).to_have_count(0)
        expect(spare.tap("join").page.locator(".waiting-words")).to_contain_text("Ask your teacher")
        expect(teacher.page.locator(".class-claims")).to_contain_text("Are these Ada from table 1")
        assert teacher.axe_findings() == []
        let_in.click()
        expect(spare.page).to_have_url(table.url)
        expect(teacher.page.locator(".seat-mark.away")).to_have_count(1)

        teacher.tap(f"pupil-{school.pupil('Cleo')['id']}")
        teacher.control("pupil-device").select_option(label="Shared with Ada and Ben")
        teacher.tap("save")
        expect(teacher.page.locator(".seat-mark.away")).to_have_count(0)
        expect(spare.page.locator(".td[data-deciding]")).to_be_visible()


@pytest.mark.slow
def test_a_pupil_is_shown_the_missed_questions_unasked_and_cannot_start_a_game(school, enter):
    school.join("Ada")
    school.join("Ben")
    school.start().play("Ada", rounds=3, knows=lambda name, _: name == "Ben")
    school.ask("POST", "api/last-round")
    school.play("Ada", rounds=99, knows=lambda name, _: name == "Ben")
    phone = enter("Ada")
    phone.page.clock.install()
    phone.page.reload()
    expect(phone.control("missed")).to_be_visible()
    expect(phone.control("rematch")).to_have_count(0)
    phone.page.clock.fast_forward(60_000)
    expect(phone.dialog).to_contain_text("Thanks for playing, Ada!")
    expect(phone.dialog).not_to_contain_text("Ben")
    assert phone.axe_findings() == []

    school.ask("POST", "ui/again")
    expect(phone.page).to_have_url(school.table_of("Ada").url)
    expect(phone.dialog.locator(".missed-answer").first).to_be_visible()
    expect(phone.tap("done", "menu", "missed").page.locator(".missed-answer").first).to_be_visible()


@pytest.mark.slow
def test_the_next_day_a_tablet_asks_who_is_there(school, device):
    school.join("Ada", "Ben")
    school.join("Cleo")
    table = school.start().table_of("Ada")
    same = device(**school.remembered("Cleo", hours_ago=20)).open(school.url)
    expect(same.control("same-pupils")).to_have_text("Cleo")
    expect(same.tap("same-pupils").page).to_have_url(table.url)

    other = device(**school.remembered("Ada", hours_ago=20)).open(school.url).tap("other-pupils")
    other.control("name-1").fill("Dan")
    expect(other.tap("join").stage).to_contain_text("Dan")
    assert other.page.url != table.url

    # A page that was left open at its table asks too.
    same.page.clock.set_system_time(time.time() + 20 * 3600)
    expect(same.control("same-pupils")).to_be_visible()
