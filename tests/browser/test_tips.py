"""A tip hides neither who must act, nor the homes, nor the next action."""

import pytest
from playwright.sync_api import expect

from tests.browser.topdog import scenes
from tests.support.browser import PHONE, SIDEWAYS, TABLET

pytestmark = pytest.mark.slow

# What a browser's own bars leave of a phone.
SHORT_PHONE = (360, 640)
HIDDEN = """(selector) => {
  const tip = document.querySelector(".coach").getBoundingClientRect();
  const overlaps = (box) =>
    Math.min(box.right, tip.right) > Math.max(box.left, tip.left) &&
    Math.min(box.bottom, tip.bottom) > Math.max(box.top, tip.top);
  return [...document.querySelectorAll(selector)]
    .filter((part) => part.checkVisibility({ visibilityProperty: true }))
    .filter((part) => overlaps(part.getBoundingClientRect()))
    .map((part) => part.dataset.key ?? part.className);
}"""
MUST_STAY_IN_SIGHT = (
    '[data-key^="home-"], [data-key^="space-"], .stage .button, .spion-sentence, '
    ".td-overlay, .td-prompt"
)
MOMENTS = {
    "topdog": lambda: scenes.asked(players=6),
    "topdog-offer": scenes.offered,
}


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_tip_leaves_the_homes_and_the_next_action_in_sight(device, server, moment):
    phone = device(language="de", coach=True)
    phone.sit(server.store_table(MOMENTS[moment]().record()))
    phone.page.locator(".spion-sentence, .td-overlay").wait_for()
    for size in (TABLET, SIDEWAYS, SHORT_PHONE, PHONE):
        expect(phone.resize(size).page.locator(".coach")).to_be_in_viewport(ratio=1)
        assert phone.page.evaluate(HIDDEN, MUST_STAY_IN_SIGHT) == [], size
        expect(phone.page.locator(".spion-sentence, .td-prompt")).to_be_visible()
    assert phone.control("coach-off").bounding_box()["height"] >= 40
    phone.tap("coach-off")
    expect(phone.page.locator(".coach")).to_have_count(0)


def test_a_tip_gives_way_to_a_menu_and_leaves_its_buttons_free(device, server):
    phone = device(coach=True)
    phone.sit(server.store_table(scenes.in_park().record()))
    tip = phone.page.locator(".coach")
    expect(tip).to_be_visible()
    expect(phone.tap("trade").page.locator(".td-overlay")).to_be_visible()
    expect(tip).to_be_hidden()
    expect(phone.page.locator(".td-prompt")).to_be_visible()
