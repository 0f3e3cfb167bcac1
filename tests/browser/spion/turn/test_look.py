"""Faces show to the player who looks, when they ask, and are otherwise nowhere in the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.spion import taps
from tests.support.games import spion

# Keeps all that the page ever held or said, so that a face can't flash past unseen.
WITNESS = """
window.witnessed = [];
new MutationObserver(() => {
  const text = document.body?.innerHTML ?? "";
  witnessed.push(...(text.match(/spion-face|data-kind|Blue agent|False trail/g) ?? []));
}).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
"""


def watched(device):
    device.context.add_init_script(WITNESS)
    return device


def witnessed(device):
    return set(device.page.evaluate("witnessed.splice(0)"))


def open_cards(device):
    return device.page.locator(".spion-space .spion-face")


@pytest.mark.one_device
def test_on_a_shared_device_faces_show_only_between_asking_and_done(device, table_at):
    tablet = watched(device(motion=True)).sit(table_at(pace=1))
    tablet.tap("space-c7").shows(1).tap("space-g3").shows(2)
    expect(tablet.stage).to_contain_text("Look away, everybody!")
    expect(tablet.page.locator('[data-mark="looked"]')).to_have_count(2)
    assert witnessed(tablet) == set()

    tablet.tap("show")
    expect(taps.space(tablet.page, "c7")).to_have_accessible_name(re.compile("Blue agent"))
    expect(open_cards(tablet)).to_have_count(2)
    expect(tablet.stage.get_by_role("status")).to_be_empty()

    tablet.page.reload()
    expect(tablet.control("show")).to_be_visible()
    assert witnessed(tablet) == set()

    tablet.tap("show", "done").shows(3)
    assert not re.search("spion-face|data-kind|Blue agent|False trail", tablet.page.content())

    # The two cards stay marked until the next player acts.
    expect(taps.space(tablet.page, "g3")).to_have_accessible_name(re.compile("Ada looked here"))
    witnessed(tablet)
    tablet.tap("space-c7").shows(4)
    expect(tablet.page.locator("[data-mark]")).to_have_accessible_name(re.compile("Ben looked"))
    assert witnessed(tablet) == set()


def test_nobody_is_asked_to_look_away_who_has_no_more_turns(device, table_at):
    tablet = device().sit(table_at("retire"))
    tablet.tap("space-c7").shows(2).tap("space-g3").shows(3)
    expect(open_cards(tablet)).to_have_count(2)
    expect(tablet.control("show")).to_have_count(0)


def test_faces_are_covered_on_the_tap_even_if_the_server_never_answers(device, table_at):
    table = table_at("look c7", "look g3")
    tablet = device().sit(table).tap("show")
    expect(open_cards(tablet)).to_have_count(2)
    tablet.page.evaluate("void (WebSocket.prototype.send = () => {})")
    tablet.tap("done")
    assert not re.search("spion-face|data-kind|Blue agent|False trail", tablet.page.content())
    expect(tablet.control("show")).to_have_count(0)
    assert table.snapshot()["version"] == 2


def test_alone_on_a_device_a_card_opens_at_once_and_a_tv_sees_only_where(device, table_at):
    table = table_at(seats=["host", "guest"])
    phone = device().sit(table)
    tv = watched(device()).sit(table, "")

    phone.tap("space-a4")
    expect(open_cards(phone)).to_have_count(1)
    expect(phone.stage.get_by_role("status")).to_contain_text("Your own agent, \N{MINUS SIGN}3")
    expect(taps.space(tv.page, "a4")).to_have_attribute("data-mark", "looked")

    phone.tap("space-c7").shows(2).page.reload()
    expect(phone.control("show")).to_have_text("Show me")
    expect(open_cards(phone)).to_have_count(0)
    expect(phone.stage).not_to_contain_text("Look away")
    phone.tap("show")
    expect(open_cards(phone)).to_have_count(2)

    tv.shows(2)
    expect(tv.page.locator(".spion-actions button")).to_have_count(0)
    assert witnessed(tv) == set()


@pytest.mark.one_device
def test_the_last_card_on_the_board_is_looked_at_alone(device, table_at):
    spaces = spion().seat(None).setup()["spaces"]
    all_but_one = [f"take {space}" for space in spaces if space != "c7"]
    phone = device().sit(table_at("capture", *all_but_one, "done"))
    phone.tap("space-c7", "show")
    expect(open_cards(phone)).to_have_count(1)
    expect(phone.control("done")).to_be_visible()
