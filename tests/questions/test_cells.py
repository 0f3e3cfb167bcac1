"""A cell reads as the person saw it."""

from datetime import date, datetime, time, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from playmat.questions.files.date_formats import show_date
from playmat.questions.files.number_formats import show_number
from playmat.questions.locales import LOCALES
from tests.support.sheets import answers_in, ods, problems_in, saved, workbook

DAY = date(2026, 3, 1)
ENGLISH = [
    (4.0, "General", "4"),
    (0.1 + 0.2, "General", "0.3"),
    (-2.5, "General", "-2.5"),
    (0.00001, "General", "0.00001"),
    (123456789012345, "General", "123456789012345"),
    (4, "@", "4"),
    (7, "000", "007"),
    (0, "0", "0"),
    (4, "0.0", "4.0"),
    (2.675, "0.00", "2.68"),
    (-0.001, "0.00", "0.00"),
    (0.5, "#.##", ".5"),
    (1234567.5, "#,##0.00", "1,234,567.50"),
    (2500000, '0.0,,"M"', "2.5M"),
    (5551234, "000\\-0000", "555-1234"),
    (0.25, "0%", "25%"),
    (0.075, "0.0%", "7.5%"),
    (25, '0"%"', "25%"),
    (2.5, '"$"#,##0.00', "$2.50"),
    (-3, "0_);[Red](0)", "(3)"),
    (0, '0;-0;"none"', "none"),
    (1, '[=1]0" day";0" days"', "1 day"),
    (12, 'General" km"', "12 km"),
    (3, '0 "m"', "3 m"),
    (0.75, "# ?/?", "3/4"),
    (1.5, "# ?/?", "1 1/2"),
    (1.5, "?/?", "3/2"),
    (0.5, "# ?/8", "4/8"),
    (2, "# ??/??", "2"),
    (12345, "0.00E+00", "1.23E+04"),
    (0.00099999, "0.0E+00", "1.0E-03"),
    (DAY, "mm-dd-yy", "2026-03-01"),  # How openpyxl names the computer's own short date.
    (DAY, "dd/mm/yyyy", "01/03/2026"),
    (DAY, "m/d/yy;@", "3/1/26"),
    (DAY, "d-mmm", "1-Mar"),
    (DAY, "[$-407]d\\.\\ mmmm\\ yyyy", "1. März 2026"),
    (DAY, "[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy", "Sunday, 1 March 2026"),
    (date(1900, 1, 1), "yyyy-mm-dd", "1900-01-01"),
    (datetime(2026, 3, 1, 14, 5), "yyyy-mm-dd hh:mm", "2026-03-01 14:05"),
    (time(14, 30), "h:mm AM/PM", "2:30 PM"),
    (time(0, 1, 9, 580000), "m:ss.00", "1:09.58"),
    (timedelta(hours=36, minutes=5), "[h]:mm", "36:05"),
    (True, "General", "TRUE"),
    ("None", "General", "None"),
    ("#N/A", "General", "#N/A"),
    ("007", "0.00", "007"),
    ("a_x000D_\nb", "General", "a\nb"),
    (CellRichText("10", TextBlock(InlineFont(vertAlign="superscript"), "2")), "General", "10²"),
]
GERMAN = [
    (2.5, "General", "2,5"),
    (1234.5, "#,##0.00\\ [$€-407]", "1.234,50 €"),
    (3, '_-* #,##0.00\\ "€"_-;\\-* #,##0.00\\ "€"_-;_-* "-"??\\ "€"_-;_-@_-', "3,00 €"),
    (DAY, "mm-dd-yy", "01.03.2026"),
    (DAY, "mmm yyyy", "Mär 2026"),
    (False, "General", "FALSCH"),
]


def shown_in_xlsx(cases, language="en", **settings):
    book = workbook(Quiz=[["question", "answer", "wrong"]])
    for number, (value, code, _) in enumerate(cases, 2):
        book.active.append(["?", value, "no"])
        book.active.cell(number, 2).number_format = code
    for name, setting in settings.items():
        setattr(book, name, setting)
    return [answer for _, answer in answers_in(saved(book), language=language)]


