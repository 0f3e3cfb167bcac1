"""Everybody gets to the next game, and nobody is pulled out of the last one."""

import pytest
from playwright.sync_api import expect

from tests.support.probe import calls, finished_record, record
from tests.support.server import Table

pytestmark = pytest.mark.slow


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
    expect(host.control("replay")).to_be_visible()
    expect(host.tap("rematch").page).to_have_url(guest.page.url)


def test_whoever_is_looking_back_is_called_and_may_stay(probed, server):
    table = server.store_table(finished_record(), ["host", "guest"])
    guest = probed().sit(table, table.tokens[1]).tap("replay", "to-board")
    spectator = probed().sit(table, "").tap("replay", "to-board")
    rematch = open_rematch(table)
    expect(guest.dialog).to_contain_text("A new game has begun!")
    assert guest.page.url == table.url
    expect(guest.tap("follow").page).to_have_url(rematch)

    spectator.tap("stay", "step-on").shows(1)
    expect(spectator.tap("leave", "rematch").page).to_have_url(rematch)


def test_play_again_opens_another_game_after_the_rematch_was_deleted(probed, server):
    table = server.store_table(finished_record())
    deleted = open_rematch(table)
    host = probed().sit(table)
    expect(host.control("rematch")).to_have_text("Join in")
    assert Table(server, table.snapshot()["next"], table.token).call("DELETE", "api").is_success
    expect(host.control("rematch")).to_have_text("Play again")
    host.tap("rematch", "as-before").until("probe.scene.result === null")
    assert host.page.url not in (table.url, deleted)


@pytest.mark.parametrize("asks_at_the_scoring", [False, True])
def test_a_request_for_a_seat_follows_the_players_to_the_rematch(
    probed, server, asks_at_the_scoring
):
    table = server.store_table(finished_record(), ["host", "guest"])
    phone = probed().sit(table, "").tap("menu", "players")
    if asks_at_the_scoring:
        expect(phone.tap("claim-1").control("claim-withdraw")).to_be_visible()
    rematch = open_rematch(table)
    if not asks_at_the_scoring:
        phone.tap("claim-1")
    expect(phone.page).to_have_url(rematch)
    probed().sit(Table(server, table.snapshot()["next"], table.token)).tap("claim-yes")
    phone.until("probe.scene.here.length > 0")
    assert phone.page.evaluate("probe.scene.here.map((n) => probe.scene.seats[n].name)") == ["Ben"]
    assert phone.page.locator(".toast").count() == 0


def test_a_rematch_keeps_the_stand_in_and_tells_two_of_a_name_apart_as_before(probed, server):
    twins = record(moves=["retire"])
    for player in twins["players"]:
        player["name"] = "Mama"
    table = server.store_table(twins, ["host", "guest"])
    host = probed().sit(table).tap("stand-in-1")
    expect(host.control("rematch")).to_be_visible()
    seats = "probe.scene.seats.map(({name, piece, standIn}) => [name, piece, standIn])"
    before = host.page.evaluate(seats)
    host.tap("rematch", "as-before").until("probe.scene.result === null")
    assert host.page.evaluate(seats) == before[::-1]
    assert [(name, stand_in) for name, _, stand_in in before] == [
        ("Mama (1)", False),
        ("Mama (2)", True),
    ]


@pytest.mark.parametrize("game", ["spion", "topdog"])
def test_a_second_try_starts_at_its_position_and_retells_nothing(probed, server, game):
    played = finished_record(game)
    table = server.store_table(played, ["host", "casual"], pace=10)
    body = {"seat": 0, "lines": len(played["moves"]) // 2}
    phone = probed().sit(Table(server, **table.call("POST", "ui/retry", body).json()))
    assert calls(phone) == ["show 0"]


def test_back_from_the_replay_closes_its_dialog(probed, server):
    phone = probed().sit(server.store_table(finished_record())).tap("replay")
    expect(phone.dialog).to_contain_text("Moments to remember")
    phone.page.go_back()
    expect(phone.control("rematch")).to_be_visible()
    expect(phone.dialog).to_have_count(0)
