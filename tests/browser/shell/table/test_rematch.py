"""Everybody gets to the next game, and nobody is pulled out of the last one."""

from playwright.sync_api import expect

from tests.support.probe import finished_record


def open_rematch(table):
    table.ask("POST", "ui/rematch", {})
    return f"{table.server.url}/t/{table.snapshot()['next']}"


def test_players_follow_with_a_tap_and_the_tv_once_it_has_shown_the_winner(probed, server):
    table = server.store_table(finished_record(), ["host", "guest"])
    host = probed().sit(table)
    guest = probed().sit(table, table.tokens[1])
    tv = probed()
    tv.page.clock.install()
    tv.sit(table, "").page.evaluate("document.body.toggleAttribute('data-counting')")

    expect(guest.tap("rematch").page).not_to_have_url(table.url)
    for staying in (host, tv):
        expect(staying.page.locator(".notice-bar")).to_contain_text("A new game has begun!")
        assert staying.page.url == table.url
    tv.page.clock.fast_forward(120_000)
    assert tv.page.evaluate("location.href") == table.url
    tv.page.evaluate("document.body.toggleAttribute('data-counting')")
    tv.page.clock.fast_forward(120_000)
    expect(tv.page).to_have_url(guest.page.url)

    expect(host.control("rematch")).to_have_text("Join in")
    expect(host.tap("rematch").page).to_have_url(guest.page.url)
    host.until("probe.scene.result === null")
    assert host.page.evaluate("[probe.scene.seats[1].name, probe.scene.here]") == ["Ada", [1]]

    # The finished game is still there to look back on.
    host.page.go_back()
    expect(host.control("debrief")).to_be_visible()
    expect(host.tap("rematch").page).to_have_url(guest.page.url)


def test_whoever_is_looking_back_is_called_and_may_stay(probed, server):
    table = server.store_table(finished_record(), ["host", "guest"])
    guest = probed().sit(table, table.tokens[1]).tap("debrief", "to-board")
    spectator = probed().sit(table, "").tap("debrief", "to-board")
    rematch = open_rematch(table)
    expect(guest.dialog).to_contain_text("A new game has begun!")
    assert guest.page.url == table.url
    expect(guest.tap("follow").page).to_have_url(rematch)

    spectator.tap("stay", "step-on").shows(1)
    expect(spectator.tap("leave", "rematch").page).to_have_url(rematch)
