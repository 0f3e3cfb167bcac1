"""The switch that says that a player can't read yet, from the set-up to a guest's phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.client import ADA, OPEN, until
from tests.support.server import Table
from tests.support.speech import heard

pytestmark = pytest.mark.slow


def aids(table):
    """By name, whether each person can't read yet, and their pack."""
    people = [seat for seat in table.snapshot()["seats"] if seat["name"] and not seat["bot"]]
    return {one["name"]: (one["pre_reader"], (one["help"] or {}).get("pack")) for one in people}


@pytest.mark.one_device
def test_the_switch_goes_with_the_name_and_brings_pictures_and_the_short_board(probed, server):
    tablet = probed().open(server.url).tap("game-spion")
    tablet.control("name-1").fill("Mia")
    heard(tablet.tap("help-1", "help-pre-reader", "close"), "Hello Mia!")
    expect(tablet.control("pre-reader-1")).to_be_checked()
    expect(tablet.control("edition-junior")).to_be_checked()
    assert tablet.axe_findings() == []
    heard(tablet.tap("start"), "Choose, Mia.")

    tablet.tap("home", "game-topdog").control("name-1").fill("Dad")
    expect(tablet.control("pre-reader-1")).not_to_be_checked()
    expect(tablet.control("edition-lesson")).to_have_count(0)
    tablet.control("name-1").fill("Mia")
    expect(tablet.control("edition-lesson")).to_be_enabled()
    expect(tablet.tap("start").page).to_have_url(re.compile(r"/t/\w+$"))
    table = Table(server, tablet.page.url.rpartition("/")[2], "")
    assert aids(table) == {"Mia": (True, "counting")}
    assert table.snapshot()["edition"]["name"] == "Quick"


def test_a_guest_s_phone_and_the_host_s_lobby_have_the_switch(probed, server):
    table = server.open_table("topdog", [ADA, OPEN, OPEN, OPEN])
    phone = probed(name="Mia").open(table.url).tap("pre-reader", "join")
    host = probed().enter(table)
    expect(host.control("pre-reader-2")).to_be_checked()
    table.join("Leo")
    host.tap("pre-reader-3")
    child = (True, "counting")
    until(lambda: aids(table) == {"Ada": (False, None), "Mia": child, "Leo": child})
    expect(phone.control("pre-reader-2")).to_be_checked()
    expect(phone.control("pre-reader-3")).to_have_count(0)

    phone.open(server.open_table("spion", [ADA, OPEN]).url)
    expect(phone.control("pre-reader")).to_be_checked()


def test_the_set_up_says_when_the_device_has_no_voice(probed, server):
    tablet = probed()
    tablet.context.add_init_script("speechSynthesis.getVoices = () => []")
    tablet.open(server.url).tap("game-spion")
    expect(tablet.page.locator(".no-voice")).to_have_count(0)
    expect(tablet.tap("pre-reader-1").dialog).to_contain_text("the pictures must do")
