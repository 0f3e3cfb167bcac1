"""Recognises columns by what they hold, where no heading tells."""

from collections import defaultdict

from playmat.core.quiz import MAX_CHOICES
from playmat.questions.answer_keys import Marked, fitting_keys, right_places
from playmat.questions.limits import MAX_COLUMNS
from playmat.questions.options import Role
from playmat.questions.rows import Row
from playmat.questions.words import FALSE, TRUE, plain_word

_TRUTHS = TRUE | FALSE


def text_columns(rows: list[Row]) -> list[int]:
    """Give the filled columns, without one at the left that only counts the rows."""
    columns = sorted({column for row in rows for column in row.cells})
    return columns[1:] if len(columns) > 2 and _counts_rows(rows, columns[0]) else columns


def _counts_rows(rows: list[Row], column: int) -> bool:
    """Say whether the column holds 1, 2, 3 and so on, perhaps under a heading."""
    numbers = [row.cells[column].rstrip(".)") for row in rows if column in row.cells]
    if numbers[0] != "1":
        del numbers[0]
    return len(numbers) > 1 and numbers == [str(count + 1) for count in range(len(numbers))]


def truth_columns(rows: list[Row], columns: list[int]) -> list[int]:
    """Give those of the columns that hold true or false in every row."""
    return [
        column
        for column in columns[:MAX_COLUMNS]
        if all(row.cells.get(column, "").lower() in _TRUTHS for row in rows)
    ]


def quiz(rows: list[Row]) -> dict[int, Role]:
    """Recognise statements that are true or false, or choices with the answer before or after."""
    columns = text_columns(rows)
    if len(rows) < 2 or not 2 <= len(columns) <= MAX_COLUMNS:
        return {}
    question, *others = columns
    if truth_columns(rows, others[:1]):
        return {question: "question", others[0]: "answer"}
    for answer in (others[0], others[-1]):
        choices = [column for column in others if column != answer]
        marked = _marked(rows, answer, choices)
        # Two words and a letter could as well be vocabulary with a level.
        by_text = len(choices) > 1 and all(right_places("text", *row) for row in marked)
        by_letter = len(choices) > 2 and all(right_places("letter", *row) for row in marked)
        if by_text or by_letter:
            return {question: "question", answer: "answer", **dict.fromkeys(choices, "choice")}
    return {}


def holds_answers(rows: list[Row], answer: int, columns: list[int]) -> bool:
    """Say whether the answer column names a column to its right, by its text or letter."""
    after = sorted(column for column in columns if column > answer)[:MAX_COLUMNS]
    return bool({"text", "letter"} & set(fitting_keys(_marked(rows, answer, after))))


def choice_columns(rows: list[Row], answer: int, spare: dict[int, str]) -> tuple[list[int], bool]:
    """Find choices under headings that we don't know, and say whether that is certain."""
    series = defaultdict(list)  # Such as "R1" and "R2".
    for column, heading in spare.items():
        if word := plain_word(heading):
            series[word[:-1]].append(column)
    longest: list[int] = max(series.values(), key=len, default=[])
    is_series = len(longest) > 1
    columns = (longest if is_series else list(spare))[:MAX_COLUMNS]
    marked = _marked(rows, answer, columns)
    keys = fitting_keys(marked) if len(columns) > 1 else []
    if not keys or is_series:
        return columns if keys else [], True
    # Small numbers may be real answers, and a further column may be a comment.
    places = {str(right_places(keys[0], *row)) for row in marked}
    if keys[0] in ("position", "index"):
        return (columns, False) if len(columns) > 2 and "[]" not in places else ([], True)
    return columns, len(columns) <= MAX_CHOICES and len(places) > 1


def _marked(rows: list[Row], answer: int, choices: list[int]) -> list[Marked]:
    return [(row.cells.get(answer, ""), [row.cells.get(at, "") for at in choices]) for row in rows]
