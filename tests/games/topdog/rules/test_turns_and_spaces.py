from tests.support.games import ScriptedTopDog, edition, topdog


def test_every_dog_starts_with_no_tokens_and_a_park_card_from_the_deck():
    game = topdog(players=3)
    assert (game.where(2), game.tokens(2), game.dog(2)["cards"]["park"]) == (0, {}, 1)
    assert game.seat(0).view()["paw"]["cards"]["park"] == 8 - 3


def test_a_dog_is_complete_with_the_goal_of_every_token():
    game = topdog(dogs=[{"bone": 2, "diamond": 2, "heart": 3}, {"bone": 9, "diamond": 9}])
    assert (game.dog(0)["complete"], game.dog(1)["complete"]) == (True, False)


def test_the_first_seat_to_roll_a_four_begins_every_round():
    game = ScriptedTopDog("topdog", 3, edition()).play("die 6", "die 1", "die 2", "die 3", "die 4")
    assert game.turn == 1
    assert game.roll(1, 1).seat(0).view()["round"] == 1
    assert (game.roll(1).turn, game.seat(0).view()["round"]) == (1, 2)


def test_a_single_option_is_still_asked():
    assert topdog().legal == ["roll"]


def test_only_the_space_where_the_dog_stops_has_an_effect():
    game = topdog("start bone bad-dog bone").roll(3)
    assert (game.where(), game.tokens()) == (3, {"bone": 1})
    assert game.seat(0).view()["warden"]["bone"] == 19


def test_dogs_may_share_a_space():
    game = topdog().roll(2, 2)
    assert game.where(0) == game.where(1) == 2


def test_the_warden_gives_nothing_else_when_his_bones_run_out():
    game = topdog("start bone", warden={"bone": 0}).roll(1)
    assert (game.tokens(), game.turn) == ({}, 1)


def test_a_pup_cup_gives_a_bone_or_a_heart():
    game = topdog("start pup-cup").roll(1)
    assert game.legal == ["take bone", "take heart"]
    assert game.play("take heart").tokens() == {"heart": 1}


def test_a_token_that_has_run_out_is_not_offered():
    assert topdog("start pup-cup", warden={"bone": 0}).roll(1).legal == ["take heart"]


def test_a_decision_with_no_option_is_skipped():
    assert topdog("start pup-cup", warden={"bone": 0, "heart": 0}).roll(1).turn == 1


def test_steal_bone_robs_a_dog_that_has_one_or_is_skipped():
    game = topdog("start steal-bone", players=3, dogs=[{"bone": 1}, {}, {"bone": 1}]).roll(1)
    assert game.legal == ["steal 2", "skip"]
    game.play("steal 2")
    assert (game.tokens(0), game.tokens(2)) == ({"bone": 2}, {})
    assert game.roll(1).play("skip").tokens(1) == {}


def test_steal_bone_gives_a_bone_from_the_warden_if_no_other_dog_has_one():
    game = topdog("start steal-bone", dogs=[{"bone": 1}]).roll(1)
    assert (game.tokens(), game.turn) == ({"bone": 2}, 1)


def test_a_bad_dog_stays_in_the_dog_house_on_an_odd_die():
    game = topdog("start bad-dog").roll(1, 2, 5)
    assert (game.where(), game.turn) == ("doghouse", 1)


def test_an_even_die_opens_the_dog_house_and_the_dog_can_only_roll_again():
    dog = {"place": "doghouse", "choice_cards": 1}
    game = topdog("start park-sign doghouse-exit plain bone", dogs=[dog]).roll(6)
    assert (game.where(), game.turn, game.legal) == (2, 0, ["roll"])
    assert game.roll(2).tokens() == {"bone": 1}


def test_in_the_dog_house_cards_may_be_played_but_not_the_park_card():
    game = topdog(dogs=[{"place": "doghouse", "choice_cards": 1, "passed_sign": True}])
    assert game.legal == ["roll", "choice bone", "choice diamond", "choice heart"]


def test_the_game_ends_after_300_rounds_and_the_most_tokens_win():
    game = topdog(dogs=[{"place": "park"}, {"place": "waiting", "heart": 1}])
    assert game.play(*["stay"] * 299).result is None
    result = game.play("stay").result
    assert (result.ending, result.scores, result.winners) == ("limit", [0, 1], [1])
