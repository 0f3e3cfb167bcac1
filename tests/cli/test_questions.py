import json

import pytest

from playmat.games.topdog.edition.export import as_toml
from playmat.games.topdog.edition.model import EDITIONS, check_edition
from tests.support.command import refusal, run_playmat
from tests.support.sheets import (
    HEADINGS,
    QUIZ,
    VOCABULARY,
    as_csv,
    as_xlsx,
    questions_in,
    saved,
    workbook,
)


@pytest.fixture
def questions(tmp_path):
    def run(content, *options, name="Week 3.csv", **environment):
        file = tmp_path / name
        file.write_bytes(content)
        return run_playmat("edition", "questions", file, *options, **environment)

    return run


def test_json_is_the_list_of_questions_mixed_alike_in_every_process(questions):
    content = as_xlsx([["Week 3"], HEADINGS, *QUIZ, *VOCABULARY])
    finished = questions(content, "--json", name="misnamed.csv", PYTHONHASHSEED="7")
    assert json.loads(finished.stdout) == questions_in(content)
    assert finished.stderr == "Row 1: This was taken for a title, and left out with all above it.\n"


def test_the_listing_marks_answers_and_borrowed_choices_and_cannot_steer_the_terminal(questions):
    content = as_csv([["\x1b[2J[bold]dog", "Hund"], ["cat", "Katze"]])
    listing = questions(content, "--encoding", "utf-8").stdout
    first = listing.split("\n\n")[0].splitlines()
    assert sorted(first) == ["    Katze  (borrowed)", "  * Hund", "Row 1: \\x1b[2J[bold]dog"]


def test_a_whole_edition_has_the_board_and_the_questions(questions):
    content = as_csv([HEADINGS, *QUIZ])
    written = questions(content, "--edition", "lesson", PYTHONIOENCODING="ascii").stdout
    expected = {"name": "Week 3", "questions": questions_in(content), "practice": True}
    assert EDITIONS.parse(written).data() == {**EDITIONS.load("lesson").data(), **expected}


def test_a_board_that_asks_no_questions_is_refused(questions, tmp_path):
    board = EDITIONS.load("quick").data()
    board["paw"]["question"] = 0
    file = tmp_path / "board.toml"
    file.write_text(as_toml(check_edition(board)), encoding="utf-8")
    assert "no question cards" in refusal(questions(as_csv(VOCABULARY), "--edition", file))


def test_every_problem_is_printed_with_its_row(questions):
    content = as_csv([HEADINGS, ["Dog?", ""], [], ["Cat?", "a\nb", "a\nb"]])
    assert refusal(questions(content, "--json")).splitlines() == [
        "Row 2: The answer is missing.",
        "Row 4: The choice “a b” is given twice.",
    ]


def test_a_sheet_that_is_not_there_gets_the_names_of_those_that_are(questions):
    content = saved(workbook(Monday=VOCABULARY, Friday=VOCABULARY))
    assert refusal(questions(content, "--sheet", "monday")).splitlines() == [
        "The sheets are 'Monday' and 'Friday'.",
        "There is no sheet “monday” with anything on it.",
    ]


def test_an_open_file_gets_its_columns_named_and_is_read_once_they_are_chosen(questions, tmp_path):
    content = "犬,inu,dog\n鳥,tori,bird\n".encode()
    *columns, problem = refusal(questions(content, PYTHONIOENCODING="utf-8")).splitlines()
    assert columns[1:] == ["Column B: 'inu', 'tori'", "Column C: 'dog', 'bird'"]
    assert "--ask and --answer" in problem

    file = tmp_path / "questions.json"
    chosen = ("--ask", "c", "--answer", "A", "--voices", "en", "ja")
    finished = questions(content, *chosen, "--json", "--output", file)
    first, _ = json.loads(file.read_bytes())
    assert (first["text"], first["choices"][first["answer"]]) == ("dog", "犬")
    assert first["languages"] == {"text": "en", "choices": "ja"}
    assert finished.stdout == ""
    assert "Column B, “inu”, was left out." in finished.stderr


def test_questions_that_were_left_out_stand_apart_from_the_notes(tmp_path):
    file = tmp_path / "quiz.gift"
    file.write_text("Birds\n\nHoots?{=owl ~hen}\n\nTell a story.{}", encoding="utf-8")
    assert run_playmat("edition", "questions", file).stderr.splitlines() == [
        "Row 1: “Birds” was taken for a title or a comment.",
        "",
        "One question is left out:",
        "  Row 5: “Tell a story.” has no single right answer to choose.",
        "",
    ]
