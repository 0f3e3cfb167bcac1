"""Help in the lobby, evening up, and calling the last round."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.client import ADA, BEN, OPEN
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


def invite(host, server, *choices):
    """Set up Spion for the host and two phones."""
    host.open(server.url).tap("game-spion", "way-phones", "add-phone", *choices, "start")
    expect(host.control("fill-1")).to_be_visible()
    return Table(server, host.page.url.rpartition("/")[2], "", [None] * 3)


def helped(table):
    return {seat["name"]: seat["help_step"] for seat in table.snapshot("")["seats"] if seat["help"]}


def test_the_hosts_newest_choice_wins_and_the_game_waits_until_it_is_seen(probed, server):
    host = probed(**{"help.spion": [["lotte", 0], ["papa", 0]]})
    table = invite(host, server, "help-2", "step-2")
    lotte = probed().enter(table, table.join("Lotte"))
    table.join("Papa")
    expect(lotte.page.get_by_text("The host will start the game.")).to_be_visible()
    expect(lotte.control("begin")).to_have_count(0)
    assert host.axe_findings() == []
    host.tap("begin").shows(0)
    assert helped(table) == {"Lotte": 2}
    assert lotte.shows(0).page.evaluate("[probe.scene.turn, probe.scene.here]") == [0, [0]]
    host.until("localStorage['playmat/help.spion'].includes('[\"lotte\",2]')")


@pytest.mark.parametrize("guests", [("Lotte", "Papa"), ("Papa", "Lotte")])
def test_last_time_s_help_finds_its_guest_also_while_the_host_is_not_looking(
    probed, server, guests
):
    host = probed(**{"help.spion": [["lotte", 2], ["papa", 0]]})
    table = invite(host, server)
    host.page.goto(f"{server.url}/healthz")
    for name in guests:
        table.join(name)
    host.open(table.url).tap("begin").shows(0)
    assert helped(table) == {"Lotte": 2}


def test_with_no_help_about_the_last_guest_starts_the_game(probed, server):
    host = probed(name="Mia", **{"help.spion": [["mia", 2], ["papa", 0]]})
    table = invite(host, server)
    table.join("Papa")
    table.join("Oma")
    host.shows(0)
    assert helped(table) == {"Mia": 2}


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
