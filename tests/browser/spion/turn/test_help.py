"""More looks, and notes that nobody else gets to see."""

import pytest
from playwright.sync_api import expect

from tests.browser.spion import taps
from tests.browser.spion.board.fit import check
from tests.browser.spion.direct import DirectTable, dealt

PLAYERS = [{"name": "Mia", "help": {"looks": 3, "notes": True}}, {"name": "Dad"}]
# Mia, who is red, has seen an agent of her own, a blue one and a false trail.
FIRST_ROUND = ("look a1", "look c1", "look e5", "done", "look a2", "look b2", "done")

# Counts every note that the page ever held, so that none can flash past unseen.
WITNESS = """() => {
  window.glimpses = 0;
  new MutationObserver(() => (glimpses += /spion-note|your note/.test(document.body.innerHTML)))
    .observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


def noted(device):
    spaces = device.page.locator(".spion-space", has=device.page.locator(".spion-note"))
    return set(spaces.evaluate_all("all => all.map(space => space.dataset.key.slice(-2))"))


def glimpses(device):
    return device.page.evaluate("[glimpses, (glimpses = 0)][0]")


def test_a_look_takes_as_many_cards_as_the_help_says_and_the_home_tells_why(device, server):
    tablet = device()
    players = [{"name": "Mia", "help": {"looks": 4}}, {"name": "Dad"}]
    DirectTable(tablet, server, dealt(players, "junior"))
    expect(tablet.page.locator(".spion-help")).to_have_text("4")
    expect(tablet.tap("home-0").page.locator(".explanation")).to_contain_text(
        "To keep things fair, Mia may look at 4 cards in a turn."
    )
    sentence = tablet.page.locator(".spion-sentence")
    for space, left in [("a1", "3 more cards"), ("b1", "2 more cards"), ("c1", "one more card")]:
        tablet.tap(f"space-{space}")
        expect(sentence).to_contain_text(left)
        expect(tablet.page.locator(".spion-slot")).to_have_count(4)
    tablet.tap("space-d1", "show")
    expect(tablet.page.locator(".spion-slot .spion-face")).to_have_count(4)
    check(tablet)
    tablet.tap("done").shows(5).tap("space-a1")
    expect(sentence).to_have_text("Dad, tap a second card.")


def test_on_a_shared_device_notes_are_in_the_page_only_while_the_others_look_away(device, server):
    tablet = device(motion=True)
    DirectTable(tablet, server, dealt(PLAYERS, "junior").play(*FIRST_ROUND))
    assert noted(tablet) == set()
    tablet.page.evaluate(WITNESS)
    tablet.tap("space-b1").shows(1)
    assert glimpses(tablet) == 0
    assert noted(tablet.tap("show")) == {"a1", "c1", "e5"}
    tablet.tap("space-d1").shows(2).tap("space-e1").shows(3)
    glimpses(tablet)

    tablet.tap("done").shows(4).tap("space-a1").shows(5).tap("space-c1").shows(6)
    tablet.tap("show", "done").shows(7).tap("capture")
    expect(tablet.stage).to_contain_text("Look away, everybody! This is for Mia only.")
    expect(taps.space(tablet.tap("space-c1").page, "c1")).to_have_attribute("data-holds", "picked")
    assert glimpses(tablet) == 0
    tablet.tap("show")
    assert noted(tablet) == {"a1", "b1", "c1", "d1", "e1", "e5"}
    glimpses(tablet)

    # The others must watch cards being moved, and don't look away again for a step back.
    tablet.tap("move", "back", "finish").shows(10).tap("capture")
    expect(tablet.control("finish")).to_be_visible()
    assert glimpses(tablet) == 0


@pytest.mark.slow
def test_alone_on_a_device_notes_always_show_and_follow_their_cards(device, server):
    phone = device(motion=True)
    table = DirectTable(phone, server, dealt(PLAYERS, "junior").play(*FIRST_ROUND[:4]), here=[0])
    for space, note in [("a1", "Your own agent"), ("c1", "Blue agent"), ("e5", "False trail")]:
        assert f"your note: {note}" in taps.space(phone.page, space).get_attribute("aria-label")
    marks = phone.page.locator(".spion-note").evaluate_all("all => all.map(one => one.innerHTML)")
    assert len(set(marks)) == 3

    table.play("capture", "take e5", "lift c1", "drop e5", "done")
    assert noted(phone.shows(5)) == {"a1", "e5"}
    assert "Blue agent" in taps.space(phone.page, "e5").get_attribute("aria-label")
    assert phone.axe_findings() == []
