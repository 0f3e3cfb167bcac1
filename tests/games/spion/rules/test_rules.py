from collections import Counter

import pytest

import playmat
from tests.support.games import ScriptedGame, spion

LOOK = ("look a1", "look b1", "done")


def cards(game):
    return game.seat(None).view()["cards"]


def take_all(game, leaving=()):
    game.play("capture", *[f"take {space}" for space in cards(game) if space not in leaving])


def test_colours_are_given_in_order_by_default():
    players = playmat.new_match("spion", 6).record()["players"]
    assert [p["colour"] for p in players] == ["red", "blue", "green", "yellow", "purple", "orange"]


def test_each_player_has_a_different_colour():
    with pytest.raises(playmat.BadSetup, match="Two players have the colour red"):
        playmat.new_match("spion", [{"name": "A", "colour": "red"}, {"name": "B", "colour": "red"}])
    match = playmat.new_match("spion", [{"name": "A"}, {"name": "B", "colour": "red"}])
    assert [player["colour"] for player in match.record()["players"]] == ["blue", "red"]


def test_all_sixty_cards_are_in_play_even_with_two_players():
    dealt = Counter(line.split(maxsplit=2)[2] for line in playmat.new_match("spion", 2, 1).moves)
    assert len(dealt) == 12
    assert all(count == (3 if "agent" in face else 7) for face, count in dealt.items())


def test_the_board_has_no_middle_and_is_dealt_rank_by_rank():
    spaces = [line.split()[1] for line in playmat.new_match("spion", 2, 1).moves]
    assert spaces[:9] == ["a1", "b1", "c1", "d1", "e1", "f1", "g1", "h1", "a2"]
    assert spaces[24:30] == ["a4", "b4", "c4", "f4", "g4", "h4"]
    assert len(set(spaces)) == 60
    assert not {"d4", "e4", "d5", "e5"} & set(spaces)


def test_each_card_left_is_equally_likely_to_be_dealt():
    game = ScriptedGame("spion", 2).play("deal a1 red agent")
    weights = Counter(game.state.options)
    assert (weights["deal b1 red agent"], weights["deal b1 blue agent"]) == (2, 3)
    assert weights["deal b1 red trail"] == 7


def test_seat_zero_begins_with_a_look_a_capture_or_retiring():
    game = spion()
    assert game.turn == 0
    assert {line.split()[0] for line in game.legal} == {"look", "capture", "retire"}
    assert [player["capture_cards"] for player in game.seat(0).view()["players"]] == [3, 3]


def test_a_look_is_at_two_different_cards_and_then_done():
    game = spion().play("look a1")
    assert game.legal == [f"look {space}" for space in cards(game) if space != "a1"]
    assert game.play("look b1").legal == ["done"]
    assert game.play("done").turn == 1


def test_with_one_card_left_there_is_no_second_look():
    game = spion()
    take_all(game, leaving=["c3"])
    assert game.play("done", "look c3").legal == ["done"]


def test_only_the_player_who_looks_sees_the_faces_and_only_until_done():
    game = spion(a1="blue agent", b1="red trail").play("look a1", "look b1")
    assert game.seat(0).view()["faces"] == {
        "a1": {"colour": "blue", "kind": "agent"},
        "b1": {"colour": "red", "kind": "trail"},
    }
    assert game.seat(1).view()["faces"] == game.seat(None).view()["faces"] == {}
    assert game.play("done").seat(0).view()["faces"] == {}


def test_the_looked_at_cards_stay_marked_until_the_next_player_acts():
    game = spion().play(*LOOK)
    assert game.seat(1).view()["marks"]["looked"] == ["a1", "b1"]
    marks = game.play("capture").seat(1).view()["marks"]
    assert (marks["seat"], marks["looked"]) == (1, [])


def test_a_capture_spends_a_card_and_takes_any_number_unseen():
    game = spion().play("capture", "take a1", "take h8", "done")
    view = game.seat(0).view()
    assert (view["players"][0]["capture_cards"], view["players"][0]["pile_size"]) == (2, 2)
    assert len(view["cards"]) == 58
    assert not any("face" in event for event in game.seat(0).history())


def test_a_capture_may_take_nothing():
    game = spion().play("capture", "done")
    assert (game.turn, game.seat(0).view()["players"][0]["capture_cards"]) == (1, 2)


def test_a_lift_needs_an_empty_space():
    game = spion().play("capture")
    assert game.legal_starting("lift") == []
    assert len(game.play("take a1").legal_starting("lift")) == 59


def test_a_card_is_dropped_on_a_space_that_was_empty_before_the_lift():
    game = spion().play("capture", "take a1", "take b1", "lift c1")
    assert game.legal == ["drop a1", "drop b1"]


def test_a_moved_card_keeps_its_face():
    game = spion(c1="green agent").play("capture", "take a1", "lift c1", "drop a1", "done")
    faces = game.play("look a1").seat(1).view()["faces"]
    assert faces == {"a1": {"colour": "green", "kind": "agent"}}


