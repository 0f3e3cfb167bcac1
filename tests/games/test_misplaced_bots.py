"""A bot that is handed a seat it was not made for."""

import pytest

import playmat
from playmat.core.bot import LEVELS
from playmat.games import GAMES
from tests.support.games import play_randomly, spion

THINKING = [level for level in LEVELS if level != "random"]


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize(("game", "other"), [("spion", "topdog"), ("topdog", "spion")])
def test_a_seat_of_another_game_is_refused(game, other, level):
    match = playmat.new_match(other, 2, seed=1)
    with pytest.raises(playmat.BadSetup, match="belongs to another game"):
        playmat.new_bot(game, level, seed=1).choose(match.seat(match.turn))


def test_no_two_games_share_a_line():
    lines = [
        line
        for game in GAMES.values()
        for line in game.encoding.decisions(game.editions.load(None))
    ]
    assert len(set(lines)) == len(lines)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", GAMES)
def test_a_seat_with_nothing_to_decide_is_refused(game, level):
    running = playmat.new_match(game, 2, seed=1)
    finished = play_randomly(running.copy(), seed=1)
    idle = [running.seat(1 - running.turn), running.seat(None)]
    for seat in (*idle, finished.seat(0), finished.seat(None)):
        with pytest.raises(playmat.IllegalMove, match="nothing to decide"):
            playmat.new_bot(game, level, seed=1).choose(seat)


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize("seat", [0, 1])
def test_a_spion_bot_brings_nothing_along_to_a_new_match(level, seat):
    bot = playmat.new_bot("spion", level, seed=1)
    old = spion(a1="green agent").play("look a1", "look b1", "done", "retire", "capture")
    assert bot.choose(old.seat(0)) == "take a1"

    turns = ["retire"] * seat + ["look c3", "look d3", "done"] + ["retire"] * (1 - seat)
    new = spion(a1="red trail", c3="green agent").play(*turns, "capture")
    assert bot.choose(new.seat(seat)) == "take c3"
