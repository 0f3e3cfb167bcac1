"""Nobody is left waiting: stand-ins, new devices, skipping and deleting."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.probe import record
from tests.support.server import Server

pytestmark = pytest.mark.slow

ADA_HAS_LOOKED = ["look a1", "look b1", "done"]
# The host is quicker than the phone's next socket.
HOLD_GREETING = """() => {
  const send = WebSocket.prototype.send;
  const mayGreet = new Promise((resolve) => (window.greet = resolve));
  WebSocket.prototype.send = function (data) {
    mayGreet.then(() => send.call(this, data));
  };
}"""
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied.", "SecurityError"); },
})"""


def test_a_bot_stands_in_for_an_absent_player_who_then_takes_the_seat_back(probed, server):
    table = server.store_table(record(moves=ADA_HAS_LOOKED), ["host", "guest"])
    host = probed().sit(table)
    expect(host.page.locator(".notice-bar")).to_contain_text("Ben is away.")
    assert host.page.evaluate("probe.scene.seats.map((seat) => seat.away)") == [False, True]
    host.tap("stand-in-1")
    expect(host.page).to_have_title(re.compile("Your turn"))

    guest = probed().sit(table, table.tokens[1])
    expect(guest.page.locator(".notice-bar")).to_contain_text("A bot is playing for Ben.")
    guest.tap("back-1")
    expect(guest.page.locator(".notice-bar")).to_be_hidden()
    guest.until("!probe.scene.seats[1].standIn")


def test_a_guest_may_replace_a_host_who_has_walked_off_with_the_page_open(probed, tmp_path):
    with Server(tmp_path, timings={"stall": 0.2, "lease": 0.3}) as server:
        table = server.store_table(record(), ["host", "guest"])
        host = probed().sit(table)
        guest = probed().sit(table, table.tokens[1])
        expect(guest.page.locator(".notice-bar")).to_contain_text("Ada hasn't moved for a while.")
        expect(host.page.locator(".notice-bar")).to_be_hidden()
        guest.tap("stand-in-0")
        expect(host.control("back-0")).to_be_visible()


def test_a_new_device_gets_its_seat_only_with_the_hosts_consent(probed, server):
    table = server.store_table(record(moves=ADA_HAS_LOOKED), ["host", "guest"])
    host = probed().sit(table)
    expect(host.control("stand-in-1")).to_be_visible()
    phone = probed().sit(table, "")
    phone.page.evaluate(HOLD_GREETING)
    phone.tap("claim-1")
    host.tap("claim-no")
    expect(host.control("claim-no")).to_have_count(0)
    phone.page.evaluate("greet()")
    expect(phone.page.locator(".toast")).to_have_text("You didn't get the seat.")

    phone.tap("menu", "players")
    phone.dialog.locator('[data-key="claim-1"]').click()
    expect(phone.page.locator(".notice-bar")).to_contain_text("Your number is")
    number = re.search(r"\d+", phone.page.locator(".notice-bar").inner_text())[0]
    expect(host.page.locator(".notice-bar")).to_contain_text(f"It shows the number {number}.")
    host.tap("claim-yes")
    phone.tap("look a1").shows(4)


@pytest.mark.parametrize(("choice", "names"), [("claim-all", "Ada and Ben"), ("claim-one", "Ben")])
def test_a_new_device_takes_one_seat_of_a_shared_one_or_all(probed, server, choice, names):
    table = server.store_table(record(players=3), ["host", "host", "guest"])
    old = probed().sit(table)
    new = probed().sit(table, "").tap("menu", "players")
    new.dialog.locator('[data-key="claim-1"]').click()
    new.tap(choice)
    expect(old.page.locator(".notice-bar")).to_contain_text(f"wants to play as {names}.")
    old.tap("claim-yes")
    new.until("probe.scene.here.length > 0")
    here = new.page.evaluate("probe.scene.here.map((n) => probe.scene.seats[n].name)")
    assert " and ".join(here) == names


def test_the_next_request_never_takes_the_place_of_the_one_just_allowed(probed, server):
    table = server.store_table(record(players=3), ["host", "guest", "guest"])
    host = probed()
    host.page.clock.install()
    host.sit(table)
    for seat in (1, 2):
        table.ask("POST", "ui/claims", {"seat": seat}, token="")
    expect(host.control("claim-yes")).to_be_visible()
    host.page.clock.pause_at(host.page.evaluate("Date.now() / 1000") + 1)
    host.control("claim-yes").press("Enter")
    expect(host.control("claim-yes")).to_have_count(0)
    assert [claim["seats"] for claim in table.snapshot()["you"]["claims"]] == [[2]]
    host.page.clock.resume()
    expect(host.page.locator(".notice-bar")).to_contain_text("wants to play as Cy.")


