"""The shelf, the set-up, and the ways back to a table."""

import re

import pytest
from playwright.sync_api import expect

from playmat.games import GAMES
from tests.support.album import won_by_ada
from tests.support.browser import SIZES
from tests.support.probe import record
from tests.support.server import Server, Table

BUDGET = 250_000


def table_of(device, server):
    expect(device.page).to_have_url(re.compile(r"/t/\w+$"))
    return Table(server, device.page.url.rpartition("/")[2], "")


@pytest.mark.parametrize("game", GAMES)
def test_three_taps_make_a_move_against_a_bot_within_the_first_loads_budget(game, device, server):
    phone = device()
    addresses, sizes = [], []
    network = phone.context.new_cdp_session(phone.page)
    network.on("Network.requestWillBeSent", lambda sent: addresses.append(sent["request"]["url"]))
    network.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
    network.send("Network.enable")

    box = phone.open(server.url).page.locator("li", has=phone.control(f"game-{game}"))
    expect(box).to_contain_text(re.compile(r"\d+.\d+ min"))
    phone.tap(f"game-{game}", "start")
    table = table_of(phone, server)
    expect(phone.page).to_have_title(re.compile("Your turn"))
    before = table.snapshot()
    assert [seat["bot"] for seat in before["seats"]] == [None, "beginner"]

    # All from the shelf to the board counts here, headers included.
    assert 50_000 < sum(sizes) < BUDGET
    ours = (f"{server.url}/", "data:", "blob:")
    assert [url for url in addresses if not url.startswith(ours)] == []
    assert {cookie["name"] for cookie in phone.context.cookies()} <= {"playmat-album"}

    phone.stage.locator("[data-primary]").click()
    expect(phone.stage).not_to_have_attribute("data-version", str(before["version"]))


def test_the_start_page_takes_minutes_and_questions_from_the_catalogue(probed, server):
    catalogue = server.http.get("/ui/catalogue").json()
    for game in catalogue["games"]:
        game["takes_questions"] = False
        game["minutes"] = {edition: {"2": 7, "3": 77} for edition in game["minutes"]}
    phone = probed()
    phone.context.route("**/ui/catalogue", lambda route: route.fulfill(json=catalogue))
    facts = phone.open(server.url).page.locator(".facts")
    expect(facts).to_contain_text([re.compile("7.77 min")] * len(GAMES))
    expect(phone.tap("grown-ups").control("choose-record")).to_be_visible()
    expect(phone.page.locator('[data-key^="own-"]')).to_have_count(0)
    expect(phone.tap("close", "game-topdog", "add-bot").dialog).to_contain_text("about 77 min")


def test_the_setup_seats_people_bots_and_phones_and_remembers_them(probed, server):
    phone = probed().open(server.url).tap("game-topdog", "way-together", "add-bot", "add-phone")
    name = "<b>Zoë</b> 👩‍👩‍👧‍👦"
    phone.control("name-1").fill(name)
    phone.control("level-3").select_option("expert")
    phone.tap("piece-1", "pick-poodle", "edition-quick")
    expect(phone.dialog.locator("label", has_text="Quick")).to_contain_text(re.compile(r"\d+ min"))
    phone.tap("start")

    snapshot = table_of(phone, server).snapshot()
    assert [(seat["piece"], seat["bot"], seat["open"]) for seat in snapshot["seats"]] == [
        ("poodle", None, False),
        ("beagle", None, False),
        ("dachshund", "expert", False),
        (None, None, True),
    ]
    assert [seat["name"] for seat in snapshot["seats"][:2]] == [name, "Beagle"]
    assert snapshot["edition"]["name"].lower() == "quick"
    expect(phone.page.locator(".seats .name").first).to_have_text(name)

    expect(phone.tap("home", "game-topdog").control("way-together")).to_be_checked()
    expect(phone.control("name-1")).to_have_value(name)
    expect(phone.control("edition-quick")).to_be_checked()


def test_a_game_with_editions_and_no_questions_gets_no_workshop(probed, server):
    phone = probed().open(server.url)
    expect(phone.tap("grown-ups").control("own-topdog")).to_be_visible()
    expect(phone.control("own-spion")).to_have_count(0)
    expect(phone.tap("close", "game-spion").control("edition-junior")).to_be_enabled()
    expect(phone.control("own-edition")).to_have_count(0)


@pytest.mark.one_device
def test_enter_leads_from_name_to_name_and_then_starts_the_game(probed, server):
    phone = probed().open(server.url).tap("game-spion", "add-person")
    phone.control("name-1").fill("Ada")
    phone.page.keyboard.press("Enter")
    expect(phone.control("name-3")).to_be_focused()
    phone.page.keyboard.type("Cy\n")
    seats = table_of(phone, server).snapshot()["seats"]
    # Who sits first is drawn.
    assert " Ada Robo Cy" in "".join(f" {seat['name']}" for seat in seats * 2)


@pytest.mark.one_device
def test_the_setup_says_what_is_wrong_and_its_button_is_always_in_reach(probed, server):
    phone = probed().open(server.url).tap("game-spion", "remove-2", "start")
    expect(phone.dialog.get_by_role("alert")).to_have_text("A game needs at least 2 players.")

    phone.tap(*["add-person"] * 5)
    expect(phone.control("add-bot")).to_have_count(0)
    problems = phone.dialog.locator(".lineup-row .problem:not(:empty)")
    phone.control("name-2").fill("👩‍👩‍👧‍👦🇩🇪👍🏽" * 8)
    phone.control("name-1").fill("x" * 25)
    expect(problems).to_have_text(["“xxxxxxxxxxxx…” is too long. A name has up to 24 characters."])
    phone.tap("start")
    expect(phone.dialog.get_by_role("alert")).to_contain_text("1 to 24 characters")
    for size in SIZES:
        expect(phone.resize(size).control("start")).to_be_in_viewport(ratio=1)
        assert phone.page.evaluate("document.documentElement.scrollWidth") == size[0]


