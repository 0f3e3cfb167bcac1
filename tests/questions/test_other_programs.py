"""The files of other quiz programs read as they are, and what we can't play is named."""

import json
from base64 import b64encode
from html import escape
from urllib.parse import quote, quote_plus

import pytest

from tests.support.sheets import as_csv, as_xlsx, left_out_of, notes_on, problems_in, read, rows_in

RIVER = ["Which river runs through Paris?", "Seine", "Po", "Rhine", "Volga"]
SUM = ["What is 1 + 1?", "2", "1", "3", "4"]


def test_kahoot():
    headings = [
        "",
        "Question - max 120 characters",
        *(f"Answer {number} - max 75 characters" for number in range(1, 5)),
        "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
        "Correct answer(s) - choose at least one",
    ]
    rows = [
        [1, RIVER[0], "Po", "Rhine", "Seine", "Volga", 30, 3],
        [2, "Which are even?", 2, 3, 4, 5, 30, "1, 3"],
        [3, SUM[0], 2, 1, 3, 4, 30, 1],
    ]
    content = as_xlsx([[], ["", "My quiz"], [], headings, *rows, [4], [5]])
    assert rows_in(content) == [RIVER, SUM]
    assert left_out_of(content) == [("several-answers", 6)]
    assert ("unused-rows", None) in notes_on(content)


def test_blooket_gives_a_position_even_where_it_could_be_the_text():
    headings = ["Question #", "Question Text", "Answer 1", "Answer 2", "Answer 3\n(Optional)"]
    headings += ["Answer 4\n(Optional)", "Time Limit (sec)", "Correct Answer(s)\n(Only include #)"]
    rows = [["Blooket\nImport Template"], headings, [1, SUM[0], 2, 1, 3, 4, 20, 1]]
    assert rows_in(as_csv(rows)) == [SUM]


def test_gimkit():
    headings = ["Question", "Correct Answer", "Incorrect Answer 1"]
    headings += ["Incorrect Answer 2 (Optional)", "Incorrect Answer 3 (Optional)"]
    content = as_csv([["Gimkit Spreadsheet Import Template", "", "", "", ""], headings, RIVER])
    assert rows_in(content) == [RIVER]


def test_quizizz():
    options = [f"Option {number}" for number in range(1, 6)]
    content = as_xlsx(
        [
            ["Question Text", "Question Type", *options, "Correct Answer", "Time in seconds"],
            ["What to ask\n\n(required)", "Its type", *["Some text"] * 5, "From 1 to 5"],
            [SUM[0], "Multiple Choice", 2, 1, "", 3, 4, 1, 30],
            ["Do you like dogs?", "Poll", "Yes", "No"],
            ["Which is a vowel?", "Multiple Choice", *"bcdef", 4],
        ]
    )
    assert rows_in(content) == [SUM]
    assert left_out_of(content) == [("other-kind", 4), ("many-choices", 5)]
    assert ("instructions", 2) in notes_on(content)


def test_anki():
    lines = [
        "#separator:Semicolon",
        "#html:true",
        "#deck column:1",
        "#tags column:4",
        'Maths;"<div>10<sup>2</sup>&nbsp;&gt; 99?</div><div>Say so</div>";sure[sound:y.mp3];easy',
        'Art;"<img src=""dog.png"">";dog;',
        "Places;{{c1::Rome::city}} lies on the Tiber.;;",
        "Places;{{c1::Oslo}} is in {{c2::Norway}}.;;",
    ]
    text = "\n".join(lines)
    assert rows_in(text) == [["10² > 99?\nSay so", "sure"], ["_____ lies on the Tiber.", "Rome"]]
    assert left_out_of(text) == [("media", 6), ("several-answers", 8)]


