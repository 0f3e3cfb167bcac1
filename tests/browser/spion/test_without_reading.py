"""A player who can't read is led by pictures and the voice, and neither gives a secret away."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.spion import taps
from tests.browser.spion.board.fit import check
from tests.browser.spion.deals import dealt
from tests.support.browser import SIDEWAYS, TABLET, TV
from tests.support.speech import heard, transcript
from tests.support.stage import middle, touch

pytestmark = pytest.mark.slow

# Mia is red. On a1 lies an agent of her own, on c1 a blue one, and on e5 a false trail.
PLAYERS = [{"name": "Mia", "help": {"looks": 4, "notes": True}}, {"name": "Dad"}]
ROUND = ["look d5", "look e5", "done"] * 2
FACES = re.compile("Blue agent|own agent|footprints|False trail")


@pytest.fixture
def junior(server):
    def store(*lines, players=PLAYERS, seats=None, pace=0):
        record = dealt(players, "junior").play(*lines).record()
        return server.store_table(record, seats, pace=pace, pre_readers=[0])

    return store


def faces(device):
    return device.page.locator(".spion-exhibit .spion-landmark + .spion-face")


def moods(device):
    portraits = device.page.locator(".spion-home .spion-portrait")
    return portraits.evaluate_all("all => all.map(one => one.dataset.mood)")


def test_a_look_of_four_cards_on_a_shared_tablet_takes_five_taps_and_no_face_is_said(
    device, junior
):
    tablet = device(TABLET).sit(junior())
    heard(tablet.tap("space-a1").shows(1), "Everybody else, look away!")
    expect(tablet.stage.locator('[data-mood="looking-away"]')).to_be_visible()
    expect(tablet.stage.locator(".spion-face")).to_have_count(0)

    tablet.tap("space-c1").shows(2)
    expect(faces(tablet)).to_have_count(2)
    tablet.tap("space-e5").shows(3).tap("space-d5").shows(4)
    expect(faces(tablet)).to_have_count(4)
    expect(tablet.stage.locator(".spion-smiley:visible")).to_have_count(4)
    expect(tablet.stage.locator("[data-gain] > .spion-smiley")).to_have_count(1)
    heard(tablet, "Then tap the tick.")
    check(tablet, [SIDEWAYS, TABLET])

    said = heard(tablet.tap("done").shows(5), "Now pass the game to Dad.")
    assert not FACES.search(" ".join(said))


def test_picks_that_leave_the_others_no_time_to_look_away_open_nothing(device, junior):
    tablet = device(TABLET).sit(junior(players=["Mia", "Dad"]))
    tablet.tap("space-a1").shows(1)
    touch(tablet.page, middle(tablet.page, "space-e5"), after=1)
    heard(tablet.shows(2), "Mia, tap the eye.")
    expect(tablet.stage.locator(".spion-face")).to_have_count(0)
    expect(faces(tablet.tap("show"))).to_have_count(2)


@pytest.mark.parametrize(("rival", "is_said"), [("casual", True), ("guest", False)])
def test_a_face_is_said_only_with_bots_for_company(device, junior, rival, is_said):
    phone = device().sit(junior(seats=["host", rival]))
    said = heard(phone.tap("space-c1").shows(1), "Tap another card.")
    assert any("Blue agent. One to catch later!" in text for text in said) == is_said


@pytest.mark.parametrize("seen", [("c1", "d1"), ("d5", "e5")], ids=["agents", "trails"])
def test_the_third_round_reminds_of_capturing_whatever_was_seen(device, junior, seen):
    look = [*(f"look {space}" for space in seen), "done"]
    table = junior(*look * 2, players=["Mia", "Dad"])
    phone = device().sit(table)
    expect(phone.stage.locator("[data-nudged]")).to_have_count(0)
    for line in look * 2:
        table.play(line)
    heard(phone.catch_up(table), "Then tap the handcuffs.")
    expect(phone.stage.locator("[data-nudged]")).to_have_attribute("data-key", "capture")
    phone.stage.locator(".spion-square").click()
    expect(phone.control("finish")).to_be_visible()


def test_an_empty_capture_names_the_way_out_and_cannot_be_thrown_away(device, junior):
    table = junior()
    phone = device().sit(table)
    heard(phone.tap("capture"), "Tap the cross.")
    phone.control("finish").click(force=True)
    expect(phone.control("finish")).to_be_disabled()
    expect(phone.control("move")).to_have_count(0)
    expect(phone.dialog).to_have_count(0)

    heard(phone.tap("space-c1"), "With the arrow you can move cards.")
    heard(phone.tap("move"), "The little arrow goes back.")
    assert table.snapshot()["version"] == 0


def test_after_one_move_the_voice_leads_on_to_the_tick(device, junior):
    phone = device().sit(junior(players=["Mia", "Dad"]))
    heard(phone.tap("capture", "space-c1", "move"), "tap a card and move it.")
    heard(phone.tap("space-a1"), "Now tap an empty space")
    heard(phone.tap("space-c1"), "Now tap the tick.")
    assert taps.offered(phone.page), "She may still move another card."


def test_a_shared_win_shows_no_winner_with_more_medals_than_the_other(device, junior):
    phone = device().sit(junior("retire", "retire", players=["Mia", "Dad"]))
    taps.skip_counting(phone.page)
    expect(phone.stage.locator(".spion-winners .spion-portrait")).to_have_count(2)
    expect(phone.stage.locator(".spion-winners .spion-medal")).to_have_count(0)
    expect(phone.stage.locator(".spion-report .spion-medal")).to_have_count(2)


def test_she_meets_the_door_when_the_voice_names_it(device, junior):
    phone = device().sit(junior(*ROUND * 11, players=["Mia", "Dad"]))
    expect(phone.control("capture")).to_be_visible()
    expect(phone.control("retire")).to_have_count(0)
    heard(phone.sit(junior(*ROUND * 12, players=["Mia", "Dad"])), "tap the door to stop.")
    heard(phone.tap("retire"), "To stop playing, tap the door.")
    expect(phone.control("yes").locator(".spion-symbol")).to_be_visible()


def test_a_capture_puts_the_reminder_off_and_a_rivals_is_told_by_its_places(device, junior):
    look = ["look d5", "look e5", "done"]
    table = junior(*look * 2, players=["Mia", "Dad"], seats=["host", "guest"])
    phone = device().sit(table)
    heard(phone, "Or catch agents with the handcuffs.")
    phone.tap("capture", "space-c1", "finish").shows(9)
    table.play("capture", "take a1", "done", token=table.tokens[1])
    heard(phone.shows(12), "Now empty: Duck.")
    expect(phone.control("capture")).to_be_visible()
    expect(phone.stage.locator("[data-nudged]")).to_have_count(0)


def test_a_space_that_a_moved_card_has_filled_is_not_called_empty(device, junior):
    table = junior(players=["Mia", "Dad"], seats=["host", "guest"])
    phone = device().sit(table)
    phone.tap("space-d5").shows(1).tap("space-e5").shows(2).tap("done").shows(3)
    table.play("capture", "take a1", "lift c1", "drop a1", "done", token=table.tokens[1])
    said = heard(phone.shows(8), "Now empty: Frog.")
    assert "Dad moved a card along the arrow." in said


def test_the_first_pick_leaves_the_tick_under_her_finger(device, junior):
    phone = device().sit(junior(players=["Mia", "Dad"]))
    phone.tap("capture").control("finish").wait_for()
    tick = middle(phone.page, "finish")
    phone.tap("space-c1").control("move").wait_for()
    touch(phone.page, tick)
    heard(phone, "Mia caught a card!")


def test_retire_is_a_finger_away_from_capture(device, junior):
    phone = device().sit(junior(*ROUND * 12, players=["Mia", "Dad"]))
    for size in [(320, 568), (360, 740), SIDEWAYS, TABLET]:
        one, other = (
            phone.resize(size).control(key).bounding_box() for key in ("capture", "retire")
        )
        below = one["y"] - other["y"] - other["height"]
        assert below >= 40 or other["x"] >= one["x"] + one["width"], size


def test_a_tv_shows_a_capture_large_and_tells_it_and_the_spies_react(device, junior):
    table = junior(seats=["host", "guest"], pace=1)
    tv = device(TV, motion=True, sound="all").sit(table, "")
    # A browser speaks only after a tap.
    tv.stage.click(position={"x": 5, "y": 5})
    assert moods(tv) == [None, "waiting"]
    table.play("capture", "take c1", "take e5", "done")
    places = tv.stage.locator(".spion-poster .spion-close-up")
    assert places.first.bounding_box()["width"] > TV[1] / 5
    heard(tv.shows(4), "Mia caught 2 cards!")
    assert moods(tv) == ["glad", "robbed"]
    assert not FACES.search(" ".join(transcript(tv)) + tv.page.content())

    table.play("retire", token=table.tokens[1])
    heard(tv.shows(5), "Dad stops")
    assert moods(tv)[1] == "asleep"
    assert taps.offered(tv.page) == []
