"""The crowning says why the winner won."""

import re

from playwright.sync_api import expect

from tests.browser.topdog import scenes, taps


def test_a_dog_with_more_tokens_is_shown_what_it_was_missing(rehearsal):
    ending = rehearsal.mount(scenes.won_with_fewer()).page.locator(".td-ending")
    expect(ending.locator("td")).to_have_text(["1", "1", "1", "3", "0", "1"])
    expect(ending).to_contain_text("Nicht die Menge zählt, sondern wer zuerst 1 von jeder Sorte")
    expect(ending.locator('[data-seat="1"]')).to_contain_text("1 Diamant")
    expect(ending.locator('[data-row="diamond"] [data-slot="empty"]')).to_have_count(1)
    expect(ending.locator(".td-score")).to_have_count(0)


def test_nothing_is_missing_where_the_most_tokens_win(rehearsal):
    ending = rehearsal.mount(scenes.all_waiting()).page.locator(".td-ending")
    expect(ending).to_contain_text("Darum gewinnen die meisten Schätze.")
    expect(ending.locator("[data-slot]")).to_have_count(0)


def test_after_the_last_round_the_totals_show_why_the_winner_won(rehearsal):
    ending = rehearsal.mount(scenes.out_of_time()).page.locator(".td-ending")
    expect(ending).to_contain_text(
        "Die letzte Runde ist vorbei. Darum gewinnen die meisten Schätze."
    )
    expect(ending.locator(".td-score")).to_have_text(["1", "0"])
    expect(ending.locator("[data-won]")).to_have_attribute("data-seat", "0")


def test_the_crowning_shows_each_set_and_the_replay_goes_back_to_the_gate(server, device):
    phone = device().sit(server.store_table(scenes.won().record()))
    ending = phone.page.locator(".td-ending")
    expect(ending.get_by_role("heading")).to_have_text("Maximiliane Wolkenstein is Top Dog!")
    expect(ending.locator("td")).to_have_text(["1", "1", "1", "1", "0", "1"])
    assert phone.axe_findings() == []
    phone.tap("garden")
    expect(phone.page.locator('.td-crowned[data-breed="beagle"]')).to_be_visible()

    phone.tap("replay", "close")
    slider = phone.page.get_by_role("slider")
    slider.press("Home")
    expect(phone.control("spot-0")).to_have_accessible_name(
        re.compile("Here: Maximiliane Wolkenstein and Großmutter Hildegard")
    )
    expect(phone.page.locator('.td-home [data-slot="full"]')).to_have_count(0)
    slider.press("End")
    expect(phone.page.locator('.td-home [data-slot="full"]')).to_have_count(5)
    assert "roll" not in taps.offered(phone.page)