def test_anki_keeps_a_word_with_its_pronunciation_but_no_question_about_a_sound():
    fronts = ["dog", "Which bird is this?", "Listen and name it", "Bird", "Bird", ""]
    notes = [f"{front}[sound:{at}.mp3]\tback {at}" for at, front in enumerate(fronts)]
    text = "\n".join([*notes, "cat\tKatze"])
    assert [row[0] for row in rows_in(text)] == ["dog", "cat"]
    assert left_out_of(text) == [("media", row) for row in range(2, 7)]


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("If x<y and y>z", "If x<y and y>z"),
        ("If a<b and c>d", "If a<b and c>d"),
        ('<span style="color: red">2</span><sup><i>n</i></sup>', "2ⁿ"),
        ("2<sup>n+1</sup> and x<sub>i</sub>", "2ⁿ⁺¹ and xᵢ"),
        ("9<sup>1/2</sup> and V<sub>Q</sub>", "9^(1/2) and V_(Q)"),
    ],
)
def test_markup_goes_and_what_it_meant_stays(written, shown):
    assert rows_in(f"#html:true\n{written}\tone\ncat\tKatze")[0][0] == shown


def test_anki_without_a_header():
    assert rows_in("<b>dog</b>\tder&nbsp;Hund\ncat\tKatze")[0] == ["dog", "der Hund"]


def test_a_table_may_ask_about_markup():
    rows = [["What is a<br>?", "a break"], ["What is {T}?", "a set"]]
    assert rows_in(as_csv([["question", "answer"], *rows], "\t")) == rows


def test_anki_without_html_keeps_angle_brackets():
    assert rows_in("#html:false\n<b>\tbold\n<i>\titalic") == [["<b>", "bold"], ["<i>", "italic"]]


@pytest.mark.parametrize("between_cards", ["\n", "\n\n", ";"])
@pytest.mark.parametrize("between_sides", ["\t", " - ", "---", "=>"])
def test_quizlet(between_sides, between_cards):
    cards = [["delta", "flat land, at a river's mouth"], ["ox-bow", "a cut-off bend"]]
    assert rows_in(between_cards.join(map(between_sides.join, cards))) == cards


def test_gift():
    blocks = [
        "$CATEGORY: week 3",
        f"// Map\n::Paris::[html]<p>{RIVER[0]}</p>{{\n~Po#No\n=Seine\n~Rhine ~%-5%Volga####A}}",
        r"Is 1 \= 1 in \{1\}? {T#Look again}",
        "Bees make {~milk =honey} in summer.",
        "Who barks?{=dog =hound}",
        "Legs of an ant?{#6}",
        "About pi?{#3.14:0.01}",
        "Match them.{=cat -> Katze =dog -> Hund}",
        "Tell a story.{}",
        "Which fly?{~%50%bat ~%50%owl ~cow}",
        "Now some harder ones.",
    ]
    text = "\n\n".join(blocks)
    assert rows_in(text) == [
        RIVER,
        ["Is 1 = 1 in {1}?", "True", "False"],
        ["Bees make _____ in summer.", "honey", "milk"],
        ["Who barks?", "dog"],
        ["Legs of an ant?", "6"],
    ]
    assert left_out_of(text) == [
        ("no-fixed-answer", 17),
        ("matching", 19),
        ("no-fixed-answer", 21),
        ("several-answers", 23),
    ]
    assert notes_on(text) == [("instructions", 25)]
    assert problems_in("One?{=a ~b}\nTwo?{=a ~b}") == [("bad-braces", 1)]


@pytest.mark.parametrize(
    "encode", [escape, quote, quote_plus, lambda text: b64encode(text.encode()).decode()]
)
def test_open_trivia(encode):
    row = ['Who\'s in "Tom & Jerry"?', "A cat", "100% ducks", "Zoë"]
    text, right, *wrong = map(encode, row)
    one = {"type": encode("multiple"), "question": text, "correct_answer": right}
    results = [{**one, "incorrect_answers": wrong}]
    assert rows_in(json.dumps({"response_code": 0, "results": results})) == [row]


def test_an_editions_own_list_of_questions():
    text = json.dumps([{"text": "a &amp; b", "choices": ["x", "y"], "answer": 1, "easy": True}])
    assert rows_in(text) == [["a &amp; b", "y", "x"]]
    assert read(text).questions[0].data()["easy"] is True


