import subprocess
from pathlib import Path

import pytest

import playmat
from playmat.cli.main import with_default_command
from tests.support.command import PLAYMAT, refusal, run_playmat


@pytest.mark.parametrize(
    ("typed", "meant"),
    [([], ["serve"]), (["--lan"], ["serve", "--lan"]), (["-h"], ["-h"]), (["play"], ["play"])],
)
def test_with_no_command_it_serves(typed, meant):
    assert with_default_command(typed) == meant


def test_it_tells_its_version():
    assert run_playmat("--version").stdout == f"playmat {playmat.__version__}\n"


def test_its_help_shows_how_to_let_phones_in():
    assert "phones on the home network, run: playmat --lan" in run_playmat("--help").stdout


def test_play_with_no_game_names_the_games():
    said = refusal(run_playmat("play"))
    assert "playmat play spion   Schnapp den Spion" in said
    assert "playmat play topdog  Top Dog" in said


def test_an_unknown_command_is_named():
    assert "'fly'" in refusal(run_playmat("fly"))


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_behind_the_output_gets_one_message():
    with Path("/dev/full").open("w") as full:
        run = subprocess.run(
            [*PLAYMAT, "--version"], stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert (run.returncode, run.stderr) == (1, "No space left on device.\n")
