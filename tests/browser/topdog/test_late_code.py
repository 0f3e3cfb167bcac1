"""Overlays and the ending are fetched when first needed, which a lost network can spoil."""

import pytest
from playwright.sync_api import expect

from tests.browser.topdog import scenes

pytestmark = pytest.mark.slow

LATE_CODE = {
    "overlays.js": (scenes.asked, ".td-overlay"),
    "crowning.js": (scenes.won, ".td-ending"),
}


def lose(route):
    route.abort("connectionreset")


@pytest.mark.parametrize("file", LATE_CODE)
def test_the_page_recovers_by_itself_once_the_server_answers(server, device, file):
    scene, shown = LATE_CODE[file]
    phone = device()
    phone.context.route(f"**/{file}", lose, times=1)
    phone.context.route("**/healthz", lose)
    with phone.page.expect_event("requestfailed", lambda request: "healthz" in request.url):
        phone.sit(server.store_table(scene().record()))
    expect(phone.page.locator(shown)).to_have_count(0)
    expect(phone.page.locator(".toast")).to_have_text("That didn't load")
    phone.context.unroute("**/healthz")
    expect(phone.page.locator(shown)).to_be_visible()


@pytest.mark.parametrize("file", LATE_CODE)
def test_after_a_reload_in_vain_the_player_is_asked(server, device, file):
    scene, shown = LATE_CODE[file]
    phone = device()
    phone.context.route(f"**/{file}", lose, times=2)
    phone.sit(server.store_table(scene().record()))
    expect(phone.dialog).to_contain_text("That didn't load")
    expect(phone.tap("yes").page.locator(shown)).to_be_visible()
