"""A dog with a pack of its own."""

import pytest

import playmat
from playmat.api import read_record
from playmat.games import GAMES
from playmat.games.topdog.edition.packs import PACKS
from tests.games.topdog.rules.test_help_and_questions import (
    QUESTIONS,
    RIGHT,
    WRONG,
    ask,
    draw,
    quiz,
)
from tests.support.games import with_help

TIMES = {"pack": "times"}
# Questions 4 and 5 are a pack's.
MIXED = [*QUESTIONS, *({**one, **TIMES} for one in QUESTIONS[1:3])]


def test_each_deck_runs_out_and_is_refilled_by_itself():
    game = quiz(with_help({**TIMES, "easy": True}, None), questions=MIXED)
    assert draw(game) == [4, 5]
    assert "easy" not in game.play("question 4").seat(0).view()["question"]
    assert draw(game.play(*RIGHT)) == [0, 1, 2, 3]
    assert draw(game.play("question 0", *RIGHT)) == [5]
    ask(game.play("question 5", *RIGHT), 1, RIGHT)
    assert draw(game) == [4, 5]
    assert draw(game.play("question 5", *RIGHT)) == [2, 3]


def test_a_packs_easy_question_is_not_for_other_dogs():
    assert draw(quiz(with_help({"easy": True}, TIMES), questions=MIXED)) == [0, 1]


def test_dogs_with_one_pack_share_its_deck_and_never_get_the_last_question_at_once():
    game = quiz(with_help(TIMES, TIMES), questions=MIXED)
    assert draw(ask(game, 4, RIGHT)) == [5]
    assert draw(game.play("question 5", *RIGHT)) == [4]


def test_a_missed_question_of_a_pack_comes_back():
    game = quiz(with_help(TIMES, None), questions=MIXED, practice=True)
    ask(ask(ask(ask(game, 4, WRONG), 0, RIGHT), 5, RIGHT), 1, RIGHT)
    assert draw(game) == [4]


def test_a_record_holds_each_players_pack_once_and_is_refused_without_it():
    players = with_help(TIMES, None, {"pack": "clock"}, TIMES)
    record = playmat.new_match("topdog", players, edition="lesson").record()
    packs = [question.get("pack") for question in record["edition"]["questions"]]
    assert (packs.count("times"), packs.count("clock"), packs[0]) == (81, 60, None)
    assert playmat.load_record(record).record() == record
    again = playmat.new_match("topdog", players, edition=record["edition"])
    assert again.record()["edition"] == record["edition"]
    record["players"][1]["help"] = {"pack": "shapes"}
    with pytest.raises(playmat.BadRecord, match="lacks a player's pack"):
        playmat.load_record(record)


@pytest.mark.parametrize("name", ["tims", "", 3, ["times"]])
def test_an_unknown_pack_is_refused(name):
    with pytest.raises(playmat.BadSetup, match=r"There is no pack .* Choose counting"):
        playmat.new_match("topdog", with_help({"pack": name}, None))


@pytest.mark.parametrize("name", PACKS)
def test_bots_answer_a_packs_questions_at_their_levels_rate(name):
    game = quiz(with_help({"pack": name}, None))
    right = {"expert": [], "beginner": []}
    indexes = draw(game)
    blank = read_record(game.record()).replay()
    for index in indexes:
        asked = blank.fork()
        asked.replay(f"question {index}")
        for level, answers in right.items():
            line = playmat.new_bot("topdog", level, index).choose(asked.seat(0))
            answers.append(line == f"answer {asked.edition.questions[index].answer}")
    assert all(right["expert"])
    assert 0.2 < sum(right["beginner"]) / len(right["beginner"]) < 0.7


def test_the_terminal_gets_pictures_in_words():
    question = {**QUESTIONS[0], "picture": "dog dog", "pictures": ["dots 2", "red-star"]}
    game = quiz(questions=[question])
    draw(game)
    seat, text = game.play("question 0").seat(0), GAMES["topdog"].text
    drawn = str(text.draw(seat.setup(), seat.view(), ["Ada", "Ben"]))
    assert "Number 0? (dog, dog)" in drawn
    assert "1) No (red star)" in drawn
    assert text.tell(seat.history()[-1], ["Ada", "Ben"]).endswith("(dog, dog)")
