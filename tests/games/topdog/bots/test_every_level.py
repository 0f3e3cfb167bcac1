"""What no bot of any level gets wrong."""

import os
import subprocess
import sys

import pytest

import playmat
from tests.support.games import QUESTIONS, edition, topdog

LEVELS = ("beginner", "casual", "skilled", "expert")
LOOP = "start paw bone pup-cup paw park-sign cross spa-exit doghouse-exit paw park-exit paw arrow"
BOARD = f"{LOOP} plain plain plain centre"
ARROW = LOOP.split().index("arrow")
CENTRE = len(BOARD.split()) - 1

every_level = pytest.mark.parametrize("level", LEVELS)


def choices(game, level, knowledge=None, seeds=12):
    seat = game.seat(game.turn)
    return [playmat.new_bot("topdog", level, n, knowledge).choose(seat) for n in range(seeds)]


def play_out(match, levels, knowledge=None):
    bots = [playmat.new_bot("topdog", level, n, knowledge) for n, level in enumerate(levels)]
    while match.turn is not None:
        match.play(bots[match.turn].choose(match.seat(match.turn)))
    return match


@every_level
def test_it_takes_a_token_that_it_lacks(level):
    game = topdog("start pup-cup", dogs=[{"bone": 2}]).roll(1)
    assert set(choices(game, level)) == {"take heart"}


@every_level
def test_it_loops_rather_than_strand_itself(level):
    game = topdog(BOARD, dogs=[{"space": ARROW, "bone": 2, "heart": 2, "park_cards": 0}]).roll(2)
    assert set(choices(game, level)) == {"loop"}


@every_level
def test_it_goes_to_the_park_from_the_centre(level):
    game = topdog(BOARD, dogs=[{"space": CENTRE, "place": "centre", "passed_sign": True}])
    assert set(choices(game, level)) == {"park"}


@every_level
def test_it_waits_at_the_centre_when_that_wins(level):
    dogs = [{"space": CENTRE, "place": "centre", "bone": 1}, {"space": CENTRE, "place": "waiting"}]
    assert set(choices(topdog(BOARD, dogs=dogs), level)) == {"wait"}


@every_level
@pytest.mark.parametrize(("rivals_bones", "line"), [(3, "onward"), (4, "loop")])
def test_it_keeps_nobody_waiting_for_a_full_set_that_it_does_not_need(level, rivals_bones, line):
    dog = {"space": ARROW, "bone": 2, "heart": 2, "park_cards": 0}
    rival = {"space": CENTRE, "place": "waiting", "bone": rivals_bones}
    assert set(choices(topdog(BOARD, dogs=[dog, rival]).roll(2), level)) == {line}


@every_level
def test_it_plays_the_card_that_fills_its_set_before_its_last_roll(level):
    dog = {"space": CENTRE - 2, "bone": 2, "heart": 2, "diamond": 1, "choice_cards": 1}
    assert set(choices(topdog(BOARD, dogs=[dog]), level)) == {"choice diamond"}


@every_level
def test_it_swaps_spare_tokens_in_the_park_and_then_leaves(level):
    game = topdog(BOARD, dogs=[{"place": "park", "bone": 2, "heart": 4, "diamond": 1}])
    assert set(choices(game, level)) == {"swap heart diamond"}
    assert set(choices(game.play("swap heart diamond"), level)) == {"roll"}


@every_level
def test_it_does_not_sit_in_the_park_for_a_card_that_hardly_ever_comes(level):
    dog = {"place": "park", "bone": 2, "heart": 3, "diamond": 1}
    game = topdog(BOARD, dogs=[dog], door={"heart": 99, "diamond": 1})
    assert set(choices(game.play("buy heart", "door heart", "redeem heart"), level)) == {"roll"}


def asked(question, **changes):
    game = topdog("start paw", questions=[question], **changes)
    return game.roll(1).play("paw question", "question 0")


@pytest.mark.parametrize(
    ("level", "least", "most"),
    [("beginner", 0.35, 0.6), ("casual", 0.7, 0.9), ("skilled", 0.85, 0.98), ("expert", 1, 1)],
)
def test_it_recalls_known_answers_at_its_level_s_rate(level, least, most):
    # Neither the question nor its answer is where the bot learnt it.
    moved = {**QUESTIONS[0], "choices": ["Fish", "Cat", "Dog"], "answer": 2}
    knowledge = playmat.new_match("topdog", 2, 0, edition(questions=QUESTIONS[::-1])).record()
    answers = choices(asked(moved), level, knowledge["edition"], seeds=150)
    assert least <= answers.count("answer 2") / len(answers) <= most


def test_even_the_expert_guesses_at_a_question_that_it_does_not_know():
    unknown = {**QUESTIONS[0], "choices": ["Cat", "Dog", "Seal"]}
    answers = choices(asked(unknown), "expert", edition(), seeds=30)
    assert set(answers) == {"answer 0", "answer 1", "answer 2"}


ONLY_BY_TRADE = {"heart": 6, "bone": 2, "park": 8}
ODD_EDITIONS = {
    "diamonds only by swap": (edition(BOARD, paw=ONLY_BY_TRADE, door={}), "normal"),
    "diamonds only from one choice card": (
        edition(BOARD, goal=3, paw={"choice": 1, "park": 6}, door={}),
        "normal",
    ),
    "the sign beyond the arrow": (
        edition(
            "start bone pup-cup cross spa-exit doghouse-exit arrow park-exit park-sign plain "
            "plain centre",
            paw={"park": 6},
        ),
        "normal",
    ),
    "a goal of twenty": (
        edition(BOARD, goal=20, supply={"bone": 99, "diamond": 99, "heart": 99}),
        "normal",
    ),
    "no token anywhere": (edition("start", paw={"park": 6}, door={}), "most-tokens"),
    "too few tokens to trade for diamonds": (
        edition(BOARD, paw=ONLY_BY_TRADE, door={}, supply={"bone": 2, "diamond": 2, "heart": 2}),
        "most-tokens",
    ),
}


@every_level
@pytest.mark.parametrize("name", ODD_EDITIONS)
def test_games_on_odd_editions_end_and_are_won_with_a_full_set_if_they_can_be(name, level):
    odd, ending = ODD_EDITIONS[name]
    for seed in range(2):
        match = play_out(playmat.new_match("topdog", 3, seed, odd), [level] * 3, odd)
        assert match.result.ending == ending


def test_games_do_not_depend_on_the_process_or_on_plans_worked_out_before():
    script = """
import playmat
match = playmat.new_match("topdog", 4, seed=5)
levels = ("beginner", "casual", "skilled", "expert")
bots = [playmat.new_bot("topdog", level, n) for n, level in enumerate(levels)]
while match.turn is not None:
    match.play(bots[match.turn].choose(match.seat(match.turn)))
print(match.moves)
"""
    fresh = subprocess.check_output(
        [sys.executable, "-c", script], env={**os.environ, "PYTHONHASHSEED": "1"}, text=True
    )
    play_out(playmat.new_match("topdog", 3, seed=6), ["expert"] * 3)
    assert fresh.strip() == str(play_out(playmat.new_match("topdog", 4, seed=5), LEVELS).moves)
