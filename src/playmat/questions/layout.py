"""Decides which row of a sheet holds headings, and what each column holds."""

from collections import Counter
from dataclasses import dataclass, field

from playmat.core.wording import Message
from playmat.questions import guesses
from playmat.questions.headings import (
    HEADINGS_WITHIN,
    find_headings,
    is_under_title,
    list_roles,
    quiz_roles,
)
from playmat.questions.options import AnswerKey, Options, Role
from playmat.questions.problems import note, refusal
from playmat.questions.rows import Row, Sheet, column_name
from playmat.questions.words import plain_word

_MAX_COLUMN_NOTES = 10
_MAX_TITLE_ROWS = 4


@dataclass
class Layout:
    headings: Row | None
    rows: list[Row]  # Those under the headings.
    roles: dict[int, Role]
    notes: list[Message]
    is_clear: bool = True  # False if the roles are only a proposal.
    width: int | None = None  # A row with a cell beyond this has slipped.
    unknown: list[str] = field(default_factory=list)  # Names that fit no column.
    key: AnswerKey | None = None  # If the format says how the right choice is named.
    is_data: bool = False

    def columns(self, role: Role) -> list[int]:
        return sorted(column for column in self.roles if self.roles[column] == role)

    def heading(self, column: int) -> str:
        return self.headings.cells.get(column, "") if self.headings else ""

    def filled(self) -> list[int]:
        """Give the columns with anything under the headings."""
        return sorted({column for row in self.rows for column in row.cells})

    def note_column(self, code: str, column: int) -> None:
        first = next((row.cells[column] for row in self.rows if column in row.cells), "")
        text = (self.heading(column) or first).partition("\n")[0]
        self.notes.append(note(code, column=column_name(column), text=text))


def find_layout(sheet: Sheet, options: Options) -> Layout:
    if sheet.roles:
        layout = Layout(None, sheet.rows, dict(sheet.roles), [], key="text")
    elif sheet.is_data:
        layout = Layout(sheet.rows[0], sheet.rows[1:], quiz_roles(sheet.rows[0]), [], is_data=True)
    else:
        layout = _find_heading_row(sheet.rows, options)
    named: dict[int, Role] = {}
    for name, role in options.columns.items():
        if (column := _column(layout, name, role)) is None:
            layout.unknown.append(name)
        else:
            named[column] = role
    single = {"question", "answer"} & set(named.values())
    layout.roles = {at: role for at, role in layout.roles.items() if role not in single} | named
    if not sheet.roles:
        _fill_in(layout, is_named=len(single) == 2)
    if len(layout.columns("question")) != 1 or len(layout.columns("answer")) != 1:
        layout.is_clear = False

    unused = [at for at in layout.filled() if layout.roles.get(at, "unused") in ("unused", "kind")]
    for column in unused[:_MAX_COLUMN_NOTES]:
        layout.note_column("other-column", column)
    if unused[_MAX_COLUMN_NOTES:]:
        layout.notes.append(note("more-columns", count=len(unused) - _MAX_COLUMN_NOTES))
    return layout


def _find_heading_row(rows: list[Row], options: Options) -> Layout:
    at = _row_with(rows, list(options.columns)) if options.heading is not False else None
    if at is None:
        at = find_headings(rows)
    if at is not None and options.heading is not False:
        roles = quiz_roles(rows[at]) if find_headings([rows[at]]) == 0 else {}
        return _split(rows, at, roles, is_heading=True, is_sure=True)

    wide = (at for at, row in enumerate(rows) if len(row.cells) > 1)
    start = next(wide, None) if at is None else at
    if start is None:
        raise refusal("one-column")
    for at in range(start, min(start + _MAX_TITLE_ROWS, len(rows))):
        listed = list_roles(rows[at], rows[at + 1 : at + 2]) if is_under_title(rows, at) else None
        if listed is not None:
            if options.heading is False:
                return _split(rows, at, {}, is_heading=False, is_sure=True)
            return _split(rows, at, listed, is_heading=True, is_sure=bool(options.heading))
    is_heading = options.heading
    if is_heading is None:  # The first row is a heading if only the rows below follow a pattern.
        is_heading = not guesses.quiz(rows[start:]) and bool(guesses.quiz(rows[start + 1 :]))
    # A lone answer above a list is no title: it has lost its question.
    while not is_heading and start and rows[start - 1].cells.keys() == {max(rows[start].cells)}:
        start -= 1
    return _split(rows, start, {}, is_heading, is_sure=options.heading is not None)