def test_no_take_follows_a_lift():
    game = spion().play("capture", "take a1", "lift c1", "drop a1")
    assert game.legal_starting("take") == []


def test_three_moves_at_most_and_the_same_card_counts_again():
    game = spion().play("capture", "take a1")
    game.play("lift c1", "drop a1", "lift a1", "drop c1", "lift c1", "drop a1")
    assert game.legal == ["done"]


def test_done_is_played_even_on_an_empty_board_which_then_ends_the_game():
    game = spion()
    take_all(game)
    assert (game.legal, game.result) == (["done"], None)
    assert game.play("done").result.ending == "normal"


def test_retiring_is_final_and_the_others_play_on():
    game = spion(3).play("retire", *LOOK, *LOOK)
    assert game.turn == 1


def test_a_seat_without_a_capture_card_is_skipped():
    game = spion().play(*("capture", "done", *LOOK) * 3)
    assert game.turn == 1


def test_a_seat_is_out_only_once_its_last_capture_is_done():
    game = spion().play(*("capture", "done", *LOOK) * 2, "capture")
    assert not game.state.is_out(0)
    assert game.play("done").state.is_out(0)


def test_the_game_ends_when_every_seat_would_be_skipped():
    game = spion().play("retire", *("capture", "done") * 3)
    assert (game.turn, game.legal, game.result.ending) == (None, [], "normal")


@pytest.mark.parametrize(
    ("card", "score"),
    [
        ("blue agent", 3),
        ("orange agent", 3),
        ("red agent", -3),
        ("red trail", -2),
        ("blue trail", -2),
    ],
)
def test_what_a_card_scores_for_red(card, score):
    game = spion(a1=card).play("capture", "take a1", "done", "retire", "retire")
    assert game.result.scores == [score, 0]
    assert game.result.winners == [0 if score > 0 else 1]


def test_tied_players_share_the_win():
    game = spion(3, a1="red trail").play("retire", "capture", "take a1", "done", "retire", "retire")
    assert game.result.winners == [0, 2]


def test_no_pile_or_score_is_shown_before_the_end_and_all_are_after_it():
    game = spion(a1="blue agent").play("capture", "take a1", "done", "retire")
    assert not {"pile", "score"} & set(game.seat(0).view()["players"][0])
    view = game.play("retire").seat(None).view()
    assert view["players"][0]["pile"] == [{"colour": "blue", "kind": "agent", "points": 3}]
    assert (view["players"][0]["score"], len(view["faces"])) == (3, 59)


def test_everybody_witnesses_which_spaces_were_used_and_by_whom():
    game = spion().play(*LOOK, "capture", "take a1", "lift b1", "drop a1", "done")
    assert game.seat(None).history(1) == [
        {"type": "look", "seat": 0, "space": "a1"},
        {"type": "look", "seat": 0, "space": "b1"},
        {"type": "done", "seat": 0},
        {"type": "capture", "seat": 1},
        {"type": "take", "seat": 1, "space": "a1"},
        {"type": "lift", "seat": 1, "space": "b1"},
        {"type": "drop", "seat": 1, "space": "a1", "from": "b1"},
        {"type": "done", "seat": 1},
    ]


def test_the_log_holds_no_face_and_names_spaces_for_the_last_round_only():
    game = spion().play(*LOOK, "look a2", "look b2", "done", "look a3", "look b3", "done")
    log = game.rules.log(game.state)
    assert [entry["space"] for entry in log if "space" in entry] == ["a2", "b2", "a3", "b3"]
    assert not any("face" in entry for entry in log)
    game.play("retire", "retire")
    assert sum("space" in entry for entry in game.rules.log(game.state)) == 6


def test_the_game_ends_after_300_rounds_in_which_skipped_seats_count():
    game = spion(3).play("retire", *LOOK * (2 * 300 - 1))
    assert game.result is None
    assert game.play(*LOOK).result == playmat.Result([0, 0, 0], [0, 1, 2], "limit")


def test_a_normal_end_in_the_very_last_turn_is_normal():
    game = spion().play("retire", *LOOK * 299, "retire")
    assert game.result.ending == "normal"


@pytest.mark.parametrize(
    ("before", "line", "reason"),
    [
        ([], "take a1", "A turn starts with"),
        ([], "look d4", "without d4"),
        (["look a1"], "look a1", "different card"),
        (["capture"], "lift a1", "empty space"),
        (["capture", "take a1"], "take a1", "no card on a1"),
        (["capture", "take a1", "lift b1"], "drop b1", "empty before"),
        (["capture", "take a1", "lift b1", "drop a1"], "take c1", "once you have moved one"),
    ],
)
def test_a_refusal_says_why(before, line, reason):
    match = playmat.load_record(spion().play(*before).record())
    with pytest.raises(playmat.IllegalMove, match=reason):
        match.play(line)
