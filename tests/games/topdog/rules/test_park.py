import pytest

import playmat
from tests.support.games import topdog

SIGN = "start park-sign plain park-exit plain bone"


def in_park(mine, theirs=None, **setup):
    """Seat 0 is in the park. With `theirs`, so is seat 1, since an earlier turn."""
    dogs = [{"place": "park", **mine}]
    if theirs is not None:
        dogs.append({"place": "park", "settled": True, **theirs})
    return topdog(SIGN, dogs=dogs, **setup)


def test_standing_on_the_sign_is_not_passing_it():
    game = topdog(SIGN).roll(1, 2)
    assert game.legal == ["roll"]
    assert game.rules.guidance(game.state)["blocked"]["park"] == "not-past-sign"
    assert game.roll(1).legal == ["roll", "park"]


def test_being_put_beyond_the_sign_passes_it():
    game = topdog("start paw park-sign cross").roll(1).play("paw clinic").roll(6, 1)
    assert game.legal == ["roll", "park"]


def test_the_sign_stays_passed_when_the_dog_loops_back():
    game = topdog("start park-sign arrow").roll(3).play("loop").roll(1)
    assert (game.where(), game.legal) == (0, ["roll", "park"])


def test_park_discards_the_card_and_ends_the_turn():
    game = topdog(SIGN).roll(2, 2).play("park")
    assert (game.where(), game.turn, game.dog()["cards"]["park"]) == ("park", 1, 0)
    assert game.seat(0).view()["paw"]["discards"]["park"] == 1


def test_park_is_no_transaction():
    game = topdog(dogs=[{"passed_sign": True, "choice_cards": 1}])
    assert game.play("choice bone").legal == ["roll", "park"]


def test_a_dog_stays_or_walks_on_from_the_park_exit():
    game = in_park({})
    assert game.legal == ["roll", "stay"]
    game.play("stay").roll(1, 2)
    assert (game.where(), game.tokens()) == (5, {"bone": 1})


def test_there_is_no_trade_outside_the_park():
    assert topdog(dogs=[{"bone": 5}]).legal == ["roll"]


def test_a_swap_is_two_of_a_kind_for_one_of_another_and_the_dog_may_then_leave():
    game = in_park({"bone": 2, "heart": 1}, warden={"bone": 0, "heart": 0})
    assert game.legal_starting("swap") == ["swap bone diamond"]
    game.play("swap bone diamond")
    assert (game.tokens(), game.legal) == ({"diamond": 1, "heart": 1}, ["roll", "stay"])
    assert game.seat(0).view()["warden"]["bone"] == 2


def test_a_door_card_costs_a_token_and_may_be_redeemed_in_the_same_transaction():
    game = in_park({"bone": 2}).play("buy bone", "door heart")
    assert game.legal == ["keep", "redeem heart"]
    game.play("redeem heart")
    assert (game.tokens(), game.legal) == ({"bone": 1, "heart": 1}, ["roll", "stay"])


def test_a_kept_door_card_waits_for_a_later_turn():
    game = in_park({"bone": 1}).play("buy bone", "door heart", "keep")
    assert game.legal == ["roll", "stay"]
    assert "redeem heart" in game.play("stay").roll(1).legal


def test_a_door_card_for_a_token_that_has_run_out_can_only_be_kept():
    assert in_park({"bone": 1}, warden={"heart": 0}).play("buy bone", "door heart").legal == [
        "keep"
    ]


def test_nothing_is_sold_when_no_door_card_can_be_drawn():
    game = in_park({"bone": 2}, door={"heart": 1}).play("buy bone", "door heart", "keep", "stay")
    assert game.roll(1).legal_starting("buy") == []


def test_a_redeemed_door_card_comes_back_from_the_discards():
    game = in_park({"bone": 2}, door={"heart": 1}).play("buy bone", "door heart", "redeem heart")
    assert game.play("stay").roll(1).play("buy bone").legal == ["door heart"]


def test_an_offer_needs_a_dog_that_has_begun_a_turn_in_the_park():
    game = topdog(dogs=[{"place": "park", "bone": 1}, {"passed_sign": True}]).play("stay", "park")
    assert game.legal_starting("offer") == []
    assert game.play("stay").legal_starting("offer") == ["offer 0"]
    assert game.play("stay").legal_starting("offer") == ["offer 1"]


def test_a_dog_that_left_and_came_back_must_begin_a_turn_again():
    game = in_park({"bone": 1}, {}).play("stay").roll(1).play("stay", "park")
    assert game.legal_starting("offer") == []


def test_an_offer_needs_a_token_on_either_side():
    assert in_park({}, {}).legal_starting("offer") == []
    assert in_park({}, {"heart": 1}).legal_starting("offer") == ["offer 1"]


def test_an_offer_stays_within_what_each_has_and_never_names_a_kind_both_ways():
    game = in_park({"bone": 1, "heart": 1}, {"bone": 1, "heart": 2}).play("offer 1")
    assert game.legal == ["give bone", "give heart", "ask bone", "ask heart"]
    assert game.play("give bone", "ask heart").legal == ["ask heart", "propose"]


def test_an_accepted_offer_is_the_transaction_of_the_dog_that_made_it_only():
    game = in_park({"bone": 2}, {"heart": 1})
    game.play("offer 1", "give bone", "give bone", "ask heart", "propose")
    assert (game.turn, game.legal) == (1, ["accept", "decline"])
    game.play("accept")
    assert (game.tokens(0), game.tokens(1)) == ({"heart": 1}, {"bone": 2})
    assert (game.turn, game.legal) == (0, ["roll", "stay"])
    assert "swap bone heart" in game.play("stay").legal


def test_a_gift_is_allowed():
    game = in_park({"bone": 1}, {}).play("offer 1", "give bone", "propose", "accept")
    assert game.tokens(1) == {"bone": 1}


def test_a_declined_offer_is_no_transaction_and_a_dog_makes_three_a_turn():
    game = in_park({"bone": 2}, {}).play(*("offer 1", "give bone", "propose", "decline") * 3)
    assert game.legal_starting("offer") == []
    assert "swap bone heart" in game.legal
    assert game.play("stay", "stay").legal_starting("offer") == ["offer 1"]


def test_a_refusal_says_why():
    match = playmat.load_record(topdog(SIGN).record())
    with pytest.raises(playmat.IllegalMove, match="haven't passed the park sign"):
        match.play("park")
    with pytest.raises(playmat.IllegalMove, match="only do that in the park"):
        match.play("swap bone heart")
