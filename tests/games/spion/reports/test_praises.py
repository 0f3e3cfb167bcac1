"""What the replay and the simulator say about a finished game."""

import json

import pytest

import playmat
from playmat.api import read_record
from playmat.core.replay import replay
from playmat.games.spion.reports.figures import figures
from tests.support.games import spion

AGENTS = {"a1": "green agent", "b1": "yellow agent", "c1": "purple agent"}
TRAILS = {"f8": "red trail", "g8": "red trail", "h8": "red trail"}


def game_of(*turns):
    """Seats 0 and 1 play these turns, and then retire."""
    game = spion(**AGENTS, **TRAILS, h1="red agent")
    for turn in turns:
        game.play(*turn.split(", "), "done")
    while game.result is None:
        game.play("retire")
    return game


def praises(game, seat):
    """Before the replay leaves out its praise for these blind captures."""
    found = game.rules.praises(read_record(game.record()).steps())
    assert all(game.rules.analysis.tell_praise(praise, ["Ada", "Ben"]) for praise in found)
    return {praise["kind"]: praise for praise in found if praise["seat"] == seat}


def test_the_best_capture_is_the_one_with_most_points():
    game = game_of("capture, take a1", "look g8, look h8", "capture, take b1, take c1, take f8")
    assert praises(game, 0)["best-capture"] == {
        "seat": 0,
        "kind": "best-capture",
        "round": 2,
        "turns_passed": 2,
        "spaces": ["b1", "c1"],
        "count": 2,
        "points": 4,
    }


def test_a_praise_leads_to_the_frame_after_its_turn():
    told = replay(
        read_record(
            game_of("look a1, look b1", "look g8, look h8", "capture, take a1, take b1").record()
        )
    )
    assert [one["frame"] for one in told["praises"] if one["kind"] == "best-capture"] == [3]


def test_a_capture_that_lost_points_is_not_mentioned():
    assert "best-capture" not in praises(game_of("capture, take a1, take h1"), 0)


def test_the_lead_changes_hands():
    game = game_of("capture, take a1", "capture, take b1, take c1")
    first, second = (praises(game, seat)["took-lead"] for seat in (0, 1))
    assert (first["turns_passed"], first["score"], first["for_good"]) == (0, 3, False)
    assert (second["turns_passed"], second["score"], second["for_good"]) == (1, 6, True)


def test_an_agent_that_was_seen_and_never_caught_got_away():
    praise = praises(game_of("look a1, look h8"), 0)["got-away"]
    assert (praise["spaces"], praise["colour"]) == (["a1"], "green")


def test_nobody_regrets_their_own_agent():
    assert "got-away" not in praises(game_of("look h1, look h8"), 0)


def test_a_rival_gets_there_first():
    praise = praises(game_of("look a1, look h8", "capture, take a1"), 0)["beaten-to-it"]
    assert (praise["rival"], praise["turns_passed"]) == (1, 1)


SWAP = "capture, take c1, lift a1, drop c1, lift h8, drop a1"


def test_a_rival_swaps_an_agent_for_a_decoy():
    game = game_of("look a1, look g8", SWAP, "capture, take a1")
    moved = praises(game, 0)["moved-away"]
    assert (moved["spaces"], moved["to"], moved["rival"]) == (["a1", "c1"], "c1", 1)
    assert praises(game, 1)["decoy"]["rival"] == 0


def test_following_a_moved_agent_is_praised():
    game = game_of("look a1, look g8", SWAP, "capture, take c1")
    assert praises(game, 0)["kept-track"]["spaces"] == ["c1"]
    assert "moved-away" not in praises(game, 0)
    assert "decoy" not in praises(game, 1)


def test_a_card_moved_there_and_back_has_not_moved():
    game = game_of("look a1, look g8", "capture, take c1, lift a1, drop c1, lift c1, drop a1")
    assert "moved-away" not in praises(game, 0)


def test_there_is_a_kind_word_even_for_a_player_with_nothing_to_show():
    own_agents = {"a1": "red agent", "b1": "red agent", "c1": "red agent"}
    game = spion(**own_agents).play("capture", "take a1", "take b1", "take c1", "done")
    game.play("retire", "retire")
    assert list(praises(game, 0)) == ["stayed-cool"]


@pytest.mark.parametrize("players", range(2, 7))
def test_everybody_gets_a_few_praises_whose_cards_lie_on_the_frame_they_name(players):
    match = playmat.new_match("spion", players, seed=players)
    levels = ["casual", "beginner", "random"] * 2
    bots = [playmat.new_bot("spion", levels[seat], seed=seat) for seat in range(players)]
    while match.turn is not None:
        match.play(bots[match.turn].choose(match.seat(match.turn)))
    told = json.loads(json.dumps(replay(read_record(match.record()))))

    for seat in range(players):
        assert 1 <= sum(praise["seat"] == seat for praise in told["praises"]) <= 4
    frames = {frame["turns_passed"]: frame["view"] for frame in reversed(told["frames"])}
    for praise in told["praises"]:
        if praise["frame"] is not None:
            assert told["frames"][praise["frame"] - 1]["turns_passed"] == praise["turns_passed"]
        for space in praise["spaces"][: 1 if praise["kind"] == "moved-away" else None]:
            kind = frames[praise["turns_passed"]]["faces"][space]["kind"]
            assert kind == "agent" or praise["kind"] == "decoy"


def test_the_figures_count_what_happened():
    game = game_of("look a1, look g8", SWAP, "capture, take a1, take b1, take h1")
    assert figures(game.state) == {
        "looks": 2,
        "captures": 2,
        "enemy_agents_caught": 2,
        "own_agents_taken": 1,
        "false_trails_taken": 1,
        "agents_left": 15,
        "cards_moved": 2,
        "retirements": 2,
        "winning_score": 3,
        "winning_margin": 5,
    }
