"""Whatever is accepted fits a table, and a small file can't ask for much work."""

from zipfile import ZIP_BZIP2

import pytest

from playmat.games.topdog.edition.checks import MAX_SPACES
from playmat.games.topdog.edition.model import EDITIONS, check_edition
from playmat.questions.files import archive
from playmat.questions.limits import MAX_NAME, MB
from tests.support.sheets import (
    HEADINGS,
    VOCABULARY,
    answers_in,
    as_csv,
    as_xlsx,
    ods,
    parts_of,
    problems_in,
    questions_in,
    saved,
    workbook,
    zipped,
)


def words(count):
    return [[f"word {number}", f"Wort {number}"] for number in range(count)]


def test_2000_questions_are_the_most():
    assert len(questions_in(as_csv(words(2000)))) == 2000
    assert problems_in(as_csv(words(2001))) == [("too-many-questions", None)]
    assert problems_in(as_csv(words(5001))) == [("too-many-rows", None)]


def test_the_most_text_that_is_accepted_fits_on_the_largest_board():
    def long_questions(count):
        return as_csv([HEADINGS, *[[letter * 300 for letter in "äöüéß"]] * count])

    assert problems_in(long_questions(296)) == [("too-much-text", None)]
    board = EDITIONS.load("standard").data()
    board["path"][1:1] = ["steal-bone"] * (MAX_SPACES - len(board["path"]))
    questions = questions_in(long_questions(295))
    edition = check_edition({**board, "name": "\x01" * MAX_NAME, "questions": questions})
    assert len(edition.questions) == 295


def test_a_cell_in_the_far_corner_costs_nothing():
    book = workbook(Quiz=[["question", "answer"], *VOCABULARY])
    book.active["XFD1048576"] = "oops"
    assert answers_in(saved(book)) == VOCABULARY


def table(body):
    return ods(f"<table>{body}</table>")


def repeated(rows, columns):
    cell = f'<table-cell number-columns-repeated="{columns}"><p>a</p></table-cell>'
    return table(f'<table-row number-rows-repeated="{rows}">{cell}</table-row>')


def sheet_with(xml):
    """A sound workbook, with this XML before its sheet's cells."""
    parts = parts_of(as_xlsx(VOCABULARY))
    name = "xl/worksheets/sheet1.xml"
    parts[name] = parts[name].replace(b"<sheetData>", f"{xml}<sheetData>".encode())
    return zipped(parts)


def test_a_long_text_or_a_picture_is_no_long_tag():
    parts = parts_of(sheet_with(f'<a b="{"c" * 100_000}">{"d" * MB}</a>'))
    assert answers_in(zipped({**parts, "xl/media/a.png": b"\x89PNG" * MB})) == VOCABULARY


TOO_MUCH = {
    "long attribute": (lambda: sheet_with(f'<a b="{"c" * 16 * MB}"/>'), "damaged"),
    "long comment": (lambda: sheet_with(f"<!--{'<a>' * MB}-->"), "damaged"),
    "long namespace": (lambda: sheet_with(f'<a xmlns="{"b" * 1000}"/>'), "damaged"),
    "many long attributes": (
        lambda: sheet_with(f'<a b="{"c" * 100_000}"/>' * 330),
        "too-many-cells",
    ),
    "file": (lambda: bytes(20 * MB + 1), "too-large"),
    "unpacked": (lambda: zipped({"content.xml": bytes(64 * MB + 1)}), "too-large-unpacked"),
    "separators": (lambda: b"," * 2 * MB + b"a", "too-many-cells"),
    "repeated rows": (lambda: repeated(10**9, 2), "too-many-rows"),
    "repeated columns": (lambda: repeated(1, 10**9), "too-many-cells"),
    "both repeated": (lambda: repeated(5000, 5000), "too-many-cells"),
    "entities": (lambda: zipped({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a/>'}), "damaged"),
    "nesting": (
        lambda: table(
            f"<table-row><table-cell>{'<p>' * 5000}{'</p>' * 5000}</table-cell></table-row>"
        ),
        "damaged",
    ),
    "bzip2": (lambda: zipped(parts_of(as_xlsx(VOCABULARY)), ZIP_BZIP2), "damaged"),
}


@pytest.mark.parametrize("kind", TOO_MUCH)
def test_too_much_is_refused(kind):
    make, code = TOO_MUCH[kind]
    assert problems_in(make()) == [(code, None)]


def test_empty_tags_use_up_the_budget_too(monkeypatch):
    monkeypatch.setattr(archive, "MAX_CELLS", 1000)
    assert problems_in(table("<table-row/>" * 1000)) == [("too-many-cells", None)]
