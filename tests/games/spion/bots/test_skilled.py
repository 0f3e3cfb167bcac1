"""How the skilled bot errs."""

import pytest

import playmat
from playmat.games.spion.bots import skilled
from playmat.games.spion.bots.geography import distance
from playmat.games.spion.bots.memory import FRESH_TURNS
from tests.support.games import ScriptedGame

AGENT = "c1"
IDLE = ("look d5", "look e5", "done")


def capture_after(turns, given=None):
    """What the bot takes in a capture, so many turns after the one in which it saw an agent."""
    game = ScriptedGame("spion", [{"name": "Ada", "help": given}, {"name": "Ben"}], "junior")
    while game.state.phase == "deal":
        game.play(min(game.legal, key=lambda line: line.endswith("trail")))
    game.play(f"look {AGENT}", "look e5", "done", *IDLE, *IDLE * 2 * turns, "capture")
    bot = playmat.new_bot("spion", "skilled", seed=1)
    while game.turn == 0:
        game.play(bot.choose(game.seat(0)))
    return [line.removeprefix("take ") for line in game.moves if line.startswith("take ")]


@pytest.fixture
def always(monkeypatch):
    def make_certain(fault):
        for name in ("MISSES_LOOK", "FORGETS_AGENT", "FORGETS_OTHER", "MIXES_UP"):
            monkeypatch.setattr(skilled, name, name == fault)

    return make_certain


def test_it_forgets_an_older_card(always):
    always("FORGETS_AGENT")
    assert capture_after(FRESH_TURNS) == []


def test_it_takes_the_neighbour_of_an_older_card_in_its_place(always):
    always("MIXES_UP")
    (taken,) = capture_after(FRESH_TURNS)
    assert distance(taken, AGENT) == 1


@pytest.mark.parametrize("fault", ["FORGETS_AGENT", "MIXES_UP"])
def test_it_is_sure_of_a_fresh_card_and_of_its_notes(always, fault):
    always(fault)
    assert capture_after(FRESH_TURNS - 1) == [AGENT]
    assert capture_after(FRESH_TURNS, {"notes": True}) == [AGENT]


@pytest.mark.parametrize("fault", ["MISSES_LOOK", "FORGETS_AGENT", "FORGETS_OTHER", "MIXES_UP"])
def test_its_games_end_however_often_it_errs(always, fault):
    always(fault)
    match = playmat.new_match("spion", 2, seed=2, edition="junior")
    bots = [playmat.new_bot("spion", "skilled", seed) for seed in range(2)]
    while match.turn is not None:
        match.play(bots[match.turn].choose(match.seat(match.turn)))
    assert match.seat(None).view()["round"] <= 40
