"""The engine that mypyc has compiled plays the same games, and passes the engine's tests."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.support.needs import need_program

ROOT = Path(__file__).parent.parent
ENGINE_TESTS = ["tests/core", "tests/games", "tests/adapters", "tests/stored"]
PLAY_SEEDED_GAMES = """
import json
import playmat
from playmat.core.bot import LEVELS
from playmat.games import GAMES

for name, game in GAMES.items():
    for edition in game.editions.names:
        most_help = game.help_steps(game.editions.load(edition))[-1]
        players = [{"name": "Mia", "help": most_help}, "Ada", "Ben"]
        for seed in range(len(LEVELS)):
            match = playmat.new_match(name, players, seed, edition)
            bots = [playmat.new_bot(name, LEVELS[seed - seat], seed, edition) for seat in range(3)]
            while match.turn is not None:
                match.play(bots[match.turn].choose(match.seat(match.turn)))
            seen = match.seat(0).history(), match.seat(0).view()
            print(json.dumps([match.moves, seen, playmat.review(match.record(), 0)]))
"""


def python(*arguments, environment):
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


# This is one test, so that only one of pytest's workers compiles.
@pytest.mark.slow
@pytest.mark.timeout(1800)
def test_the_compiled_engine_plays_the_same_games_and_passes_the_same_tests(tmp_path):
    if os.name != "nt":
        need_program("cc")
    build = ("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path)
    python(*build, environment=os.environ | {"HATCH_BUILD_HOOKS_ENABLE": "1"})
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    pure, compiled = os.environ, os.environ | {"PYTHONPATH": str(tmp_path / "site")}

    where = ("-c", "from playmat.games.topdog.rules import turn; print(turn.__file__, end='')")
    assert python(*where, environment=pure).endswith(".py")
    assert python(*where, environment=compiled).endswith((".so", ".pyd"))

    games = python("-c", PLAY_SEEDED_GAMES, environment=pure).splitlines()
    assert len(games) >= 25
    assert python("-c", PLAY_SEEDED_GAMES, environment=compiled).splitlines() == games

    python("-m", "pytest", "-p", "no:cacheprovider", *ENGINE_TESTS, environment=compiled)
