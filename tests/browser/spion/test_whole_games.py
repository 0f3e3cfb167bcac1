"""Whole games by taps and by keyboard."""

from random import Random

import pytest

from tests.browser.spion import taps
from tests.support.browser import TABLET


def focused_key(page):
    return page.evaluate("document.activeElement.dataset.key") or ""


def press_by_keyboard(page, key):
    """Reaches a control as a person would: by Tab, and within the board by the arrow keys."""
    is_space = key.startswith("space-")
    taps.control(page, key).wait_for()
    for _ in range(30):
        here = focused_key(page)
        if here == key:
            page.keyboard.press("Enter")
            return
        if is_space and here.startswith("space-"):
            page.keyboard.press(arrow_towards(here[-2:], key[-2:]))
        else:
            page.keyboard.press("Shift+Tab" if is_space else "Tab")
    raise AssertionError(f"The keyboard doesn't reach {key}.")


def arrow_towards(here, goal):
    # Beside the square in the middle, a step into its files or ranks would jump over it.
    is_blocked = here[1] in "45" and goal[0] in "de"
    if is_blocked or here[0] == goal[0]:
        return "ArrowUp" if goal[1] > here[1] else "ArrowDown"
    return "ArrowRight" if goal[0] > here[0] else "ArrowLeft"


def assert_shows_result(page, table):
    result = table.snapshot()["result"]
    taps.skip_counting(page)
    assert taps.scores(page) == result["scores"]
    rows = page.locator(".spion-report > li").all()
    with_medal = [seat for seat, row in enumerate(rows) if row.locator(".spion-medal").count()]
    assert with_medal == result["winners"]


@pytest.mark.slow
@pytest.mark.one_device
def test_two_people_and_a_bot_play_a_whole_game_by_taps(device, table_at):
    table = table_at(seats=["host", "host", "random"], names=["Ada", "Ben", "Robo"])
    page = device().sit(table).page
    dice = Random(4)
    while taps.wait_for_turn_or_end(page):
        taps.decide(page, dice)
    assert_shows_result(page, table)


@pytest.mark.slow
def test_a_whole_game_by_keyboard(device, table_at):
    table = table_at("look a1", "look b1", "done", "retire")
    page = device(TABLET).sit(table).page
    page.keyboard.press("Tab")
    dice = Random(7)
    while taps.wait_for_turn_or_end(page):
        assert focused_key(page), f"The focus is lost at version {taps.version(page)}."
        taps.decide(page, dice, lambda key: press_by_keyboard(page, key))
    assert_shows_result(page, table)
    verbs = {line.split()[0] for line in table.ask("GET", "api/record")["moves"][64:]}
    assert verbs == {"look", "capture", "take", "lift", "drop", "done"}
