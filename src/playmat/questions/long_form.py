"""Folds a sheet with one row for each choice into one row for each question."""

from playmat.questions.headings import meaning_of
from playmat.questions.layout import Layout
from playmat.questions.limits import MAX_COLUMNS
from playmat.questions.rows import Row, Sheet, question_row, question_sheet
from playmat.questions.words import FALSE, TRUE

_RIGHT = TRUE | {"1", "x", "*", "✓", "✔", "100", "correct"}
_WRONG = FALSE | {"0", "", "-", "✗", "wrong", "incorrect"}


def folded(layout: Layout) -> tuple[Sheet, int] | None:
    """Give the folded sheet and the column that marks its right choices, if there is one."""
    asked, texts = layout.columns("question"), layout.columns("choice") or layout.columns("answer")
    if len(asked) != 1 or len(texts) != 1 or layout.columns("wrong"):
        return None
    groups = _groups(layout.rows, asked[0])
    for column in layout.filled()[:MAX_COLUMNS]:
        is_free = column != texts[0] and layout.roles.get(column) in (None, "answer", "unused")
        if is_free and _marks_choices(groups, column, layout.heading(column)):
            rows = (_fold(group, asked[0], texts[0], column) for group in groups)
            return question_sheet(rows), column
    return None


def _groups(rows: list[Row], question: int) -> list[list[Row]]:
    """Gather each question's rows. Its text stands in each of them, or only in the first."""
    groups: list[list[Row]] = []
    for row in rows:
        text = row.cells.get(question)
        if groups and text in (None, groups[-1][0].cells.get(question)):
            groups[-1].append(row)
        else:
            groups.append([row])
    return groups


def _marks_choices(groups: list[list[Row]], column: int, heading: str) -> bool:
    marks = [{row.cells.get(column, "").lower() for row in group} for group in groups]
    every_mark = set[str]().union(*marks)
    if not every_mark <= _RIGHT | _WRONG:
        return False
    # A "no" under "Correct" is never the right answer, however the rows are ordered.
    if meaning_of(heading) == "right" and every_mark & FALSE:
        return True
    return 2 * sum(bool(one & _RIGHT and one & _WRONG) for one in marks) > len(groups)


def _fold(group: list[Row], question: int, choice: int, mark: int) -> Row:
    choices = [row.cells.get(choice, "") for row in group]
    right = [
        row.cells.get(choice, "") for row in group if row.cells.get(mark, "").lower() in _RIGHT
    ]
    fault = next((row.fault for row in group if row.fault), None)
    return question_row(group[0].number, group[0].cells.get(question, ""), choices, right, fault)
