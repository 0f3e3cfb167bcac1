"""A browser comes back with what the first release left in its localStorage."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.topdog import scenes
from tests.support.server import Table

pytestmark = pytest.mark.slow

QUESTIONS = [
    {"row": 2, "text": "dog", "choices": ["Kuh", "Hund"], "answer": 1, "borrowed": True},
    {"row": 3, "text": "cow", "choices": ["Kuh", "Hund"], "answer": 0, "borrowed": True},
]
STORED = {
    "name": "Ada",
    "edition.topdog": "quick",
    "lineup.topdog.bots": [
        {"kind": "person", "name": "Ada", "piece": "beagle", "level": "beginner"},
        {"kind": "bot", "name": "", "piece": "poodle", "level": "casual"},
    ],
    "workshop.kept": [
        {"kind": "questions", "name": "Old", "board": "quick", "questions": QUESTIONS}
    ],
}


def test_a_game_that_was_put_away_stays_away_and_the_other_goes_on(device, server):
    going, put_away = (server.store_table(scenes.begin().record()) for _ in range(2))
    tables = {
        going.code: {"token": going.token, "visited": 1, "done": False},
        put_away.code: {"token": put_away.token, "visited": 0, "done": True},
    }
    phone = device(tables=tables, **STORED).open(server.url)
    expect(phone.control(f"resume-{going.code}")).to_be_visible()
    expect(phone.page.locator(".unfinished li")).to_have_count(1)
    version = going.snapshot()["version"]
    phone.tap(f"resume-{going.code}").shows(version).tap("roll").shows(version + 1)


def test_the_kept_questions_are_played_with_the_last_line_up_and_board(device, server):
    phone = device(**STORED).open(server.url).tap("game-topdog")
    expect(phone.control("edition-quick")).to_be_checked()
    phone.tap("questions-own:Old", "start")
    expect(phone.stage).to_have_attribute("data-version", re.compile(r"\d+"))
    table = Table(server, phone.page.url.rpartition("/")[2], "")
    person, bot = table.snapshot()["seats"]
    assert (person["name"], bot["bot"]) == ("Ada", "casual")
    setup = table.ask("GET", "api/setup")
    assert (setup["name"], setup["questions"]) == ("Old", len(QUESTIONS))
    expect(phone.control("roll")).to_be_visible()
