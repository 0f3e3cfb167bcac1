import json
import tomllib

from playmat.games.topdog.edition.export import as_toml
from playmat.games.topdog.edition.model import EDITIONS, check_edition
from playmat.games.topdog.rules.kinds import LANDMARKS
from tests.support.command import refusal, run_playmat

TINY = {
    "name": "Tiny \x1b[2J",
    "goal": 1,
    "path": ["start", *LANDMARKS[::-1], "bone", "pup-cup", "bone", "paw", "centre"],
    "arrow_to": 0,
    "supply": {"bone": 9, "diamond": 9, "heart": 9},
    "paw": {"park": 6, "heart": 9},
}


def test_export_prints_the_standard_edition_as_utf_8_on_any_terminal():
    printed = run_playmat("edition", "export", PYTHONIOENCODING="ascii").stdout
    assert tomllib.loads(printed) == EDITIONS.load("standard").data()


def test_export_names_the_editions_that_there_are():
    assert "standard, quick" in refusal(run_playmat("edition", "export", "slow"))


def test_check_names_every_mistake(tmp_path):
    text = as_toml(check_edition(TINY)).replace('"pup-cup",', '"pupp-cup",')
    (tmp_path / "mine.toml").write_text(text.replace("goal =", "gaol ="))
    message = refusal(run_playmat("edition", "check", tmp_path / "mine.toml"))
    assert "path[8]: there is no space 'pupp-cup'. Did you mean 'pup-cup'?" in message
    assert "Did you mean 'goal'?" in message


def test_check_says_how_a_poor_edition_plays_and_does_not_refuse_it(tmp_path):
    (tmp_path / "mine.json").write_text(json.dumps(TINY))
    finished = run_playmat("edition", "check", tmp_path / "mine.json", "--players", "3")
    assert finished.returncode == 0
    assert "3 bots played" in finished.stdout
    assert '"Tiny \\x1b[2J" can be played' in finished.stdout
    assert "rounds. Nine games in ten" in finished.stdout
    assert "Warning: No space or paw card gives this token: diamond." in finished.stdout


def test_a_spion_edition_is_exported_to_a_file_and_checked(tmp_path):
    file = tmp_path / "mine.toml"
    assert run_playmat("edition", "export", "junior", "--output", file).stdout == ""
    text = file.read_text(encoding="utf-8").replace("colours = 4", "colours = 2")
    file.write_text(text.replace("capture_cards", "capture_card"))
    message = refusal(run_playmat("edition", "check", file))
    assert "Did you mean 'capture_cards'?" in message
    assert "the 12 cards (2 colours of 6) must fill the board exactly" in message
    file.write_text(text.replace("= 5", "= 3", 1).replace('["c3"]', '["a1", "b2", "c3"]'))
    said = run_playmat("edition", "check", file).stdout
    assert "It has 12 cards in 2 colours" in said
    assert "2 bots played 300 games" in said
    assert "2" in refusal(run_playmat("edition", "check", file, "--players", "3"))


def test_the_game_is_named_where_both_have_an_edition_of_that_name():
    printed = run_playmat("edition", "export", "standard", "--game", "spion").stdout
    assert tomllib.loads(printed)["columns"] == 8


def test_packs_lists_each_with_its_size():
    listed = json.loads(run_playmat("edition", "packs", "--json").stdout)
    assert (len(listed), listed[0]) == (7, {"name": "counting", "questions": 60})


def test_the_simulator_gives_one_bot_a_pack_and_a_step():
    helps = ("--help-for", "1=times", "--help-for", "1=1")
    command = ("simulate", "topdog", "--bots", "casual,casual", "--games", "2", "--jobs", "1")
    summary = json.loads(run_playmat(*command, "--edition", "quick", "--json", *helps).stdout)
    assert summary["bots"][0]["help"] == {
        "head_start": {"bone": 1},
        "easy": True,
        "pack": "times",
    }
