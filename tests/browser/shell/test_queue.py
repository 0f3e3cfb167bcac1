"""Events are animated in order, and taps are neither lost nor doubled."""

import pytest
from playwright.sync_api import expect

from tests.support.games import topdog
from tests.support.probe import calls, record

pytestmark = pytest.mark.slow

FOR_EVER = 3_600_000


@pytest.fixture
def table(server):
    return server.store_table(record(), ["host", "guest"])


def slow_down(device):
    calls(device)
    device.page.evaluate(f"probe.animationTime = {FOR_EVER}")


def look(table, first, second, seat):
    for line in (f"look {first}", f"look {second}", "done"):
        table.play(line, token=table.tokens[seat])


def test_a_spectator_sees_each_change_in_order_and_catches_up_when_far_behind(probed, table):
    tv = probed(motion=True).sit(table, "")
    tv.until("probe.calls.includes('animate setup')")
    tv.shows(0).page.evaluate("probe.animationTime = 40; probe.calls = []")
    for version, line in enumerate(["look a1", "look b1", "done"], 1):
        table.play(line)
        tv.until(f"probe.calls.at(-1) === 'show {version}'")
    played = [call for call in calls(tv) if call != "show 0"]
    assert played == ["animate look", "show 1", "animate look", "show 2", "animate done", "show 3"]

    slow_down(tv)
    table.play("look a1", token=table.tokens[1])
    tv.until("probe.calls.includes('animate look')")
    tv.page.evaluate("probe.animationTime = 0")
    table.play("look b1", token=table.tokens[1])
    table.play("done", token=table.tokens[1])
    for turn in range(6):
        look(table, "a1", "b1", turn % 2)
    assert "show 5" not in calls(tv.shows(24))


def test_a_tap_during_an_animation_ends_it_and_counts(probed, table):
    phone = probed(motion=True).sit(table)
    phone.until("probe.calls.includes('animate setup')")
    slow_down(phone.shows(0))
    phone.tap("look a1")
    expect(phone.stage).to_have_attribute("aria-busy", "true")
    phone.tap("look c1")
    phone.until("probe.calls.filter((call) => call === 'animate look').length === 2")
    assert table.snapshot()["view"]["marks"]["looked"] == ["a1", "c1"]

    # That button is gone from the newest scene, and "done", which comes instead, is not tapped.
    phone.tap("look b1").shows(2)
    assert table.snapshot()["version"] == 2


def test_a_decision_made_in_another_tab_is_never_shown_late(probed, table):
    phone = probed(motion=True).sit(table)
    phone.until("probe.calls.includes('animate setup')")
    slow_down(phone.shows(0))
    table.play("look a1")
    phone.until("probe.calls.includes('animate look')")
    table.play("look b1")
    table.play("done")
    expect(phone.page.locator(".notice-bar")).to_contain_text("Ben is away.")
    # The animations end as if their time were up, with no tap to hurry the queue.
    phone.page.evaluate("probe.animationTime = 0")
    phone.page.evaluate("importFile('shell/ui/motion.js').then((m) => m.setSpeed(Infinity))")
    assert not {"show 1", "show 2"} & set(calls(phone.shows(3)))


def test_a_double_tap_a_held_key_and_an_impatient_tap_act_once(probed, server):
    # Nothing happens on this path, so the next player's Roll appears just where the last one was.
    table = server.store_table(topdog().record())
    phone = probed().sit(table)
    phone.double_tap("roll", lambda: phone.shows(1))

    phone.control("roll").focus()
    phone.page.keyboard.down("Enter")
    expect(phone.shows(2).control("roll")).to_be_focused()
    phone.page.keyboard.down("Enter")
    phone.page.keyboard.up("Enter")

    phone.control("roll").evaluate("(button) => { button.click(); button.click(); }")
    phone.shows(3)
    assert phone.page.evaluate("probe.table.send(['roll'])") is True
    assert table.snapshot()["version"] == 4

    phone.tap("home").page.evaluate("void (clicks = 0, document.onclick = () => void clicks++)")
    phone.double_tap("game-spion", expect(phone.control("start")).to_be_visible)
    assert phone.page.evaluate("clicks") == 1


def test_tapping_again_while_a_move_is_acted_out_never_plays_the_next_persons_turn(probed, server):
    table = server.store_table(topdog().record())
    tablet = probed(motion=True).sit(table)
    tablet.until("probe.calls.includes('animate setup')")
    slow_down(tablet.shows(0))
    tablet.control("roll").dispatch_event("click")
    expect(tablet.stage).to_have_attribute("aria-busy", "true")
    tablet.control("roll").dispatch_event("click")
    # A move that the tap had sent would be stored before this one, or keep it from being sent.
    assert tablet.shows(1).page.evaluate("probe.table.send(['roll'])") is True
    assert table.snapshot()["version"] == 2


def test_a_press_survives_a_redraw_and_can_be_taken_back(probed, table):
    desktop = probed().sit(table)
    mouse = desktop.page.mouse
    desktop.control("look a1").hover()
    mouse.down()
    mouse.move(200, 600)
    mouse.up()

    desktop.control("look c1").hover()
    mouse.down()
    desktop.control("look c1").evaluate("(button) => (window.pressed = button)")
    table.ask("POST", "ui/pace", {"pace": 0.001})
    desktop.until("!pressed.isConnected")
    mouse.up()
    desktop.shows(1)
    assert table.snapshot()["view"]["marks"]["looked"] == ["c1"]


def test_a_tap_on_something_else_waits_for_the_move_that_is_on_its_way(probed, table):
    phone = probed().sit(table)
    phone.stage.evaluate("(stage) => { stage.children[0].click(); stage.children[2].click(); }")
    phone.shows(2)
    assert table.snapshot()["view"]["marks"]["looked"] == ["a1", "c1"]


def test_reduced_motion_moves_nothing(probed, table):
    phone = probed().sit(table)
    running = """async () => {
      const { play } = await importFile("shell/ui/motion.js");
      play(document.body, { opacity: [0, 1] }, 60_000);
      return document.body.getAnimations().length;
    }"""
    assert phone.page.evaluate(running) == 0
    phone.page.emulate_media(reduced_motion="no-preference")
    assert phone.page.evaluate(running) == 1
