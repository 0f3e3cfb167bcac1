"""A hint rings only what plays its move, and the page highlights nothing that is a choice."""

import pytest
from playwright.sync_api import expect

import playmat
from tests.browser.spion.deals import dealt

pytestmark = pytest.mark.slow

AGAINST_A_BOT = ("host", "casual")


def ringed(device, *keys):
    rings = device.stage.locator("[data-suggested]")
    expect(rings).to_have_count(len(keys))
    for key in keys:
        expect(device.control(key)).to_have_attribute("data-suggested", "")


def test_a_hint_to_look_rings_no_card_once_a_capture_is_begun(device, table_at):
    phone = device().sit(table_at(seats=AGAINST_A_BOT))
    ringed(phone.tap("hint", "yes"), "space-a1")
    expect(phone.tap("capture").control("finish")).to_be_visible()
    ringed(phone)

    phone.tap("hint")
    expect(phone.page.locator(".explanation")).to_contain_text("cancel this capture, and look at")
    ringed(phone, "back")
    ringed(phone.tap("back"), "space-a1")


def test_a_hint_mends_a_draft_step_by_step(device, server):
    game = dealt(["Ada", "Ben"], "standard").play(*["look d1", "look e1", "done"] * 2)
    phone = device().sit(server.store_table(game.record(), list(AGAINST_A_BOT)))
    expect(phone.tap("capture").control("finish")).to_be_visible()
    phone.tap("space-d1", "space-h8")
    expect(phone.page.locator('[data-holds="picked"]')).to_have_count(2)
    expect(phone.stage.locator(".button.primary")).to_have_count(0)

    phone.tap("hint", "yes")
    expect(phone.page.locator(".explanation")).to_contain_text("Put h8")
    ringed(phone, "space-h8", "space-e1")
    # Now a tap on e1 would lift the card, so the way back is ringed instead.
    ringed(phone.tap("move"), "back")
    ringed(phone.tap("back", "space-h8"), "space-e1")
    ringed(phone.tap("space-e1"), "finish")


def test_tapping_whatever_is_ringed_plays_a_game_without_a_fault(device, server):
    match = playmat.new_match("spion", ["Ada", "Ben"], seed=1, edition="junior")
    table = server.store_table(match.record(), list(AGAINST_A_BOT))
    phone = device().sit(table)
    rings = phone.stage.locator("[data-suggested]")
    has_agreed = False
    while not (snapshot := table.snapshot())["result"]:
        if not snapshot["legal"]:
            expect(phone.stage).not_to_have_attribute("data-version", str(snapshot["version"]))
            continue
        phone.shows(snapshot["version"])
        if snapshot["legal"] == ["done"]:
            phone.stage.locator(".button.primary").click()
        else:
            expect(rings).to_have_count(0)
            phone.tap("hint", *([] if has_agreed else ["yes"]))
            has_agreed = True
            while (key := rings.first.get_attribute("data-key")) != "finish":
                phone.tap(key, *(["yes"] if key == "retire" else []))
                expect(phone.stage.locator(f'[data-suggested][data-key="{key}"]')).to_have_count(0)
                if not phone.control("finish").count():
                    break
            else:
                phone.tap("finish")
        expect(phone.stage).not_to_have_attribute("data-version", str(snapshot["version"]))
    assert playmat.review(table.ask("GET", "api/record"), 0) == []
