import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from rich.cells import cell_len

import playmat
from playmat.cli.terminal import saving
from playmat.cli.terminal.typed import summary, understand
from playmat.core.text import unstyled
from playmat.games import GAMES
from tests.support.command import PLAYMAT, refusal, run_playmat
from tests.support.games import edition, spion, topdog, with_help

ENTER_ALTERNATE_SCREEN = "\x1b[?1049h"
LEAVE_ALTERNATE_SCREEN = "\x1b[?1049l"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json"


@pytest.mark.parametrize(
    ("typed", "legal", "line"),
    [
        ("  LOOK   C3 ", ["look c3", "retire"], "look c3"),
        ("c3", ["look c3", "retire"], "look c3"),
        ("c3", ["take c3", "lift c3"], "c3"),
        ("", ["roll", "park"], "roll"),
        ("", ["onward", "loop"], ""),
    ],
)
def test_what_is_typed_is_understood_when_it_can_mean_one_move(typed, legal, line):
    assert understand(typed, legal) == line


def test_the_moves_are_summed_up():
    assert summary(spion().legal) == "look a1..h8 | capture | retire"


def test_a_piped_game_explains_a_wrong_move_and_is_saved_and_resumed(file):
    typed = "take a1\nLOOK A1\nb1\n\n"
    first = run_playmat("play", "spion", "--save", file, "--seed", 1, typed=typed)
    assert first.returncode == 0
    assert "A turn starts with" in first.stdout
    assert "--resume" in first.stdout
    before = playmat.load_record(file).moves
    assert before[60:63] == ["look a1", "look b1", "done"]

    second = run_playmat("play", "spion", "--resume", file, "--seed", 1, typed="retire\n")
    match = playmat.load_record(file)
    assert match.moves[: len(before)] == before
    assert match.result is not None
    assert re.search("wins!|share the win!", second.stdout)


def test_bots_play_top_dog_to_the_end(file):
    options = ["--players", "", "--bots", "casual,random", "--edition", "quick", "--seed", 1]
    assert run_playmat("play", "topdog", *options, "--save", file).returncode == 0
    assert playmat.load_record(file).result is not None


def test_an_existing_file_is_never_overwritten(file):
    file.write_text("precious")
    assert "exists" in refusal(run_playmat("play", "spion", "--save", file))
    assert file.read_text() == "precious"


def test_a_second_terminal_does_not_save_over_the_first(file):
    saving.begin("spion", ["Ada", "Ben"], None, None, [], 1, file).save()
    first, second = (saving.resume("spion", file, [], 1, None) for _ in range(2))
    first.match.play("look a1")
    first.save()
    with pytest.raises(playmat.PlaymatError, match="another terminal"):
        second.save()
    assert playmat.load_record(file).moves[-1] == "look a1"


def test_a_name_that_no_file_can_have_is_refused(tmp_path):
    finished = run_playmat("play", "spion", "--save", tmp_path / ("x" * 300))
    assert "can't be saved" in refusal(finished)


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
def test_with_no_standard_input_the_game_is_saved_for_later(file):
    command = ["sh", "-c", '"$@" <&-', "sh", *PLAYMAT, "play", "spion", "--save", str(file)]
    finished = subprocess.run(command, capture_output=True, text=True)
    assert (finished.returncode, finished.stderr) == (0, "")
    assert "--resume" in finished.stdout


@pytest.mark.parametrize("game", ["spion", "topdog"])
def test_every_board_fits_80_by_24_with_room_to_type(game):
    rules = GAMES[game]
    match = playmat.new_match(game, 6, seed=1)
    bot = playmat.new_bot(game, "random", seed=1)
    while match.turn is not None:
        seat = match.seat(match.turn)
        drawn = unstyled(rules.text.draw(seat.setup(), seat.view(), ["x" * 20] * 6))
        assert len(drawn.splitlines()) <= 16
        assert max(map(len, drawn.splitlines())) <= 80
        match.play(bot.choose(seat))


@pytest.mark.parametrize("players", [2, 6])
def test_top_dogs_board_explains_its_spaces_and_names_every_card_in_a_hand(players):
    hand = {"park_cards": 2, "choice_cards": 1, "steal_cards": 1, "door_cards": ["heart", "bone"]}
    seat = topdog("start bone paw pup-cup steal-bone bad-dog", players, dogs=[hand]).seat(0)
    drawn = unstyled(GAMES["topdog"].text.draw(seat.setup(), seat.view(), ["Ada"] * players))
    assert "2 park, choice, steal, door:bone, door:heart" in " ".join(drawn.split())
    for label in ("bone", "paw", "cup", "grab", "BAD", "+", "spa", "door", "sign", "gate", "LOOP"):
        assert f"{label}: " in drawn


