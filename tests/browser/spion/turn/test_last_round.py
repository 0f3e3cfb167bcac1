"""The last round is shown and said, and loses nobody anything."""

import pytest
from playwright.sync_api import expect

from tests.browser.spion import taps
from tests.browser.spion.deals import dealt
from tests.support.speech import heard


def look(table):
    for line in ("look a1", "look b1", "done"):
        table.play(line)


@pytest.mark.slow
@pytest.mark.one_device
def test_the_call_keeps_a_draft_and_the_last_turn_reminds_of_the_capture(device, server):
    tablet = device(motion=True, voice=True)
    table = server.store_table(dealt(["Mia", "Dad"], "junior").record(), pace=1)
    tablet.sit(table)
    tab, sentence = map(tablet.page.locator, (".spion-last-round", ".spion-sentence"))
    expect(tablet.tap("capture").control("finish")).to_be_visible()
    expect(tablet.tap("space-c1").page.locator('[data-holds="picked"]')).to_have_count(1)
    expect(tab).to_be_hidden()

    table.ask("POST", "api/last-round")
    tablet.shows(1)
    expect(tab).to_have_text("The next round is the last")
    heard(tablet, "The last round is called")
    expect(taps.space(tablet.page, "c1")).to_have_attribute("data-holds", "picked")
    tablet.tap("finish").shows(4)
    expect(sentence).to_have_text("Dad, tap a card to look at it.")

    look(table)
    expect(sentence).to_contain_text("Mia, your last turn! Tap Capture")
    expect(tab).to_have_text("Last round")
    # Whether a capture pays depends on what Mia has seen, so nothing is highlighted.
    expect(tablet.stage.locator(".button.primary")).to_have_count(0)

    look(table)
    look(table)
    assert taps.skip_counting(tablet.page) == "That was the last round. Mia wins!"
    expect(tab).to_be_hidden()


def test_the_call_leaves_an_open_look_open(device, server):
    tablet = device(motion=True)
    table = server.store_table(dealt(2, "junior").play("look a1", "look b1").record(), pace=1)
    tablet.sit(table).tap("show")
    table.ask("POST", "api/last-round")
    expect(tablet.shows(3).page.locator(".spion-space .spion-face")).to_have_count(2)