def test_the_computer_offers_to_carry_on_only_once_the_host_has_gone(probed, server):
    table = server.store_table(record(), ["host", "casual"])
    phone = probed().sit(table)
    computer = probed().open(f"{server.url}/#key={server.key}").tap(f"resume-{table.code}")
    expect(computer.shows(0).control("carry-on")).to_have_count(0)
    phone.page.close()
    expect(computer.page.locator(".notice-bar")).to_contain_text("You would play as Ada.")
    computer.tap("carry-on").until("probe.scene.legal.length > 0")


def test_a_request_says_when_nobody_can_answer_and_can_be_withdrawn(probed, server):
    table = server.store_table(record(), ["host", "guest"])
    phone = probed().sit(table, "").tap("claim-1")
    notices = phone.page.locator(".notice-bar")
    expect(notices).to_contain_text("Nobody who could let you play as Ben is here.")
    host = probed().sit(table)
    expect(notices).to_contain_text("The host must agree")
    expect(host.control("claim-yes")).to_be_visible()

    expect(phone.tap("claim-withdraw").control("claim-1")).to_be_visible()
    expect(host.control("claim-yes")).to_have_count(0)
    assert phone.page.locator(".toast").count() == 0


def test_a_guest_is_told_that_an_absent_host_s_button_is_coming(probed, server):
    table = server.store_table(record(players=3), ["guest", "guest", "host"])
    guest = probed().sit(table, table.tokens[1])
    told = "Ada is away. Within a minute you can let a bot play."
    expect(guest.page.locator(".notice-bar")).to_contain_text(told)


def test_a_request_comes_in_front_of_the_rules_and_leaves_them_open(probed, server):
    table = server.store_table(record(), ["host", "guest"])
    host = probed().sit(table).tap("rules")
    expect(host.dialog).to_contain_text("Rules of")
    asker = table.ask("POST", "ui/claims", {"seat": 1}, token="")["token"]
    expect(host.dialog).to_contain_text("A new device wants to play as Ben.")
    host.tap("claim-yes")
    expect(host.dialog).to_contain_text("Rules of")
    assert table.snapshot(asker)["you"]["seats"] == [1]


def test_a_request_does_not_hide_play_again(probed, server):
    table = server.store_table(record(moves=["retire"]), ["host", "casual"], pace=10)
    host = probed().sit(table)
    table.ask("POST", "ui/claims", {"seat": 0}, token="")
    expect(host.control("claim-yes")).to_be_visible()
    table.ask("POST", "ui/skip", {})
    for key in ("rematch", "replay", "claim-yes"):
        expect(host.control(key)).to_be_in_viewport(ratio=1)


def test_a_seat_is_offered_whenever_its_player_goes_away(probed, server):
    table = server.store_table(record(), ["host", "guest"])
    probed().sit(table)
    guest = probed().sit(table, table.tokens[1])
    newcomer = probed().sit(table, "")
    expect(newcomer.page.locator(".notice-bar")).to_be_hidden()
    guest.page.close()
    expect(newcomer.control("claim-1")).to_have_text("That's me")
    expect(newcomer.tap("close-notice").page.locator(".notice-bar")).to_be_hidden()


def test_a_notice_takes_no_room_from_a_move_on_a_small_phone(device, server):
    table = server.store_table(record(), ["host", "guest"])
    phone = device((320, 568)).sit(table)
    before = phone.stage.bounding_box()
    table.ask("POST", "ui/claims", {"seat": 1}, token="")
    expect(phone.control("claim-yes")).to_be_in_viewport(ratio=1)
    assert phone.stage.bounding_box() == before
    notice = phone.page.locator(".notice-bar").bounding_box()
    capture = phone.control("capture").bounding_box()
    assert notice["y"] + notice["height"] < capture["y"] <= 568 - capture["height"]


def test_a_browser_that_stores_nothing_warns_its_player(probed, server):
    table = server.open_table("spion", [{"name": "Ada"}, {"open": True}])
    guest = probed()
    guest.context.add_init_script(BLOCK_STORAGE)
    guest.page.goto(table.url)
    guest.tap("join").shows(0)
    expect(guest.page.locator(".notice-bar")).to_contain_text("can't remember your seat")
    assert guest.page.evaluate("probe.scene.here") == [1]


def test_pace_skip_and_delete_reach_every_device(probed, server):
    table = server.store_table(record(moves=["retire"]), ["host", "casual"], pace=10)
    host = probed().sit(table)
    tv = probed().sit(table, "")
    host.tap("menu", "pace-normal")
    host.until(f"(await (await fetch('../api/tables/{table.code}')).json()).pace === 1.25")
    table.ask("POST", "ui/pace", {"pace": 10})
    expect(host.control("pace-slow")).to_be_checked()
    expect(tv.control("skip")).to_have_count(0)
    host.tap("close").control("skip").press("Enter")
    expect(tv.control("replay")).to_be_visible()
    expect(tv.control("rematch")).to_have_count(0)
    expect(host.control("rematch")).to_be_visible()
    assert host.page.evaluate("document.activeElement.tagName") != "BODY"

    host.tap("menu", "delete", "yes")
    expect(host.page).to_have_url(f"{server.url}/")
    expect(tv.page.get_by_role("heading")).to_have_text("There is no table here")