def _row_with(rows: list[Row], names: list[str]) -> int | None:
    """Find the row of headings by the names that somebody has given for columns."""
    words = {plain_word(name) for name in names if len(name.removeprefix("$")) > 2}
    for at, row in enumerate(rows[:HEADINGS_WITHIN] if words else []):
        if len(row.cells) > 1 and words <= set(map(plain_word, row.cells.values())):
            return at
    return None


def _split(
    rows: list[Row], at: int, roles: dict[int, Role], is_heading: bool, is_sure: bool
) -> Layout:
    notes = [note("title", rows[at - 1].number)] if at else []
    if not is_sure:
        notes.append(note("heading-row" if is_heading else "first-row", rows[at].number))
    return Layout(rows[at] if is_heading else None, rows[at + is_heading :], roles, notes)


def _column(layout: Layout, name: str, role: Role) -> int | None:
    columns = sorted({*layout.filled(), *(layout.headings.cells if layout.headings else ())})
    lettered = [at for at in columns if column_name(at) == name.removeprefix("$").upper()]
    # A heading goes before a letter, unless the letter names the column that we would take too.
    if lettered and (name.startswith("$") or layout.roles.get(lettered[0]) == role):
        return lettered[0]
    word = plain_word(name)
    headed = [at for at in columns if word and plain_word(layout.heading(at)) == word]
    return next(iter(headed + lettered), None)


def _fill_in(layout: Layout, is_named: bool) -> None:
    """Give roles to the columns that neither a heading nor a person has explained."""
    if not layout.roles:
        layout.roles = guesses.quiz(layout.rows) or _plain_list(layout)
        return
    if layout.headings and layout.headings.width and not is_named:
        layout.width = layout.headings.width
    _continue_headings(layout)
    spare = [column for column in layout.filled() if column not in layout.roles]
    if not layout.columns("answer"):
        layout.roles |= dict.fromkeys(guesses.truth_columns(layout.rows, spare), "answer")
    elif not layout.columns("wrong") and not layout.columns("choice"):
        headings = {column: layout.heading(column) for column in spare}
        choices, is_sure = guesses.choice_columns(
            layout.rows, layout.columns("answer")[0], headings
        )
        for column in choices:
            layout.roles[column] = "choice"
            layout.note_column("taken-as-choice", column)
        layout.is_clear = is_sure


def _continue_headings(layout: Layout) -> None:
    """Give a column with no heading its neighbour's role, since a merged heading stands once."""
    counts = Counter(column for row in layout.rows for column in row.cells)
    for column in sorted(counts) if layout.headings else ():
        before = layout.roles.get(column - 1)
        if column in layout.roles or layout.heading(column) or before is None:
            continue
        is_usual = 2 * counts[column] > len(layout.rows)
        is_beyond = layout.width is not None and column >= layout.width
        if before in ("wrong", "choice") and (is_usual or not is_beyond):
            layout.roles[column] = before
            layout.width = None if is_beyond else layout.width
        elif before == "answer" and is_usual and not is_beyond:
            is_choice = guesses.holds_answers(layout.rows, column - 1, list(counts))
            layout.roles[column] = "choice" if is_choice else "wrong"
        else:
            continue
        layout.note_column(f"taken-as-{layout.roles[column]}", column)


def _plain_list(layout: Layout) -> dict[int, Role]:
    """Take the left column as asked, and the right as the answer. More than two leave it open."""
    columns = guesses.text_columns(layout.rows)
    if len(columns) < 2:
        raise refusal("one-column" if columns else "empty")
    wide = [row for row in layout.rows if row.cells.keys() & set(columns[2:])]
    narrow = [row for row in layout.rows if row.width and row.width <= columns[1] + 1]
    # In a text file, a few wide rows have a comma too many, and are worth naming.
    if wide and len(narrow) > len(wide):
        layout.width = columns[2]
    elif wide:
        layout.is_clear = False
    return {columns[0]: "question", columns[1]: "answer"}
