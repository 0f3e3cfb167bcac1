"""In WebKit and in Firefox, a phone and a TV play each game from the shelf to the look back.

Each test leaves its screenshots in its temporary folder, which pytest's --basetemp can name.
"""

import random

import pytest

from tests.browser.spion import taps as spion_taps
from tests.browser.topdog import taps as topdog_taps
from tests.support.browser import PHONE, TV
from tests.support.server import Table
from tests.support.short_board import SHORT_BOARD


class Inspector:
    """Gathers what doesn't fit on a phone and a TV, so that one run reports all of it."""

    def __init__(self, folder, phone, tv):
        self.folder = folder
        self.screens = {"phone": phone, "tv": tv}
        self.misfits = {}

    def look(self, step, photograph=True):
        for size, screen in self.screens.items():
            new = [one for one in screen.misfits() if f"{size}: {one}" not in self.misfits]
            self.misfits |= {f"{size}: {one}": step for one in new}
            if photograph or new:
                screen.page.screenshot(path=self.folder / f"{step}-{size}.png")


def set_up(server, game, phone, tv, inspector):
    """The TV hosts, and the phone joins by the code. Returns the table as a spectator sees it."""
    for screen in (phone, tv):
        screen.open(f"{server.url}/").control(f"game-{game}").wait_for()
    inspector.look("shelf")
    for screen in (phone, tv):
        screen.tap(f"game-{game}").control("start").wait_for()
    inspector.look("set-up")
    code = tv.tap("way-phones", "start").until(r"location.pathname.match(/\/t\/(\w+)/)?.[1]")
    phone.tap("close").control("code").fill(code)
    phone.tap("join-code").control("name").wait_for()
    inspector.look("lobby")
    return Table(server, code, "")


def join(phone):
    phone.control("name").fill("Großmutter Hildegard")
    phone.tap("join").stage.wait_for()


def play(table, screens, taps, inspector, most=200):
    """Both screens have a seat. Each is reloaded after the second decision."""
    dice = random.Random(1)
    for decision in range(most):
        now = table.snapshot("")
        for screen in screens:
            if decision == 2:
                screen.page.reload()
            screen.shows(now["version"])
        if now["result"]:
            assert decision > 2
            return now["result"]
        inspector.look(f"{table.code}-decision-{decision}", photograph=decision == 3)
        mover = screens[now["turn"]]
        assert taps.wait_for_turn_or_end(mover.page)
        taps.decide(mover.page, dice)
    return None


def look_back(screens, inspector):
    inspector.look("end")
    for screen in screens:
        screen.tap("replay").control("timeline").wait_for()
        if screen.dialog.count():
            screen.tap("close")
        before = screen.control("timeline").get_attribute("aria-valuetext")
        is_at_start = screen.control("step-back").get_attribute("aria-disabled") == "true"
        screen.tap("step-on" if is_at_start else "step-back")
        assert screen.control("timeline").get_attribute("aria-valuetext") != before
        screen.page.locator(".stage:not([aria-busy])").wait_for()
    inspector.look("look-back")


@pytest.fixture
def screens(driven):
    """By seat."""
    return driven(TV), driven(PHONE, language="de")


@pytest.fixture
def inspector(screens, tmp_path):
    tv, phone = screens
    return Inspector(tmp_path, phone, tv)


def test_spion(server, screens, inspector):
    tv, phone = screens
    table = set_up(server, "spion", phone, tv, inspector)
    join(phone)
    result = play(table, screens, spion_taps, inspector)
    for screen in screens:
        spion_taps.skip_counting(screen.page)
        assert spion_taps.scores(screen.page) == result["scores"]
    look_back(screens, inspector)
    assert inspector.misfits == {}


def test_top_dog(server, screens, inspector):
    tv, phone = screens
    table = set_up(server, "topdog", phone, tv, inspector)
    join(phone)
    play(table, screens, topdog_taps, inspector, most=5)

    # The printed board takes hundreds of taps, so the end is reached on a short one.
    seats = [{"name": "Ada"}, {"open": True}]
    table = server.open_table("topdog", seats, edition=SHORT_BOARD, pace=0)
    tv.enter(table)
    join(phone.open(table.url))
    result = play(table, screens, topdog_taps, inspector)
    for screen in screens:
        assert topdog_taps.scores(screen.page) == result["scores"]
    look_back(screens, inspector)
    assert inspector.misfits == {}


def test_the_checks_can_fail(server, driven):
    phone = driven().open(f"{server.url}/")
    phone.control("code").wait_for()
    assert phone.misfits() == []

    def restyle(key, style):
        change = "([one], style) => (one.style.cssText = style)"
        phone.control(key).evaluate_all(change, style)
        misfits = phone.misfits()
        phone.control(key).evaluate_all(change, "")
        return " ".join(misfits)

    assert "overflows" in restyle("join-code", "min-width: 30rem")
    assert '"join-code" covers' in restyle("join-code", "position: relative; left: -3rem")
    assert '"join-code" is out of reach' in restyle("join-code", "position: fixed; left: -9rem")

    phone.page.evaluate("() => { console.error('logged'); setTimeout(() => null.thrown) }")
    phone.page.evaluate("new Promise((resolve) => setTimeout(resolve))")
    logged, thrown = phone.problems
    assert "logged" in logged
    assert "TypeError" in thrown
    phone.problems.clear()
