"""However a list is saved, it gives the same questions."""

import csv
import unicodedata

import pytest
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from tests.support.sheets import (
    HEADINGS,
    QUIZ,
    VOCABULARY,
    answers_in,
    as_csv,
    as_ods,
    as_xlsx,
    parts_of,
    questions_in,
    zipped,
)

CLEAN = [HEADINGS, *QUIZ]
every_format = pytest.mark.parametrize("save", [as_csv, as_xlsx, as_ods])


def changed(change):
    return [[change(cell) for cell in row] for row in CLEAN]


LAYOUTS = {
    "clean": CLEAN,
    "a title": [["Questions and answers, week 3"], ["Class:", "5b"], [], *CLEAN],
    "a title that is a heading": [["Questions"], *CLEAN],
    "empty rows": [[], [], HEADINGS, [""] * 5, *QUIZ[:2], [], *QUIZ[2:], [""] * 5, []],
    "empty columns": [["", "", row[0], "", *row[1:], ""] for row in CLEAN],
    "columns in another order": [[row[at] for at in (4, 1, 3, 0, 2)] for row in CLEAN],
    "other columns": [
        ["Question #", *HEADINGS[:2], "Topic", *HEADINGS[2:]],
        *([str(number), *row[:2], "dogs", *row[2:]] for number, row in enumerate(QUIZ)),
        ["5"],
    ],
    "headings repeated": [HEADINGS, *QUIZ[:2], HEADINGS, *QUIZ[2:]],
    "padded cells": changed(lambda cell: f" \u200b{cell}\xa0 "),
    "unbreakable spaces": changed(lambda cell: cell.replace(" ", "\xa0")),
    "accents apart": changed(lambda cell: unicodedata.normalize("NFD", cell)),
}


def test_a_clean_file_gives_each_row_its_answer_and_choices():
    assert answers_in(as_csv(CLEAN)) == [row[:2] for row in QUIZ]
    for question, row in zip(questions_in(as_csv(CLEAN)), QUIZ, strict=True):
        assert sorted(question["choices"]) == sorted(filter(None, row[1:]))


@pytest.mark.parametrize("rows", [CLEAN, VOCABULARY], ids=["headed", "plain"])
@pytest.mark.parametrize(
    "how",
    [
        {"separator": ";"},
        {"separator": "\t"},
        {"separator": "|"},
        {"encoding": "utf-8-sig"},
        {"encoding": "utf-16", "separator": "\t", "ending": "\r\n"},
        {"encoding": "utf-16-le"},
        {"encoding": "utf-16-be"},
        {"encoding": "cp1252", "separator": ";"},
        {"ending": "\r\n"},
        {"ending": "\r"},
        {"quoting": csv.QUOTE_ALL},
        {"quoting": csv.QUOTE_ALL, "separator": ";"},
    ],
    ids=str,
)
def test_text_files(rows, how):
    assert questions_in(as_csv(rows, **how)) == questions_in(as_csv(rows))


@pytest.mark.parametrize(
    ("line", "separator"),
    [("sep=;", ";"), ("SEP=,", ","), ('"sep=;"', ";"), ("sep=;;;;", ";"), ("\ufeffsep=^", "^")],
)
def test_a_sep_line(line, separator):
    content = f"{line}\r\n".encode() + as_csv(CLEAN, separator)
    assert questions_in(content) == questions_in(as_csv(CLEAN))


@pytest.mark.parametrize("end", [b"", b"\n\x1a", b"\n,,,," * 300_000], ids=["none", "z", "rows"])
def test_the_end_of_a_text_file(end):
    assert questions_in(as_csv(CLEAN).rstrip() + end) == questions_in(as_csv(CLEAN))


@every_format
@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(save, layout):
    assert questions_in(save(LAYOUTS[layout])) == questions_in(as_csv(CLEAN))


@pytest.mark.parametrize(
    "headings",
    [
        "QUESTION|ANSWER|WRONG 1|WRONG 2|WRONG 3",
        " Question: |Answer*|wrong_1|Wrong-2|Wrong #3",
        "Frage|Antwort|Falsch 1|Falsch 2|Falsch 3",
        "Fragen|Richtige Antwort|1. falsche Antwort|2. falsche Antwort|3. falsche Antwort",
        "Aufgabe|Lösung|falsch|falsch|falsch",
        "Frage|Antwort (richtig)|Antwort (falsch)|Antwort (falsch)|Antwort (falsch)",
        "Question text|Correct|Wrong 1 (optional)|Wrong 2 (optional)|Wrong 3 (optional)",
        "question|correct_answer|Incorrect answer A|Incorrect answer B|Incorrect answer C",
    ],
)
def test_headings(headings):
    assert questions_in(as_csv([headings.split("|"), *QUIZ])) == questions_in(as_csv(CLEAN))


