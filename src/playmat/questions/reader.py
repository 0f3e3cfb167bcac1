"""From the bytes of a file to its questions, with all that a person needs to check the reading."""

from dataclasses import dataclass, field
from math import ceil

import msgspec

from playmat.core.quiz import MAX_QUESTIONS, MIN_CHOICES
from playmat.core.wording import Message
from playmat.questions.choices import Question, make_questions
from playmat.questions.entries import RowReader
from playmat.questions.files.kinds import read_sheets
from playmat.questions.headings import find_headings, language_of
from playmat.questions.layout import Layout, find_layout
from playmat.questions.limits import MAX_QUESTIONS_BYTES, MAX_ROWS
from playmat.questions.long_form import folded
from playmat.questions.options import AnswerKey, Options, Role
from playmat.questions.problems import BadQuestions, note, problem, refusal
from playmat.questions.rows import NOT_CALCULATED, Sheet, column_name

_GRID_ROWS = 4
_GRID_COLUMNS = 26
_GRID_CELL = 60


@dataclass(frozen=True)
class Column:
    letter: str
    role: Role
    cells: list[str]  # One for each of the grid's rows.


@dataclass(frozen=True)
class Grid:
    """The first rows under any title, and how each column was read."""

    rows: list[int]
    columns: list[Column]
    heading: bool | None  # Whether the first row holds headings. None if the format has none.


@dataclass
class Reading:
    """There are questions or problems, never both."""

    questions: list[Question] = field(default_factory=list)
    problems: list[Message] = field(default_factory=list)
    left_out: list[Message] = field(default_factory=list)  # Questions that won't be asked.
    notes: list[Message] = field(default_factory=list)
    sheet: str = ""  # The one that was read.
    sheets: list[str] = field(default_factory=list)  # All that could be.
    grid: Grid | None = None
    key: AnswerKey | None = None
    code_page: str | None = None  # Of a text file that is not Unicode.
    languages: dict[str, str] = field(default_factory=dict)  # Of "text" and "choices", if headed.


def read_questions(content: bytes, options: Options) -> Reading:
    reading = Reading()
    try:
        _read(content, options, reading)
    except BadQuestions as error:
        reading.problems = list(error.problems)
    return reading


def _read(content: bytes, options: Options, reading: Reading) -> None:
    """Fill in the reading step by step, so that a refusal comes with all that is known by then."""
    sheets, encoding = read_sheets(content, options)
    if encoding and not encoding.startswith(("ascii", "utf")):
        reading.code_page = encoding
        if not options.encoding:
            reading.notes.append(note("code-page", text=encoding))
    sheets = [sheet for sheet in sheets if sheet.rows]
    reading.sheets = [sheet.name for sheet in sheets]
    sheet = _choose(sheets, options.sheet)
    reading.sheet = sheet.name
    if len(sheets) > 1 and options.sheet is None:
        reading.notes.append(note("other-sheets", text=sheet.name))
    if len(sheet.rows) > MAX_ROWS:
        raise refusal("too-many-rows", limit=MAX_ROWS, questions=MAX_QUESTIONS)

    layout = find_layout(sheet, options)
    reading.grid = _grid(layout, can_have_headings=not (sheet.roles or sheet.is_data))
    if layout.unknown:
        raise refusal("no-such-column", text=layout.unknown[0])
    if long_form := folded(layout):
        reading.notes.append(note("row-for-each-choice", column=column_name(long_form[1])))
        layout = find_layout(long_form[0], Options())
    if not layout.is_clear:
        raise refusal("unclear-columns")
    reading.notes += layout.notes
    asked, answered = layout.columns("question")[0], layout.columns("answer")[0]
    for side, column in (("text", asked), ("choices", answered)):
        if language := language_of(layout.heading(column)):
            reading.languages[side] = language

    rows = RowReader(layout, options.key)
    reading.key = None if layout.key else rows.key
    questions = make_questions(rows.entries(), options.voices)
    reading.notes += rows.notes
    reading.left_out = sorted(rows.left_out, key=lambda message: message.row or 0)
    # Mending the rows may well bring answers to borrow, so their problems come first.
    problems = rows.problems or _unplayable(questions)
    if problems:
        raise BadQuestions(*problems)
    reading.questions = questions


def _choose(sheets: list[Sheet], name: str | None) -> Sheet:
    """Take the named one, or else the first with headings, or else the first with two columns."""
    if name is not None:
        sheets = [sheet for sheet in sheets if sheet.name == name]
    if not sheets:
        raise refusal("empty") if name is None else refusal("no-such-sheet", text=name)
    return max(sheets, key=_likeness_to_a_quiz) if len(sheets) > 1 else sheets[0]


def _likeness_to_a_quiz(sheet: Sheet) -> int:
    if find_headings(sheet.rows) is not None:
        return 2
    pairs = sum(len(row.cells) == 2 for row in sheet.rows)
    return 1 if pairs > max(1, len(sheet.rows) // 2) else 0


def _grid(layout: Layout, can_have_headings: bool) -> Grid:
    rows = ([layout.headings] if layout.headings else []) + layout.rows[:_GRID_ROWS]
    columns = [
        Column(
            column_name(at),
            layout.roles.get(at, "unused"),
            [row.cells.get(at, "").replace(NOT_CALCULATED, "")[:_GRID_CELL] for row in rows],
        )
        for at in layout.filled()[:_GRID_COLUMNS]
    ]
    heading = bool(layout.headings) if can_have_headings else None
    return Grid([row.number for row in rows], columns, heading)


def _unplayable(questions: list[Question]) -> list[Message]:
    if not questions:
        return [problem("empty")]
    size = len(msgspec.json.encode([question.data() for question in questions]))
    if size > MAX_QUESTIONS_BYTES:
        return [problem("too-much-text", size=ceil(size / 1024), limit=MAX_QUESTIONS_BYTES // 1024)]
    lone = [question for question in questions if len(question.choices) < MIN_CHOICES]
    return [problem("nothing-to-borrow", question.row) for question in lone]
