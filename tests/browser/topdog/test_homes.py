"""The homes say who must act, and a player can read their own."""

import pytest
from playwright.sync_api import expect

from tests.browser.topdog import scenes


def height(rehearsal, selector):
    return rehearsal.page.locator(selector).bounding_box()["height"]


def test_three_homes_on_a_phone_have_slots_that_a_child_can_make_out(rehearsal):
    rehearsal.mount(scenes.stocked(3, goal=5))
    assert height(rehearsal, '[data-key="home-0"] [data-row="bone"]') >= 16


def test_a_phone_shows_each_dog_s_tokens_once(rehearsal):
    page = rehearsal.mount(scenes.begin("start bone", 6, goal=5).roll(1), [0]).page
    assert height(rehearsal, '[data-key="home-0"] [data-row="bone"]') >= 12
    expect(page.locator("[data-slot]")).to_have_count(6 * 15)
    expect(page.locator('[data-slot="full"]')).to_have_count(1)


def test_the_warden_s_stock_shows_only_once_a_kind_runs_low(rehearsal):
    game = scenes.begin("start bone", supply={"bone": 4, "diamond": 9, "heart": 9})
    stock = rehearsal.mount(game).page.locator(".td-stock")
    expect(stock).to_be_hidden()
    rehearsal.show(game.roll(1))
    expect(stock.locator('.td-heap use[href="#td-bone"]')).to_have_count(3)
    expect(stock.locator(".td-heap")).to_have_count(1)


def test_dogs_look_glad_robbed_asleep_and_waiting(rehearsal):
    def moods(game, events=0):
        history = game.seat(None).history()
        rehearsal.page.evaluate(
            "(events) => events.forEach((event) => stage.notice(event, scene))",
            history[len(history) - events :],
        )
        rehearsal.show(game)
        read = "(all) => all.map((dog) => dog.dataset.mood)"
        at_home = rehearsal.page.locator(".td-home").evaluate_all(read)
        assert rehearsal.page.locator(".td-piece").evaluate_all(read) == at_home
        return at_home

    game = scenes.drawn("steal")
    rehearsal.mount(game)
    assert moods(game.play("steal 1"), events=1) == ["glad", "sad"]
    assert moods(game.roll(1).play("paw spa"), events=5) == ["", "asleep"]
    assert moods(scenes.in_park()) == ["waiting", "waiting"]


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
def test_help_shows_on_that_home_alone_and_is_explained_and_logged(rehearsal, given, words):
    phone = rehearsal.mount(scenes.begin(help=given)).device
    expect(phone.control("home-0").locator('[data-mark="help"]')).to_be_visible()
    expect(phone.control("home-1").locator('[data-mark="help"]')).to_have_count(0)
    expect(phone.tap("home-0").dialog).to_contain_text(words)
    phone.tap("close")
    logged = phone.page.evaluate(
        "(setup) => describe({ type: 'setup', seat: null }, scene.seats, setup)",
        scenes.begin(help=given).seat(None).setup(),
    )
    assert words in logged
