"""From the bytes of a spreadsheet to Top Dog's questions."""

from dataclasses import dataclass
from math import ceil

import msgspec

from playmat.core.questions import MIN_CHOICES
from playmat.questions.choices import SheetQuestion, make_questions
from playmat.questions.entries import read_entries
from playmat.questions.formats import read_sheets
from playmat.questions.layout import find_headings, find_layout
from playmat.questions.limits import MAX_QUESTIONS, MAX_QUESTIONS_BYTES, MAX_ROWS
from playmat.questions.locales import LOCALES
from playmat.questions.problems import BadSheet, Remark, refusal
from playmat.questions.rows import Sheet


@dataclass(frozen=True)
class Reading:
    """There are questions or problems, never both."""

    questions: list[SheetQuestion]
    problems: list[Remark]
    notes: list[Remark]
    sheet: str  # The one that was read.
    sheets: list[str]  # All that could be.


def read_questions(
    content: bytes, language: str = "en", sheet: str | None = None, skip_first_row: bool = False
) -> Reading:
    """`language` is the one in which Excel showed numbers and dates.

    `skip_first_row` is for a plain list with headings that we don't know.
    """
    names: list[str] = []
    name = ""
    try:
        sheets = [each for each in read_sheets(content, LOCALES[language]) if each.rows]
        names = [each.name for each in sheets]
        chosen = _choose(sheets, sheet)
        name = chosen.name
        questions, notes = _questions(chosen, skip_first_row)
        problems = []
    except BadSheet as error:
        questions, notes, problems = [], [], list(error.problems)
    if name and len(names) > 1 and sheet is None:
        notes.insert(0, Remark("other-sheets", None, {"text": name}))
    return Reading(questions, problems, notes, name, names)


def _choose(sheets: list[Sheet], name: str | None) -> Sheet:
    """The named one, or else the first with headings, or else the first with two columns."""
    if name is not None:
        sheets = [sheet for sheet in sheets if sheet.name == name]
    if not sheets:
        raise refusal("empty") if name is None else refusal("no-such-sheet", text=name)
    return max(sheets, key=_promise)


def _promise(sheet: Sheet) -> int:
    if find_headings(sheet.rows) is not None:
        return 2
    pairs = sum(len(row.cells) == 2 for row in sheet.rows)
    return 1 if pairs > max(1, len(sheet.rows) // 2) else 0


def _questions(sheet: Sheet, skip_first_row: bool) -> tuple[list[SheetQuestion], list[Remark]]:
    if len(sheet.rows) > MAX_ROWS:
        raise refusal("too-many-questions", limit=MAX_QUESTIONS)
    layout = find_layout(sheet.rows, skip_first_row)
    entries, problems = read_entries(layout)
    questions = make_questions(entries)
    # Mending the other rows may well bring answers to borrow.
    problems = problems or [
        Remark("nothing-to-borrow", question.row)
        for question in questions
        if len(question.choices) < MIN_CHOICES
    ]
    size = len(msgspec.json.encode([question.data() for question in questions]))
    if size > MAX_QUESTIONS_BYTES:
        sizes = {"size": ceil(size / 1024), "limit": MAX_QUESTIONS_BYTES // 1024}
        problems.append(Remark("too-much-text", None, sizes))
    if problems:
        raise BadSheet(*problems)
    if not questions:
        raise refusal("empty")
    return questions, layout.notes