@every_format
@pytest.mark.parametrize(
    "rows",
    [
        [["Week 3"], [], *VOCABULARY],
        [["question", "answer"], *VOCABULARY],
        [["Antwort", "Frage"], *(row[::-1] for row in VOCABULARY)],
        [["English", "Deutsch"], *VOCABULARY],
        [["Word", "Answer"], *VOCABULARY],
        [["Q", "A"], *VOCABULARY],
        [["Vocabulary", "Week 3"], [], ["English", "Deutsch"], *VOCABULARY],
        [["", left, "", right] for left, right in VOCABULARY],
        [[f"{number}.", *row] for number, row in enumerate(VOCABULARY, 1)],
    ],
    ids=[
        "title",
        "headings",
        "swapped",
        "languages",
        "half known",
        "initials",
        "wide title",
        "gaps",
        "numbered",
    ],
)
def test_plain_lists(save, rows):
    assert questions_in(save(rows)) == questions_in(as_csv(VOCABULARY))


@pytest.mark.parametrize("first", [["English", "Englisch"], ["question", "Frage"], ["right", "ja"]])
def test_vocabulary_that_looks_like_headings_is_kept(first):
    assert answers_in(as_csv([first, *VOCABULARY])) == [first, *VOCABULARY]


def test_a_later_row_that_could_be_headings_drops_no_question():
    opposites = [["up", "down"], ["front", "back"], ["big", "small"]]
    assert answers_in(as_csv(opposites)) == opposites


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ('"Sit!" means what?\tSitz\nStay\tBleib', ['"Sit!" means what?', "Sitz"]),
        ('A 5" nail\t12 cm\nA foot\t30 cm', ['A 5" nail', "12 cm"]),
        ('"a, b" , "c"\nd, e', ["a, b", "c"]),
        ("1,5 + 1,5;3\n1,5 + 2,5;4", ["1,5 + 1,5", "3"]),
        ("big, tall\tgroß\nwee, tiny\tklein", ["big, tall", "groß"]),
        ('Bond,="007"\nPi,3', ["Bond", "007"]),
    ],
)
def test_typed_and_pasted_cells(typed, first):
    assert answers_in(typed.encode())[0] == first


def with_sheet(rows, texts=""):
    """A workbook with this XML for its rows and its shared texts."""
    space = f'xmlns:x="{SHEET_MAIN_NS}" xmlns="{SHEET_MAIN_NS}"'
    parts = parts_of(as_xlsx([]))
    parts["xl/worksheets/sheet1.xml"] = (
        f"<worksheet {space}><sheetData>{rows}</sheetData></worksheet>"
    )
    parts["xl/sharedStrings.xml"] = f"<sst {space}>{texts}</sst>"
    shared = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{SHARED_STRINGS}"/></Types>'
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace(
        b"</Types>", shared.encode()
    )
    return zipped(parts)


def test_a_workbook_from_another_program_with_prefixes_and_no_addresses():
    def row(*texts):
        cells = "".join(
            f'<x:c t="inlineStr"><x:is><x:t>{text}</x:t></x:is></x:c>' for text in texts
        )
        return f"<x:row>{cells}</x:row>"

    content = with_sheet("".join(row(*texts) for texts in VOCABULARY))
    assert questions_in(content) == questions_in(as_csv(VOCABULARY))


def test_a_workbook_as_excel_writes_it_with_shared_texts_and_results_of_formulas():
    texts = [
        "<t>dog</t>",
        '<r><t>m</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>2</t></r>',
        '<t>猫</t><rPh sb="0" eb="1"><t>ネコ</t></rPh>',
    ]
    rows = """
        <row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" t="s"><v>1</v></c><c r="C1" s="0"/></row>
        <row r="2"><c r="A2" t="s"><v>2</v></c><c r="B2"><f>2+2</f><v>4</v></c></row>
        <row r="3"><c r="A3" t="str"><f>""</f><v></v></c></row>"""
    content = with_sheet(rows, "".join(f"<si>{text}</si>" for text in texts))
    assert answers_in(content) == [["dog", "m²"], ["猫", "4"]]


@pytest.mark.parametrize(
    "text",
    [
        "| Question | Answer |\n|---|:---:|\n| dog | Hund |\n| minus | - |\n",
        "English | Deutsch\n:--- | ---:\ndog | Hund\nminus | -\n",
        "```csv\nquestion,answer\ndog,Hund\nminus,-\n```\n",
        "```\ndog;Hund\nminus;-\n```",
    ],
)
def test_the_rules_and_fences_of_a_markdown_table_are_no_questions(text):
    assert answers_in(text.encode()) == [["dog", "Hund"], ["minus", "-"]]
