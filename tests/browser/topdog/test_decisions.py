"""Every legal move can be made by taps, no other can, and the page says why not."""

import pytest
from playwright.sync_api import expect

from tests.browser.topdog import scenes, taps
from tests.support.speech import heard

pytestmark = pytest.mark.slow

# Opens every menu, and collects the buttons that would send a line.
REACHABLE = """() => {
  const usable = (holder) =>
    [...document.querySelectorAll(`${holder} .button:not([aria-disabled="true"])`)]
      .map((button) => button.dataset.key);
  const tap = (key) => document.querySelector(`[data-key="${key}"]`).click();
  const lines = [];
  const explore = (keys) => {
    for (const key of keys) {
      if (key === "cards" || key === "trade" || key.startsWith("menu-")) {
        tap(key);
        explore(usable(".td-overlay"));
        tap("back");
      } else if (!["read", "choices", "uncover"].includes(key)) lines.push(key);
    }
  };
  explore([...usable(".td-overlay"), ...usable(".td-buttons")]);
  return lines;
}"""


def tokens(table, seat):
    return table.snapshot()["view"]["dogs"][seat]["tokens"]


def bubble(device):
    return device.page.locator(".bubble.explanation")


def test_the_buttons_are_the_legal_moves_at_every_kind_of_decision(rehearsal):
    no_bones_left = {"bone": 6, "diamond": 20, "heart": 20}
    games = [
        scenes.in_park(3),
        scenes.at_the_door(3),
        scenes.at_the_door(3).play("keep"),
        scenes.at_the_door(3).play("keep", "stay", "stay", "stay"),
        scenes.offered(3),
        scenes.stocked(3),
        scenes.stocked(3, supply=no_bones_left).roll(1).play("paw choice"),
        scenes.drawn("steal", 3),
        scenes.begin(players=3).roll(2).play("paw steal"),
        scenes.draw(scenes.begin(players=3), "doghouse", pips=2),
        scenes.draw(scenes.begin(players=3), "doghouse", pips=2).roll(2),
        scenes.asked(1, 3),
        scenes.asked(0, 3, spoken=True),
        scenes.asked(0, 3).play("answer 1"),
        scenes.on_space("pup-cup", 3),
        scenes.on_space("steal-bone", 3),
        scenes.drawn("choice", 3, goal=1),
        scenes.at_the_arrow(3),
        scenes.at_the_centre(3),
    ]
    rehearsal.mount(games[0])
    for game in games:
        assert sorted(rehearsal.show(game).page.evaluate(REACHABLE)) == sorted(game.legal)


@pytest.mark.one_device
def test_what_cannot_be_done_says_why_and_things_say_what_they_do(server, device):
    table = server.store_table(scenes.begin().record())
    phone = device().sit(table)
    phone.tap_as_drawn("park")
    expect(bubble(phone)).to_have_text("You haven't passed the park sign yet.")
    phone.tap_as_drawn("cards")
    expect(bubble(phone)).to_have_text("You have no card for that.")
    phone.tap("spot-2")
    expect(bubble(phone)).to_have_text("Paw: Stop here, and you draw a paw card.")
    phone.control("spot-doghouse").press("Enter")
    expect(bubble(phone)).to_contain_text("Roll a 2, 4 or 6 to get out.")
    phone.tap("home-1")
    expect(phone.dialog).to_contain_text("Past the park sign, it takes you to the park")
    assert table.snapshot()["version"] == 0


def test_a_choice_between_spare_tokens_is_one_tap_where_the_die_was(rehearsal):
    phone = rehearsal.mount(scenes.asked(goal=1).play("answer 1")).device
    expect(phone.page.locator(".td-overlay")).to_have_count(0)
    phone.page.locator(".td-main.primary").click()
    (sent,) = phone.page.evaluate("sent")
    assert sent.startswith("take ")

    rehearsal.mount(scenes.asked(goal=2).play("answer 1"))
    expect(phone.page.locator(".td-overlay .td-tile")).to_have_count(3)


def test_each_choice_that_throws_the_game_away_has_its_warning(rehearsal):
    page = rehearsal.mount(scenes.at_the_arrow()).page
    rehearsal.device.tap("onward", "loop")
    rehearsal.show(scenes.at_the_centre()).device.tap("wait", "park")
    rehearsal.show(scenes.a_card_short()).device.tap("roll")
    arrow, centre, card = page.evaluate("asked")
    assert "keine Parkkarte" in arrow
    assert "nicht mehr dran" in centre
    assert "einer deiner Karten" in card
    assert page.evaluate("sent") == ["loop", "park"]


