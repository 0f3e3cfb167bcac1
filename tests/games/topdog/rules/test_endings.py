import pytest

from playmat import Result
from tests.support.games import topdog

SHORT = "start cross spa-exit doghouse-exit park-sign park-exit bone arrow plain plain plain centre"
FULL_SET = {"bone": 2, "diamond": 2, "heart": 2}
NEAR = {"space": 9}


def risky(game):
    return game.rules.guidance(game.state)["risky"]


def test_a_complete_dog_wins_on_arrival_without_an_exact_roll():
    game = topdog(SHORT, dogs=[{**NEAR, **FULL_SET}, {"bone": 9}]).roll(6)
    assert game.result == Result([6, 9], [0], "normal")


def test_cards_do_not_count_as_tokens_and_cannot_be_played_at_the_centre():
    game = topdog(SHORT, dogs=[{**NEAR, **FULL_SET, "heart": 1, "choice_cards": 1}])
    assert risky(game) == {"roll": "unplayed-card"}
    game.roll(2, 1)
    assert (game.result, game.legal) == (None, ["wait", "park"])


def test_an_incomplete_dog_may_leave_the_centre_for_the_park():
    assert topdog(SHORT, dogs=[NEAR]).roll(2, 1).play("park").where() == "park"


def test_a_waiting_dog_is_skipped_for_good():
    game = topdog(SHORT, dogs=[NEAR]).roll(2, 1).play("wait").roll(1)
    assert (game.where(), game.turn) == ("waiting", 1)


def test_without_a_park_card_a_dog_waits_at_once():
    assert topdog(SHORT, dogs=[{**NEAR, "park_cards": 0}]).roll(2).where() == "waiting"


def test_when_every_dog_waits_the_most_tokens_win_and_ties_share():
    dogs = [{**NEAR, "park_cards": 0, "bone": bones} for bones in (3, 1, 3)]
    game = topdog(SHORT, players=3, dogs=dogs).roll(2, 2, 2)
    assert game.result == Result([3, 1, 3], [0, 2], "most-tokens")


def test_stopping_on_the_arrow_asks_nothing_but_the_next_walk_does():
    game = topdog(SHORT, dogs=[{"space": 5}]).roll(2)
    assert game.turn == 1
    assert game.roll(1, 1).legal == ["onward", "loop"]


@pytest.mark.parametrize(("choice", "space"), [("onward", 10), ("loop", 4)])
def test_the_arrow_is_asked_in_mid_walk_and_the_loop_is_one_step(choice, space):
    game = topdog(SHORT, arrow_to=2, dogs=[{"space": 5}]).roll(5)
    assert game.where() == 7
    assert game.play(choice).where() == space


def test_the_space_where_the_loop_ends_the_walk_has_its_effect():
    game = topdog(SHORT, arrow_to=6, dogs=[{"space": 7}]).roll(1).play("loop")
    assert game.tokens() == {"bone": 1}


def test_a_short_loop_asks_again_in_the_same_walk():
    game = topdog(SHORT, arrow_to=6, dogs=[{"space": 7}]).roll(3).play("loop")
    assert game.legal == ["onward", "loop"]
    assert game.play("onward").where() == 8


def test_a_complete_dog_walks_past_the_arrow():
    game = topdog(SHORT, dogs=[{"space": 6, **FULL_SET}]).roll(3)
    assert (game.where(), game.turn) == (9, 1)


@pytest.mark.parametrize(("park_cards", "warning"), [(0, {"onward": "no-way-back"}), (1, {})])
def test_walking_on_incomplete_is_risky_without_a_park_card(park_cards, warning):
    assert risky(topdog(SHORT, dogs=[{"space": 7, "park_cards": park_cards}]).roll(1)) == warning
