"""Composing a capture, changing it and sending it; retiring; and why a tap does nothing."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.spion import taps


def holds(device, space, what):
    expect(taps.space(device.page, space)).to_have_attribute("data-holds", what)


def refused(device, key, why):
    device.tap_as_drawn(key)
    expect(device.page.locator(".explanation")).to_contain_text(why)


@pytest.mark.one_device
def test_a_capture_can_be_changed_until_it_is_sent(device, table_at):
    table = table_at()
    phone = device().sit(table)

    phone.tap("capture")
    expect(phone.control("finish")).to_be_visible()
    refused(phone, "move", "no empty space")
    phone.tap("space-h1", "back")
    expect(phone.control("capture")).to_be_visible()
    holds(phone, "h1", "card")

    phone.tap("capture")
    expect(phone.control("finish")).to_be_visible()
    phone.tap("space-c7", "space-g3", "space-a4", "space-g3", "move")
    holds(phone, "c7", "empty")
    holds(phone, "g3", "card")

    phone.tap("space-b2")
    holds(phone, "b2", "lifted")
    assert set(taps.offered(phone.page, "empty")) == {"c7", "a4"}
    refused(phone, "space-b1", "a space that was empty")
    refused(phone, "finish", "Put the lifted card")
    phone.tap("space-a4")
    holds(phone, "a4", "card")
    phone.tap("back")
    holds(phone, "b2", "card")

    for origin, target in [("h1", "c7"), ("c7", "a4"), ("h2", "h1")]:
        phone.tap(f"space-{origin}")
        holds(phone, origin, "lifted")
        phone.tap(f"space-{target}")
        holds(phone, target, "card")
    refused(phone, "space-b1", "You have moved 3 cards")
    assert table.snapshot()["version"] == 0

    phone.tap("finish").shows(10)
    assert table.snapshot()["view"]["marks"] == {
        "seat": 0,
        "looked": [],
        "taken": ["c7", "a4"],
        "moved": [["h1", "c7"], ["c7", "a4"], ["h2", "h1"]],
    }
    expect(phone.page.locator(".spion-arrow")).to_have_count(3)
    expect(phone.control("home-0")).to_have_accessible_name(
        "Ada, Red. 2 capture cards left. 2 cards caught."
    )


def test_a_double_tap_picks_a_card_once_and_a_draft_outlasts_news_of_the_seats(device, table_at):
    table = table_at(seats=["host", "guest"])
    phone = device().sit(table).tap("capture")
    expect(phone.control("finish")).to_be_visible()
    with phone.previews_held_back():
        phone.double_tap("space-c7").tap("space-g3")
    holds(phone, "g3", "picked")

    expect(phone.control("home-1")).to_have_accessible_name(re.compile("away", re.IGNORECASE))
    table.ask("POST", "ui/seats/1/bot")
    expect(phone.page.locator('[data-status="stand-in"]')).to_be_visible()
    holds(phone, "c7", "picked")
    holds(phone, "g3", "picked")


@pytest.mark.one_device
def test_a_draft_outlasts_a_change_of_language_unless_it_was_given_up(device, table_at):
    table = table_at()
    phone = device().sit(table).tap("capture")
    expect(phone.control("finish")).to_be_visible()
    phone.tap("space-c7")
    holds(phone, "c7", "picked")
    phone.tap("menu").control("language").select_option("de")
    expect(phone.control("finish")).to_have_text("Fertig")
    holds(phone, "c7", "picked")

    phone.tap("back", "menu").control("language").select_option("en")
    expect(phone.control("capture")).to_have_text("Capture")
    phone.tap("space-a1").shows(1)
    assert table.snapshot()["view"]["marks"]["looked"] == ["a1"]


def test_the_focus_stays_on_the_stage_while_a_capture_is_acted_out(device, table_at):
    table = table_at("capture", "take c7", seats=["host", "guest"], pace=1)
    phone = device(motion=True).sit(table)
    phone.page.evaluate(
        """() => {
          window.wasLost = false;
          const check = () => (wasLost ||= document.activeElement === document.body);
          new MutationObserver(() => setTimeout(check)).observe(document.querySelector(".stage"), {
            subtree: true,
            childList: true,
          });
        }"""
    )
    phone.control("finish").press("Enter")
    expect(phone.shows(3).page.locator(".spion-space:focus")).to_have_count(1)
    assert phone.page.evaluate("wasLost") is False


def test_taps_that_outrun_the_network_mean_what_they_would_have_meant(device, table_at):
    table = table_at()
    phone = device().sit(table)
    with phone.previews_held_back():
        # The board still offers looks, and a look can't be taken back.
        phone.tap("capture", "space-c7", "space-g3", "space-a4", "space-g3")
    phone.tap("finish").shows(4)
    assert table.snapshot()["view"]["marks"]["taken"] == ["c7", "a4"]


@pytest.mark.one_device
def test_a_capture_that_a_program_left_half_done_can_be_finished(device, table_at):
    table = table_at("capture", "take c7", "lift a1")
    phone = device().sit(table)
    expect(phone.control("back")).to_have_count(0)
    assert taps.offered(phone.page, "lifted") == []
    phone.tap("space-c7")
    holds(phone, "c7", "card")
    phone.tap("finish").shows(5)
    assert table.snapshot()["view"]["marks"]["moved"] == [["a1", "c7"]]


@pytest.mark.one_device
def test_retiring_and_catching_nothing_ask_first(device, table_at):
    table = table_at()
    phone = device().sit(table)

    phone.tap("retire")
    expect(phone.dialog).to_contain_text("Stop playing, Ada?")
    expect(phone.dialog.locator(".primary")).to_have_text("Keep playing")
    phone.tap("no", "capture", "finish")
    expect(phone.dialog).to_contain_text("Catch nothing?")
    assert table.snapshot()["version"] == 0

    phone.tap("yes").shows(2).tap("retire", "yes").shows(3)
    ada, ben = table.snapshot()["view"]["players"]
    assert (ada["capture_cards"], ada["retired"], ben["retired"]) == (2, False, True)


def test_a_rival_sees_a_capture_played_out_in_order(device, table_at):
    table = table_at(seats=["host", "guest"], pace=1)
    rival = device(motion=True).sit(table, table.tokens[1])
    refused(rival, "space-a4", "a4, Lighthouse: An agent or a false trail? You can look on your")
    rival.page.evaluate(
        """() => {
          window.steps = [];
          const note = (changes) => {
            for (const { target, oldValue } of changes) {
              const { key, holds } = target.dataset;
              if (holds !== oldValue) steps.push(`${key} ${holds}`);
            }
          };
          const options = { attributeFilter: ["data-holds"], attributeOldValue: true };
          new MutationObserver(note).observe(document.body, { ...options, subtree: true });
        }"""
    )

    table.play("capture", "take c7", "lift a1", "drop c7", "done")
    rival.shows(5)
    steps = rival.page.evaluate("steps")
    assert steps == ["space-c7 empty", "space-a1 lifted", "space-c7 card", "space-a1 empty"]
