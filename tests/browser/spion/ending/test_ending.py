"""Counting the piles, and looking back."""

import pytest
from playwright.sync_api import expect

from tests.browser.spion import taps


@pytest.mark.slow
def test_the_piles_are_counted_card_by_card_and_then_the_leftovers_show(device, table_at):
    table = table_at("capture", "take c7", "take g3", "take a4", "done", "retire")
    phone = device().sit(table)
    phone.page.evaluate(
        """() => {
          window.counts = new Set();
          new MutationObserver(() => {
            const score = document.querySelector(".spion-score")?.textContent;
            const open = (part) => document.querySelectorAll(`${part} .spion-face`).length;
            const again = document.querySelector('[data-key="rematch"]');
            window.couldCutShort ||=
              !open(".spion-grid") && again?.checkVisibility({ visibilityProperty: true });
            if (score) counts.add(`${score} ${open(".spion-report")} ${open(".spion-grid")}`);
          }).observe(document.body, { subtree: true, childList: true });
        }"""
    )
    phone.tap("retire", "yes")
    expect(phone.stage).to_contain_text("Ben wins!")

    counts = [count.replace("\N{MINUS SIGN}", "-") for count in phone.page.evaluate("[...counts]")]
    assert counts == ["0 0 0", "3 1 0", "1 2 0", "-2 3 0", "-2 3 57"]
    assert phone.page.evaluate("couldCutShort") is False
    expect(phone.page.locator(".spion-sums")).to_have_text(
        ["1 agent +3 1 own \N{MINUS SIGN}3 1 trail \N{MINUS SIGN}2", "Nothing caught"]
    )

    expect(phone.tap("log").dialog).to_contain_text("Ada takes c7 (Clock tower), g3, and a4")
    phone.tap("close", "replay")
    expect(phone.dialog).to_contain_text("Ada's agents stayed safe")
    # One of her three blind cards was an agent, which is luck and earns no praise.
    expect(phone.dialog).not_to_contain_text("What a nose!")


@pytest.mark.slow
def test_a_praise_leads_to_its_cards(device, table_at):
    looks = ("look c7", "look g3", "done", "retire")
    phone = device().sit(table_at(*looks, "last-round", "capture", "take c7", "done", "retire"))
    taps.skip_counting(phone.page)
    phone.tap("replay").dialog.get_by_role("button", name="Ada's best capture").click()
    expect(phone.page.locator(".spion-grid .spion-face")).to_have_count(59)
    expect(phone.page.locator("[data-featured]")).to_have_attribute("data-key", "space-c7")
    assert phone.axe_findings() == []


def test_skipping_to_the_scoring_keeps_the_focus_on_the_stage(device, table_at):
    table = table_at("retire", seats=["host", "casual"], pace=10)
    phone = device().sit(table)
    phone.control("skip").press("Enter")
    expect(phone.page.locator(".spion[data-face-up]")).to_be_visible()
    expect(phone.page.locator(".stage :focus, .stage:focus")).to_have_count(1)
    taps.skip_counting(phone.page)
    expect(phone.page.locator(".stage :focus, .stage:focus")).to_have_count(1)
