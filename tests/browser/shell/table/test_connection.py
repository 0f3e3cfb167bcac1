"""A device finds its way back to the present board without a tap."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.client import ADA, OPEN
from tests.support.probe import calls, record
from tests.support.server import Server

pytestmark = pytest.mark.slow

# Lets a test make the open socket deaf and mute, as it is when a phone wakes from sleep.
SLEEPY_SOCKETS = """
  window.sockets = [];
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      sockets.push(this);
      this.addEventListener("message", (event) => {
        const isLost = this.deaf || (this.losesAcks && JSON.parse(event.data).kind === "ack");
        if (isLost) event.stopImmediatePropagation();
      });
    }
    send(data) {
      if (!this.mute) super.send(data);
    }
  };
"""


def test_a_phone_says_when_it_is_cut_off_and_comes_back_by_itself(probed, tmp_path):
    with Server(tmp_path) as server:
        table = server.store_table(record())
        phone = probed().sit(table)
        trouble = phone.page.locator(".trouble")

        phone.context.set_offline(True)
        expect(trouble).to_have_text("No connection. Trying again…")
        phone.tap("look a1")
        expect(phone.page.locator(".toast")).to_have_text("Playmat can't be reached just now.")
        table.play("look b1")
        phone.context.set_offline(False)
        phone.shows(1)
        expect(trouble).to_be_empty()

        server.kill()
        expect(trouble).not_to_be_empty()
        server.start()
        expect(trouble).to_be_empty()
        phone.tap("look a1").shows(2)


def test_a_move_into_a_dead_socket_counts_exactly_once(probed, server):
    table = server.store_table(record())
    phone = probed()
    phone.context.add_init_script(SLEEPY_SOCKETS)
    phone.page.clock.install()
    phone.sit(table)

    phone.page.evaluate("Object.assign(sockets.at(-1), {deaf: true, mute: true})")
    phone.tap("look a1")
    assert table.snapshot()["version"] == 0
    phone.page.clock.fast_forward(5000)
    # Taps go by this clock too, and one that comes at once after an answer doesn't count.
    phone.shows(1).page.clock.fast_forward(1000)

    # This time the move arrives, and only the answer is lost.
    phone.page.evaluate("sockets.at(-1).deaf = true")
    phone.tap("look b1")
    phone.until(f"(await (await fetch('../api/tables/{table.code}')).json()).version === 2")
    phone.page.clock.fast_forward(5000)
    phone.shows(2).page.clock.fast_forward(1000)
    phone.tap("done").shows(3)
    expect(phone.page.locator(".toast")).to_have_count(0)

    # With no move to wait for, waking up is what finds the socket dead.
    phone.page.evaluate("Object.assign(sockets.at(-1), {deaf: true, mute: true})")
    table.play("look c1")
    table.play("look d1")
    calls(phone)
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.page.clock.fast_forward(5000)
    assert calls(phone.shows(5)) == ["show 5"]


def test_the_next_move_need_not_wait_for_the_last_one_s_ack(probed, server):
    phone = probed()
    phone.context.add_init_script(SLEEPY_SOCKETS)
    phone.sit(server.store_table(record())).page.evaluate("sockets.at(-1).losesAcks = true")
    phone.tap("look a1").shows(1).tap("look b1").shows(2)


def test_two_tabs_share_a_seat_and_the_title_calls_its_player(probed, server):
    table = server.store_table(record(), ["host", "guest"])
    phone = probed().sit(table)
    expect(phone.page).to_have_title(re.compile("^● Your turn, Ada"))
    expect(phone.page.locator(".bar .call")).to_have_text("Your turn!")
    other_tab = phone.context.new_page()
    other_tab.goto(table.url)

    phone.tap("look a1").shows(1)
    expect(other_tab.locator(".stage")).to_have_attribute("data-version", "1")
    other_tab.locator('[data-key="look b1"]').click()
    phone.tap("done").shows(3)
    expect(phone.page).to_have_title("Schnapp den Spion · Playmat")
    expect(phone.page.locator(".bar .call")).to_be_empty()


def test_a_game_whose_code_failed_to_load_comes_up_without_a_tap(probed, server):
    phone = probed()
    phone.context.route("**/games/spion/index.js", lambda route: route.abort(), times=1)
    phone.sit(server.store_table(record()))
    assert "games/spion/index.js" in phone.problems[0]
    phone.problems.clear()


# The socket is the last to learn that its table is deleted, and does so at `tellClosed()`.
LATE_CLOSE = """
  const mayTell = new Promise((resolve) => (window.tellClosed = resolve));
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("close", async (event) => {
        if (!event.isTrusted) return;
        event.stopImmediatePropagation();
        await mayTell;
        this.dispatchEvent(new CloseEvent("close", { code: event.code }));
        window.hasTold = true;
      });
    }
  };
"""


def test_a_table_that_is_deleted_while_it_loads_is_gone_and_not_out_of_reach(probed, server):
    table = server.open_table("spion", [ADA, OPEN])
    phone = probed()
    phone.context.add_init_script(LATE_CLOSE)
    expect(phone.enter(table).page.locator(".lobby")).to_be_visible()

    def delete_first(route):
        assert table.call("DELETE", "api").is_success
        route.continue_()

    phone.context.route("**/setup", delete_first)
    with phone.page.expect_request_finished(lambda request: request.url.endswith("/setup")):
        table.join("Ben")
    phone.page.evaluate("tellClosed()")
    expect(phone.page.get_by_role("heading")).to_have_text("There is no table here")


def test_deleting_leads_to_the_start_page_however_slowly_that_loads(probed, server):
    host = probed()
    host.context.add_init_script(LATE_CLOSE)
    host.sit(server.store_table(record()))

    def tell_first(route):
        host.page.evaluate("tellClosed()")
        host.until("window.hasTold")
        route.continue_()

    host.context.route("**/start/screen.js", tell_first)
    host.tap("menu", "delete", "yes")
    expect(host.page.locator(".shelf")).to_be_visible()
