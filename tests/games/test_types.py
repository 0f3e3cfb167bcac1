"""Mistakes that the type checker must catch."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import playmat

PACKAGE = Path(playmat.__file__).parent
# For each file of Top Dog: a piece of it, the same with a mistake, and what mypy then says.
MISTAKES = {
    "game.py": ("view=view.view", "view=spion_view", 'Argument "view"'),
    "rules/spaces.py": ("events.Walk(", "events.Wlak(", 'no attribute "Wlak"'),
    "rules/cards.py": ('"bone", "clinic")', '"bone", "clinik")', "clinik"),
    "rules/view.py": ('"steps_left"', '"steps_lfet"', "steps_lfet"),
}
SPION_VIEW = "from playmat.games.spion.rules.view import view as spion_view\n"


@pytest.mark.slow
def test_another_games_view_and_a_misspelt_event_or_key_fail_the_type_check(tmp_path):
    command = [sys.executable, "-m", "mypy", "--strict", "--cache-dir", os.devnull]
    for index, (name, (right, wrong, _)) in enumerate(MISTAKES.items()):
        file = PACKAGE / "games" / "topdog" / name
        source = file.read_text(encoding="utf-8")
        assert right in source
        spoilt = tmp_path / f"{index}.py"
        spoilt.write_text(SPION_VIEW + source.replace(right, wrong), encoding="utf-8")
        command += ["--shadow-file", file, spoilt]
    command += [PACKAGE / "games" / "topdog"]
    said = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    errors = [line for line in said.replace("\\", "/").splitlines() if ": error: " in line]
    for name, (_, _, complaint) in MISTAKES.items():
        assert any(name in line and complaint in line for line in errors), said
