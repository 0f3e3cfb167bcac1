"""Mistakes that the type checker must catch in a game's code."""

import subprocess
import sys

import pytest

IMPORTS = """\
from dataclasses import replace
from playmat.games.spion.rules.view import view as spion_view
from playmat.games.topdog.game import TOP_DOG
from playmat.games.topdog.rules import events
from playmat.games.topdog.rules.view import View
table: View
"""
MISTAKES = {
    "replace(TOP_DOG, view=spion_view)": '"view"',
    "events.Wlak(0, 1, 2)": "Wlak",
    "events.Gain(0, 'bone', 'clinik')": "clinik",
    "table['steps_lfet']": "steps_lfet",
}


@pytest.mark.slow
def test_another_games_view_and_a_misspelt_event_or_key_fail_the_type_check(tmp_path):
    program = tmp_path / "mistakes.py"
    program.write_text(IMPORTS + "\n".join(MISTAKES), encoding="utf-8")
    command = [sys.executable, "-m", "mypy", "--strict", program]
    said = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    errors = [line for line in said.splitlines() if ": error: " in line]
    assert len(errors) == len(MISTAKES), said
    for error, complaint in zip(errors, MISTAKES.values(), strict=True):
        assert complaint in error
