"""Everybody sees that a seat is a program's."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.client import ADA, OPEN


@pytest.mark.parametrize(
    ("game", "language", "mark"),
    [("spion", "en", "computer program"), ("topdog", "de", "Computerprogramm")],
)
def test_a_program_is_marked_in_the_lobby_and_in_play(device, server, game, language, mark):
    table = server.open_table(game, [ADA, OPEN, OPEN])
    table.join("Net", program=True)
    host = device(language=language).enter(table)
    expect(host.page.get_by_role("listitem").filter(has_text="Net")).to_contain_text(mark)
    table.join("Ben")
    expect(host.stage.get_by_role("button", name=re.compile(f"Net.*{mark}"))).to_be_visible()
