"""A workbook to fill in. Unlike a CSV file, it opens alike in every country's Excel."""

from functools import cache
from io import BytesIO

from playmat.questions.words import BY_LANGUAGE

MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_WIDTHS = {"A": 50, "B": 20, "C": 20, "D": 20, "E": 20}
_TEXT_FORMAT = "@"


@cache
def template(language: str) -> bytes:
    """Make the workbook. Its cells are formatted as text, so that 1/2 doesn't turn into a date."""
    from openpyxl import Workbook  # It is slow to import.
    from openpyxl.styles import Font

    texts = BY_LANGUAGE[language]
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = texts["reader.template.sheet"]
    for row in texts["reader.template.rows"].split("\n"):
        sheet.append(row.split("|"))
    for letter, width in _WIDTHS.items():
        column = sheet.column_dimensions[letter]
        column.width, column.number_format = width, _TEXT_FORMAT
        sheet[f"{letter}1"].font = Font(bold=True)
        for cell in sheet[letter]:
            cell.number_format = _TEXT_FORMAT
    file = BytesIO()
    book.save(file)
    return file.getvalue()
