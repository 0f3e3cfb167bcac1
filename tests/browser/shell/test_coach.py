"""The coach gives each tip once, and only counts one that could be read."""

import pytest
from playwright.sync_api import expect

from tests.support.probe import record

pytestmark = pytest.mark.slow

OFFER = "(topics) => topics.forEach((topic) => probe.table.coach(topic, topic))"
# The clock stands still, so a tip's time is up only when a test says so.
STOP_THE_CLOCK = """() => {
  window.timers = new Map();
  let count = 1e6;
  const [set, clear] = [setTimeout, clearTimeout];
  window.setTimeout = (work, time) =>
    time === 2500 ? (timers.set(++count, work), count) : set(work, time);
  window.clearTimeout = (timer) => timers.delete(timer) || clear(timer);
}"""


@pytest.fixture
def phone(probed, server):
    phone = probed(coach=True).sit(server.store_table(record()))
    phone.page.evaluate(STOP_THE_CLOCK)
    return phone


def offer(phone, *topics):
    phone.page.evaluate(OFFER, topics)
    return phone.page.locator(".coach")


def test_the_coach_says_each_thing_once_and_can_be_switched_off(phone):
    expect(offer(phone, "First", "First", "Second", "Third")).to_contain_text("First")
    expect(phone.tap("coach-ok").page.locator(".coach")).to_contain_text("Second")
    phone.until("timers.size")
    phone.page.evaluate("timers.forEach((work) => work())")
    expect(phone.tap("look a1").page.locator(".coach")).to_have_count(0)

    phone.shows(1).page.reload()
    expect(offer(phone.shows(1), "First", "Second", "Third")).to_contain_text("Third")
    expect(offer(phone.tap("coach-off"), "Fourth")).to_have_count(0)
    expect(offer(phone.tap("menu", "coach", "close"), "First")).to_contain_text("First")


def test_a_tip_that_a_move_cut_short_comes_again(phone):
    expect(offer(phone, "Points")).to_be_visible()
    expect(phone.tap("look a1").shows(1).page.locator(".coach")).to_have_count(0)
    expect(offer(phone, "Points")).to_be_visible()


def test_a_tip_s_time_stands_still_while_an_explanation_hides_it(phone):
    tip = offer(phone, "Points")
    phone.until("timers.size === 1")
    phone.page.evaluate("probe.table.explain('Asked for')")
    expect(tip).to_be_hidden()
    phone.until("timers.size === 0")
    phone.page.locator(".explanation").click()
    expect(tip).to_be_visible()
    phone.until("timers.size === 1")
