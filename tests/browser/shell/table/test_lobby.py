"""Inviting, joining, and the host's say in who sits down."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PLAIN_HOST, TV
from tests.support.server import LAN_ADDRESS, Server

OPEN = {"open": True}


@pytest.mark.slow
def test_a_tv_lets_phones_in_and_hosts_without_a_seat(probed, tmp_path):
    with Server(tmp_path) as server:
        tv = probed(TV).open(f"{server.url}/#key={server.key}")
        tv.tap("game-spion", "way-tv", "start")
        expect(tv.page.get_by_text("Phones can't reach this table yet.")).to_be_visible()
        expect(tv.page.locator(".qr")).to_have_count(0)
        assert server.key not in tv.page.url
        code = tv.page.url.rpartition("/")[2]

        phone = probed().open(tv.page.url).tap("watch")
        expect(phone.page.get_by_text("playmat serve --lan")).to_be_visible()
        expect(phone.control("let-in")).to_have_count(0)

        tv.tap("let-in")
        link = f"http://{LAN_ADDRESS}:{server.port}/t/{code}"
        expect(tv.page.locator(".address")).to_have_text(link)
        expect(tv.page.locator(".qr")).to_be_in_viewport(ratio=1)

        phone.open(link.replace(LAN_ADDRESS, PLAIN_HOST))
        assert phone.page.evaluate("navigator.clipboard") is None
        copied = phone.tap("watch", "copy").page.locator(".address").inner_text()
        assert copied.endswith(f"/t/{code}")
        phone.tap("sit")
        phone.control("name").press("ControlOrMeta+v")
        expect(phone.control("name")).to_have_value(copied)

        phone.control("name").fill("Ada")
        phone.tap("join")
        tv.tap("fill-1", "level-beginner").shows(0)
        phone.shows(0)
        assert tv.page.evaluate("[probe.scene.here, probe.scene.legal]") == [[], []]
        assert phone.page.evaluate("probe.scene.here") == [0]


def test_a_guest_picks_a_free_piece_and_can_leave_or_be_removed(probed, server):
    table = server.open_table("spion", [{"name": "Ada", "piece": "red"}, OPEN, OPEN, OPEN])
    host = probed().enter(table)
    guest = probed().open(table.url)
    expect(guest.control("piece-red")).to_be_disabled()
    guest.control("name").fill("Ben")
    guest.tap("piece-green")

    table.join("Cy", piece="green")
    expect(guest.control("piece-green")).to_be_disabled()
    expect(guest.control("name")).to_have_value("Ben")
    guest.tap("piece-purple").double_tap("join")
    expect(guest.page.get_by_text("You're in!")).to_be_visible()
    seats = [(seat["name"], seat["piece"]) for seat in table.snapshot()["seats"]]
    assert seats == [("Ada", "red"), ("Cy", "green"), ("Ben", "purple"), (None, None)]
    expect(host.page.get_by_role("heading", name="Waiting for one more player")).to_be_visible()
    expect(guest.control("remove-1")).to_have_count(0)

    host.tap("remove-2", "yes")
    expect(guest.page.locator(".toast")).to_have_text("This device no longer has a seat here.")
    guest.tap("join")
    expect(host.page.locator(".seats .name")).to_have_text(["Ada", "Cy", "Ben"])
    guest.tap("remove-2")
    expect(host.page.locator(".seats .name")).to_have_text(["Ada", "Cy"])
    expect(guest.control("join")).to_be_visible()


def test_the_host_starts_without_those_who_have_not_come(probed, server):
    table = server.open_table("spion", [{"name": "Ada"}, OPEN, OPEN, OPEN])
    host = probed().enter(table)
    expect(host.control("fill-1")).to_be_visible()
    expect(host.control("start-early")).to_have_count(0)
    ben, cy = table.join("Ben"), table.join("Cy")
    table.ask("DELETE", "ui/seats/1", token=ben)
    guest = probed().enter(table, cy)
    expect(guest.page.get_by_text("You're in!")).to_be_visible()
    expect(guest.control("start-early")).to_have_count(0)

    expect(host.control("start-early")).to_have_text("Start with 2 players")
    host.tap("start-early").shows(0)
    assert guest.shows(0).page.evaluate("probe.scene.here") == [1]


def test_a_guest_who_is_still_typing_is_told_that_the_game_has_begun(probed, server):
    table = server.open_table("spion", [{"name": "Ada"}, {"name": "Ben"}, OPEN])
    guest = probed().open(table.url)
    guest.control("name").fill("Cy")
    guest.tap("menu").control("language").select_option("de")
    expect(guest.control("join")).to_have_text("Mitmachen")
    expect(guest.control("name")).to_have_value("Cy")
    table.ask("POST", "ui/start", {})
    expect(guest.dialog).to_contain_text("Das Spiel hat ohne dich begonnen")


def test_the_guest_who_takes_the_last_seat_with_enter_is_not_too_late(probed, server):
    table = server.open_table("spion", [{"name": "Ada"}, OPEN])
    guest = probed().open(table.url)
    guest.control("name").press("Enter")
    guest.until("window.probe?.scene?.here.includes(1)")
    expect(guest.dialog).to_have_count(0)
