"""Every screen of the shell passes axe, and can be used by keyboard alone."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import SIDEWAYS, TABLET
from tests.support.probe import finished_record, record
from tests.support.server import Server

pytestmark = pytest.mark.slow


def check(device, key=None):
    if key:
        expect(device.control(key)).to_be_visible()
    assert device.axe_findings() == []


def test_axe_finds_nothing_on_the_way_to_a_table(probed, tmp_path):
    with Server(tmp_path) as server:
        phone = probed().open(f"{server.url}/#key={server.key}")
        check(phone.tap("grown-ups"), "new-class")
        check(phone.tap("close", "game-topdog", "add-phone", "add-phone"))
        check(phone.tap("piece-1"), "pick-pug")
        check(phone.tap("pick-pug", "start"), "let-in")
        check(phone.tap("let-in").resize(TABLET), "copy")
        check(phone.tap("fill-2"), "level-expert")
        check(probed().open(phone.page.url), "join")

        code = phone.page.url.rpartition("/")[2]
        phone.tap("close", "home", "join-code")
        check(phone, f"resume-{code}")
        check(phone.tap(f"remove-{code}"), "yes")
        expect(phone.tap("yes").control(f"resume-{code}")).to_have_count(0)
        phone.page.go_back()
        check(phone, "home")


def test_axe_finds_nothing_around_a_game(probed, server):
    table = server.store_table(record("topdog", 3), ["host", "guest", "guest"])
    phone = probed().sit(table)
    table.ask("POST", "ui/claims", {"seat": 1}, token="")
    phone.page.evaluate("probe.table.explain('An explanation.')")
    check(phone, "claim-yes")
    check(phone.tap("phrases"))
    check(phone.tap("close", "log"))
    check(phone.tap("close", "menu"))
    check(phone.tap("players"), "stand-in-2")
    phone.tap("close").resize(SIDEWAYS).context.set_offline(True)
    expect(phone.page.locator(".trouble")).not_to_be_empty()
    check(phone)

    phone.context.set_offline(False)
    check(phone.sit(server.store_table(finished_record())), "rematch")
    check(phone.tap("replay"), "to-board")
    check(phone.tap("to-board"))


def test_the_keyboard_alone_starts_a_game_and_never_loses_its_place(probed, server):
    desktop = probed(TABLET).open(server.url)
    press = desktop.page.keyboard.press
    expect(desktop.control("game-spion")).to_be_visible()
    for key in ["Tab", "Tab", "Enter"]:
        press(key)
    expect(desktop.control("start")).to_be_focused()
    press("Escape")
    expect(desktop.control("game-spion")).to_be_focused()
    press("Enter")

    desktop.control("add-bot").press("Enter")
    expect(desktop.control("level-3")).to_be_visible()
    expect(desktop.control("add-bot")).to_be_focused()
    desktop.control("start").press("Enter")
    expect(desktop.page).to_have_title(re.compile("Your turn"))

    desktop.control("look b1").press("Enter")
    desktop.shows(1)
    press("Tab")
    press("Enter")
    expect(desktop.control("done")).to_be_focused()
    expect(desktop.page.locator("body > .announcer")).to_contain_text("Red look a1.")
