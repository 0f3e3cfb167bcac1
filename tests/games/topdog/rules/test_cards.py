from collections import Counter

import pytest

from tests.support.games import topdog

PAWS = "start paw paw paw paw"


def draw(card, path=PAWS, **setup):
    return topdog(path, **setup).roll(1).play(f"paw {card}")


@pytest.mark.parametrize("token", ["bone", "diamond", "heart"])
def test_a_token_card_gives_that_token(token):
    game = draw(token)
    assert (game.tokens(), game.turn) == ({token: 1}, 1)


def test_a_park_card_is_kept():
    assert draw("park").dog()["cards"]["park"] == 2


def test_each_card_left_is_equally_likely():
    weights = Counter(draw("bone").roll(1).state.options)
    assert (weights["paw bone"], weights["paw heart"], weights["paw park"]) == (2, 3, 6)


def test_the_discards_become_the_deck_when_it_is_empty():
    game = draw("bone", players=6, paw={"park": 6, "bone": 1})
    assert game.roll(1).legal == ["paw bone"]


def test_with_no_deck_and_no_discards_nothing_is_drawn():
    game = draw("choice", players=6, paw={"park": 6, "choice": 1}).play("keep")
    assert game.roll(1).turn == 2


def test_a_choice_card_is_used_at_once_or_kept():
    game = draw("choice", warden={"heart": 0})
    assert game.legal == ["take bone", "take diamond", "keep"]
    assert game.play("take diamond").tokens() == {"diamond": 1}


def test_a_kept_choice_card_is_played_before_the_roll_and_discarded():
    game = draw("choice").play("keep").roll(6).play("choice heart")
    assert (game.tokens(), game.legal) == ({"heart": 1}, ["roll"])
    assert game.seat(0).view()["paw"]["discards"]["choice"] == 1


def test_a_steal_card_takes_one_bone_at_once_or_is_kept():
    game = draw("steal", dogs=[{}, {"bone": 3}])
    assert game.legal == ["steal 1", "keep"]
    game.play("steal 1")
    assert (game.tokens(0), game.tokens(1)) == ({"bone": 1}, {"bone": 2})


def test_a_steal_card_can_only_be_kept_if_nobody_else_has_a_bone():
    assert draw("steal", dogs=[{"bone": 1}]).legal == ["keep"]


@pytest.mark.parametrize("place", ["path", "doghouse", "clinic", "park", "centre", "waiting"])
def test_a_kept_steal_card_reaches_a_dog_wherever_it_is(place):
    game = topdog(dogs=[{"steal_cards": 1}, {"place": place, "bone": 1}])
    assert game.play("steal 1").tokens() == {"bone": 1}


def test_a_kept_door_card_is_redeemed_anywhere_if_the_warden_has_the_token():
    game = topdog(dogs=[{"door_cards": ["heart", "bone"]}], warden={"bone": 0})
    assert game.legal == ["roll", "redeem heart"]
    assert game.play("redeem heart").tokens() == {"heart": 1}


def test_a_turn_has_at_most_one_transaction():
    game = topdog(dogs=[{"choice_cards": 2, "steal_cards": 1}, {"bone": 1}])
    assert game.play("choice bone").legal == ["roll"]


def test_using_a_card_as_it_is_drawn_is_no_transaction():
    game = topdog(PAWS, dogs=[{"choice_cards": 1}]).play("choice bone").roll(1)
    assert game.play("paw choice", "take heart").tokens() == {"bone": 1, "heart": 1}


def test_a_right_answer_earns_a_token_of_choice():
    game = draw("question").play("question 0")
    assert game.legal == ["answer 0", "answer 1", "answer 2"]
    assert game.play("answer 1", "take diamond").tokens() == {"diamond": 1}


def test_a_wrong_answer_earns_nothing_and_everybody_learns_the_right_one():
    game = draw("question").play("question 0", "answer 2")
    assert (game.tokens(), game.turn) == ({}, 1)
    last = game.seat(None).history()[-1]
    assert (last["choice"], last["answer"], last["right"]) == (2, 1, False)


def test_a_question_comes_again_only_after_all_the_others():
    game = draw("question").play("question 0", "answer 0").roll(1).play("paw question")
    assert game.legal == ["question 1"]
    game.play("question 1", "answer 1").roll(1).play("paw question")
    assert game.legal == ["question 0"]
    assert game.seat(None).view()["questions_left"] == 2


@pytest.mark.parametrize(
    ("building", "token", "way_out"), [("clinic", "bone", 2), ("spa", "diamond", 3)]
)
def test_the_clinic_and_the_spa_give_a_token_and_cost_a_turn(building, token, way_out):
    game = draw(building, path="start paw cross spa-exit")
    assert (game.where(), game.tokens()) == (building, {token: 1})
    game.roll(6)
    assert (game.where(), game.turn) == (way_out, 1)
    assert game.roll(1).turn == 0


def test_a_dog_house_card_sends_the_dog_there():
    assert draw("doghouse").where() == "doghouse"
