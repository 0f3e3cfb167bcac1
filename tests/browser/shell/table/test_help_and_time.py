"""Help in the lobby, evening up, and calling the last round."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.client import ADA, BEN, OPEN, until
from tests.support.server import Table

pytestmark = pytest.mark.slow


def steps(table):
    return [seat["help_step"] for seat in table.snapshot("")["seats"]]


def test_the_host_gives_help_in_the_lobby_and_a_guest_only_sees_it(probed, server):
    table = server.open_table("spion", [ADA, OPEN, OPEN])
    guest = probed().enter(table, table.join("Mia"))
    host = probed().enter(table).tap("help-2", "step-3")
    expect(guest.page.locator(".help-badge")).to_have_count(1)
    expect(guest.page.locator(".help-button")).to_have_count(0)
    assert host.axe_findings() == []
    host.tap("start-early").stage.wait_for()
    assert steps(table) == [0, 3]

    host.tap("home", "game-spion", "way-phones")
    expect(host.control("help-2")).to_have_accessible_name("Help for player 2: Lots of help")


def test_help_finds_its_guest_when_they_join_in_another_order(probed, server):
    table = server.open_table("spion", [ADA, OPEN, {**OPEN, "help_step": 2}])
    host = probed(**{"help.spion": [["mia", 2]]}).enter(table)
    expect(host.page.locator(".seat-order")).to_be_visible()
    table.join("Mia")
    until(lambda: steps(table) == [0, 2, 0])


def test_a_lobby_with_spoken_questions_offers_no_bot(probed, server):
    table = server.open_table("topdog", [ADA, OPEN], edition={"base": "quick", "spoken": True})
    host = probed().enter(table)
    expect(host.control("help-2")).to_be_visible()
    expect(host.control("fill-1")).to_have_count(0)


def test_play_again_offers_to_even_up_a_lopsided_game_and_remembers_it(probed, server):
    table = server.open_table("spion", [ADA, BEN], edition="junior")
    table.play("capture", *[f"take {card}" for card in table.snapshot()["view"]["cards"]], "done")
    tablet = probed().sit(table).tap("rematch")
    expect(tablet.dialog).to_contain_text("Ada would get a little more help.")
    assert tablet.axe_findings() == []
    expect(tablet.tap("even-up").page).not_to_have_url(table.url)
    assert steps(Table(server, table.snapshot()["next"], "")) == [0, 1]

    tablet.tap("home", "game-spion").control("name-1").fill("Ada")
    expect(tablet.control("help-1")).to_have_accessible_name(re.compile("A little help"))


def test_only_the_hosts_menu_calls_the_last_round_and_only_once(probed, server):
    table = server.open_table("spion", [ADA, OPEN])
    guest = probed().sit(table, table.join("Ben")).tap("menu")
    expect(guest.dialog).to_be_visible()
    expect(guest.control("last-round")).to_have_count(0)
    host = probed().sit(table).tap("menu", "last-round", "yes").shows(1)
    expect(guest.dialog).to_contain_text("The last round has been called.")
    expect(host.tap("menu").dialog).to_contain_text("The last round has been called.")
    expect(host.control("last-round")).to_have_count(0)


def test_a_move_that_the_call_overtakes_is_not_lost(device, server):
    table = server.open_table("spion", [ADA, BEN], edition="junior")
    tablet = device().sit(table)
    tablet.page.evaluate(
        """() => {
          const send = WebSocket.prototype.send;
          WebSocket.prototype.send = function (text) {
            if (!text.includes('"version":0')) return send.call(this, text);
            window.arriveLate = () => send.call(this, text);
          };
        }"""
    )
    tablet.tap("space-a1").until("'arriveLate' in window")
    table.ask("POST", "api/last-round")
    tablet.shows(2).page.evaluate("arriveLate()")
    tablet.tap("space-b1").shows(3)
    assert table.snapshot()["view"]["marks"]["looked"] == ["a1", "b1"]
