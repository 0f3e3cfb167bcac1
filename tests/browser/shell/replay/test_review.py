"""The review in the look back, trying again, and hints."""

import pytest
from playwright.sync_api import expect

import playmat
from tests.browser.topdog import scenes
from tests.support.games import play_randomly, spion, with_help

pytestmark = pytest.mark.slow

LOOKS = ("look a8", "look c8", "done", "look a1", "look b1", "done")


def blind_capture(players=("Ada", "Ben")):
    game = spion(list(players), a8="green agent", c8="yellow agent", f6="purple agent")
    game.play(*LOOKS, "capture", "take a8", "take c8", "take f6", "done", "retire", "retire")
    return game.record()


@pytest.mark.one_device
def test_a_fault_is_shown_as_the_player_saw_it_and_can_be_tried_again(device, server):
    table = server.store_table(blind_capture(), ["host", "host"])
    phone = device().sit(table).tap("replay", "to-review")
    assert phone.axe_findings() == []
    phone.dialog.get_by_role("button", name="without having seen it").click()
    expect(phone.page.locator(".caption")).to_contain_text("Better: capture only a8")
    expect(phone.control("space-f6")).to_have_attribute("data-featured", "")
    expect(phone.stage.locator("[data-suggested]")).to_have_count(2)

    faces = phone.page.locator(".spion-board .spion-face")
    expect(faces).to_have_count(60)
    phone.tap("as-seen")
    expect(faces).to_have_count(2)
    assert phone.axe_findings() == []

    phone.tap("retry")
    expect(phone.page.locator("h1")).to_have_attribute("data-tag", "Practice game")
    assert table.code not in phone.page.url
    expect(phone.control("capture")).to_be_visible()
    expect(faces).to_have_count(0)


@pytest.mark.one_device
def test_top_dogs_review_tells_of_the_dice_and_leads_through_its_lessons(device, server):
    record = play_randomly(playmat.new_match("topdog", 2, 1, "quick"), seed=1).record()
    phone = device().sit(server.store_table(record, ["host", "casual"])).tap("replay", "to-review")
    expect(phone.dialog).to_contain_text("Your decisions cost about")
    expect(phone.dialog).not_to_contain_text("{")
    phone.tap("fault-1")
    expect(phone.control("as-seen")).to_have_count(0)
    for _ in playmat.review(record, 0)[:3]:
        expect(phone.page.locator(".caption")).to_contain_text("Better: ")
        phone.tap("next-fault")
    phone.tap("same-deal")
    expect(phone.page.locator("h1")).to_have_attribute("data-tag", "Practice game")


def test_a_player_with_help_gets_one_fault_and_no_costs(device, server):
    table = server.store_table(blind_capture(with_help({"notes": True}, None)), ["host", "guest"])
    phone = device(language="de").sit(table).tap("replay", "to-review")
    expect(phone.dialog.get_by_role("listitem")).to_have_count(2)
    expect(phone.dialog).to_contain_text("Ein Tipp fürs nächste Mal")
    expect(phone.dialog).not_to_contain_text("Punkt")
    expect(phone.control("same-deal")).to_be_visible()
    phone.tap("player-1")
    expect(phone.dialog).to_contain_text("Punkte")
    expect(phone.control("same-deal")).to_have_count(0)


@pytest.mark.one_device
@pytest.mark.parametrize("rival", ["casual", "host"])
def test_a_hint_is_offered_only_against_bots_and_marks_the_game(device, server, rival):
    table = server.store_table(spion(["Ada", "Ben"]).record(), ["host", rival])
    phone = device().sit(table)
    expect(phone.control("hint")).to_have_count(1 if rival == "casual" else 0)
    if rival == "host":
        return
    phone.tap("hint", "no")
    assert table.snapshot("")["marks"] == []
    phone.tap("hint", "yes")
    expect(phone.page.locator(".bubble")).to_contain_text("Nobody has looked there yet.")
    assert table.snapshot("")["marks"] == ["hints"]
    phone.stage.locator("[data-suggested]").click()
    expect(phone.stage.locator("[data-suggested]")).to_have_count(0)


def test_a_hint_rings_each_button_on_the_way_through_the_menus(device, server):
    table = server.store_table(scenes.in_park().record(), ["host", "casual"])
    hint = {"lines": ["swap bone heart"], "reason": "swap-spares", "missing": 4}
    answer = {"version": table.snapshot()["version"], "hint": hint}
    phone = device()
    phone.context.route("**/hint", lambda route: route.fulfill(json=answer))
    phone.sit(table).tap("hint")
    expect(phone.page.locator(".bubble")).to_contain_text("2 bones")
    expect(phone.control("trade")).to_have_attribute("data-suggested", "")
    phone.tap("cards", "back")
    for key in ("trade", "menu-swap", "swap bone heart"):
        expect(phone.control(key)).to_have_attribute("data-suggested", "")
        phone.tap(key)
    if phone.dialog.count():
        phone.tap("yes")
    expect(phone.stage.locator("[data-suggested]")).to_have_count(0)
