from io import BytesIO

import openpyxl
import pytest

from playmat.questions.locales import LOCALES
from playmat.questions.template import template
from tests.support.sheets import answers_in


@pytest.mark.parametrize(
    ("language", "answers"), [("en", ["56", "Mercury", "No"]), ("de", ["56", "Merkur", "Nein"])]
)
def test_the_template_can_be_played_as_it_is(language, answers):
    assert [answer for _, answer in answers_in(template(language))] == answers


@pytest.mark.parametrize("language", LOCALES)
def test_another_program_finds_only_text_in_the_template(language):
    sheet = openpyxl.load_workbook(BytesIO(template(language))).active
    cells = [cell for row in sheet.iter_rows() for cell in row if cell.value]
    assert {(cell.data_type, cell.number_format) for cell in cells} == {("s", "@")}
    assert sheet.column_dimensions["B"].number_format == "@"
