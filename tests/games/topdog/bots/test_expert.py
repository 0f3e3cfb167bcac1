"""What only the expert sees."""

from statistics import fmean

import pytest

import playmat
from playmat.games.topdog.bots.plan import Purse, plan_for
from playmat.games.topdog.bots.situation import Situation
from playmat.games.topdog.edition.model import EDITIONS
from playmat.lab.plan import make_plan
from playmat.lab.run import run
from tests.support.games import edition, topdog

BOARD = " ".join(
    [
        "start steal-bone park-sign cross spa-exit doghouse-exit",
        *["paw bone paw pup-cup"] * 6,
        "park-exit paw paw arrow plain plain plain centre",
    ]
)
ARROW = BOARD.split().index("arrow")
CENTRE = len(BOARD.split()) - 1
FULL = {"bone": 2, "diamond": 2, "heart": 2, "passed_sign": True}


def expert(game):
    return playmat.new_bot("topdog", "expert", seed=0).choose(game.seat(game.turn))


def test_with_a_full_set_it_takes_the_park_only_as_a_short_cut():
    assert expert(topdog(BOARD, dogs=[{**FULL, "space": 8}])) == "park"
    assert expert(topdog(BOARD, dogs=[{**FULL, "space": ARROW - 3}])) == "roll"


def test_it_goes_back_to_the_park_when_a_swap_beats_a_long_loop():
    dog = {**FULL, "space": ARROW, "bone": 4, "diamond": 1}
    assert expert(topdog(BOARD, dogs=[dog], paw={"heart": 9, "diamond": 1, "park": 6})) == "park"


def test_it_buys_with_a_single_spare_token():
    dog = {**FULL, "place": "park", "heart": 3, "diamond": 1}
    assert expert(topdog(BOARD, dogs=[dog])) == "buy heart"


def test_it_walks_on_at_the_arrow_onto_the_one_token_that_it_lacks():
    board = BOARD.replace("arrow plain plain", "arrow plain bone")
    dog = {**FULL, "space": ARROW, "bone": 1, "park_cards": 0}
    assert expert(topdog(board, dogs=[dog]).roll(2)) == "onward"
    assert expert(topdog(board, dogs=[dog]).roll(1)) == "loop"


def test_it_loops_if_it_would_arrive_with_the_card_that_it_needs_unplayed():
    dog = {**FULL, "space": ARROW, "heart": 1, "park_cards": 0, "choice_cards": 1}
    assert expert(topdog(BOARD, dogs=[dog]).roll(4)) == "loop"
    assert expert(topdog(BOARD, dogs=[dog]).roll(1)) == "onward"


def test_it_keeps_a_choice_card_until_it_knows_what_is_missing():
    assert expert(topdog(BOARD).roll(6).play("paw choice")) == "keep"


def test_it_saves_a_steal_card_for_the_rival_s_last_roll():
    me = {"space": 8, "steal_cards": 1, "bone": 2}
    assert expert(topdog(BOARD, dogs=[me, {**FULL, "space": 20}])) == "roll"
    assert expert(topdog(BOARD, dogs=[me, {**FULL, "space": CENTRE - 3}])) == "steal 1"


def test_it_robs_the_dog_that_will_miss_the_bone():
    rich, just_enough = {**FULL, "space": ARROW, "bone": 6}, {**FULL, "space": ARROW - 2}
    assert expert(topdog(BOARD, players=3, dogs=[{}, rich, just_enough]).roll(1)) == "steal 2"


def test_it_refuses_a_fair_deal_that_helps_the_only_rival_more():
    in_park = {**FULL, "place": "park", "settled": True}
    # The expert can swap with the Warden as quickly, and the rival can't.
    dogs = [{**in_park, "bone": 1, "diamond": 3}, {**in_park, "bone": 4, "diamond": 1}]
    game = topdog(BOARD, dogs=dogs).play("offer 1", "give diamond", "ask bone", "propose")
    assert expert(game) == "decline"


def test_with_no_full_set_in_reach_it_gathers_until_it_has_the_most_tokens():
    rival = {"place": "waiting", "space": CENTRE, "diamond": 3}
    for hearts, line in ((2, "loop"), (4, "onward")):
        dogs = [{"space": ARROW, "heart": hearts}, rival]
        assert expert(topdog(BOARD, dogs=dogs, warden={"diamond": 0}).roll(1)) == line


def test_the_plan_foresees_how_long_the_expert_takes():
    board = "start paw bone cross park-sign paw doghouse-exit pup-cup bad-dog spa-exit paw bone"
    paw = {"diamond": 400, "heart": 200, "clinic": 50, "spa": 50, "doghouse": 50, "park": 6}
    rules = edition(f"{board} park-exit paw arrow plain centre", goal=1, arrow_to=2, paw=paw)
    rules = EDITIONS.load(rules)
    turns = []
    for seed in range(200):
        match = playmat.new_match("topdog", 2, seed, rules)
        bot = playmat.new_bot("topdog", "expert", seed)
        while match.turn is not None:
            # The rival never leaves the park or the loop, so the game is the expert's alone.
            moves = match.legal_moves()
            idle = [line for line in ("stay", "park", "loop", "take bone") if line in moves]
            match.play(bot.choose(match.seat(0)) if match.turn == 0 else (*idle, *moves)[0])
        turns.append(match.seat(0).view()["round"])
    plan = plan_for(Situation(match.seat(0)).board)
    foreseen = plan.values(Purse(lacking=(1, 1, 1), spare=0, park_cards=1)).path[0]
    assert fmean(plan.patience**count for count in turns) == pytest.approx(foreseen, rel=0.06)


@pytest.mark.parametrize(
    "levels", [("expert", "casual"), ("casual", "beginner"), ("beginner", "random")]
)
def test_each_level_beats_the_one_below(levels):
    assert run(make_plan("topdog", levels, games=100, seed=1)).bots[0].win_share >= 0.58
