"""A parent and a child play with help and against the clock, in every browser engine.

Each test leaves its screenshots in its temporary folder, which pytest's --basetemp can name.
"""

import random

import pytest

import playmat
from playmat.games.topdog.edition.model import EDITIONS
from tests.browser.spion import taps as spion_taps
from tests.browser.topdog import scenes
from tests.browser.topdog import taps as topdog_taps
from tests.support.app import AppTable
from tests.support.browser import PHONE, TABLET
from tests.support.client import ADA, BEN
from tests.support.server import Table

pytestmark = pytest.mark.slow

SHORT_BOARDS = {"spion": "junior", "topdog": "quick"}


def photographer(screen, folder):
    return lambda step: screen.page.screenshot(path=folder / f"{step}.png")


def set_up(screen, server, game, photograph):
    """Mia gets the most help and the short board, on one device with Dad."""
    screen.open(f"{server.url}/").tap(f"game-{game}", "way-together")
    screen.control("name-1").fill("Mia")
    screen.control("name-2").fill("Dad")
    screen.tap("help-1")
    photograph("help")
    screen.tap("step-3")
    photograph("set-up")
    screen.until(f"document.querySelector('[data-key=edition-{SHORT_BOARDS[game]}]').checked")


def start(screen, server):
    code = screen.tap("start").until(r"location.href.match(/\/t\/(\w+)/)?.[1]")
    return Table(server, code, "")


def call_last_round(screen, table, photograph):
    before = table.snapshot()["version"]
    screen.tap("menu").control("last-round").wait_for()
    photograph("menu")
    screen.tap("last-round", "yes").shows(before + 1)
    photograph("called")


def play_to_the_end(screen, table, taps):
    """Returns the record, which replays to the table's result."""
    dice = random.Random(1)
    while taps.wait_for_turn_or_end(screen.catch_up(table).page):
        taps.decide(screen.page, dice)
    record = table.ask("GET", "api/record")
    assert playmat.load_record(record).result.as_json() == table.snapshot()["result"]
    assert table.snapshot()["result"]["ending"] == "time"
    return record


def junior_spion(make_device, server, folder):
    tablet = make_device(TABLET)
    photograph = photographer(tablet, folder)
    set_up(tablet, server, "spion", photograph)
    table = start(tablet, server)
    notes = tablet.page.locator(".spion-note")
    tablet.shows(0)
    version = 0
    for looked in (["a1", "b1", "c1", "d1"], ["a5", "b5"]):
        for space in looked:
            tablet.tap(f"space-{space}").shows(version := version + 1)
        tablet.tap("show", "done").shows(version := version + 1)
    assert notes.count() == 0

    tablet.tap("capture", "show", "space-a1").page.locator('[data-holds="picked"]').wait_for()
    assert notes.count() == 4
    photograph("notes")
    call_last_round(tablet, table, photograph)
    tablet.tap("finish").shows(version + 4)
    assert notes.count() == 0
    moves = play_to_the_end(tablet, table, spion_taps)["moves"]
    assert moves[moves.index("last-round") :][:4] == ["last-round", "capture", "take a1", "done"]

    spion_taps.skip_counting(tablet.page)
    photograph("end")
    tablet.tap("replay").control("timeline").wait_for()
    if tablet.dialog.count():
        tablet.tap("close")
    tablet.tap("step-on", "step-on", "step-on")
    tablet.page.locator(".spion-last-round:not([hidden])").wait_for()
    tablet.page.locator(".spion-report .spion-help").wait_for()
    photograph("look-back")


def spoken_top_dog(make_device, server, folder):
    phone = make_device(PHONE, language="de")
    photograph = photographer(phone, folder)
    set_up(phone, server, "topdog", photograph)
    phone.tap("options", "spoken-on", "limit-20")
    photograph("options")
    table = start(phone.tap("options-done"), server)
    assert table.snapshot()["edition"]["name"] == EDITIONS.load("quick").name
    tokens = [sum(dog["tokens"].values()) for dog in table.snapshot()["view"]["dogs"]]
    assert tokens[0] > tokens[1] == 0

    dice = random.Random(1)
    while not table.snapshot()["view"]["question"]:
        assert topdog_taps.wait_for_turn_or_end(phone.catch_up(table).page)
        topdog_taps.decide(phone.page, dice)
    phone.catch_up(table).control("uncover").wait_for()
    photograph("question")
    phone.tap("uncover").control("right").wait_for()
    photograph("judge")
    call_last_round(phone, table, photograph)
    record = play_to_the_end(phone, table, topdog_taps)
    assert {"right", "wrong"} & set(record["moves"])
    assert record["players"][0]["help"]["easy"]
    photograph("end")


def last_round_in_mid_offer(make_device, server, folder):
    table = server.store_table(scenes.in_park().record())
    phone = make_device(PHONE).sit(table)
    phone.tap("trade", "menu-offer", "offer 1", "give bone", "ask heart")
    phone.page.locator('[data-key="un-ask heart"]:not([aria-disabled])').wait_for()
    call_last_round(phone, table, photographer(phone, folder))
    phone.tap("propose").control("accept").wait_for()
    offer = table.snapshot()["view"]["offer"]
    assert (offer["give"]["bone"], offer["ask"]["heart"]) == (1, 1)


EVENINGS = [junior_spion, spoken_top_dog, last_round_in_mid_offer]


@pytest.mark.one_device
@pytest.mark.parametrize("evening", EVENINGS)
def test_in_chromium(evening, device, server, tmp_path):
    evening(device, server, tmp_path)


@pytest.mark.parametrize("evening", EVENINGS)
def test_in_other_engines(evening, driven, server, tmp_path):
    evening(driven, server, tmp_path)


@pytest.mark.one_device
def test_a_time_limit_calls_the_last_round_in_a_page_that_was_loaded_anew(device, server, way):
    tablet = device(TABLET).open(f"{server.url}/")
    tablet.control("game-spion").wait_for()
    body = {"game": "spion", "seats": [ADA, BEN], "time_limit": 0.05}
    opened = server.http.request("POST", "/api/tables", json=body).json()
    table = (AppTable if way == "app" else Table)(server, opened["code"], opened["token"])
    tablet.page.goto("about:blank")
    tablet.open(table.url).shows(1)
    assert tablet.page.locator(".spion-last-round").inner_text() == "The next round is the last"
