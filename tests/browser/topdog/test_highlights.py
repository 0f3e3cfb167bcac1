"""The page highlights what the server advises, and nothing else."""

import pytest
from playwright.sync_api import expect

from tests.browser.topdog import scenes

pytestmark = pytest.mark.slow

LONG = f"start park-sign {'paw ' * 24}cross spa-exit doghouse-exit park-exit arrow centre"


def with_a_full_set():
    return scenes.draw(scenes.begin(LONG, goal=1), "bone", "diamond", "heart", pips=2)


def highlighted(device):
    return device.page.locator(".td .primary").evaluate_all("all => all.map(b => b.dataset.key)")


def test_a_short_cut_glows_shows_the_way_and_says_so(rehearsal):
    page = rehearsal.mount(with_a_full_set()).page
    assert highlighted(rehearsal.device) == ["park"]
    expect(page.locator(".td-glowing .td-card")).to_be_visible()
    expect(page.locator(".td-way svg")).to_be_visible()
    expect(page.locator(".td-prompt")).to_contain_text("Abkürzung")
    rehearsal.show(with_a_full_set().play("park", "park"))
    expect(page.locator(".td-glowing, .td-way svg")).to_have_count(0)


def test_an_open_choice_has_no_highlight_but_a_button_to_focus(rehearsal):
    page = rehearsal.mount(scenes.drawn("steal", 3)).page
    assert highlighted(rehearsal.device) == []
    expect(page.locator("[data-primary]")).to_have_count(1)


def test_the_last_turn_reminds_of_a_kept_card(rehearsal):
    game = scenes.draw(scenes.stocked(), "choice").play("last-round")
    page = rehearsal.mount(scenes.draw(game, "bone")).page
    expect(page.locator(".td-prompt")).to_contain_text("letzter Zug")
    assert highlighted(rehearsal.device) == ["cards"]
    rehearsal.device.tap("roll")
    assert page.evaluate("[asked.length, sent.length]") == [1, 0]
    assert highlighted(rehearsal.device.tap("cards"))[0].startswith("choice ")


@pytest.mark.one_device
def test_the_highlights_lead_through_a_whole_offer(server, device):
    game = scenes.begin(LONG, goal=1, arrow_to=2, door={})
    for pips in (2, 1):
        game.roll(pips).play("paw diamond").roll(pips).play("paw bone")
    table = server.store_table(game.play("park", "park", "stay", "stay").record())
    phone = device().sit(table)
    for key in ("trade", "menu-offer", "offer 1", "give diamond", "ask bone", "propose"):
        expect(phone.page.locator(".td .primary")).to_have_attribute("data-key", key)
        phone.tap(key)
    expect(phone.page.locator(".td-terms p")).to_have_text(["1 diamond", "1 bone"])