@pytest.mark.parametrize(("language", "cases"), [("en", ENGLISH), ("de", GERMAN)])
def test_xlsx_cells_are_shown_through_their_formats(language, cases):
    assert shown_in_xlsx(cases, language) == [shown for _, _, shown in cases]


@pytest.mark.parametrize("settings", [{"epoch": CALENDAR_MAC_1904}, {"iso_dates": True}])
def test_dates_that_are_counted_or_stored_another_way(settings):
    cases = [(DAY, "d.m.yyyy", ""), (time(9, 5), "h:mm", "")]
    assert shown_in_xlsx(cases, **settings) == ["1.3.2026", "9:05"]


def test_raised_digits_stay_beside_merged_cells():
    square = CellRichText("m", TextBlock(InlineFont(vertAlign="superscript"), "2"))
    book = workbook(Quiz=[["Units"], ["area", square], ["time", "s"]])
    book.active.merge_cells("A1:B1")
    assert answers_in(saved(book))[0] == ["area", "m²"]


def test_a_formula_that_was_never_calculated_is_named():
    book = workbook(Quiz=[["question", "answer", "wrong"], ["1 + 1?", "=1+1", "3"]])
    assert problems_in(saved(book)) == [("not-calculated", 2)]


@given(
    st.floats(),
    st.lists(st.sampled_from([*'0#?.,%/;"\\_*@ -8[]ymdhs', "E+", "[h]", "[>1]", "AM/PM"])),
)
def test_no_format_code_breaks_the_reader(number, tokens):
    assert isinstance(show_number(number, "".join(tokens), LOCALES["en"]), str)
    assert isinstance(show_date(DAY, "".join(tokens), LOCALES["en"]), str)


def as_libreoffice(*rows, styles=""):
    """As LibreOffice writes it, with empty rows and columns to the very end."""
    rest = '<table:table-cell table:number-columns-repeated="16380"/>'
    body = "".join(f"<table:table-row>{cells}{rest}</table:table-row>" for cells in rows)
    body += f'<table:table-row table:number-rows-repeated="1048000">{rest}</table:table-row>'
    return ods(f"<table:table>{body}</table:table>", styles)


def cell(content, attributes=""):
    return f"<table:table-cell {attributes}>{content}</table:table-cell>"


def text(words):
    return cell(f"<text:p>{words}</text:p>")


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        (cell("<text:p>007</text:p>", 'office:value-type="float" office:value="7"'), "007"),
        (
            cell("<text:p>25 %</text:p>", 'office:value-type="percentage" office:value=".25"'),
            "25 %",
        ),
        (cell("", 'office:value-type="percentage" office:value="0.07"'), "7%"),
        (cell("", 'office:value-type="float" office:value="4.0"'), "4"),
        (cell("", 'office:value-type="date" office:date-value="2026-03-01"'), "2026-03-01"),
        (cell("", 'office:date-value="2026-03-01T00:00:00"'), "2026-03-01"),
        (cell("", 'office:value-type="time" office:time-value="PT14H30M00S"'), "14:30:00"),
        (cell("", 'office:value-type="boolean" office:boolean-value="true"'), "TRUE"),
        (text('a<text:s text:c="2"/><text:span>b</text:span><text:line-break/>c'), "a  b\nc"),
        (text('m<text:span text:style-name="T1">2</text:span>'), "m²"),
        (
            cell("<office:annotation><text:p>Hard!</text:p></office:annotation><text:p>a</text:p>"),
            "a",
        ),
    ],
)
def test_ods_cells(written, shown):
    raised = '<style:style style:name="T1"><style:text-properties style:text-position="33% 58%"/>'
    content = as_libreoffice(
        text("?") + written,
        text("!") + text("other"),
        text("#") + text("third"),
        styles=f"{raised}</style:style>",
    )
    assert answers_in(content)[0] == ["?", shown]


def test_ods_joins_equal_neighbours_into_one_cell():
    twice = cell("<text:p>Hand</text:p>", 'table:number-columns-repeated="2"')
    assert answers_in(as_libreoffice(twice, text("dog") + text("Hund"))) == [
        ["Hand", "Hand"],
        ["dog", "Hund"],
    ]
