"""Whole games, by taps and by keyboard."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.topdog import scenes, taps
from tests.support.browser import TABLET

MOST_TABS = 40

pytestmark = pytest.mark.slow


@pytest.fixture
def table(server):
    return server.open_table(
        "topdog", [{"name": "Ada"}, {"bot": "casual"}], edition=scenes.WHOLE_GAME, pace=0
    )


def play_to_the_end(device, table, press=None):
    dice = random.Random(3)
    while taps.wait_for_turn_or_end(device.page):
        taps.decide(device.page, dice, press)
    result = table.snapshot()["result"]
    assert taps.scores(device.page) == result["scores"]
    crowned = device.page.locator(".td-ending [data-won]")
    assert (
        crowned.evaluate_all("rows => rows.map(row => +row.dataset.seat).sort()")
        == result["winners"]
    )


def test_a_whole_game_by_taps_against_a_bot(table, device):
    phone = device().sit(table)
    play_to_the_end(phone, table)


@pytest.mark.one_device
def test_a_whole_game_by_keyboard_in_german(table, device):
    tablet = device(TABLET, language="de").sit(table)
    page = tablet.page

    def focused():
        return page.evaluate("document.activeElement.dataset.key ?? document.activeElement.tagName")

    def press(key):
        assert focused() != "BODY", f"The focus was lost before {key}."
        for _ in range(MOST_TABS):
            if focused() == key:
                return page.keyboard.press("Enter")
            is_ahead = tablet.control(key).evaluate(
                "to => !!(document.activeElement.compareDocumentPosition(to) & 4)"
            )
            page.keyboard.press("Tab" if is_ahead else "Shift+Tab")
        raise AssertionError(f"The Tab key never reaches {key}.")

    page.keyboard.press("Tab")
    play_to_the_end(tablet, table, press)
    expect(tablet.control("garden")).to_be_focused()
