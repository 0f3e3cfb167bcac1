"""Borrowing wrong choices, and mixing the right one among them."""

import json
from collections import Counter

import pytest

from tests.support.sheets import (
    HEADINGS,
    VOCABULARY,
    answers_in,
    as_csv,
    questions_in,
    read,
    rows_in,
)


def test_a_plain_list_borrows_three_of_the_other_answers():
    assert answers_in(as_csv(VOCABULARY)) == VOCABULARY
    for question in read(as_csv(VOCABULARY)).questions:
        assert question.borrowed
        assert len(set(question.choices)) == 4
        assert set(question.choices) < {answer for _, answer in VOCABULARY}


def test_only_a_row_with_no_wrong_choice_borrows():
    rows = [HEADINGS, ["Is a pug a dog?", "Yes", "No"], *VOCABULARY]
    own, *others = read(as_csv(rows)).questions
    assert (sorted(own.choices), own.borrowed) == (["No", "Yes"], False)
    assert all(question.borrowed for question in others)


def test_another_right_answer_is_never_borrowed_as_a_wrong_one():
    rows = [["bank", "Ufer"], ["Bank", "Geldhaus"], ["shore", "ufer"], ["dog", "Hund"]]
    first, second, *_ = questions_in(as_csv(rows))
    assert sorted(first["choices"]) == ["Hund", "Ufer"]
    assert sorted(second["choices"]) == ["Geldhaus", "Hund"]


def test_numbers_borrow_numbers_and_words_borrow_words():
    sums = [[f"{number} + 1", str(number + 1)] for number in range(5)]
    for question in questions_in(as_csv(sums + VOCABULARY)):
        assert len({choice.isdigit() for choice in question["choices"]}) == 1


def test_every_place_is_the_right_one_equally_often_and_in_no_fixed_order():
    rows = [HEADINGS, *([f"Question {number}", "a", "b", "c", "d"] for number in range(40))]
    places = [question["answer"] for question in questions_in(as_csv(rows))]
    assert Counter(places) == {0: 10, 1: 10, 2: 10, 3: 10}
    assert places[:-4] != places[4:]


def test_a_single_question_is_mixed_too():
    files = (as_csv([HEADINGS, [f"Question {number}", "a", "b", "c"]]) for number in range(20))
    assert {questions_in(file)[0]["answer"] for file in files} == {0, 1, 2}


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("house", "house, home"),
        ("home; house", "flat / house"),
        ("the house", "House (building)"),
        ("to run", "run or jog"),
        ("1/2", "0.5"),
        ("0,5", "½"),
        ("50 %", "2/4"),
        ("1½ kg", "1.5kg"),
        ("1,000", "1000"),
        ("−3", "-3.0"),
    ],
)
def test_answers_that_mean_the_same_are_not_lent_to_each_other(one, other):
    rows = [HEADINGS, ["first", one], ["second", other], ["third", "7"], ["fourth", "tree"]]
    first, second, *_ = questions_in(as_csv(rows))
    assert other not in first["choices"]
    assert one not in second["choices"]


@pytest.mark.parametrize(
    "answers", [["1/2", "1/3"], ["1.5", "15"], ["2 kg", "2 g"], ["der Hund, -e", "der Tag, -e"]]
)
def test_answers_that_only_look_alike_are_lent(answers):
    rows = [HEADINGS, ["first", answers[0]], ["second", answers[1]]]
    assert [sorted(one["choices"]) for one in questions_in(as_csv(rows))] == [sorted(answers)] * 2


def test_a_word_that_is_asked_beside_another_shares_its_answers():
    rows = [["big, large", "groß"], ["large", "riesig"], ["dog", "Hund"]]
    assert sorted(questions_in(as_csv(rows, ";"))[1]["choices"]) == ["Hund", "riesig"]


def test_the_other_answers_that_gift_accepts_are_not_lent():
    text = "Who barks?{=dog =hound}\n\nWho hunts?{=hound}\n\nWho purrs?{=cat}"
    assert sorted(questions_in(text)[0]["choices"]) == ["cat", "dog"]


def test_true_and_false_are_lent_only_to_each_other():
    rows = [HEADINGS, ["Largest planet?", "Jupiter"], ["Red one?", "Mars"], ["Mars is red", "True"]]
    choices = [sorted(one["choices"]) for one in questions_in(as_csv(rows))]
    assert choices == [["Jupiter", "Mars"], ["Jupiter", "Mars"], ["False", "True"]]


def test_a_further_meaning_changes_only_the_borrowed_choices_that_it_makes_right():
    rows = [[f"word {number}", f"Wort{letter}"] for number, letter in enumerate("abcdefghijkl")]
    before = read(as_csv(rows)).questions[0].choices
    meaning, *others = [choice for choice in before if choice != "Worta"]
    rows[0][1] = f"Worta, {meaning}"
    after = read(as_csv(rows, ";")).questions[0].choices
    assert meaning not in after
    assert set(others) < set(after)


@pytest.mark.parametrize(
    "last",
    ["All of the above", "none of these", "Keine der genannten", "Toutes les réponses ci-dessus"],
)
def test_a_choice_about_all_the_others_comes_last_and_those_are_mixed(last):
    rows = [[f"Question {number}", "right", last, "x", "y"] for number in range(9)]
    rows += [["Which?", last, "x", "y"], ["dog", "Hund"], ["cat", "Katze"]]
    *questions, answered_so, dog, _ = questions_in(as_csv([HEADINGS, *rows]))
    assert {one["choices"][-1] for one in [*questions, answered_so]} == {last}
    assert {one["answer"] for one in questions} == {0, 1, 2}
    assert answered_so["answer"] == 2
    assert last not in dog["choices"]


@pytest.mark.parametrize(
    "naming", ["Both A and C", "A, B", "a und c", "Ni A ni B", "Solo B", "(a) y (b)"]
)
def test_choices_that_are_named_by_letter_keep_their_order(naming):
    choices = ["Wax", "Cork", "Iron", naming]
    rows = [[f"Question {number}", *choices, "ABCD"[number % 4]] for number in range(8)]
    in_columns = as_csv([["question", *"ABCD", "answer"], *rows])
    for content in (in_columns, json.dumps(questions_in(in_columns))):
        questions = questions_in(content)
        assert [one["choices"] for one in questions] == [choices] * 8
        assert [one["answer"] for one in questions] == [0, 1, 2, 3] * 2


def test_an_answer_in_its_own_column_finds_its_place_by_its_letter_or_its_words():
    rows = [["Sinks?", "B) Iron", "A) Cork", "C) A and B"], ["Floats?", "A and B", "Wax", "Cork"]]
    first, second = questions_in(as_csv([HEADINGS, *rows]))
    assert (first["choices"], first["answer"]) == (["Cork", "Iron", "A and B"], 1)
    assert (second["choices"], second["answer"]) == (["Wax", "Cork", "A and B"], 2)


def test_letters_that_name_no_choice_are_mixed():
    rows = [[f"Vitamins {number}", "A and D", "B and C", "C and D"] for number in range(6)]
    content = as_csv([HEADINGS, *rows])
    assert {one["answer"] for one in questions_in(content)} == {0, 1, 2}
    assert rows_in(content) == rows
