"""The tally by name, the stickers, and the suggestion of the next level."""

import pytest
from playwright.sync_api import expect

from playmat.core.bot import LEVELS
from tests.support.album import album_of, past, won_by_ada
from tests.support.browser import SIZES

pytestmark = pytest.mark.slow

WIN, LOSS = past({"Ada": 9, "beginner": 2}), past({"Ada": 1, "beginner": 2})
BEST_WIN = past({"Ada": 9, LEVELS[-1]: 2})
FAMILY = [
    past({"ADA": 5, "Ben": 7, "Oma <b>Lu": 2}, "topdog"),
    *[past({"Ada": 6, "Ben": 4})] * 5,
    past({"Ada": 8, "Ben": 8}),
    WIN,
    BEST_WIN,
    past({"Ada": 20, "casual": 2}, marks=["hints"]),
    past({"Ben": 21, "casual": 2}, stand_in="Ben"),
    past({"Ben": 3, "beginner": 3}),
    past({"Ada": 30, "casual": 2, "Cy": 1}, marks=["retried"]),
]


def test_the_tally_counts_by_name_and_only_unaided_games_set_records(device, server):
    tablet = device(album=album_of(*FAMILY)).open(server.url)
    expect(tablet.control("past-OLD12")).to_contain_text("second try")
    pages = tablet.tap("album-tally").dialog.locator(".album-people > li")
    expect(pages.locator(".person-head")).to_have_text(
        ["Ada10 games9 wins", "Ben9 games4 wins", "Oma <b>Lu1 game"]
    )
    ada, ben, oma = pages.all()
    expect(ada.locator(".person-game span")).to_have_text(
        ["Best score: 9", "Easy bot beaten", "Expert bot beaten"]
    )
    expect(ben.locator(".person-game span")).to_have_text(["Best score: 8"])
    expect(ada.locator(".sticker")).to_have_count(8)
    expect(oma.locator(".stickers strong")).to_have_text(["Off we go!", "Full house"])
    tablet.until("[...document.images].every((image) => image.naturalWidth > 0)")


def test_a_race_s_winner_comes_first_and_its_tokens_are_no_best_score(device, server):
    race = past({"Ada": 8, "Ben": 7}, "topdog") | {"winners": [1]}
    phone = device(album=album_of(race)).open(server.url).tap("details-OLD0")
    expect(phone.dialog.locator("li")).to_have_text(["Benwon7 tokens", "Ada8 tokens"])
    expect(phone.tap("close", "album-tally").dialog).to_contain_text("Ben1 game1 win")
    expect(phone.dialog).not_to_contain_text("Best score")


@pytest.mark.parametrize(
    ("games", "is_suggested"),
    [
        ([LOSS, WIN, past({"Ada": 1, "Ben": 2}), WIN], True),
        ([WIN, LOSS, WIN], False),
        ([WIN, WIN, WIN], False),
        ([WIN, {**WIN, "marks": ["hints"]}], False),
        ([WIN, {**WIN, "marks": ["retried"]}], False),
        ([WIN, {**WIN, "game": "topdog", "seats": past({"Ada": 0}, "topdog")["seats"]}], False),
    ],
)
def test_the_set_up_suggests_the_next_level_after_two_wins(device, server, games, is_suggested):
    phone = device(album=album_of(*games), name="Ada").open(server.url).tap("game-spion")
    expect(phone.control("start")).to_be_visible()
    expect(phone.control("next-level")).to_have_count(int(is_suggested))
    if is_suggested:
        with phone.page.expect_request("**/api/tables") as opening:
            phone.tap("next-level", "start")
        assert opening.value.post_data_json["seats"][1]["bot"] == "casual"


def test_the_ending_offers_a_game_at_the_next_level_and_the_set_up_keeps_it(device, server):
    table = server.store_table(won_by_ada(), ["host", "beginner"])
    lineup = [{"kind": "bot", "name": "", "piece": "blue", "level": "beginner"}]
    phone = device(album=album_of(WIN), **{"lineup.spion.bots": lineup}).sit(table)
    expect(phone.page.locator(".notice")).to_contain_text("Ada has won twice in a row!")
    phone.tap("next-level").until(f"!location.href.includes('{table.code}')")
    rematch = server.http.get(f"/api/tables/{table.snapshot()['next']}").json()
    assert {seat["bot"] for seat in rematch["seats"]} == {None, "casual"}
    phone.until("localStorage['playmat/lineup.spion.bots'].includes('casual')")


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_album_is_accessible_and_fits_every_screen(device, server, language):
    phone = device(language=language, album=album_of(*FAMILY)).open(server.url)
    expect(phone.control("album-tally")).to_be_visible()
    assert phone.axe_findings() == []
    for key in ("album-tally", "album-all", "details-OLD12"):
        expect(phone.tap(key).dialog).to_be_visible()
        assert phone.axe_findings() == []
        body = phone.dialog.locator(".dialog-body")
        for size in SIZES:
            phone.resize(size)
            assert body.evaluate("(body) => body.scrollWidth - body.clientWidth") == 0
        phone.tap("close")


def test_the_album_fits_a_phone_in_other_browsers(driven, server):
    phone = driven(language="de", album=album_of(*FAMILY)).open(server.url)
    phone.tap("album-tally")
    phone.until("[...document.images].every((image) => image.naturalWidth > 0)")
    assert phone.misfits() == []
