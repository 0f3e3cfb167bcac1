"""No command replaces somebody's file unasked, or drops an option that was typed."""

import json
import os
import sys
from pathlib import Path

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from playmat import PlaymatError
from playmat.cli.main import app
from playmat.cli.output import Output
from tests.support.album import won_by_ada

SIMULATE = "simulate spion --bots random,random --games 2 --jobs 1 --edition board.toml"
# Each command that writes a file, and the files that it reads.
WRITERS = {
    "edition export board.toml --output": ["board.toml"],
    "edition check board.toml --output": ["board.toml"],
    "edition questions words.csv --edition dogs.toml --output": ["words.csv", "dogs.toml"],
    "replay game.json --output": ["game.json"],
    "review game.json --output": ["game.json"],
    f"{SIMULATE} --against other.toml --bots safe_bot:Bot --output": ["other.toml", "safe_bot.py"],
    f"{SIMULATE} --report": ["board.toml"],
}


def run(command):
    return CliRunner().invoke(app, command.split(), input="quit\n", catch_exceptions=False)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    for name in ("board.toml", "other.toml"):
        Path(name).write_text('base = "junior"\n')
    Path("dogs.toml").write_text('base = "quick"\n')
    Path("words.csv").write_text("question,answer\ndog,Hund\ncat,Katze\n")
    Path("game.json").write_text(json.dumps(won_by_ada()))
    Path("mine").write_text("precious")


@pytest.mark.slow
@pytest.mark.parametrize("command", WRITERS)
def test_a_file_is_replaced_only_by_force_and_an_input_never(command, monkeypatch):
    monkeypatch.delitem(sys.modules, "safe_bot", raising=False)
    Path("safe_bot.py").write_text("class Bot:\n def choose(self, s): return s.legal_moves()[-1]")
    before = {file: file.read_bytes() for file in Path().glob("*") if file.is_file()}
    with pytest.raises(PlaymatError, match="--force"):
        run(f"{command} mine")
    for name in WRITERS[command]:
        os.link(name, f"link-{name}")
        for alias in (name, f"link-{name}"):
            with pytest.raises(PlaymatError, match="already uses"):
                run(f"{command} {alias} --force")
    assert {file: file.read_bytes() for file in before} == before

    assert run(f"{command} mine --force").exit_code == 0
    assert Path("mine").read_text(encoding="utf-8") not in ("", "precious")


def test_the_figures_and_the_report_cannot_share_a_file():
    with pytest.raises(PlaymatError, match="already uses"):
        run(f"{SIMULATE} --output new --report ./new --force")


def test_a_file_that_appears_during_the_work_is_kept_and_a_device_needs_no_force():
    output = Output(Path("new"), False)
    Path("new").write_text("precious")
    with pytest.raises(PlaymatError, match="can't be written"):
        output.write("figures")
    assert Path("new").read_text() == "precious"
    assert run(f"replay game.json --output {os.devnull}").exit_code == 0


def commands(group, words=()):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, (*words, name))
        else:
            yield " ".join((*words, name)), command


def test_every_option_that_takes_no_list_is_refused_when_it_is_repeated():
    tried = set()
    for name, command in commands(get_command(app)):
        for option in command.params:
            if option.param_type_name == "option" and not option.multiple:
                once = f" {option.opts[0]}{'' if option.is_flag else ' 1' * option.nargs}"
                # If the repetition were accepted, --help would end the command before it began.
                result = run(f"{name}{once * 2} --help")
                assert (result.exit_code, "more than once" in result.output) == (2, True), once
                tried.add(option.opts[0])
    assert tried >= {"--port", "--edition", "--output", "--voices", "--seed"}


def test_lists_add_up():
    run("play spion --players Ada --players Ben,Cy --bots random --bots casual --save new --seed 1")
    names = [player["name"] for player in json.loads(Path("new").read_text())["players"]]
    assert names == ["Ada", "Ben", "Cy", "Random bot", "Casual bot"]
    figures = json.loads(run(f"{SIMULATE} --bots beginner --json").stdout)
    assert [bot["level"] for bot in figures["bots"]] == ["random", "random", "beginner"]


@pytest.mark.parametrize(
    "command",
    [
        "play spion --players Ada,Ben --help-for Ada=1 --help-for 1=2",
        "edition questions words.csv --ask A --answer A",
    ],
)
def test_two_values_for_one_thing_are_refused(command):
    with pytest.raises(PlaymatError, match=r"more than once|twice"):
        run(command)
