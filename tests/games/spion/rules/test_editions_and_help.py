"""Spion on another board, and with help."""

from collections import Counter

import pytest

import playmat
from tests.support.games import ScriptedGame, junior, spion, with_help

RED_AGENT = {"colour": "red", "kind": "agent"}


def notes(game, seat=0):
    return game.seat(seat).view().get("notes")


def test_an_edition_gives_the_board_the_cards_and_the_capture_cards():
    match = playmat.new_match("spion", 2, seed=1, edition="junior")
    deal = [line.split() for line in match.moves]
    board = [file + rank for rank in "12345" for file in "abcde" if file + rank != "c3"]
    assert [space for _, space, _, _ in deal] == board
    assert Counter((colour, kind) for _, _, colour, kind in deal) == {
        (colour, kind): count
        for colour in ("red", "blue", "green", "yellow")
        for kind, count in (("agent", 2), ("trail", 4))
    }
    assert [one["capture_cards"] for one in match.seat(0).view()["players"]] == [2, 2]


def test_the_colours_in_play_are_the_players_and_then_the_first_unused():
    players = [{"name": "Mia", "colour": "orange"}, {"name": "Dad", "colour": "blue"}]
    game = ScriptedGame("spion", players, "junior")
    assert {line.split()[2] for line in game.legal} == {"orange", "blue", "red", "green"}


def test_a_card_is_never_dropped_on_a_gap_or_beside_the_board():
    assert junior().play("capture", "take d4", "lift a1").legal == ["drop d4"]


def test_an_edition_seats_as_many_players_as_it_has_colours():
    with pytest.raises(playmat.BadSetup, match="'Junior' is for at most 4 players, not 5"):
        playmat.new_match("spion", 5, edition="junior")


def test_a_seat_with_more_looks_looks_at_that_many_different_cards():
    game = spion(with_help({"looks": 4}, None)).play("look c1", "look a1", "look h8")
    assert game.legal == game.legal_starting("look")
    assert not {"look a1", "look c1", "look h8"} & set(game.legal)
    assert (len(game.legal), game.seat(0).view()["looks_left"]) == (57, 1)
    assert game.play("look b1").legal == ["done"]
    assert list(game.seat(0).view()["faces"]) == ["c1", "a1", "h8", "b1"]
    assert game.play("done", "look a1", "look b1").legal == ["done"]


def test_with_fewer_cards_left_it_looks_at_them_all():
    game = junior(with_help(None, {"looks": 4})).play("capture")
    game.play(*game.legal_starting("take")[3:], "done")
    assert game.play("look a1", "look b1", "look c1").legal == ["done"]


def test_notes_keep_the_faces_that_a_seat_has_seen_in_its_own_view_only():
    game = junior(with_help({"notes": True}, None)).play("look a1", "look b1", "done")
    game.play("look c1", "look d1", "done")
    assert notes(game) == {"a1": RED_AGENT, "b1": RED_AGENT}
    assert notes(game, 1) is notes(game, None) is None


def test_a_note_follows_its_card_and_goes_when_it_is_taken():
    game = junior(with_help({"notes": True}, None)).play("look a1", "look b1", "done")
    assert notes(game.play("capture", "take b1", "take e5")) == {"a1": RED_AGENT}
    assert notes(game.play("lift a1")) == {}
    assert notes(game.play("drop e5")) == {"e5": RED_AGENT}
    assert notes(game.play("lift c1", "drop a1", "lift d1", "drop b1")) == {"e5": RED_AGENT}


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"looks": 5}, "from 2 to 4, not 5"),
        ({"looks": True}, "from 2 to 4"),
        ({"notes": "yes"}, "true or false"),
        ({"easy": True}, "no help 'easy'. Choose looks or notes"),
        ("much", "is an object"),
    ],
)
def test_wrong_help_is_refused_with_the_cause(given, message):
    with pytest.raises(playmat.BadSetup, match=message):
        playmat.new_match("spion", with_help(given, None))
