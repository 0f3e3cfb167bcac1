"""What the reader has to say about a file. Each message has a code, so it can be translated."""

from dataclasses import dataclass, field

from playmat.core.errors import PlaymatError, quoted
from playmat.core.state import Json

# These stop the file from being played.
PROBLEMS = {
    "empty": "There are no questions in this file.",
    "unknown-kind": "This is not a spreadsheet or a list. Save it as XLSX, ODS or CSV.",
    "old-excel": (
        "This is an old Excel file, or it has a password. Save it as XLSX, with no password."
    ),
    "locked": "This file has a password. Save it without one.",
    "damaged": "This file is damaged or cut off. Save it again, or copy its cells into a new one.",
    "too-large": "The file is too large. The limit is {limit} MB.",
    "too-large-unpacked": "The file is too large when unpacked. The limit is {limit} MB.",
    "too-many-cells": "This file has too many cells. Copy just the questions into a new one.",
    "too-many-rows": (
        "There are too many rows. The limit is {limit} filled rows, with {questions} questions."
    ),
    "too-many-questions": "There are {count} questions. The limit is {limit} questions.",
    "too-much-text": (
        "The questions take {size} KB, and the limit is {limit} KB. Use fewer or shorter ones."
    ),
    "no-such-sheet": "There is no sheet {text} with anything on it.",
    "no-such-column": "There is no column {text}.",
    "unclear-separator": "Either '{one}' or '{other}' could divide the columns. Say which.",
    "unclear-columns": "It is not clear which column to ask, and which holds the answer.",
    "unclear-key": "It is not clear how column {column} names the right choice.",
    "one-column": (
        "There is only one column. Put each answer beside its question, in a second column "
        "or after a semicolon."
    ),
    "open-quote": "a quotation mark opens a cell and is never closed.",
    "extra-cells": (
        "there are more cells than columns. "
        "Put a cell that holds a comma or a semicolon in quotation marks."
    ),
    "bad-braces": "a question needs one pair of braces, and an empty line after it.",
    "no-question": "there is no question.",
    "no-answer": "there is no answer.",
    "no-such-choice": "the answer {text} is none of the choices.",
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
# These tell what was left out, or decided where a person might have meant something else.
NOTES = {
    "other-sheets": "Only the sheet {text} was read.",
    "code-page": "The file is not Unicode, and was read as {text}. Check its accents.",
    "title": "left out as a title, with all above it.",
    "first-row": "read as a question, since it doesn't look like headings.",
    "heading-row": "left out as headings.",
    "other-column": "Column {column}, {text}, was left out.",
    "more-columns": "Further columns that were left out: {count}.",
    "taken-as-wrong": "Column {column}, {text}, was read as wrong choices.",
    "taken-as-choice": "Column {column}, {text}, was read as choices.",
    "unused-rows": "Rows left out, since they hold no question: {count}. The first is row {first}.",
    "instructions": "left out as a comment or an instruction.",
    "several-answers": "left out, since it has several right answers.",
    "many-choices": "left out, since it has more than {limit} choices.",
    "other-kind": "left out, since a question of the kind {text} can't be played.",
    "no-fixed-answer": "left out, since it has no single right answer to choose.",
    "matching": "left out, since it asks to match pairs.",
    "media": "left out, since it needs a picture or a sound.",
}


@dataclass(frozen=True)
class Message:
    code: str
    row: int | None = None
    values: Json = field(default_factory=dict)

    def __str__(self) -> str:
        values = {**self.values, "text": quoted(self.values.get("text"))}
        sentence = (PROBLEMS.get(self.code) or NOTES[self.code]).format_map(values)
        return f"Row {self.row}: {sentence}" if self.row else sentence


def message(code: str, row: int | None = None, **values: str | int) -> Message:
    return Message(code, row, values)


class BadQuestions(PlaymatError, ValueError):
    """The file can't be played. `problems` lists every reason."""

    def __init__(self, *problems: Message) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(code: str, **values: str | int) -> BadQuestions:
    return BadQuestions(Message(code, None, values))
