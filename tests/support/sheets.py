"""Saves rows of cells in the ways that people do."""

import csv
from io import BytesIO, StringIO
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

from playmat.questions.options import Options
from playmat.questions.reader import read_questions

HEADINGS = ["question", "answer", "wrong 1", "wrong 2", "wrong 3"]
QUIZ = [
    ["Wie heißt Omas Hund, der Dackel?", "Bärbel", "Bello", "Café", "Rex; der Zweite"],
    ['Who says "sit"?', "The owner", "The cat", "", ""],
    ["What does 3 × 4 € make?", "12 €", "7 €", "34 €", ""],
    ["Line one\nline two", "None", "NaN", "null", "007"],
]
VOCABULARY = [
    ["dog", "Hund"],
    ["cat", "Katze"],
    ["big, tall", "groß"],
    ["bird", "Vogel"],
    ["door", "Tür"],
    ["tree", "Baum"],
]


def as_csv(rows, separator=",", encoding="utf-8", ending="\n", **dialect):
    text = StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n", **dialect).writerows(rows)
    return text.getvalue().replace("\n", ending).encode(encoding)


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    return book


def saved(book):
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def as_xlsx(rows):
    return saved(workbook(Quiz=rows))


def as_ods(rows):
    table = Table(name="Quiz")
    for row in rows:
        table.addElement(table_row := TableRow())
        for text in row:
            table_row.addElement(cell := TableCell())
            for line in text.splitlines():
                cell.addElement(P(text=line))
    document = OpenDocumentSpreadsheet()
    document.spreadsheet.addElement(table)
    return saved(document)


def zipped(parts, method=ZIP_DEFLATED):
    file = BytesIO()
    with ZipFile(file, "w", method) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def parts_of(content):
    with ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def ods(tables, styles=""):
    """An ODS file from the XML of its tables."""
    spaces = " ".join(f'xmlns:{name}="urn:{name}"' for name in ("office", "style", "table", "text"))
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return zipped({"content.xml": f"<document {spaces}>{styles}{body}</document>"})


def read(content, **options):
    reading = read_questions(
        content.encode() if isinstance(content, str) else content, Options(**options)
    )
    # Each message must have a text, and a value for each of its gaps.
    assert all(map(str, [*reading.problems, *reading.left_out, *reading.notes]))
    return reading


def notes_on(content, **options):
    return [(each.code, each.row) for each in read(content, **options).notes]


def left_out_of(content, **options):
    return [(each.code, each.row) for each in read(content, **options).left_out]


def rows_in(content, **options):
    """Each question's text, its right choice, and the wrong ones that it brought along, sorted."""
    reading = read(content, **options)
    assert reading.problems == []
    rows = []
    for each in reading.questions:
        wrong = list(each.choices)
        rows.append([each.text, wrong.pop(each.answer), *([] if each.borrowed else sorted(wrong))])
    return rows


def questions_in(content, **options):
    reading = read(content, **options)
    assert reading.problems == []
    return [question.data() for question in reading.questions]


def answers_in(content, **options):
    """Each question's text, with its right choice."""
    questions = questions_in(content, **options)
    return [[each["text"], each["choices"][each["answer"]]] for each in questions]


def problems_in(content, **options):
    return [(each.code, each.row) for each in read(content, **options).problems]
