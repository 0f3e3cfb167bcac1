"""What a workbook holds beside its cells never stops it from being read."""

import re
from datetime import date

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.chart import BarChart
from openpyxl.comments import Comment
from openpyxl.utils.datetime import CALENDAR_MAC_1904
from openpyxl.xml.constants import PKG_REL_NS, REL_NS, SHEET_DRAWING_NS, SHEET_MAIN_NS

from tests.support.sheets import (
    VOCABULARY,
    answers_in,
    as_xlsx,
    left_out_of,
    ods,
    parts_of,
    problems_in,
    saved,
    workbook,
    zipped,
)

STYLES, BOOK, SHEET = "xl/styles.xml", "xl/workbook.xml", "xl/worksheets/sheet1.xml"
ANSWERS = [*VOCABULARY, ["half", "50%"], ["area", "m²"], ["day", "2020-03-04"]]


def quiz():
    area = CellRichText("m", TextBlock(InlineFont(vertAlign="superscript"), "2"))
    rows = [*VOCABULARY, ["half", 0.5], ["area", area], ["day", date(2020, 3, 4)]]
    book = workbook(Quiz=[["question", "answer"], *rows])
    book.active["B8"].number_format = "0%"
    return book


FLAWS = {
    "empty fill": (STYLES, "<fill>.*?</fill>", "<fill/>"),
    "unknown font family": (STYLES, 'family val="2"', 'family val="34"'),
    "short colour": (STYLES, 'theme="1"', 'rgb="0"'),
    "own attribute of a style": (STYLES, "<xf ", '<xf xxid="0" '),
    "style without a name": (STYLES, 'cellStyle name="Normal"', "cellStyle"),
    "colour of a run": (SHEET, "<rPr>", '<rPr><color rgb="0"/>'),
    "own attribute of a view": (SHEET, "<sheetView ", '<sheetView synchVertical="1" '),
    "empty margin": (SHEET, 'left="0.75"', 'left=""'),
    "wrong size": (SHEET, 'dimension ref="A1:B10"', 'dimension ref="A1"'),
    "all merged": (
        SHEET,
        "</sheetData>",
        '</sheetData><mergeCells><mergeCell ref="C1:XFD1048576"/></mergeCells>',
    ),
    "lost print titles": (
        BOOK,
        "<definedNames ?/>",
        '<definedNames><definedName name="_xlnm.Print_Titles" localSheetId="0">#N/A</definedName>'
        "</definedNames>",
    ),
    "own attribute of the book": (BOOK, r"<workbookPr\b", '<workbookPr own="1"'),
    "unescaped author": ("docProps/core.xml", ">openpyxl<", ">Tom & Ann<"),
}


@pytest.mark.parametrize("flaw", FLAWS)
def test_a_flaw_outside_the_cells_changes_nothing(flaw):
    name, sound, flawed = FLAWS[flaw]
    parts = parts_of(saved(quiz()))
    parts[name], changes = re.subn(sound, flawed, parts[name].decode())
    assert changes
    assert answers_in(zipped(parts)) == ANSWERS


def test_strict_open_xml():
    book = quiz()
    book.iso_dates = True
    parts = {
        name: content.decode()
        .replace(SHEET_MAIN_NS, "http://purl.oclc.org/ooxml/spreadsheetml/main")
        .replace(REL_NS, "http://purl.oclc.org/ooxml/officeDocument/relationships")
        for name, content in parts_of(saved(book)).items()
    }
    assert answers_in(zipped(parts)) == ANSWERS


def test_days_that_count_from_1904():
    book = quiz()
    book.epoch = CALENDAR_MAC_1904
    assert answers_in(saved(book)) == ANSWERS


def test_a_chart_a_comment_and_a_link():
    book = quiz()
    book.create_chartsheet().add_chart(BarChart())
    book.active["A2"].comment = Comment("Ask this one first.", "Ann")
    book.active["A3"].hyperlink = "https://example.org/cat"
    assert answers_in(saved(book)) == ANSWERS


def test_a_damaged_sheet_is_not_passed_over():
    parts = parts_of(saved(workbook(First=VOCABULARY, Second=VOCABULARY)))
    parts[SHEET] = parts[SHEET][:-20]
    assert problems_in(zipped(parts)) == [("damaged", None)]


def test_hidden_rows_are_left_out_and_named():
    book = workbook(Quiz=VOCABULARY)
    book.active.row_dimensions[2].hidden = True
    rows = [
        f'<table:table-row table:visibility="{"filter" if text == "cat" else "visible"}">'
        + "".join(
            f"<table:table-cell><text:p>{cell}</text:p></table:table-cell>"
            for cell in (text, answer)
        )
        + "</table:table-row>"
        for text, answer in VOCABULARY
    ]
    for content in (saved(book), ods(f"<table:table>{''.join(rows)}</table:table>")):
        assert answers_in(content) == [VOCABULARY[0], *VOCABULARY[2:]]
        assert left_out_of(content) == [("hidden", 2)]


def test_a_row_with_a_picture_on_it_is_left_out_and_named():
    parts = parts_of(as_xlsx(VOCABULARY))
    sheet = "xl/worksheets/sheet1.xml"
    drawing = f'<drawing xmlns:r="{REL_NS}" r:id="one"/></worksheet>'
    parts[sheet] = parts[sheet].replace(b"</worksheet>", drawing.encode())
    parts["xl/worksheets/_rels/sheet1.xml.rels"] = (
        f'<Relationships xmlns="{PKG_REL_NS}"><Relationship Id="one" Type="{REL_NS}/drawing" '
        'Target="../drawings/drawing1.xml"/></Relationships>'
    )
    anchors = [
        f"<anchor><from><row>{row}</row></from><{kind}/></anchor>"
        for row, kind in ((0, "sp"), (2, "pic"))
    ]
    parts["xl/drawings/drawing1.xml"] = (
        f'<wsDr xmlns="{SHEET_DRAWING_NS}">{"".join(anchors)}</wsDr>'
    )
    assert left_out_of(zipped(parts)) == [("media", 3)]
