"""Borrowing wrong choices, and mixing the right one among them."""

from collections import Counter

from tests.support.sheets import HEADINGS, VOCABULARY, answers_in, as_csv, questions_in, read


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
