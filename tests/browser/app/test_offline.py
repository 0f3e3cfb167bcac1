"""One visit, and then whole games with the host gone. Updates come whole, and between games."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.app.steps import (
    ask,
    begin_spion,
    code_of,
    look,
    open_table,
    wait_for_engine,
    wait_until_kept,
)
from tests.browser.spion import taps as spion_taps
from tests.browser.test_engines import SHORT_BOARD
from tests.browser.topdog import taps as topdog_taps
from tests.support.browser import TABLET
from tests.support.sheets import VOCABULARY, saved, workbook
from tests.support.site import next_version
from tests.support.stage import version

pytestmark = pytest.mark.slow


def play_on_without_the_host(tablet, host, taps):
    """Makes a move, stops the host, opens the table's address anew, and plays to the end."""
    dice = Random(1)
    code, address = code_of(tablet), tablet.page.url
    assert taps.wait_for_turn_or_end(tablet.page)
    taps.decide(tablet.page, dice)
    assert taps.wait_for_turn_or_end(tablet.page)
    shown = version(tablet.page)
    host.stop()

    tablet.page.goto("about:blank")
    assert code_of(tablet.open(address)) == code
    tablet.shows(shown)
    while taps.wait_for_turn_or_end(tablet.page):
        taps.decide(tablet.page, dice)
    if taps is spion_taps:
        taps.skip_counting(tablet.page)
    assert taps.scores(tablet.page) == ask(tablet, host, f"api/tables/{code}")["result"]["scores"]
    tablet.tap("replay").control("timeline").wait_for()


def play_both_games(tablet, host):
    wait_until_kept(tablet.open(host.url)).tap("game-spion", "start")
    play_on_without_the_host(tablet, host, spion_taps)

    tablet.page.goto("about:blank")
    tablet.open(host.url).control("game-topdog").wait_for()
    # The printed board takes hundreds of taps.
    seats = [{"name": "Ada"}, {"bot": "expert"}]
    open_table(tablet, host, game="topdog", seats=seats, edition=SHORT_BOARD, pace=0)
    play_on_without_the_host(tablet, host, topdog_taps)


def test_both_games_are_played_to_the_end_in_chromium(device, host):
    play_both_games(device(TABLET), host)


@pytest.mark.timeout(600)
@pytest.mark.parametrize("driven", ["webkit"], indirect=True)
def test_both_games_are_played_to_the_end_in_webkit(driven, host):
    play_both_games(driven(TABLET), host)


@pytest.mark.parametrize("driven", ["firefox"], indirect=True)
def test_a_move_is_made_and_kept_in_firefox(driven, host):
    tablet = wait_until_kept(driven(TABLET).open(host.url))
    begin_spion(tablet)
    host.stop()
    look(tablet).shows(1).page.reload()
    tablet.shows(1)


def test_a_workbook_is_read_and_a_template_is_saved_without_the_host(device, host):
    phone = wait_until_kept(device().open(host.url))
    host.stop()
    phone.page.reload()
    file = {"name": "a.xlsx", "mimeType": "", "buffer": saved(workbook(Words=VOCABULARY))}
    with phone.page.expect_download() as download:
        phone.tap("grown-ups", "own-topdog", "questions-template")
    assert download.value.path().read_bytes().startswith(b"PK")
    phone.control("questions-file").set_input_files(file)
    expect(phone.control("answer-1")).to_have_value(VOCABULARY[0][1])


def test_what_another_app_did_to_the_cache_is_mended_or_told(device, host):
    phone = wait_until_kept(device().open(host.url))
    phone.page.evaluate(
        "async (file) => (await caches.open((await caches.keys())[0])).put(file, new Response())",
        f"{host.static}games/topdog/index.js",
    )
    phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
    host.stop()
    wait_for_engine(phone.open(host.url), '[data-copy="impossible"]')

    host.start()
    phone.page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
    wait_until_kept(phone.open(host.url))
    host.stop()
    phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
    code_of(wait_until_kept(phone.open(host.url)).tap("game-topdog", "start"))


def look_for_update(device):
    """Returns the state in which the new service worker's installation ends."""
    return device.page.evaluate(
        """async () => {
          const registration = await navigator.serviceWorker.ready;
          await registration.update();
          const worker = registration.installing ?? registration.waiting;
          while (worker.state === "installing") {
            await new Promise((resolve) => (worker.onstatechange = resolve));
          }
          return worker.state;
        }"""
    )


def test_a_new_version_arrives_whole_and_waits_for_the_game(device, host, site, tmp_path):
    phone = wait_until_kept(device().open(host.url))
    code = begin_spion(phone)
    host.folder = next_version(site, tmp_path / "next", "The next version")
    host.broken = ("games/topdog/index.js",)
    assert look_for_update(phone) == "redundant"

    host.broken = ()
    host.served.clear()
    assert look_for_update(phone) == "installed"
    assert [path for path, _ in host.served if "/pyodide-" in path] == []
    # The old files have left the host. The game goes on with them, also after a reload.
    look(phone).shows(1).page.reload()
    look(phone.shows(1)).shows(2)

    playing, phone.page = phone.page, phone.context.new_page()
    phone.open(host.url).tap("update")
    expect(phone.page.locator(".toast")).to_contain_text("another tab")
    expect(phone.page.locator("footer")).not_to_have_text("The next version")

    playing.goto("about:blank")
    host.stop()
    expect(phone.tap("update").page.locator("footer")).to_have_text("The next version")
    assert len(phone.page.evaluate("caches.keys()")) == 1
    phone.tap(f"resume-{code}").shows(2)
