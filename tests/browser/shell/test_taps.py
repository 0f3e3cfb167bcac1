"""A slow second tap never hits what has appeared under the finger, nor plays for somebody else."""

import pytest
from playwright.sync_api import expect

from tests.support.games import spion, topdog
from tests.support.stage import middle, touch

# Since iOS 18.2, this is what the click after a finger's tap says of itself.
AS_ON_IOS = """
Object.defineProperty(PointerEvent.prototype, "pointerType", {
  get() { return this.type === "click" ? "mouse" : "touch"; },
});
Object.defineProperty(UIEvent.prototype, "detail", { get: () => 1 });
"""


def count_clicks(device):
    """Counts the clicks that get past the guards. They are handled before `touch` returns."""
    device.page.evaluate("void (clicks = 0, document.onclick = () => void clicks++)")
    return lambda: device.page.evaluate("clicks")


@pytest.mark.parametrize("script", ["", AS_ON_IOS], ids=["chromium", "ios"])
def test_a_slow_double_tap_on_show_me_leaves_the_cards_open(device, server, script):
    tablet = device()
    tablet.context.add_init_script(script)
    tablet.sit(server.store_table(spion().play("look a1", "look b1").record()))
    clicks = count_clicks(tablet)
    place = middle(tablet.page, "show")
    touch(tablet.page, place)
    expect(tablet.control("done")).to_be_visible()
    touch(tablet.page, place, after=0.5)
    # A child's second tap may land well beside the first.
    touch(tablet.page, (place[0] + 60, place[1]), after=0.3)
    assert clicks() == 1
    expect(tablet.page.locator(".spion-space .spion-face")).to_have_count(2)

    touch(tablet.page, place, after=1)
    tablet.shows(3)


def test_a_slow_double_tap_answers_no_question(device, server):
    tablet = device().sit(server.store_table(spion().record()))
    place = middle(tablet.page, "retire")
    touch(tablet.page, place)
    expect(tablet.dialog).to_be_visible()
    touch(tablet.page, place, after=0.7)
    expect(tablet.dialog).to_be_visible()


@pytest.mark.parametrize(
    ("game", "last", "following"),
    [(lambda: spion().play("capture", "take c7"), "finish", "space-a8"), (topdog, "roll", "roll")],
    ids=["spion", "topdog"],
)
def test_no_tap_carries_over_to_the_next_player(device, server, game, last, following):
    table = server.store_table(game().record())
    before = table.snapshot()["version"]
    tablet = device().sit(table)
    touch(tablet.page, middle(tablet.page, last))
    clicks = count_clicks(tablet.shows(before + 1))
    touch(tablet.page, middle(tablet.page, following), after=0.6)
    touch(tablet.page, middle(tablet.page, following), after=0.4)
    assert clicks() == 0

    touch(tablet.page, middle(tablet.page, following), after=1)
    tablet.shows(before + 2)


def test_a_tap_during_a_rivals_turn_is_not_the_next_persons(probed, server):
    game = spion(3).play("look a1", "look b1")
    table = server.store_table(game.record(), ["host", "guest", "host"])
    tablet = probed(motion=True).sit(table).tap("done").shows(3)
    tablet.page.evaluate("probe.animationTime = 3_600_000")
    table.play("retire", token=table.tokens[1])
    expect(tablet.stage).to_have_attribute("aria-busy", "true")
    # A real stage keeps its cards on the screen all the while.
    tablet.stage.evaluate(
        """(stage) => {
          const card = stage.appendChild(document.createElement("button"));
          card.dataset.key = "look a1";
          card.click();
        }"""
    )
    assert tablet.shows(4).page.evaluate("probe.table.send(['look c1'])") is True
    assert table.snapshot()["view"]["marks"]["looked"] == ["c1"]


def test_a_quick_tap_on_the_next_card_counts_and_one_on_the_same_card_does_not(device, server):
    phone = device().sit(server.store_table(spion().record())).tap("capture")
    expect(phone.control("finish")).to_be_visible()
    x, y = middle(phone.page, "space-a1")
    touch(phone.page, (x + 12, y))
    touch(phone.page, (x + 12, y), after=0.5)
    touch(phone.page, (x + 32, y), after=0.2)
    for space in ("a1", "b1"):
        expect(phone.control(f"space-{space}")).to_have_attribute("data-holds", "picked")
