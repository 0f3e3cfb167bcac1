"""The start page is there before the engine, and says what is wrong if that never comes."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.app.steps import begin_spion, code_of, look, wait_until_kept
from tests.support.browser import SIDEWAYS

pytestmark = pytest.mark.slow


def test_people_choose_while_the_engine_loads_and_then_see_how_far_it_is(device, host):
    host.held = ("packages.zip.bin",)
    phone = device().open(host.url)
    expect(phone.tap("grown-ups").dialog).to_contain_text("For phones, the TV or a class")
    phone.tap("close")
    expect(phone.control("code")).to_have_count(0)
    assert phone.axe_findings() == []
    expect(phone.tap("game-spion").dialog.locator("[name=way]")).to_have_count(2)
    expect(phone.control("add-phone")).to_have_count(0)

    expect(phone.tap("start").dialog).to_contain_text(re.compile(r"Loading the games: [89]\d%"))
    host.release.set()
    code_of(phone)
    expect(phone.tap("menu", "players").dialog.get_by_role("listitem")).to_have_count(2)
    expect(phone.dialog.locator(".invitation")).to_have_count(0)


def test_a_link_to_another_devices_table_says_where_the_game_is(device, host):
    phone = device().open(f"{host.url}#/t/CD2CD2")
    expect(phone.page.get_by_role("main")).to_contain_text("stays on the device where it began")


def test_without_a_service_worker_a_game_fetches_no_file_readers(device, host):
    phone = device()
    phone.context.add_init_script("delete Navigator.prototype.serviceWorker")
    expect(phone.open(host.url).page.get_by_role("main")).to_contain_text("needs the internet")
    code_of(phone.tap("game-topdog", "start"))
    fetched = {path.rpartition("/")[2] for path, _ in host.served}
    assert "packages.zip.bin" in fetched
    assert "file-readers.zip.bin" not in fetched


def test_a_page_that_comes_back_from_the_history_starts_its_engine_again(device, host):
    phone = device().open(host.url)
    begin_spion(phone)
    # Playwright turns off the browser's cache of pages, so the test sends its events.
    with phone.page.workers[0].expect_event("close"):
        phone.page.evaluate("dispatchEvent(new Event('pagehide'))")
    with phone.page.expect_event("load"):
        phone.page.evaluate("dispatchEvent(new Event('pageshow'))")
    look(phone.shows(0)).shows(1)


def test_a_table_s_address_needs_no_help_from_the_host_on_a_first_visit(device, host):
    phone = device(language="de").open(f"{host.url}#/t/AAAAAA")
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Hier steht kein Tisch")
    expect(phone.tap("home").page).to_have_url(host.url)


@pytest.mark.parametrize("file", ["pyodide.asm.wasm.bin", "build.json"])
def test_a_failed_download_is_told_and_tried_again(device, host, file):
    host.broken = (file,)
    phone = device().open(host.url)
    expect(phone.page.get_by_role("alert")).to_contain_text("didn't finish loading")
    expect(phone.tap("game-spion", "start").dialog).to_contain_text("didn't finish loading")
    host.broken = ()
    wait_until_kept(phone.tap("engine-again"))


@pytest.mark.parametrize(
    "ageing",
    [
        "delete self.WebAssembly;",
        "WebAssembly.instantiateStreaming = async () => WebAssembly.compile(new Uint8Array(8));",
    ],
)
def test_a_browser_that_cannot_run_the_engine_is_told_so(device, host, ageing):
    host.before_worker = ageing
    phone = device().open(host.url)
    expect(phone.page.get_by_role("alert")).to_contain_text("can't run the games")
    expect(phone.control("engine-again")).to_be_visible()


@pytest.mark.parametrize("crash", ["close()", "Promise.reject(new WebAssembly.RuntimeError())"])
def test_a_crashed_worker_is_told_and_the_game_goes_on(device, host, crash):
    phone = device().open(host.url)
    begin_spion(phone)
    look(phone).shows(1)
    phone.page.workers[0].evaluate(f"void setTimeout(() => {crash})")
    expect(phone.dialog).to_contain_text("stopped unexpectedly")
    phone.problems[:] = [one for one in phone.problems if "RuntimeError" not in one]
    with phone.page.expect_event("load"):
        phone.tap("engine-again")
    look(phone.shows(1)).shows(2)


def test_the_app_can_be_installed_and_keeps_clear_of_a_notch(device, host):
    phone = device(SIDEWAYS).open(host.url)
    tools = phone.context.new_cdp_session(phone.page)
    manifest = tools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == manifest["manifest"]["scope"] == host.url
    assert manifest["manifest"]["display"] == "kStandalone"
    for icon in manifest["manifest"]["icons"]:
        assert phone.context.request.get(icon["url"]).body().startswith(b"\x89PNG")

    insets = {"left": 44, "right": 44, "bottom": 20}
    tools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    begin_spion(phone)
    inside = {"x": 44, "y": 0, "width": 740 - 88, "height": 360 - 20}
    assert phone.page.locator(".table").bounding_box() == inside
