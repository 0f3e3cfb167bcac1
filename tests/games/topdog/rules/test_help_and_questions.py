"""Head starts, easy questions, practice and spoken questions."""

import pytest

import playmat
from playmat.core.bot import LEVELS
from playmat.games import GAMES
from playmat.games.topdog.edition.model import EDITIONS
from tests.support.games import topdog, with_help

# The first choice is always right. Questions 0 and 1 are easy.
QUESTIONS = [
    {"text": f"Number {index}?", "choices": ["Yes", "No"], "answer": 0, "easy": index < 2}
    for index in range(4)
]
RIGHT, WRONG = ("answer 0", "take bone"), ("answer 1",)


def quiz(players=2, **changes):
    """Every step draws a question card."""
    paw = {"question": 30, "park": 6}
    return topdog("start" + " paw" * 12, players, **{"paw": paw, "questions": QUESTIONS, **changes})


def draw(game):
    """The questions that the next dog may get."""
    game.roll(1).play("paw question")
    return [int(line.split()[1]) for line in game.legal]


def ask(game, index, answer):
    draw(game)
    return game.play(f"question {index}", *answer)


def test_a_head_start_comes_from_the_warden_in_seat_order_while_the_supply_lasts():
    given = {"head_start": {"bone": 2, "heart": 1}}
    supply = {"bone": 3, "diamond": 2, "heart": 5}
    game = topdog(players=with_help(given, None, given, given), supply=supply)
    expected = [{"bone": 2, "heart": 1}, {}, {"bone": 1, "heart": 1}, {"heart": 1}]
    assert [game.tokens(seat) for seat in range(4)] == expected
    assert game.seat(None).view()["warden"] == {"bone": 0, "diamond": 2, "heart": 2}


def test_a_dog_with_easy_questions_draws_among_the_easy_ones_in_the_deck():
    game = quiz(with_help({"easy": True}, None))
    assert draw(game) == [0, 1]
    assert game.play("question 0").seat(0).view()["question"]["easy"]
    assert draw(game.play(*RIGHT)) == [1, 2, 3]


def test_when_the_deck_has_no_easy_question_the_easy_discards_go_back():
    game = quiz(with_help({"easy": True}, None, None))
    ask(ask(ask(game, 0, RIGHT), 1, RIGHT), 2, RIGHT)
    assert draw(game) == [0, 1]
    assert draw(game.play("question 1", *RIGHT)) == [0, 3]


def test_in_an_edition_with_no_easy_question_that_help_does_nothing():
    game = quiz(with_help({"easy": True}, None), questions=QUESTIONS[2:])
    assert draw(game) == [0, 1]
    assert "help" not in game.record()["players"][0]


@pytest.mark.parametrize("base", ["standard", "lesson"])
@pytest.mark.parametrize(("count", "is_offered"), [(1, False), (7, False), (8, True)])
def test_easy_questions_are_offered_as_help_only_if_there_are_eight(base, count, is_offered):
    questions = [{**QUESTIONS[0], "text": f"{at}?", "easy": at < count} for at in range(10)]
    game = GAMES["topdog"]
    _, *steps = game.help_steps(game.editions.load({"base": base, "questions": questions}))
    assert any(step.get("easy") for step in steps) == is_offered
    assert all(steps)


def test_the_built_in_questions_for_everybody_are_marked_easy():
    questions = {question.text: question.easy for question in EDITIONS.load(None).questions}
    assert questions["What is a baby dog called?"]
    assert not questions["How many teeth do most grown dogs have?"]


def test_with_practice_a_missed_question_comes_back_after_another_one():
    game = quiz(practice=True)
    ask(ask(game, 0, WRONG), 1, RIGHT)
    assert draw(game) == [2, 3]
    ask(game.play("question 2", *RIGHT), 3, RIGHT)
    assert draw(game) == [0]
    view = game.play("question 0").seat(None).view()
    assert (view["question"]["repeat"], view["questions_left"]) == (True, 0)


def test_no_repeat_follows_a_repeat_and_one_missed_again_joins_the_back():
    game = quiz(practice=True, questions=QUESTIONS * 5)
    for other, own in enumerate([0, 1, 0, 2], start=10):
        ask(ask(game, own, WRONG), other, RIGHT)
        assert game.seat(None).history()[-3]["index"] == other
    repeats = [event["index"] for event in game.seat(None).history() if event.get("repeat")]
    assert repeats == [0]
    assert draw(game) == [1]


