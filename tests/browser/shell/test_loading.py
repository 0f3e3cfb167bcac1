"""A page that can't start says why, and one that can is ready to speak."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE


@pytest.mark.parametrize(
    "ageing",
    ["delete AbortSignal.timeout", "CSS.supports = (name) => name !== 'container-type'"],
)
def test_an_old_browser_is_told_so_in_both_languages(device, server, ageing):
    old = device()
    old.context.add_init_script(ageing)
    old.open(f"{server.url}/")
    expect(old.page.get_by_role("alert")).to_contain_text("too old")
    expect(old.page.get_by_role("alert")).to_contain_text("zu alt")
    assert old.page.evaluate("performance.getEntriesByName(origin + '/ui/catalogue')") == []


def test_a_fault_at_the_start_is_not_taken_for_a_lost_connection(device, server):
    phone = device()
    phone.context.add_init_script("delete Array.prototype.flatMap")
    phone.open(f"{server.url}/")
    expect(phone.page.get_by_role("alert")).to_contain_text("couldn't start")
    assert "TypeError" in phone.problems.pop()


def test_a_fault_in_a_screen_is_not_taken_for_a_lost_connection(device, server):
    phone = device()
    broken = {"content_type": "text/javascript", "body": "null.draw();"}
    phone.context.route("**/start/screen.js", lambda route: route.fulfill(**broken))
    phone.open(f"{server.url}/")
    expect(phone.page.get_by_role("main")).to_contain_text("try a newer browser")
    phone.close()
    assert all("TypeError" in problem for problem in phone.problems)
    phone.problems.clear()


def test_the_page_starts_once_its_texts_can_be_reached(device, server):
    phone = device()
    phone.context.route("**/shell/texts/*", lambda route: route.abort(), times=1)
    phone.open(f"{server.url}/")
    expect(phone.control("game-spion")).to_be_visible()
    assert "shell/texts" in phone.problems.pop()


def test_safari_speaks_once_inside_the_first_real_tap(device, server):
    # A child may need the voice on a device where Read aloud was switched off.
    phone = device(PHONE, voice=False)
    phone.context.add_init_script(
        """Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
        window.spoken = [];
        speechSynthesis.speak = ({ text }) => spoken.push([text, window.event.isTrusted]);"""
    )
    phone.open(f"{server.url}/").page.evaluate("document.body.click()")
    phone.tap("game-spion", "close")
    assert phone.page.evaluate("spoken") == [["", True]]
