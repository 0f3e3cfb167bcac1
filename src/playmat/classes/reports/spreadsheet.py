"""The report as a workbook. Whatever people wrote is stored as text, so it can't be a formula."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from io import BytesIO

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from playmat.classes.reports.report import Report
from playmat.core.appearance import legible
from playmat.core.pictures import with_picture
from playmat.core.wording import say

# By column, from 0. Most of the pupils' sheet is empty, so only what is filled is named.
Row = Mapping[int, str | int]

_MARKS = {True: "✓", False: "✗"}


def spreadsheet(report: Report, language: str) -> bytes:
    words = {
        sheet: say(f"spreadsheet.{sheet}", language).split("|")
        for sheet in ("pupils", "questions", "answers")
    }
    book = Workbook()
    book.remove(book.worksheets[0])
    texts = [with_picture(one.text, one.picture, language) for one in report.questions]
    pupils = list(_pupils(report))
    if report.lost_tables:
        pupils += [{}, {0: say("spreadsheet.lost", language), 1: report.lost_tables}]
    _add_sheet(book, (*words["pupils"], *texts), pupils, [26, 11, 11, *[16] * len(texts)])
    _add_sheet(book, words["questions"], _questions(report, texts), [50, 26, 13, 13, 13, 13, 50])
    _add_sheet(book, words["answers"], _answers(report, texts), [26, 50, 9, 26, 26, 9])
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def _pupils(report: Report) -> Iterator[Row]:
    for pupil in report.pupils:
        row: dict[int, str | int] = {0: pupil.name, 1: pupil.asked, 2: pupil.right}
        for cell in pupil.answers:
            row[3 + cell.question] = " ".join(_MARKS[one.right] for one in cell.tries)
        yield row


def _questions(report: Report, texts: Sequence[str]) -> Iterator[Row]:
    for text, row in zip(texts, report.questions, strict=True):
        wrong = "; ".join(f"{one.given} ({one.count})" for one in row.wrong if one.given)
        counts = (row.pupils, row.pupils_missed, row.retried, row.learned)
        yield _row(text, row.answer, *counts, wrong)


def _answers(report: Report, texts: Sequence[str]) -> Iterator[Row]:
    for pupil in report.pupils:
        for cell in pupil.answers:
            text, answer = texts[cell.question], report.questions[cell.question].answer
            for number, one in enumerate(cell.tries, start=1):
                yield _row(pupil.name, text, number, one.given, answer, int(one.right))


def _row(*values: str | int) -> Row:
    return dict(enumerate(values))


def _add_sheet(
    book: Workbook, words: Sequence[str], rows: Iterable[Row], widths: Sequence[int]
) -> None:
    """Add a sheet. The first of the words is its title, and the others are its headings."""
    sheet = book.create_sheet(words[0])
    for number, row in enumerate([_row(*words[1:]), *rows], start=1):
        for column, value in row.items():
            cell = sheet.cell(number, column + 1)
            if isinstance(value, int):
                cell.value = value
                continue
            cell.value = legible(value)
            cell.data_type = "s"
            # This keeps it text even when the teacher edits the cell.
            cell.quotePrefix = True
    for cell in sheet[1]:
        cell.font, cell.alignment = Font(bold=True), Alignment(wrap_text=True, vertical="top")
    for column, width in enumerate(widths, start=1):
        sheet.column_dimensions[get_column_letter(column)].width = width
    sheet.freeze_panes = "B2"
    sheet.print_title_rows = "1:1"
