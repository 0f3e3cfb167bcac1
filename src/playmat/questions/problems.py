"""What the reader has to say about a file. Each remark has a code, so it can be translated."""

from dataclasses import dataclass, field

from playmat.core.errors import PlaymatError, quoted
from playmat.core.state import Json

# These stop the file from being played.
PROBLEMS = {
    "empty": "There are no questions in this file.",
    "not-a-sheet": "This is not a spreadsheet. Save it as XLSX, ODS or CSV.",
    "old-excel": (
        "This is an old Excel file, or it has a password. Save it as XLSX, with no password."
    ),
    "locked": "This file has a password. Save it without one.",
    "damaged": "This file is damaged or cut off. Save it again, or copy its cells into a new one.",
    "too-large": "The file is too large. The limit is {limit} MB.",
    "too-large-unpacked": "The file is too large when unpacked. The limit is {limit} MB.",
    "too-many-cells": (
        "This file has too many cells. Copy just the questions, up to {limit}, into a new one."
    ),
    "too-many-questions": "There are too many rows. The limit is {limit} questions.",
    "too-much-text": (
        "The questions take {size} KB, and the limit is {limit} KB. Use fewer or shorter ones."
    ),
    "no-such-sheet": "There is no sheet {text} with anything on it.",
    "unclear-separator": (
        "Either commas or semicolons could divide the columns. "
        "Add a first row with the headings 'question' and 'answer', divided in the same way."
    ),
    "one-column": (
        "There is only one column. Put each answer beside its question, in a second column "
        "or after a semicolon."
    ),
    "no-headings": (
        "there are more than two columns, and no headings to tell them apart. "
        "Add a first row with 'question', 'answer', 'wrong 1', 'wrong 2' and 'wrong 3'."
    ),
    "no-question-column": "no column has the heading 'question'.",
    "no-answer-column": "no column has the heading 'answer'.",
    "heading-twice": "columns {column} and {other} are both headed like {text}. Rename one.",
    "unclear-choices": (
        "the heading {text} doesn't say whether that choice is right or wrong. "
        "Put the right one under 'answer', and the others under 'wrong 1' to 'wrong 3'."
    ),
    "open-quote": "a quotation mark opens a cell and is never closed.",
    "extra-cells": (
        "there are more cells than headings. "
        "Put a cell that holds a comma or a semicolon in quotation marks."
    ),
    "no-question": "there is no question.",
    "no-answer": "there is no answer.",
    "choice-twice": "the choice {text} is given twice.",
    "too-many-choices": "there are more than {limit} wrong choices.",
    "too-long": "the cell in column {column} is too long. The limit is {limit} characters.",
    "not-calculated": (
        "the formula in column {column} has no result yet. "
        "Open the file in a spreadsheet program, and save it again."
    ),
    "nothing-to-borrow": (
        "there is no wrong choice, and no other answer to borrow. Add one, or add more questions."
    ),
}
# These tell what the reader decided, where a person might have meant something else.
NOTES = {
    "other-sheets": "Only the sheet {text} was read.",
    "title": "left out as a title, with all above it.",
    "first-row": "read as a question, since it doesn't look like headings.",
    "other-column": "Column {column}, {text}, was left out.",
}


@dataclass(frozen=True)
class Remark:
    code: str
    row: int | None = None
    values: Json = field(default_factory=dict)

    def __str__(self) -> str:
        values = {**self.values, "text": quoted(self.values.get("text"))}
        sentence = (PROBLEMS.get(self.code) or NOTES[self.code]).format_map(values)
        return f"Row {self.row}: {sentence}" if self.row else sentence


class BadSheet(PlaymatError, ValueError):
    """The spreadsheet can't be played. `problems` lists every reason."""

    def __init__(self, *problems: Remark) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(code: str, row: int | None = None, **values: str | int) -> BadSheet:
    return BadSheet(Remark(code, row, values))
