"""Calling the last round, in both games."""

import pytest

import playmat
from playmat.core.state import MAX_ROUNDS
from tests.support.games import junior, spion, topdog

LOOK = ("look a1", "look b1", "done")
THINKING_LEVELS = ["beginner", "casual", "skilled", "expert"]


@pytest.mark.parametrize("game", ["spion", "topdog"])
def test_the_call_is_no_seats_move_and_leaves_the_decision_due(game):
    match = playmat.new_match(game, 2, seed=1)
    turn, legal = match.turn, match.legal_moves()
    assert "last-round" not in legal
    with pytest.raises(playmat.IllegalMove, match="no seat's move"):
        match.play("last-round")
    assert match.seat(None).view()["last_round"] is None
    match.call_last_round()
    assert (match.turn, match.legal_moves(), match.moves[-1]) == (turn, legal, "last-round")
    assert match.seat(None).view()["last_round"] == 2
    assert match.seat(1).history()[-1] == {"type": "last-round", "seat": None, "round": 2}


def test_it_is_called_once_and_only_while_a_seat_is_to_decide():
    for game, why in (
        (spion().play("last-round"), "called already"),
        (spion().play("retire", "retire"), "over"),
        (topdog().play("roll"), "Chance is next"),
    ):
        with pytest.raises(playmat.IllegalMove, match=why):
            game.play("last-round")


def test_the_game_ends_with_the_round_after_the_one_in_progress():
    game = spion(a1="blue agent").play(*LOOK, "last-round", *LOOK, *LOOK)
    assert game.result is None
    game.play("capture", "take a1", "done")
    assert game.result == playmat.Result([0, -3], [0], "time")
    assert game.seat(None).view()["round"] == 2


def test_top_dogs_rounds_begin_with_its_first_seat_and_the_most_tokens_win():
    game = topdog("start plain bone").play("last-round").roll(1, 2, 3)
    assert game.result is None
    assert game.roll(1).result == playmat.Result([0, 1], [1], "time")


def test_any_other_ending_comes_first():
    assert spion().play("last-round", *LOOK, *LOOK, "retire", "retire").result.ending == "normal"


def test_the_call_never_makes_a_game_longer_than_its_limit():
    game = spion()
    game.state.turns_passed = 2 * MAX_ROUNDS - 2
    assert game.play("last-round", *LOOK, *LOOK).result.ending == "time"


def test_a_capture_and_an_offer_go_on_after_the_call():
    game = spion().play("capture", "take a1", "lift b1", "last-round", "drop a1", "done")
    assert game.turn == 1
    game = topdog(dogs=[{"place": "park", "bone": 1}, {"place": "park", "settled": True}])
    game.play("offer 1", "give bone", "last-round", "propose", "accept")
    assert game.tokens(1) == {"bone": 1}


def finish_turn(record, level):
    match = playmat.load_record(record, seed=1)
    seat, bot = match.turn, playmat.new_bot(record["game"], level, seed=1)
    while match.turn == seat:
        match.play(bot.choose(match.seat(seat)))
    return match.moves[len(record["moves"]) :]


@pytest.mark.parametrize("level", THINKING_LEVELS)
def test_on_its_last_turn_a_spion_bot_captures_the_one_agent_that_it_knows(level):
    game = junior().play("last-round", "look c1", "look e5", "done", *LOOK)
    assert finish_turn(game.record(), level)[:2] == ["capture", "take c1"]


@pytest.mark.parametrize("level", THINKING_LEVELS)
def test_on_its_last_turn_a_top_dog_bot_plays_the_card_that_it_kept_and_keeps_no_other(level):
    game = topdog("start paw paw", goal=5).play("last-round").roll(1).play("paw choice", "keep")
    game.roll(3)
    assert finish_turn(game.record(), level)[0].startswith("choice ")
    game.roll(1).play("paw choice")
    assert finish_turn(game.record(), level)[0].startswith("take ")
