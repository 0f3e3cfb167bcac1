"""Checks each row of a sheet, and keeps those that make a question."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from playmat.core.questions import MAX_CHOICES
from playmat.questions.layout import Layout
from playmat.questions.limits import MAX_CELL, MAX_QUESTIONS
from playmat.questions.problems import Remark, refusal
from playmat.questions.rows import NOT_CALCULATED, Row, column_name

MAX_WRONG = MAX_CHOICES - 1


@dataclass(frozen=True)
class Entry:
    row: int
    text: str
    answer: str
    wrong: tuple[str, ...]


def read_entries(layout: Layout) -> tuple[list[Entry], list[Remark]]:
    """The good rows, and every problem of the others."""
    order = {
        column: at for at, column in enumerate([layout.question, layout.answer, *layout.wrong])
    }
    rows = [row for row in layout.rows if any(column in order for column in row.cells)]
    if len(rows) > MAX_QUESTIONS:
        raise refusal("too-many-questions", limit=MAX_QUESTIONS)
    entries = []
    problems: list[Remark] = []
    for row in rows:
        used = sorted((column for column in row.cells if column in order), key=order.__getitem__)
        entry = Entry(
            row.number,
            row.cells.get(layout.question, ""),
            row.cells.get(layout.answer, ""),
            tuple(row.cells[column] for column in used if order[column] > 1),
        )
        found = list(_broken_row(row, layout))
        found = found or [*_bad_cells(row, used[: MAX_CHOICES + 1]), *_bad_question(entry)]
        problems += found
        if not found:
            entries.append(entry)
    return entries, problems


def _broken_row(row: Row, layout: Layout) -> Iterator[Remark]:
    """Its cells may have slipped into the wrong columns, so there is no more to say about it."""
    if row.open_quote:
        yield Remark("open-quote", row.number)
    elif layout.width is not None and max(row.cells) >= layout.width:
        yield Remark("extra-cells", row.number)


def _bad_cells(row: Row, columns: list[int]) -> Iterator[Remark]:
    for column in columns:
        if row.cells[column] == NOT_CALCULATED:
            yield Remark("not-calculated", row.number, {"column": column_name(column)})
        elif len(row.cells[column]) > MAX_CELL:
            yield Remark("too-long", row.number, {"column": column_name(column), "limit": MAX_CELL})


def _bad_question(entry: Entry) -> Iterator[Remark]:
    if not entry.text:
        yield Remark("no-question", entry.row)
    if not entry.answer:
        yield Remark("no-answer", entry.row)
    if len(entry.wrong) > MAX_WRONG:
        yield Remark("too-many-choices", entry.row, {"limit": MAX_WRONG})
    # Spacing doesn't tell two choices apart. Case does, as a spelling test needs.
    choices = (entry.answer, *entry.wrong[:MAX_WRONG])
    for choice, count in Counter(" ".join(choice.split()) for choice in choices).items():
        if count > 1 and choice != NOT_CALCULATED:
            yield Remark("choice-twice", entry.row, {"text": choice})
