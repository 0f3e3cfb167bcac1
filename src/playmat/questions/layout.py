"""Finds where a sheet keeps its questions, answers and wrong choices."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from playmat.questions.headings import (
    HEADINGS_WITHIN,
    columns_by_role,
    heads_a_list,
    is_heading_row,
)
from playmat.questions.problems import BadSheet, Remark, refusal
from playmat.questions.rows import Row, column_name

_MAX_COLUMN_NOTES = 10
_MAX_WIDE_TITLE = 3


@dataclass(frozen=True)
class Layout:
    question: int
    answer: int
    wrong: list[int]
    rows: list[Row]  # Those under the headings.
    width: int | None  # Of a text file's headings.
    notes: list[Remark]


def find_headings(rows: list[Row]) -> int | None:
    """Their index among the rows."""
    return next((at for at, row in enumerate(rows[:HEADINGS_WITHIN]) if is_heading_row(row)), None)


def find_layout(rows: list[Row], skip_first_row: bool) -> Layout:
    at = find_headings(rows)
    return _plain_list(rows, skip_first_row) if at is None else _under_headings(rows, at)


def _under_headings(rows: list[Row], at: int) -> Layout:
    headings = rows[at]
    columns = columns_by_role(headings)
    if problems := _unclear_headings(headings, columns):
        raise BadSheet(*problems)
    question, answer, wrong = columns["question"][0], columns["answer"][0], columns["wrong"]
    others = sorted(headings.cells.keys() - {question, answer, *wrong})
    notes = _title_note(rows[:at]) + [
        Remark("other-column", None, {"column": column_name(other), "text": headings.cells[other]})
        for other in others[:_MAX_COLUMN_NOTES]
    ]
    # Lists that were joined, or laid out for printing, repeat their headings.
    below = [row for row in rows[at + 1 :] if row.cells != headings.cells]
    return Layout(question, answer, wrong, below, headings.width, notes)


def _unclear_headings(headings: Row, columns: dict[str, list[int]]) -> list[Remark]:
    problems = []
    for first, *others in (columns["question"], columns["answer"]):
        if others:
            places = {"column": column_name(first), "other": column_name(others[0])}
            values = {**places, "text": headings.cells[first]}
            problems.append(Remark("heading-twice", headings.number, values))
    if columns["choice"] and not columns["wrong"]:
        text = headings.cells[columns["choice"][0]]
        problems.append(Remark("unclear-choices", headings.number, {"text": text}))
    return problems


def _plain_list(rows: list[Row], skip_first_row: bool) -> Layout:
    """Two columns, such as vocabulary: the question on the left, and the answer on the right."""
    start = next((at for at, row in enumerate(rows) if len(row.cells) > 1), None)
    if start is None:
        raise refusal("one-column")
    start += _rows_of_wide_title(rows[start:])
    title, rows = rows[:start], rows[start:]
    headed = _heads_a_list(rows[0])
    if not headed:
        _check_for_half_the_headings(rows[0])
    question, answer = _two_columns(rows)
    # A lone answer above the list is no title: it has lost its question.
    while not headed and title and title[-1].cells.keys() == {answer}:
        rows.insert(0, title.pop())

    notes = _title_note(title)
    if headed or skip_first_row:
        rows = rows[1:]
    else:
        notes.append(Remark("first-row", rows[0].number))
    return Layout(question, answer, [], rows, None, notes)


def _heads_a_list(row: Row) -> bool:
    return len(row.cells) > 1 and heads_a_list(*list(row.cells.values())[-2:])


def _rows_of_wide_title(rows: list[Row]) -> int:
    """A title in several cells looks like a question, unless a gap and headings follow it."""
    if _heads_a_list(rows[0]):
        return 0
    for count, (above, row) in enumerate(pairwise(rows[: _MAX_WIDE_TITLE + 1]), start=1):
        if row.number > above.number + 1 and _heads_a_list(row):
            return count
    return 0


def _check_for_half_the_headings(row: Row) -> None:
    columns = columns_by_role(row)
    for found, missing in (("question", "answer"), ("answer", "question")):
        # "question, Frage" is a row of vocabulary, and so is "richtig, right".
        named = [column for column in columns[found] if column not in columns["right"]]
        if len(named) == 1 and len(columns[found]) == 1:
            raise refusal(f"no-{missing}-column", row.number)


def _two_columns(rows: list[Row]) -> list[int]:
    filled = Counter(column for row in rows for column in row.cells)
    columns = sorted(filled)
    if len(columns) == 3 and _counts_rows(rows, columns[0]):
        return columns[1:]
    if len(columns) == 2:
        return columns
    usual = {column for column, _ in filled.most_common(2)}
    odd = [row for row in rows if row.cells.keys() - usual]
    # A few odd rows are worth naming. If most are wide, the headings are what is missing.
    named = odd if 2 * len(odd) < len(rows) else odd[:1]
    raise BadSheet(*(Remark("no-headings", row.number) for row in named))


def _counts_rows(rows: list[Row], column: int) -> bool:
    """Whether the column holds 1, 2, 3 and so on, perhaps under a heading."""
    numbers = [row.cells[column].rstrip(".)") for row in rows if column in row.cells]
    if numbers[0] != "1":
        del numbers[0]
    return len(numbers) > 1 and numbers == [str(count + 1) for count in range(len(numbers))]


def _title_note(title: list[Row]) -> list[Remark]:
    return [Remark("title", title[-1].number)] if title else []
