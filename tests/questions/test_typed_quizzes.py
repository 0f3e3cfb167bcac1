"""A quiz that somebody typed, or that a chat or Moodle wrote, with its choices on lines."""

import pytest

from tests.support.sheets import left_out_of, notes_on, problems_in, rows_in

QUIZ = [
    ("Which can't fly?", ["An owl", "An emu", "A tit"], 1),
    ("Which hoots?", ["A hen", "A jay", "A barn owl"], 2),
    ("Which quacks?", ["A duck", "A crow", "A dove"], 0),
]
READ = [[text, all_[at], *sorted(all_[:at] + all_[at + 1 :])] for text, all_, at in QUIZ]


def typed(asked="{text}", label="{L}. {choice}", right=None, answer="Answer: {L}", gap="\n\n"):
    blocks = []
    for number, (text, choices, at) in enumerate(QUIZ, 1):
        values = [
            {"L": "ABC"[place], "l": "abc"[place], "n": place + 1, "choice": choice}
            for place, choice in enumerate(choices)
        ]
        lines = [asked.format(text=text, number=number)]
        lines += [(right if right and one is values[at] else label).format(**one) for one in values]
        blocks.append("\n".join(filter(None, [*lines, answer.format(**values[at])])))
    return gap.join(blocks)


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "how",
    [
        {},
        {"answer": "ANSWER: {choice}"},
        {"answer": "Lösung: {l}"},
        {"answer": "Bonne réponse : {L}"},
        {"answer": "Respuesta correcta: {L}) {choice}"},
        {"answer": "Answer: {L} - it says so in the book"},
        {"answer": "Answer: {L}\nExplanation: Would you have known?"},
        {"answer": "Explanation: It is so.\nAnswer: {L}"},
        {"label": "({l}) {choice}", "answer": "Correct answer: ({l})"},
        {"label": "{L}: {choice}", "asked": "Q: {text}"},
        {"label": "{n}) {choice}", "answer": "Answer: {n}"},
        {"label": "{l}) {choice}", "right": "*{l}) {choice}", "answer": ""},
        {"right": "{L}. {choice} *", "answer": ""},
        {"right": "{L}. {choice} (correct)", "answer": ""},
        {"asked": "{number}. {text}"},
        {"asked": "**Question {number}: {text}**", "answer": "**Answer:** {L}"},
    ],
    ids=str,
)
def test_each_way_to_type_a_quiz(how, gap):
    assert rows_in(typed(**how, gap=gap)) == READ


@pytest.mark.parametrize("title", ["Bird quiz\n", "Bird quiz, class 3.\n\n", "# Birds!\n"])
def test_a_title_is_no_part_of_the_first_question(title):
    assert rows_in(title + typed()) == READ
    assert notes_on(title + typed()) == [("instructions", 1)]


def test_a_remark_after_the_answer_is_no_part_of_the_next_question():
    assert rows_in(typed(answer="Answer: {L}\nEverybody knows that.")) == READ


def test_a_question_may_take_two_lines_or_begin_like_a_choice():
    text = "Look at 3, 5, 7.\nWhat is next?\nA) 8\nB) 9\nANSWER: B\n"
    text += "A. Lincoln was a what?\nA) poet\nB) president\nANSWER: B"
    assert rows_in(text) == [
        ["Look at 3, 5, 7.\nWhat is next?", "9", "8"],
        ["A. Lincoln was a what?", "president", "poet"],
    ]


def test_a_lone_letter_is_a_label_even_where_the_choices_are_letters():
    assert rows_in("Which is first?\nA. C\nB. A\nC. B\nANSWER: B")[0][1] == "A"


@pytest.mark.parametrize("answer", ["A and C", "A, C", "a und c", "A, B, and C", "A & C"])
def test_a_question_with_several_answers_is_left_out(answer):
    text = f"Which fly?\nA. owl\nB. jay\nC. tit\nANSWER: {answer}\n\n{typed()}"
    assert rows_in(text) == READ
    assert left_out_of(text) == [("several-answers", 1)]


def test_a_question_with_five_choices_is_left_out():
    text = f"Vowel?\nA) b\nB) c\nC) d\nD) f\nE) e\nANSWER: E\n{typed()}"
    assert left_out_of(text) == [("many-choices", 1)]


@pytest.mark.parametrize(
    ("ending", "code"),
    [
        ("", "no-answer"),
        ("ANSWER: C", "no-such-choice"),
        ("Answer: A goat", "no-such-choice"),
        ("Answer: A) A lamb", "no-such-choice"),
    ],
)
def test_a_missing_or_impossible_answer_is_a_problem(ending, code):
    assert problems_in(f"Baa?\nA) A calf\nB) A lamb\n{ending}\n{typed()}") == [(code, 1)]


@pytest.mark.parametrize(
    "pair", ["Q: {}\nA: {}", "Frage: {}\nAntwort: {}", "{}\nAnswer: {}", "P1. {}\nR: {}\n"]
)
def test_questions_and_answers_without_choices(pair):
    pairs = [row[:2] for row in READ]
    assert rows_in("\n".join(pair.format(*one) for one in pairs)) == pairs


def test_a_vocabulary_list_with_colons_is_no_quiz():
    pairs = [["question", "Frage"], ["answer", "Antwort"], ["right", "rechts"], ["dog", "Hund"]]
    assert rows_in("\n".join(map(": ".join, pairs))) == pairs


@pytest.mark.parametrize("choices", ["A) the owl B) the hen", "A) the owl\nat night\nB) the hen"])
def test_a_letter_never_becomes_the_answer_of_choices_that_were_not_found(choices):
    assert problems_in(f"Hoots?\n{choices}\nAnswer: A\n\n{typed()}") == [("lost-choices", 1)]