def test_a_question_leaves_the_queue_when_the_deck_brings_it():
    game = quiz(practice=True, questions=QUESTIONS[:2])
    ask(ask(game, 0, WRONG), 1, RIGHT)
    ask(ask(game, 0, RIGHT), 1, RIGHT)
    ask(ask(game, 0, RIGHT), 1, RIGHT)
    assert draw(game) == [0]
    assert not any(event.get("repeat") for event in game.play("question 0").seat(0).history())


def test_a_draw_leaves_out_the_question_that_was_asked_last():
    game = quiz(questions=QUESTIONS[:3])
    ask(ask(ask(game, 2, RIGHT), 0, RIGHT), 1, WRONG)
    assert draw(game) == [0, 2]
    assert draw(game.play("question 0", *RIGHT)) == [1, 2]


def test_the_question_that_was_asked_last_is_drawn_if_there_is_no_other():
    game = quiz(with_help({"easy": True}, {"easy": True}), questions=QUESTIONS[1:])
    assert draw(ask(game, 0, RIGHT)) == [0]


def test_a_repeat_is_no_draw_and_may_be_the_question_that_was_asked_last():
    game = quiz(practice=True, questions=QUESTIONS[:3])
    ask(ask(ask(ask(game, 0, WRONG), 1, RIGHT), 2, RIGHT), 0, RIGHT)
    assert draw(game) == [0]


def test_a_record_may_hold_a_question_twice_running_but_not_one_that_was_out_of_the_deck():
    game = quiz(questions=QUESTIONS[:2])
    draw(ask(game, 0, RIGHT))
    with pytest.raises(playmat.BadRecord, match="'question 0', is impossible"):
        playmat.load_record({**game.record(), "moves": [*game.moves, "question 0"]})
    draw(game.play("question 1", *RIGHT))
    stored = playmat.load_record({**game.record(), "moves": [*game.moves, "question 1"]})
    assert stored.seat(None).view()["question"]["index"] == 1


def test_without_practice_nothing_comes_back():
    game = quiz(questions=QUESTIONS * 2)
    for index in range(4):
        ask(game, index, WRONG)
    assert draw(game) == [4, 5, 6, 7]


def test_a_spoken_answer_is_judged_by_the_seat_before_wherever_its_dog_is():
    game = ask(quiz(3, spoken=True, dogs=[{}, {}, {"place": "waiting"}]), 2, ())
    assert (game.turn, game.legal) == (2, ["right", "wrong"])
    assert not game.state.is_out(2)
    assert (game.play("right").turn, game.play("take heart").tokens(0)) == (0, {"heart": 1})
    assert ask(game, 3, ()).turn == 0
    assert game.play("wrong").tokens(1) == {}
    assert game.seat(None).history()[-1]["right"] is False


def test_everybody_has_a_spoken_questions_text_and_only_the_judge_its_choices_and_answer():
    game = ask(quiz(3, spoken=True), 2, ())
    public = {"index": 2, "text": "Number 2?", "translations": {}}
    assert [game.seat(seat).view()["question"] for seat in (None, 0, 1)] == [public] * 3
    assert game.seat(2).view()["question"] == {**public, "choices": ["Yes", "No"], "answer": 0}


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_that_stands_in_for_a_judge_plays_right(level):
    seat = ask(quiz(spoken=True), 2, ()).seat(1)
    assert {playmat.new_bot("topdog", level, seed).choose(seat) for seed in range(8)} == {"right"}


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"head_start": {"bone": 6}}, "'head_start.bone' is a whole number from 0 to 5, not 6"),
        ({"head_start": {"ball": 1}}, "no head start 'ball'"),
        ({"head_start": 2}, "head start is an object"),
        ({"easy": 1}, "true or false"),
        ({"looks": 3}, "no help 'looks'"),
    ],
)
def test_wrong_help_is_refused_with_the_cause(given, message):
    with pytest.raises(playmat.BadSetup, match=message):
        playmat.new_match("topdog", with_help(given, None))
