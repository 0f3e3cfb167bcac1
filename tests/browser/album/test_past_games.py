"""Finished games on the start page: how they get there, stay there, open and leave."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.album import album_of, past, won_by_ada
from tests.support.probe import record, with_probe
from tests.support.server import Server

pytestmark = pytest.mark.slow


def place(table, token=None, **more):
    return {table.code: {"token": token or table.token, "visited": 1, "done": False, **more}}


def requests_of(device):
    asked = []
    device.page.on("request", lambda request: asked.append(request.url))
    return asked


def clear_script_storage(device):
    """As Safari does after seven days: only a cookie that the server has set stays."""
    device.page.evaluate(
        """() => {
          for (const key of Object.keys(localStorage)) {
            if (key.startsWith("playmat/")) localStorage.removeItem(key);
          }
          document.cookie = "playmat-hosted=; path=/; max-age=0";
        }"""
    )


def test_a_first_visit_loads_nothing_of_the_album(device, server):
    phone = device()
    asked = requests_of(phone)
    with phone.page.expect_response("**/ui/remembered"):
        phone.open(server.url)
    expect(phone.tap("game-spion").control("start")).to_be_visible()
    assert [url for url in asked if "/album/" in url and "/static-" in url] == []
    assert phone.context.cookies() == []


@pytest.mark.one_device
def test_a_game_opens_its_ending_and_look_back_and_is_saved_and_removed(device, server):
    table = server.store_table(won_by_ada())
    phone = device().sit(table).tap("home")
    card = phone.control(f"past-{table.code}")
    expect(card).to_contain_text("Ada wonAda and Ben")

    card.click()
    expect(phone.tap("replay").control("leave")).to_be_attached()
    phone.page.go_back()
    expect(phone.control("replay")).to_be_visible()
    phone.page.go_back()
    phone.tap(f"details-{table.code}", "album-look-back", "close", "leave")
    expect(phone.control("replay")).to_be_visible()
    phone.page.go_back()

    with phone.page.expect_download() as download:
        phone.tap(f"details-{table.code}", "album-save")
    assert json.loads(download.value.path().read_text("utf-8"))["moves"] == won_by_ada()["moves"]
    phone.tap("album-remove", "yes")
    expect(card).to_have_count(0)
    phone.page.goto(table.url)
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("There is no table here")


def test_a_game_that_bots_finish_moves_into_the_album(device, server):
    table = server.store_table(record(moves=["retire"]), ["host", "beginner"], pace=10)
    phone = device(tables=place(table))
    expect(phone.open(server.url).control(f"resume-{table.code}")).to_be_visible()
    table.ask("POST", "ui/skip")
    expect(phone.control(f"past-{table.code}")).to_contain_text("Ada and Easy bot")
    expect(phone.control(f"resume-{table.code}")).to_have_count(0)


def test_the_first_release_s_finished_games_come_in_and_outlive_their_tables(device, server):
    table = server.store_table(won_by_ada())
    phone = device(tables=place(table, done=True, visited=0)).open(server.url)
    expect(phone.control(f"past-{table.code}")).to_be_visible()
    assert table.call("DELETE", "api").is_success
    phone.open(server.url).tap(f"past-{table.code}")
    expect(phone.dialog).to_contain_text("Its result stays in the album")
    expect(phone.tap("close", "album-tally").dialog).to_contain_text("Ada1 game1 win")


def test_a_guest_finds_only_its_own_games_after_storage_was_cleared(device, server):
    table = server.store_table(won_by_ada(), ["host", "guest"])
    server.store_table(won_by_ada())
    tablet = with_probe(device())
    with tablet.page.expect_response("**/ui/remembered"):
        tablet.sit(table, table.tokens[1])
    tablet.page.goto(f"{server.url}/healthz")
    clear_script_storage(tablet)
    expect(tablet.open(server.url).control(f"past-{table.code}")).to_be_visible()
    expect(tablet.page.locator(".past-games li")).to_have_count(1)

    tablet.tap(f"details-{table.code}", "album-remove", "yes")
    expect(tablet.page.locator(".remembered")).to_be_hidden()
    with tablet.page.expect_response("**/ui/remembered") as asked:
        tablet.open(server.url)
    assert asked.value.json()["album"]["finished"] == []
    assert table.snapshot()["status"] == "over"


def test_a_game_that_a_guest_removed_stays_away_after_back(device, server):
    table = server.store_table(won_by_ada(), ["host", "guest"])
    tablet = device().sit(table, table.tokens[1]).tap("home")
    tablet.tap(f"details-{table.code}", "album-remove", "yes")
    expect(tablet.page.locator(".remembered")).to_be_hidden()
    tablet.page.go_back()
    expect(tablet.control("replay")).to_be_visible()
    with tablet.page.expect_response("**/ui/copies"):
        tablet.open(server.url)
    assert table.code not in tablet.page.evaluate("JSON.parse(localStorage['playmat/album']).games")
    listing = tablet.page.request.post(f"{server.url}/ui/remembered").json()
    assert listing["album"]["finished"] == []


def test_the_owner_gets_every_table_back_with_the_key_or_without(device, tmp_path):
    with Server(tmp_path, timings={"album_delay": 0}) as server:
        done, begun = server.store_table(won_by_ada()), server.store_table(record())
        computer = with_probe(device())
        for address in (f"/#key={server.key}", "/"):
            computer.open(server.url + address)
            expect(computer.control(f"past-{done.code}")).to_be_visible()
            # The cookie alone never yields the code of a game that is going on.
            expect(computer.control(f"resume-{begun.code}")).to_have_count(int("key" in address))
            expect(computer.tap("album-tally").dialog).to_contain_text("Ada1 game1 win")
            computer.page.goto(f"{server.url}/healthz")
            clear_script_storage(computer)
        computer.open(f"{server.url}/#key={server.key}").tap(f"resume-{begun.code}", "carry-on")
        computer.until("probe.scene.legal.length > 0")


def test_a_thousand_games_take_one_request_and_a_few_cards(device, server):
    games = [past({"Ada": number % 7, "Ben": 3}) for number in range(1000)]
    table = server.store_table(won_by_ada())
    phone = device(album=album_of(*games), tables=place(table))
    asked = requests_of(phone)
    expect(phone.open(server.url).control("album-all")).to_have_text("All 1001 games")
    calls = [
        url.removeprefix(server.url) for url in asked if re.match(f"{server.url}/(ui|api)/", url)
    ]
    assert [call for call in calls if call != "/ui/copies"] == ["/ui/catalogue", "/ui/remembered"]
    expect(phone.page.locator(".past-games li")).to_have_count(3)
    expect(phone.tap("album-all", "album-more").dialog.locator("li")).to_have_count(60)


def test_a_class_s_table_is_neither_listed_nor_kept(device, server):
    lesson = server.http.post("/api/classes", json={"edition": "lesson"}).json()
    path, teacher = f"/api/classes/{lesson['code']}", {"Authorization": f"Bearer {lesson['token']}"}
    token = server.http.post(f"{path}/join", json={"names": ["Cy", "Di"]}).json()["token"]
    server.http.post(f"{path}/start", headers=teacher)
    [table] = server.http.get(path, headers=teacher).json()["tables"]
    tablet = device(tables={table["code"]: {"token": token, "visited": 1, "done": False}})
    with tablet.page.expect_response("**/ui/remembered") as asked:
        tablet.open(server.url)
    assert asked.value.json()["tables"] == {table["code"]: None}
    tablet.until("localStorage['playmat/tables'].includes('filed')")
    expect(tablet.page.locator(".remembered")).to_be_hidden()
