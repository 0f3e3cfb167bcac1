"""More looks, and notes that nobody else gets to see."""

import pytest
from playwright.sync_api import expect

from tests.browser.spion import taps
from tests.browser.spion.board.fit import check
from tests.browser.spion.deals import dealt

pytestmark = pytest.mark.slow

PLAYERS = [{"name": "Mia", "help": {"looks": 3, "notes": True}}, {"name": "Dad"}]
# Mia, who is red, has seen an agent of her own, a blue one and a false trail.
FIRST_ROUND = ("look a1", "look c1", "look e5", "done", "look a2", "look b2", "done")

# Counts every note that the page ever held, so that none can flash past unseen.
WITNESS = """() => {
  window.glimpses = 0;
  // A tap's ring comes before the tap has had its effect, while the notes may still show.
  const isRing = ({ addedNodes, removedNodes }) =>
    (addedNodes[0] ?? removedNodes[0])?.className === "ripple";
  new MutationObserver((changes) => {
    if (!changes.every(isRing)) glimpses += /spion-note|your note/.test(document.body.innerHTML);
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


def noted(device):
    spaces = device.page.locator(".spion-space", has=device.page.locator(".spion-note"))
    return set(spaces.evaluate_all("all => all.map(space => space.dataset.key.slice(-2))"))


def glimpses(device):
    return device.page.evaluate("[glimpses, (glimpses = 0)][0]")


@pytest.mark.one_device
def test_a_look_takes_as_many_cards_as_the_help_says_and_the_home_tells_why(device, server):
    tablet = device()
    players = [{"name": "Mia", "help": {"looks": 4}}, {"name": "Dad"}]
    tablet.sit(server.store_table(dealt(players, "junior").record()))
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


@pytest.mark.one_device
def test_on_a_shared_device_notes_are_in_the_page_only_while_the_others_look_away(device, server):
    tablet = device(motion=True)
    tablet.sit(server.store_table(dealt(PLAYERS, "junior").play(*FIRST_ROUND).record(), pace=1))
    assert noted(tablet) == set()
    tablet.page.evaluate(WITNESS)
    tablet.tap("space-b1").shows(8)
    assert glimpses(tablet) == 0
    assert noted(tablet.tap("show")) == {"a1", "c1", "e5"}
    tablet.tap("space-d1").shows(9).tap("space-e1").shows(10)
    glimpses(tablet)

    tablet.tap("done").shows(11).tap("space-a1").shows(12).tap("space-c1").shows(13)
    tablet.tap("show", "done").shows(14).tap("capture")
    expect(tablet.stage).to_contain_text("Look away, everybody! This is for Mia only.")
    expect(taps.space(tablet.tap("space-c1").page, "c1")).to_have_attribute("data-holds", "picked")
    assert glimpses(tablet) == 0
    tablet.tap("show")
    assert noted(tablet) == {"a1", "b1", "c1", "d1", "e1", "e5"}
    glimpses(tablet)

    # The others must watch cards being moved, and don't look away again for a step back.
    tablet.tap("move", "back", "finish").shows(17).tap("capture")
    expect(tablet.control("finish")).to_be_visible()
    assert glimpses(tablet) == 0


def test_a_tablet_stays_shared_while_a_bot_plays_for_the_parent(device, server):
    table = server.store_table(dealt(PLAYERS, "junior").play(*FIRST_ROUND).record(), pace=10)
    tablet = device().sit(table)
    tablet.page.evaluate(WITNESS)
    table.ask("POST", "ui/seats/1/bot")
    expect(tablet.control("back-1")).to_be_visible()
    tablet.tap("space-b1").shows(8)
    assert glimpses(tablet) == 0
    assert noted(tablet.tap("show")) == {"a1", "c1", "e5"}


def test_alone_on_a_device_notes_always_show_and_follow_their_cards(device, server):
    phone = device(motion=True)
    game = dealt(PLAYERS, "junior").play(*FIRST_ROUND[:4])
    table = server.store_table(game.record(), ["host", "guest"], pace=1)
    assert noted(device().sit(table, table.tokens[1])) == set()
    phone.sit(table)
    for space, note in [("a1", "Your own agent"), ("c1", "Blue agent"), ("e5", "False trail")]:
        assert f"your note: {note}" in taps.space(phone.page, space).get_attribute("aria-label")
    marks = phone.page.locator(".spion-note").evaluate_all("all => all.map(one => one.innerHTML)")
    assert len(set(marks)) == 3

    table.play("capture", "take e5", "lift c1", "drop e5", "done", token=table.tokens[1])
    assert noted(phone.shows(9)) == {"a1", "e5"}
    assert "Blue agent" in taps.space(phone.page, "e5").get_attribute("aria-label")
    assert phone.axe_findings() == []