@pytest.mark.parametrize(("letter", "length"), [("犬", 100), ("z", 300)])
def test_a_long_question_fits_the_terminal_whole(letter, length):
    choices = [f"{number}{letter * (length // 3)}" for number in range(4)]
    question = {"text": letter * length, "choices": choices, "answer": 0}
    own = edition("start paw", questions=[question])
    record = playmat.new_match("topdog", 6, edition=own).record()
    moves = ["die 4", "roll", "die 1", "paw question", "question 0"]
    seat = playmat.load_record({**record, "moves": moves}).seat(0)
    drawn = unstyled(GAMES["topdog"].text.draw(seat.setup(), seat.view(), ["Ada"] * 6))
    assert len(drawn.splitlines()) <= 16
    assert max(map(cell_len, drawn.splitlines())) <= 80
    assert drawn.count(letter) == length + 4 * (length // 3)


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_on_a_shared_terminal_a_face_waits_for_its_player_and_leaves_no_trace(file):
    file.write_text(json.dumps(spion(["Ada", "Ben"], a1="green agent").record()))
    ours, theirs = os.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "1", "COLUMNS": "80", "LINES": "24"}
    command = [*PLAYMAT, "play", "spion", "--resume", str(file)]
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    with subprocess.Popen(command, **streams, env=environment) as process:
        os.close(theirs)  # So that reading fails at once if the game dies.

        def answer(typed, until="\n> "):
            """Up to the next prompt, so that no screen is cut in two."""
            os.write(ours, typed.encode())
            shown = b""
            while until.encode() not in shown:
                more = os.read(ours, 65536)
                assert more
                shown += more
            return shown.decode()

        try:
            picking = answer("") + answer("a1\n") + answer("b1\n")
            looking = answer("\n")
            after = answer("\n") + answer("quit\n", "--resume")
        except BaseException:
            process.kill()
            raise
    os.close(ours)
    assert ENTER_ALTERNATE_SCREEN in picking
    assert "looking away" in picking
    assert "green agent" in looking
    assert "Enter: done" in looking
    assert "Ben: " in after
    assert "green agent" not in picking + after
    assert LEAVE_ALTERNATE_SCREEN in after
    assert not re.search(r"\x1b\[[\d;]*\b3\dm", picking + looking + after)


def test_junior_is_played_with_help_and_notes_until_the_last_round(file):
    options = ["--players", "Mia,Dad", "--edition", "junior", "--help-for", "mia=3"]
    turns = "a1\nb1\nc1\na2\n\nd1\ne1\n\n"
    typed = f"last round\nlast round\n{turns}{turns}"
    said = run_playmat("play", "spion", *options, "--save", file, typed=typed).stdout
    for words in ("called already", "Round 1 of 2", "Your notes", "That was the last round."):
        assert words in said
    match = playmat.load_record(file)
    assert match.record()["players"][0]["help"] == {"looks": 4, "notes": True}
    assert match.result.ending == "time"
    assert "The last round is called" in run_playmat("replay", file).stdout


def test_calling_the_last_round_raises_the_format_of_the_saved_game(file):
    run_playmat("play", "topdog", "--players", "A,B", "--save", file, typed="last-round\n")
    assert playmat.load_record(file).seat(0).view()["last_round"] == 2


@pytest.mark.parametrize(
    ("asked", "message"), [("Mia=4", "NAME=STEP"), ("Mia", "NAME=STEP"), ("Tom=1", "No player")]
)
def test_unclear_help_is_refused(file, asked, message):
    options = ["--players", "Mia", "--help-for", asked, "--save", file]
    assert message in refusal(run_playmat("play", "spion", *options))


def test_bots_cannot_sit_down_to_spoken_questions(file, tmp_path):
    (tmp_path / "spoken.toml").write_text('base = "quick"\nspoken = true')
    options = ["--edition", tmp_path / "spoken.toml", "--save", file]
    assert "can't hear or speak" in refusal(run_playmat("play", "topdog", *options))


def test_on_a_shared_terminal_notes_and_a_judges_answer_wait_for_the_others_to_look_away():
    def is_private(game):
        return game.rules.text.is_private(game.seat(game.turn).view())

    game = spion(with_help({"notes": True}, None)).play("look a1")
    assert (is_private(game), is_private(game.play("look b1"))) == (False, True)
    assert not is_private(game.play("done", "capture"))
    assert not is_private(game.play("done"))
    assert is_private(game.play("capture"))
    asked = topdog("start paw", spoken=True).roll(1).play("paw question", "question 0")
    assert (is_private(asked), is_private(asked.play("right"))) == (True, False)


def play_own_bot(file, bot, *options, typed=""):
    arguments = ["play", "spion", "--bots", f"tests.lab.own_bots:{bot}", *options]
    return run_playmat(*arguments, file, typed=typed)


def test_a_bot_of_ones_own_plays_and_is_loaded_again_only_if_named(file, monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2])
    first = play_own_bot(file, "Retiring", "--save", typed="a1\nb1\ndone\n")
    assert "--bots tests.lab.own_bots:Retiring" in first.stdout
    assert playmat.load_record(file).moves[-1] == "retire"
    assert "add --bots" in refusal(run_playmat("play", "spion", "--resume", file))
    assert "add --bots" in refusal(play_own_bot(file, "Cheat", "--resume"))
    assert play_own_bot(file, "Retiring", "--resume", typed="retire\n").returncode == 0
    assert playmat.load_record(file).record()["players"][1]["name"] == "Retiring"
    assert playmat.load_record(file).result is not None


@pytest.mark.parametrize(("bot", "cause"), [("Cheat", "illegal move"), ("Quitter", "SystemExit")])
def test_a_bot_that_fails_is_named_and_the_game_is_kept(file, monkeypatch, bot, cause):
    monkeypatch.chdir(Path(__file__).parents[2])
    failed = play_own_bot(file, bot, "--save", typed="retire\n")
    assert failed.returncode == 1
    assert re.fullmatch(f"The bot .*:{bot} failed.\nIt .*{cause}.*\nSaved.*\n", failed.stderr)
    assert playmat.load_record(file).moves[-1] == "retire"