def test_unfinished_games_are_listed_and_go_on_after_a_restart(probed, tmp_path):
    with Server(tmp_path, base_path="/games") as server:
        table = server.store_table(record())
        phone = probed().sit(table).tap("look a1").shows(1)
        phone.page.goto("about:blank")
        server.kill()
        server.start()
        phone.open(f"{server.url}/")
        link = phone.control(f"resume-{table.code}")
        expect(link).to_contain_text("Ada and Ben")
        link.click()
        phone.shows(1).tap("look b1").shows(2)

        phone.page.go_back()
        phone.tap(f"remove-{table.code}", "yes")
        expect(link).to_have_count(0)
        assert table.call("GET", "api").status_code == 404


def test_one_request_lists_the_remembered_tables_and_deleted_ones_are_forgotten(probed, server):
    tables = [server.open_table("spion", [{"name": "Ada"}, {"open": True}]) for _ in range(4)]
    *deleted, kept = tables
    for table in deleted:
        assert table.call("DELETE", "api").is_success
    places = {table.code: {"token": table.token, "visited": 1, "done": False} for table in tables}
    phone = probed(tables=places)
    asked = []
    phone.page.on("request", lambda request: asked.append(request))
    for expected in (tables, [kept]):
        asked.clear()
        expect(phone.open(server.url).control(f"resume-{kept.code}")).to_be_visible()
        expect(phone.page.locator(".unfinished li")).to_have_count(1)
        [call] = [one for one in asked if re.search("/(tables/|ui/remembered)", one.url)]
        assert [one["code"] for one in call.post_data_json["tables"]] == [t.code for t in expected]


def test_a_guest_takes_a_game_off_the_list_without_having_opened_it(probed, server):
    table = server.store_table(record(), ["host", "guest"])
    place = {"token": table.tokens[1], "visited": 1, "done": False}
    phone = probed(tables={table.code: place}).open(server.url).tap(f"remove-{table.code}")
    expect(phone.dialog).to_contain_text("Take this game off the list?")
    expect(phone.tap("yes").control(f"resume-{table.code}")).to_have_count(0)
    assert table.call("GET", "api").is_success


@pytest.mark.slow
def test_the_owner_s_browser_finds_its_games_under_another_port(probed, server, tmp_path):
    computer = probed().open(f"{server.url}/#key={server.key}").tap("game-spion", "start")
    table = table_of(computer.shows(0), server)
    assert table.code not in str(computer.context.cookies())
    with Server(tmp_path, db=server.db) as other:
        # Each port's token outdates the other's.
        for at in (other, server):
            computer.open(f"{at.url}/#key={at.key}").tap(f"resume-{table.code}", "carry-on")
            computer.until("probe.scene.legal.length > 0")

    computer.tap("menu", "delete", "yes")
    expect(computer.control("game-spion")).to_be_visible()


@pytest.mark.slow
def test_the_last_release_s_cookie_with_codes_is_removed(device, server):
    computer = device()
    computer.context.add_cookies([{"name": "playmat-hosted", "value": "C2C2C2", "url": server.url}])
    expect(computer.open(server.url).control("game-spion")).to_be_visible()
    assert computer.context.cookies() == []


@pytest.mark.slow
def test_after_a_restart_an_old_key_promises_no_deletion(device, tmp_path):
    with Server(tmp_path) as server:
        table = server.store_table(won_by_ada())
        computer = device().open(f"{server.url}/#key={server.key}")
        computer.tap(f"details-{table.code}", "album-remove")
        expect(computer.page.get_by_text("nobody can look back")).to_be_visible()
        server.kill()
        server.start()
        computer.tap("yes")
        expect(computer.page.get_by_text("only works in the window").first).to_be_visible()
        computer.tap("close", f"details-{table.code}", "album-remove")
        expect(computer.page.get_by_text("It leaves this album")).to_be_visible()
        expect(computer.tap("yes").control(f"past-{table.code}")).to_have_count(0)
        assert table.snapshot()["status"] == "over"


def test_a_code_may_be_typed_loosely_and_a_wrong_one_is_explained(probed, server):
    table = server.open_table("spion", [{"name": "Ada"}, {"open": True}])
    phone = probed().open(server.url)
    problem = phone.page.get_by_role("alert")
    expect(phone.tap("join-code").control("code")).to_be_focused()
    expect(problem).to_contain_text("Type the code")

    phone.control("code").fill("AAAAAA")
    phone.tap("join-code")
    expect(problem).to_have_text("There is no game with this code.")

    phone.control("code").fill(f" {table.code[:3].lower()}-{table.code[3:]} ")
    phone.page.keyboard.press("Enter")
    expect(phone.page).to_have_url(table.url)


def test_the_language_comes_from_the_browser_and_can_be_changed_for_good(probed, server):
    phone = probed(language="de-AT").open(f"{server.url}/t/AAAAAA")
    expect(phone.page.get_by_role("heading")).to_have_text("Hier steht kein Tisch")
    phone.tap("home").control("code").fill("AAAAAA")
    phone.tap("join-code")
    expect(phone.page.get_by_role("alert")).to_have_text("Mit diesem Code gibt es kein Spiel.")

    phone.control("language").select_option("en")
    expect(phone.control("join-code")).to_have_text("Join")
    phone.page.reload()
    expect(phone.control("join-code")).to_have_text("Join")
    expect(phone.page.locator("html")).to_have_attribute("lang", "en")
