"""Every problem is listed at once, with the row that the spreadsheet shows."""

from random import Random

import pytest

from tests.support.sheets import (
    HEADINGS,
    QUIZ,
    VOCABULARY,
    answers_in,
    as_csv,
    as_ods,
    as_xlsx,
    parts_of,
    problems_in,
    read,
    saved,
    workbook,
    zipped,
)

FAULTY = [
    ["Week 3"],
    [],
    [*HEADINGS, "wrong 4"],
    ["Two lines\nin one row", "a", "b"],
    ["No answer", "", "b"],
    [],
    ["", "a", "b"],
    ["Twice", "a  b", "c", "a b"],
    ["Long", "a" * 301, "b" * 300],
    ["Many", "a", "b", "c", "d", "e"],
    ["", "", "b", "b"],
    ["Spelling", "Essen", "essen"],
]


@pytest.mark.parametrize(
    "save", [as_csv, as_xlsx, as_ods, lambda rows: b"sep=;\n" + as_csv(rows, ";")]
)
def test_every_problem_comes_with_its_row(save):
    assert problems_in(save(FAULTY)) == [
        ("no-answer", 5),
        ("no-question", 7),
        ("choice-twice", 8),
        ("too-long", 9),
        ("too-many-choices", 10),
        ("no-question", 11),
        ("no-answer", 11),
        ("choice-twice", 11),
    ]


@pytest.mark.parametrize(
    ("text", "problems"),
    [
        ("", [("empty", None)]),
        ("question,answer\n,\n", [("empty", None)]),
        ("dog\ncat", [("one-column", None)]),
        ("big,tall;groß\nwee,tiny;klein", [("unclear-separator", None)]),
        ("dog - Hund; Köter\ncat - Katze; Mieze", [("unclear-separator", None)]),
        ("Title\nDog?,big,bold\nCat?,shy,sly", [("unclear-columns", None)]),
        ("a,b\nc,d\nbig, tall,groß\ne,f", [("extra-cells", 3)]),
        ("question,wrong 1\nDog?,no", [("unclear-columns", None)]),
        ("question,answer,Antwort\nDog?,yes,ja", [("unclear-columns", None)]),
        ("question,Answer 1,Answer 2\nDog?,yes,ja", [("unclear-columns", None)]),
        ('question,answer\n"Dog?,yes\nCat?,\n', [("open-quote", 2), ("no-answer", 3)]),
        ("question,answer\nBig, or tall?,yes\nCat?,no", [("extra-cells", 2)]),
        (",Hund\ncat,Katze\nbird,\nox,Ochse", [("no-question", 1), ("no-answer", 3)]),
        ("dog,Hund\nhound,hund", [("nothing-to-borrow", 1), ("nothing-to-borrow", 2)]),
    ],
)
def test_an_unclear_file_is_refused_for_its_cause(text, problems):
    assert problems_in(text.encode()) == problems


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"%PDF-1.7\n1 0 obj, 2", "unknown-kind"),
        (b"\x89PNG\r\n\x1a\n" + bytes(40), "unknown-kind"),
        (b"<html><table><tr><td>a, b", "unknown-kind"),
        (b'{"name": "a", "sizes": [1, 2]}', "unknown-kind"),
        (zipped({"Index/Document.iwa": "Numbers"}), "unknown-kind"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(40), "old-excel"),
        (zipped({"content.xml": "?", "META-INF/manifest.xml": "<encryption-data/>"}), "locked"),
        (as_xlsx(QUIZ)[:-200], "damaged"),
        (zipped({"content.xml": "<table><table-row>"}), "damaged"),
    ],
    ids=["pdf", "png", "html", "json", "numbers", "xls", "password", "cut off", "bad xml"],
)
def test_other_files_are_named_for_what_they_are(content, code):
    assert problems_in(content) == [(code, None)]


@pytest.mark.parametrize("save", [as_xlsx, as_ods])
def test_a_damaged_workbook_gives_questions_or_problems_and_never_an_exception(save):
    random = Random(1)
    parts = parts_of(save([HEADINGS, *QUIZ]))
    parts.pop("docProps/core.xml", None)  # It holds the time, which would move the damage about.
    whole = zipped(parts)

    def damaged(content):
        at = random.randrange(len(content))
        return content[:at] + bytes([random.choice(b'09-x"<\xff\0')]) + content[at + 1 :]

    for _ in range(100):
        name = random.choice(list(parts))
        for content in (damaged(whole), zipped({**parts, name: damaged(parts[name])})):
            reading = read(content)
            assert bool(reading.questions) != bool(reading.problems)


def sentences_on(content, **options):
    return [str(note) for note in read(content, **options).notes]


def test_what_was_left_out_is_told():
    rows = [["Week 3"], ["question", "answer", "wrnog"], *([*row, "no"] for row in VOCABULARY)]
    assert sentences_on(as_csv(rows)) == [
        "Row 1: This was taken for a title, and left out with all above it.",
        "Column C, “wrnog”, was left out.",
    ]


def test_unknown_headings_of_a_list_are_pointed_out_and_can_be_skipped():
    content = as_csv([["Animal", "Tiername"], *VOCABULARY])
    assert sentences_on(content) == [
        "Row 1: This was read as a question, since it doesn't look like headings."
    ]
    assert answers_in(content, heading=True) == VOCABULARY


def test_the_first_sheet_with_questions_is_read_and_another_can_be_named():
    book = workbook(
        Old=[HEADINGS], Cover=[["Hello"]], Empty=[], Words=VOCABULARY, Quiz=[HEADINGS, *QUIZ]
    )
    book["Old"].sheet_state = "hidden"
    book.active = 1
    content = saved(book)
    assert read(content).sheets == ["Cover", "Words", "Quiz"]
    assert sentences_on(content) == ["Only the sheet “Quiz” was read."]
    assert answers_in(content, sheet="Words") == VOCABULARY
    assert problems_in(content, sheet="Old") == [("no-such-sheet", None)]