def test_a_sum_in_open_trivia_s_shape_keeps_its_plus():
    text = json.dumps([{"question": "2+2=?", "correct_answer": "4", "incorrect_answers": ["5"]}])
    assert rows_in(text) == [["2+2=?", "4", "5"]]


@pytest.mark.parametrize(
    "shape",
    [
        lambda choices, at: {"options": choices, "answer": choices[at]},
        lambda choices, at: {"choices": choices, "correct_answer": "ABCD"[at]},
        lambda choices, at: {"answers": choices, "correctIndex": at, "id": 7},
        lambda choices, at: {"options": choices, "correct": [at], "explanation": "It is so."},
        lambda choices, at: {
            "options": dict(zip("abcd", choices, strict=True)),
            "answer": "abcd"[at],
        },
        lambda choices, at: {
            "answers": [{"text": one, "isCorrect": one == choices[at]} for one in choices]
        },
    ],
)
def test_the_usual_shapes_of_json(shape):
    questions = [
        {"question": RIVER[0], **shape(["Po", "Rhine", "Seine", "Volga"], 2)},
        {"question": "Which hoots?", **shape(["owl", "emu", "hen", "jay"], 0)},
    ]
    for data in (questions, {"title": "Mixed", "tags": ["a"], "quiz": {"items": questions}}):
        assert rows_in(json.dumps(data)) == [RIVER, ["Which hoots?", "owl", "emu", "hen", "jay"]]


def test_json_whose_answers_may_count_from_0_or_from_1_is_asked_about():
    text = json.dumps([{"question": "Which hoots?", "options": ["emu", "owl", "hen"], "answer": 1}])
    assert problems_in(text) == [("unclear-key", None)]
    assert rows_in(text, key="index")[0][1] == "owl"


def moodle_question(kind, text, *answers):
    written = "".join(
        f'<answer fraction="{share}"><text>{answer}</text>{more}</answer>'
        for share, answer, more in ((*one, "")[:3] for one in answers)
    )
    asked = f'<questiontext format="html"><text>{escape(text)}</text></questiontext>'
    return f'<question type="{kind}">{asked}{written}</question>'


def test_moodle_xml():
    questions = [
        '<question type="category"><category><text>top</text></category></question>',
        moodle_question("multichoice", "<p>Größer?</p>", (0, "2"), (100, "3"), (-25, "1")),
        moodle_question("truefalse", "Owls hoot.", (100, "true"), (0, "false")),
        moodle_question("shortanswer", "Who barks?", (100, "dog"), (50, "hound")),
        moodle_question("shortanswer", "Who hunts?", (100, "hound")),
        moodle_question("numerical", "Legs of an ant?", (100, "6", "<tolerance>0</tolerance>")),
        moodle_question("numerical", "About pi?", (100, "3", "<tolerance>0.2</tolerance>")),
        moodle_question("multichoice", "Which fly?", (50, "bat"), (50, "owl"), (0, "cow")),
        moodle_question("multichoice", '<img src="a.png"> Who?', (100, "bat"), (0, "cow")),
        moodle_question("essay", "Tell a story."),
    ]
    text = f'<?xml version="1.0" encoding="UTF-16"?>\n<quiz>{"".join(questions)}</quiz>'
    assert rows_in(text.encode("utf-16")) == [
        ["Größer?", "3", "1", "2"],
        ["Owls hoot.", "True", "False"],
        ["Who barks?", "dog"],
        ["Who hunts?", "hound"],
        ["Legs of an ant?", "6"],
    ]
    assert "hound" not in read(text).questions[2].choices
    assert left_out_of(text) == [
        ("no-fixed-answer", 6),
        ("several-answers", 7),
        ("media", 8),
        ("other-kind", 9),
    ]
    assert problems_in(text[:-20]) == [("damaged", None)]
    assert problems_in('<!DOCTYPE quiz [<!ENTITY a "b">]><quiz>&a;</quiz>') != []
