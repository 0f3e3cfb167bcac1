import os
import random
import subprocess
import sys

import pytest

import playmat
from playmat.api import blank_record
from playmat.core.record import Record
from tests.support.games import play_randomly

BOTS_PLAY_BOTH_GAMES = """
import playmat
for game in ("spion", "topdog"):
    match = playmat.new_match(game, 4, seed=7)
    bots = [playmat.new_bot(game, level, 1) for level in ("random", "beginner", "casual", "expert")]
    while match.turn is not None:
        match.play(bots[match.turn].choose(match.seat(match.turn)))
    print(match.moves)
"""


def python(code, **environment):
    command = [sys.executable, "-c", code]
    return subprocess.check_output(command, env={**os.environ, **environment}, text=True)


def test_the_same_seed_gives_the_same_game_in_any_process():
    first, second = (python(BOTS_PLAY_BOTH_GAMES, PYTHONHASHSEED=seed) for seed in "12")
    assert first == second != ""


def test_other_seeds_and_no_seed_give_other_games():
    deals = {tuple(playmat.new_match("spion", 2, seed).moves) for seed in (0, 7, -7, None, None)}
    assert len(deals) == 5


def test_importing_playmat_loads_no_server_or_terminal_library():
    loaded = set(python("import playmat, sys; print(*sys.modules)").split())
    assert "playmat" in loaded
    assert not loaded & {"starlette", "uvicorn", "typer", "click", "rich", "sqlite3", "numpy"}


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: playmat.new_match("chess", 2),
        lambda: playmat.new_match("spion", 2, seed="seven"),
        lambda: playmat.new_match("spion", 2, edition="quick"),
        lambda: playmat.new_match("topdog", 2, edition=5),
        lambda: playmat.new_match("spion", 2).seat(2),
        lambda: playmat.new_match("spion", 2).seat(-1),
        lambda: playmat.new_bot("spion", "genius"),
        lambda: playmat.new_bot("spion", "expert").choose(playmat.new_match("spion", 2).seat(1)),
        lambda: playmat.load_record(None),
    ],
)
def test_every_mistake_is_a_playmat_error(mistake):
    with pytest.raises(playmat.PlaymatError):
        mistake()


def test_only_the_deciding_seat_has_legal_moves():
    match = playmat.new_match("spion", 2)
    assert match.seat(0).legal_moves() == match.legal_moves() != []
    assert match.seat(1).legal_moves() == match.seat(None).legal_moves() == []


@pytest.mark.parametrize("game", ["spion", "topdog"])
def test_a_fork_changes_nothing_until_it_is_adopted(game):
    played = blank_record(game, 2).resume(random.Random(1))
    before = list(played.moves)
    fork = played.fork()
    play_randomly(playmat.Match(fork), seed=1, decisions=20)
    assert played.moves == before
    played.adopt(fork)
    assert played.moves == before + fork.moves
    again = playmat.load_record(Record.of(played).as_json())
    assert played.seat(0).history() == again.seat(0).history()


def test_stored_lines_bring_their_own_chance_and_must_be_whole():
    played = blank_record("topdog", 2).resume(random.Random(1))
    assert played.after_stored(["roll", "die 1"]).moves == ["roll", "die 1"]
    for lines in (["roll"], ["roll", "die 7"], ["die 1"]):
        with pytest.raises(playmat.BadRecord):
            played.after_stored(lines)
    with pytest.raises(playmat.BadRecord, match="chance is due"):
        blank_record("spion", 2).restore(random.Random(1))


def test_a_line_of_a_subclass_of_str_is_recorded_as_plain_text():
    class Line(str):
        """As `numpy.random.choice(match.legal_moves())` gives."""

    match = playmat.new_match("spion", 2)
    match.play(Line("capture"))
    assert type(match.record()["moves"][-1]) is str
    with pytest.raises(playmat.IllegalMove):
        match.play(Line("capture"))
