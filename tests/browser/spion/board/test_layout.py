"""Each step fits the screen with targets of 40 px, and axe finds nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.spion import taps
from tests.browser.spion.board.fit import check
from tests.support.browser import SIDEWAYS, TABLET, TV

pytestmark = pytest.mark.slow

NAMES = [
    "Maximiliane von Hohenzol",
    "WWWWWWWWWWWWWWWWWWWWWWWW",
    "<b>Ben</b>",
    "Großmutter Wilhelmine",
    "Cy",
    "Christopher-Alexander",
]


def test_each_step_of_a_turn_with_six_long_names_in_german(device, table_at):
    phone = device(language="de").sit(table_at(seats=["host"] * 6, names=NAMES))
    expect(phone.control("home-2")).to_contain_text("<b>Ben</b>")
    phone.tap("space-c7").shows(1).tap("space-a4").shows(2)
    check(phone)
    phone.tap("show")
    check(phone)
    phone.tap("done").shows(3)
    check(phone)
    phone.tap("capture")
    expect(phone.control("finish")).to_be_visible()
    phone.tap("space-c7")
    expect(taps.space(phone.page, "c7")).to_have_attribute("data-holds", "picked")
    check(phone, [SIDEWAYS, TABLET, TV])

    phone.tap("rules")
    expect(phone.dialog).to_contain_text("Wer gewinnt?")
    assert phone.axe_findings() == []


def test_capture_stays_in_view_on_the_smallest_phone_over_a_notice(device, table_at):
    table = table_at("retire", seats=["guest", "host", "guest"], names=NAMES[:3])
    phone = device((320, 568), language="de").sit(table)
    for notice_height in (50, 100):
        phone.page.evaluate(f"document.querySelector('.table').style.bottom = '{notice_height}px'")
        expect(phone.control("capture")).to_be_in_viewport(ratio=1)
        expect(phone.page.locator(".spion-grid")).to_be_in_viewport(ratio=1)
    assert phone.control("space-a1").bounding_box()["width"] >= 40


def test_the_result_with_a_huge_pile_and_a_shared_win(device, table_at):
    haul = [f"take {file}{rank}" for file in "abcfgh" for rank in "12345678"]
    table = table_at("capture", *haul, "done", *["retire"] * 6, seats=["host"] * 6, names=NAMES)
    phone = device(language="de").sit(table)
    expect(phone.stage).to_contain_text("gewinnen gemeinsam!")
    # Nothing is played on a finished board, so on a phone it gives way to six scores and stickers.
    check(phone, [SIDEWAYS, TABLET, TV], smallest=26)