@pytest.mark.one_device
def test_a_risky_choice_is_played_only_after_a_yes(server, device):
    table = server.store_table(scenes.at_the_centre().record())
    before = table.snapshot()["version"]
    phone = device().sit(table).tap("wait", "no", "wait")
    expect(phone.dialog).to_contain_text("no more turns")
    assert table.snapshot()["version"] == before
    phone.tap("yes").shows(before + 1)


def test_an_offer_is_composed_changed_sent_and_answered_on_another_phone(server, device):
    table = server.store_table(scenes.in_park().record(), ["host", "guest"])
    before = table.snapshot()["version"]
    ada, ben = device().sit(table), device().sit(table, table.tokens[1])

    ada.tap("trade", "menu-offer", "offer 1")
    ada.tap_as_drawn("propose")
    expect(bubble(ada)).to_have_text("Put a token into the offer first.")
    ada.tap("give bone", "give bone", "give diamond", "ask heart", "un-give diamond")
    ada.tap_as_drawn("ask bone")
    expect(bubble(ada)).to_have_text("You can't give and get the same kind.")
    expect(ada.control("give bone")).to_be_disabled()
    assert ada.axe_findings() == []
    assert table.snapshot()["version"] == before

    ada.tap("propose")
    expect(ben.page.locator(".td-terms p")).to_have_text(["2 bones", "1 heart"])
    ada.catch_up(table)
    assert taps.offered(ada.page) == []
    assert ben.axe_findings() == []
    ben.tap("accept")
    ada.control("stay").wait_for()
    assert tokens(table, 0) == {"bone": 0, "diamond": 2, "heart": 2}
    assert tokens(table, 1) == {"bone": 4, "diamond": 2, "heart": 0}
    ada.tap_as_drawn("trade")
    expect(bubble(ada)).to_contain_text("One card or one trade in a turn")


def test_taps_that_outrun_the_network_mean_what_they_would_have_meant(server, device):
    table = server.store_table(scenes.in_park().record())
    phone = device().sit(table).tap("trade", "menu-offer", "offer 1")
    expect(phone.control("propose")).to_be_disabled()
    with phone.previews_held_back():
        phone.tap_as_drawn("give bone", "give bone", "un-give bone", "ask heart", "propose")
    expect(phone.page.locator(".td-terms p")).to_have_text(["1 bone", "1 heart"])


@pytest.mark.one_device
def test_an_offer_s_draft_survives_a_change_of_language(server, device):
    phone = device().sit(server.store_table(scenes.in_park().record()))
    phone.tap("trade", "menu-offer", "offer 1", "give bone")
    expect(phone.control("propose")).to_be_enabled()
    phone.tap("menu").control("language").select_option("de")
    expect(phone.page.locator(".td-sides")).to_contain_text("Du gibst")
    expect(phone.page.locator(".td-stepper b")).to_have_text(["1", "0", "0", "0", "0", "0"])


def test_the_call_of_the_last_round_is_shown_and_loses_no_draft(server, device):
    table = server.store_table(scenes.in_park().record())
    phone = device(voice=True).sit(table).tap("trade", "menu-offer", "offer 1", "give bone")
    expect(phone.control("propose")).to_be_enabled()
    table.ask("POST", "api/last-round")
    heard(phone, "One more round after this one")
    expect(phone.page.locator(".td-last-round")).to_have_text("The next round is the last")
    phone.catch_up(table).tap("ask heart", "propose")
    expect(phone.page.locator(".td-terms p")).to_have_text(["1 bone", "1 heart"])

    phone.tap("accept", "stay").catch_up(table)
    table.play("stay")
    expect(phone.page.locator(".td-last-round")).to_have_text("Last round: the most tokens win")


def test_an_offer_that_a_program_has_begun_can_be_finished(server, device):
    table = server.store_table(scenes.in_park().play("offer 1", "give bone").record())
    phone = device().sit(table)
    expect(phone.control("un-give bone")).to_be_disabled()
    phone.tap("ask diamond", "propose")
    expect(phone.page.locator(".td-terms p")).to_have_text(["1 bone", "1 diamond"])
