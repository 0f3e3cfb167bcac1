"""The report of a single table with the host's own questions."""

import pytest
from playwright.sync_api import expect

from tests.browser.classes.school import next_move, quiz
from tests.support.browser import TABLET

WORDS = {"<b>dog</b>": "<i>Hund</i>", "cat": "Katze", "cow": "Kuh"}
PLAYERS = [{"name": "Ada"}, {"name": "Ben"}]


def play(table, rounds):
    """Ada never knows the dog, and Ben knows nothing. Returns who was asked what."""
    asked = []

    def knows(name, word):
        asked.append((name, word))
        return name == "Ada" and "dog" not in word

    snapshot = table.snapshot()
    while snapshot["turn"] is not None and snapshot["view"]["round"] <= rounds:
        snapshot = table.play(next_move(snapshot, WORDS, knows))
    return asked


@pytest.fixture
def table(server):
    return server.open_table("topdog", PLAYERS, edition=quiz(WORDS), pace=0)


@pytest.mark.one_device
def test_the_host_reads_and_prints_the_report_in_the_middle_of_a_game(table, device):
    asked = play(table, rounds=6)
    host = device(TABLET).sit(table).tap("menu", "report")
    hardest = host.dialog.locator(".report-questions tbody tr").first
    dogs = sum("dog" in word for _, word in asked)
    expect(hardest).to_contain_text(f"<b>dog</b><i>Hund</i>{dogs} of {dogs}")
    expect(host.dialog.locator(".report-pupils strong").first).to_have_text("Ben")
    marks = host.dialog.locator(".report-grid tbody tr", has_text="Ben").inner_text()
    assert (marks.count("✗"), marks.count("✓")) == (sum(name == "Ben" for name, _ in asked), 0)

    host.page.emulate_media(media="print")
    expect(host.page.locator("body > :visible")).to_have_class(["report-print"])
    host.page.emulate_media(media="screen")
    host.page.keyboard.press("Escape")
    expect(host.page.locator(".report-print")).to_have_count(0)


@pytest.mark.slow
def test_a_pile_of_accents_in_a_question_is_cut_down_wherever_it_is_shown(server, device):
    words = {word + "\u0301" * 200: answer for word, answer in WORDS.items()}
    table = server.open_table("topdog", PLAYERS, edition=quiz(words), pace=0)
    snapshot = table.snapshot()
    while snapshot["view"]["round"] < 3 or not snapshot["view"]["question"]:
        snapshot = table.play(next_move(snapshot, words, lambda *_: False))
    host = device(TABLET).sit(table)
    expect(host.control("question")).to_contain_text("\u0301" * 6)
    expect(host.tap("menu", "report").page.locator(".report-questions").first).to_be_visible()
    assert "\u0301" * 7 not in host.page.locator("body").text_content()


@pytest.mark.slow
@pytest.mark.one_device
def test_after_the_game_one_tap_plays_the_hardest_questions(table, device):
    play(table, rounds=3)
    table.ask("POST", "api/last-round")
    play(table, rounds=99)
    host = device().sit(table).tap("missed")
    expect(host.dialog.locator(".missed")).to_be_empty()
    host.dialog.get_by_label("Ada").check()
    expect(host.dialog.locator(".missed-answer")).to_have_text(["<i>Hund</i>"])
    with host.page.expect_download() as download:
        host.tap("done", "report", "spreadsheet")
    assert download.value.path().read_bytes().startswith(b"PK")
    host.tap("hardest")
    expect(host.page.locator(".td:not([data-over])")).to_be_visible()
    assert host.page.url.endswith(table.snapshot()["next"])
