"""Help and the other options in the set-up."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.server import Table

pytestmark = pytest.mark.slow


def opened(device, server):
    device.tap("start")
    expect(device.page).to_have_url(re.compile(r"/t/\w+$"))
    return Table(server, device.page.url.rpartition("/")[2], "")


def steps(table):
    return [seat["help_step"] for seat in table.snapshot()["seats"]]


@pytest.mark.one_device
def test_help_picks_the_short_board_and_goes_with_the_name(probed, server):
    phone = probed().open(server.url).tap("game-spion", "way-together")
    phone.control("name-2").fill("Mia")
    expect(phone.control("edition-standard")).to_be_checked()
    phone.tap("help-2")
    expect(phone.dialog).to_contain_text(re.compile(r"Help for Mia.*cards a turn"))
    assert phone.axe_findings() == []
    phone.tap("step-2")
    table = opened(phone, server)
    assert (steps(table), table.snapshot()["edition"]["name"]) == ([2, 0], "Junior")

    phone.tap("home", "game-spion", "way-bots").control("name-1").fill("")
    expect(phone.control("edition-standard")).to_be_checked()
    expect(phone.control("help-1")).to_have_accessible_name(re.compile("No help"))
    phone.control("name-1").press_sequentially("mia ")
    expect(phone.control("help-1")).to_have_accessible_name("Help for mia: More help")
    expect(phone.control("name-1")).to_be_focused()
    expect(phone.control("edition-junior")).to_be_checked()
    assert steps(opened(phone.tap("edition-standard"), server)) == [2, 0]

    expect(phone.tap("home", "game-spion").control("name-1")).to_have_value("mia ")
    expect(phone.control("edition-standard")).to_be_checked()


def test_a_name_and_its_help_outlast_a_change_of_the_way_to_play(probed, server):
    phone = probed().open(server.url).tap("game-spion")
    phone.control("name-1").fill("Mia")
    phone.tap("help-1", "step-3", "way-together", "way-bots", "way-together")
    table = opened(phone, server)
    assert steps(table) == [3, 0]
    assert [seat["name"] for seat in table.snapshot()["seats"]] == ["Mia", "Blue"]


def test_a_board_says_its_minutes_or_that_it_has_no_room(probed, server):
    minutes = server.http.get("/ui/catalogue").json()["games"][0]["minutes"]["junior"]
    phone = probed().open(server.url).tap("game-spion", "edition-junior", "add-bot", "add-bot")
    junior = phone.page.locator("label", has=phone.control("edition-junior"))
    expect(junior).to_contain_text(f"about {minutes['4']} min")
    phone.tap("add-bot", "help-1", "step-1")
    expect(junior).to_contain_text("up to 4 players")
    expect(phone.control("edition-standard")).to_be_checked()


@pytest.mark.one_device
def test_answers_are_spoken_only_without_bots_and_the_line_says_what_is_on(probed, server):
    phone = probed().open(server.url).tap("game-topdog", "way-together", "options")
    phone.tap("spoken-on", "practice-on", "limit-20")
    assert phone.axe_findings() == []
    phone.tap("options-done")
    expect(phone.control("options")).to_have_text(
        "Last round after 20 min · Answer aloud · Practise"
    )
    table = opened(phone, server)
    setup = table.ask("GET", "api/setup")
    assert (setup["spoken"], setup["practice"], table.snapshot()["time_limit"]) == (True, True, 20)
    expect(phone.tap("menu").dialog).to_contain_text("the last round in 20 minutes")

    phone.tap("close", "home", "game-topdog", "way-bots")
    expect(phone.control("options")).to_have_text("Practise")
    expect(phone.tap("options").control("spoken-on")).to_have_count(0)
    table = opened(phone.tap("options-done"), server)
    assert (table.ask("GET", "api/setup")["spoken"], table.snapshot()["time_limit"]) == (
        False,
        None,
    )


@pytest.mark.parametrize("game", ["spion", "topdog"])
def test_the_untouched_set_up_fits_a_small_phone_without_scrolling(game, device, server):
    body = device(language="de").open(server.url).tap(f"game-{game}").page.locator(".dialog-body")
    assert body.evaluate("body => body.scrollHeight - body.clientHeight") <= 0


def test_spion_s_rules_have_their_points_before_there_is_a_table(device, server):
    phone = device().open(server.url).tap("game-spion", "rules")
    expect(phone.page.locator(".spion-examples li > b")).to_have_text(
        ["+3", "\N{MINUS SIGN}3", "\N{MINUS SIGN}2"]
    )


def test_a_double_tap_removes_only_one_player(probed, server):
    phone = probed().open(server.url).tap("game-spion", "add-bot", "add-bot")
    expect(phone.double_tap("remove-2").dialog.locator(".lineup-row")).to_have_count(3)
