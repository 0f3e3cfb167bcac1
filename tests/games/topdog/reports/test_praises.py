"""The replay's praises and the simulator's figures."""

import pytest

import playmat
from playmat.api import read_record
from playmat.core.replay import replay
from playmat.games.topdog.reports.figures import figures
from playmat.games.topdog.reports.praises import praises
from tests.support.games import play_randomly, topdog

BOARD = "start bone paw park-sign pup-cup cross spa-exit doghouse-exit park-exit paw arrow centre"

SHOWN_BY = {"right-answers": "answer", "loops": "loop", "spa-day": "send", "escaped": "exit"}


@pytest.fixture
def game():
    """Dog 1 leads with a bone and a heart, until dog 0 has looped and swapped."""
    game = topdog(BOARD, goal=1)
    game.roll(3, 1)
    game.roll(1).play("take bone").roll(3).play("take heart")
    game.roll(5).play("paw question", "question 0", "answer 1", "take bone").roll(1)
    game.roll(3).play("loop").roll(1)
    game.roll(3).play("take heart").roll(1)
    game.play("park").roll(1)
    game.play("swap bone diamond").roll(6)
    return game


def said(game, seat):
    told = praises(read_record(game.record()).steps())
    return {praise.pop("kind"): praise for praise in told if praise.pop("seat") == seat}


def test_the_winner_hears_when_it_took_the_lead_and_what_it_did_well(game):
    assert said(game, 0) == {
        "took-lead": {"turns_passed": 12, "round": 7},
        "park-trades": {"turns_passed": 12, "count": 1},
        "right-answers": {"turns_passed": 4, "count": 1},
        "dice-fair": {"turns_passed": None, "average": 3.5, "rolls": 6, "sixes": 1},
    }


def test_the_other_dog_hears_how_near_it_came_and_that_the_dice_were_to_blame(game):
    assert said(game, 1) == {
        "led": {"turns_passed": 11, "rounds": 6},
        "one-short": {"turns_passed": None, "token": "diamond"},
        "walked": {"turns_passed": None, "count": 8},
        "dice-low": {"turns_passed": None, "average": 1.3, "rolls": 6, "sixes": 0},
    }


@pytest.mark.parametrize(
    ("answers", "praise"),
    [
        ("0+ 1+ 2-", {"right-answers": 2}),
        ("0+ 1-", {}),
        ("0- 1- 2- 3+ 4- 5- 6- 7-", {}),
        ("0- 1- 0+", {"learned": 1}),
        ("0- 1- 0+ 1- 0-", {}),
    ],
)
def test_a_dog_is_said_to_know_the_answers_only_if_most_were_right(answers, praise):
    asked = {answer[0] for answer in answers.split()}
    questions = [{"text": text, "choices": ["+", "-"], "answer": 0} for text in sorted(asked)]
    cards = {"question": 20, "park": 6}
    # Dog 0 lands on every paw, and dog 1 between them.
    path = "start" + " plain paw" * 10
    game = topdog(path, questions=questions, paw=cards, practice=len(asked) < len(answers.split()))
    for number, (index, mark) in enumerate(answers.split()):
        game.roll(2).play("paw question", f"question {index}")
        game.play(*(["answer 0", "take bone"] if mark == "+" else ["answer 1"]))
        game.roll(2 if number else 1)
    game.play("last-round").roll(1, 2, 2, 2)
    told = said(game, 0)
    assert {k: told[k]["count"] for k in ("right-answers", "learned") if k in told} == praise


def test_both_dogs_of_a_deal_are_praised_and_only_the_giver_of_a_gift():
    for lines, kinds in ((["ask bone"], ["deal", "deal"]), ([], ["gift", None])):
        game = topdog(BOARD).roll(4).play("take heart").roll(4).play("take bone", "park", "park")
        game.play("stay", "stay", "offer 1", "give heart", *lines, "propose", "accept")
        game.roll(6).play("onward").roll(6).play("onward")
        for seat, kind in enumerate(kinds):
            partners = {k: v["partner"] for k, v in said(game, seat).items() if "partner" in v}
            assert partners == ({kind: 1 - seat} if kind else {})


@pytest.mark.parametrize("players", [2, 6])
def test_every_dog_gets_a_few_praises_that_point_at_frames_of_the_replay(players):
    for seed in range(4):
        match = play_randomly(playmat.new_match("topdog", players, seed, "quick"), seed)
        told = replay(read_record(match.record()))
        for praise in told["praises"]:
            assert (praise["frame"] is None) == (praise["turns_passed"] is None)
            if shown_by := SHOWN_BY.get(praise["kind"]):
                events = told["frames"][praise["frame"]]["events"]
                assert (shown_by, praise["seat"]) in [(e["type"], e["seat"]) for e in events]
        seats = [praise["seat"] for praise in told["praises"]]
        assert all(2 <= seats.count(seat) <= 4 for seat in range(players))


def test_the_figures_count_what_happened(game):
    assert {name: count for name, count in figures(game.state).items() if count} == {
        "turns": 13,
        "real_choices": 4,
        "turns_after_full_set": 1,
        "comeback": 1,
        "trades": 1,
        "swaps": 1,
        "park_visits": 1,
        "loops": 1,
        "questions": 1,
        "right_answers": 1,
        "winner_looped": 1,
        "winner_traded": 1,
        "winner_looped_or_traded": 1,
    }
