"""Three phones and a TV play each game to its end, through a lost network and a crashed server."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.spion import taps as spion_taps
from tests.browser.topdog import taps as topdog_taps
from tests.support.browser import PLAIN_HOST, TV
from tests.support.nginx import nginx_before
from tests.support.server import Server, Table
from tests.support.short_board import SHORT_BOARD

pytestmark = pytest.mark.slow

NAMES = ["Ada", "Oma 👵", "<b>Ben"]


def join(phone, name):
    phone.control("name").fill(name)
    phone.tap("join")
    expect(phone.control("join")).to_have_count(0)
    return phone


def play_to_the_end(table, phones, tv, taps):
    dice = random.Random(1)
    decisions = 0
    while (now := table.snapshot(""))["result"] is None:
        mover = phones[now["turn"]].shows(now["version"])
        if decisions == 2:
            sleeper = phones[now["turn"] - 1]
            sleeper.context.set_offline(True)
            expect(sleeper.page.locator(".trouble")).to_be_visible()
        assert taps.wait_for_turn_or_end(mover.page)
        assert not taps.can_decide(tv.page)
        taps.decide(mover.page, dice)
        if decisions == 2:
            sleeper.context.set_offline(False)
            sleeper.catch_up(table)
        if decisions == 5:
            crash_and_restart(table, [*phones, tv])
        decisions += 1
    assert decisions > 6
    for screen in (*phones, tv):
        screen.shows(now["version"])
    return now["result"]


def crash_and_restart(table, screens):
    before = table.snapshot("")["version"]
    table.server.kill()
    for screen in screens:
        expect(screen.page.locator(".trouble")).to_be_visible()
    table.server.start()
    assert table.snapshot("")["version"] == before
    for screen in screens:
        expect(screen.page.locator(".trouble")).to_be_hidden()


def test_spion_from_the_tv_behind_nginx_under_a_sub_path(device, tmp_path):
    with (
        Server(tmp_path, base_path="/playmat") as server,
        nginx_before(server, tmp_path) as port,
    ):
        start_page = f"http://{PLAIN_HOST}:{port}/playmat/"
        tv = device(TV).open(start_page).tap("game-spion", "way-tv", "add-phone", "start")
        link = tv.page.locator(".address").inner_text()
        code = link.removeprefix(f"{start_page}t/")
        assert not tv.page.evaluate("isSecureContext")

        typist = device().open(start_page)
        typist.control("code").fill(code.lower())
        phones = [typist.tap("join-code"), device().open(link), device().open(link)]
        for phone, name in zip(phones, NAMES, strict=True):
            join(phone, name)

        result = play_to_the_end(Table(server, code, ""), phones, tv, spion_taps)
        for screen in (*phones, tv):
            spion_taps.skip_counting(screen.page)
            assert spion_taps.scores(screen.page) == result["scores"]
        expect(tv.stage).to_contain_text(NAMES[2])


def test_top_dog_on_the_home_network(device, tmp_path):
    with Server(tmp_path, lan=True) as server:
        table = server.open_table("topdog", [{"open": True}] * 3, edition=SHORT_BOARD, pace=0)
        tv = device(TV).enter(table)
        link = tv.page.locator(".address").inner_text()
        assert link != table.url
        phones = [join(device().open(link), name) for name in NAMES]

        result = play_to_the_end(table, phones, tv, topdog_taps)
        for screen in (*phones, tv):
            assert topdog_taps.scores(screen.page) == result["scores"]
