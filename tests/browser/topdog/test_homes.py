"""The homes say who must act, and a player can read their own."""

import pytest
from playwright.sync_api import expect

from tests.browser.topdog import scenes


def height(rehearsal, selector):
    return rehearsal.page.locator(selector).bounding_box()["height"]


def test_three_homes_on_a_phone_have_slots_that_a_child_can_make_out(rehearsal):
    rehearsal.mount(scenes.stocked(3, goal=5))
    assert height(rehearsal, '[data-key="home-0"] [data-row="bone"]') >= 16


@pytest.mark.parametrize(("here", "bones"), [([3], 0), ([0], 1), ([0, 1], 0), (None, 0)])
def test_a_phone_shows_the_player_s_own_set_large(rehearsal, here, bones):
    page = rehearsal.mount(scenes.begin("start bone", 6, goal=5).roll(1), here).page
    assert height(rehearsal, '.td-own-set [data-row="bone"]') >= 20
    expect(page.locator(".td-own-set [data-slot]")).to_have_count(15)
    expect(page.locator('.td-own-set [data-slot="full"]')).to_have_count(bones)


def test_the_marker_is_on_the_dog_that_must_answer_an_offer(rehearsal):
    page = rehearsal.mount(scenes.offered()).page
    expect(page.locator('.td-home[aria-current="true"]')).to_have_attribute("data-key", "home-1")
    expect(page.locator(".td-active.td-pointed-at")).to_have_attribute("data-breed", "poodle")


def test_a_waiting_dog_is_told_that_it_has_no_more_turns(rehearsal):
    game = scenes.at_the_centre(3).play("wait", "park")
    prompt = rehearsal.mount(game, [0]).page.locator(".td-prompt")
    expect(prompt).to_have_text("Du kommst nicht mehr dran. Ben ist dran.")
    expect(rehearsal.device.control("roll")).to_have_text("Warten aufs Ende")
    rehearsal.mount(game, [1])
    expect(prompt).to_have_text("Ben ist dran.")


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"easy": True}, "bekommt die leichten Fragen."),
        ({"head_start": {"heart": 2}}, "bekommt zum Start 2 Herzen."),
        ({"easy": True, "head_start": {"bone": 1}}, "leichten Fragen und zum Start einen Knochen."),
    ],
)
def test_help_shows_on_that_home_alone_and_is_explained(rehearsal, given, words):
    phone = rehearsal.mount(scenes.begin(help=given)).device
    expect(phone.control("home-0").locator('[data-mark="help"]')).to_be_visible()
    expect(phone.control("home-1").locator('[data-mark="help"]')).to_have_count(0)
    expect(phone.tap("home-0").dialog).to_contain_text(words)
    phone.tap("close")
