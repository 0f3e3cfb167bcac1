"""The page's files come all at once, are kept, and give way to those of a new version."""

import re

import pytest
from playwright.sync_api import expect

from playmat.games import GAMES
from tests.support.probe import record
from tests.support.server import Server

pytestmark = pytest.mark.slow

FILES = """performance.getEntriesByType("resource").filter(({ name }) => name.includes("/static-"))
  .map(({ name, transferSize }) => [name, transferSize])"""


@pytest.mark.parametrize("game", GAMES)
def test_a_table_loads_only_its_game_and_language_and_no_file_again(game, device, server):
    phone = device(language="de").sit(server.store_table(record(game)))
    first = {name for name, _ in phone.page.evaluate(FILES)}
    assert {name.rpartition("/")[2] for name in first if "/texts/" in name} == {"de.json"}
    assert [name.split("/")[-2] for name in first if name.endswith("/index.js")] == [game]

    phone.page.reload()
    expect(phone.stage).to_have_attribute("data-version", "0")
    again = [name for name, size in phone.page.evaluate(FILES) if size and name in first]
    # Chromium now and then fetches a picture anew, though it has the headers of every other file.
    assert [name for name in again if not name.endswith(".svg")] == []


def upgrade(device):
    """From now on the server lacks the open page's files, until the page is loaded again."""

    def refuse(route):
        route.fulfill(status=404)

    def load_anew(route):
        device.context.unroute("**/static-*/**")
        route.continue_()

    device.context.route("**/static-*/**", refuse)
    device.context.route(device.page.url, load_anew)


def forgive_missing_files(device):
    device.problems[:] = [one for one in device.problems if not re.search("static-|^$", one)]


def test_a_table_that_is_open_across_an_upgrade_reloads_and_keeps_its_seat(device, tmp_path):
    with Server(tmp_path) as server:
        phone = device().sit(server.store_table(record()))
        server.kill()
        upgrade(phone)
        with phone.page.expect_event("load"):
            server.start()
        expect(phone.page).to_have_title(re.compile("Your turn|Ada"))
        expect(phone.control("space-a1")).to_be_enabled()
        phone.close()
    forgive_missing_files(phone)


def test_a_start_page_that_misses_a_file_after_an_upgrade_reloads(device, server):
    phone = device().open(f"{server.url}/")
    expect(phone.control("game-spion")).to_be_visible()
    upgrade(phone)
    with phone.page.expect_event("load"):
        phone.tap("game-spion")
    expect(phone.tap("game-spion").control("start")).to_be_visible()
    forgive_missing_files(phone)
