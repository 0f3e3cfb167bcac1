"""Checks each row of a sheet, and keeps those that make a question."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from playmat.core.quiz import MAX_CHOICES, MAX_QUESTIONS
from playmat.questions.answer_keys import find_key, right_places, split_choices
from playmat.questions.headings import in_named_order
from playmat.questions.layout import Layout
from playmat.questions.limits import MAX_CELL
from playmat.questions.options import AnswerKey, Role
from playmat.questions.problems import NOTES, Message, message, refusal
from playmat.questions.rows import NOT_CALCULATED, Row, column_name
from playmat.questions.words import OPPOSITES

MAX_WRONG = MAX_CHOICES - 1
_NOT_EASY = ("", "0", "-", "no", "nein", "false", "falsch")
# A sheet with more columns of choices than this can't be played anyway.
_MOST_COLUMNS = 32


@dataclass(frozen=True)
class Entry:
    row: int
    text: str
    answer: str
    wrong: tuple[str, ...]
    easy: bool


class RowReader:
    """Reads the rows of a layout. `messages` gathers their problems, and why some were left out."""

    def __init__(self, layout: Layout, key: AnswerKey | None) -> None:
        self.messages: list[Message] = []
        self._layout = layout
        [self._question], [self._answer] = layout.columns("question"), layout.columns("answer")
        self._rows = self._rows_with_questions()
        self._choices = self._cells("choice", "|\n;,/")
        self._wrong = self._cells("wrong", "|")
        self.key = (key or self._find_key()) if layout.columns("choice") else None

    def _rows_with_questions(self) -> list[Row]:
        layout = self._layout
        used = {self._question, self._answer, *layout.columns("wrong"), *layout.columns("choice")}
        rows, unused = [], []
        for at, row in enumerate(layout.rows):
            question = row.cells.get(self._question, "")
            if row.fault in NOTES:
                self.messages.append(message(str(row.fault), row.number, limit=MAX_CHOICES))
            elif layout.headings and row.cells == layout.headings.cells:
                # Lists that were joined, or laid out for printing, repeat their headings.
                self.messages.append(message("heading-row", row.number))
            elif at == 0 and layout.columns("kind") and question.endswith("(required)"):
                # Quizizz explains each column under its heading.
                self.messages.append(message("instructions", row.number))
            elif used.isdisjoint(row.cells) and layout.headings:
                unused.append(row.number)
            else:
                rows.append(row)
        if unused:
            self.messages.append(message("unused-rows", count=len(unused), first=unused[0]))
        if len(rows) > MAX_QUESTIONS:
            raise refusal("too-many-questions", count=len(rows), limit=MAX_QUESTIONS)
        return rows

    def _cells(self, role: Role, marks: str) -> list[list[str]]:
        columns = in_named_order(
            {at: self._layout.heading(at) for at in self._layout.columns(role)}
        )
        # A heading such as "wrong 1" promises one choice to a cell.
        is_one_cell = len(columns) == 1 and not self._layout.heading(columns[0])[-1:].isdigit()
        if is_one_cell and self._layout.headings:
            return split_choices([row.cells.get(columns[0], "") for row in self._rows], marks)
        return [[row.cells.get(at, "") for at in columns[:_MOST_COLUMNS]] for row in self._rows]

    def _find_key(self) -> AnswerKey | None:
        answers = [row.cells.get(self._answer, "") for row in self._rows]
        marked = [
            pair for pair in zip(answers, self._choices, strict=True) if pair[0] and any(pair[1])
        ]
        headings = self._layout.headings.cells.values() if self._layout.headings else ()
        return find_key(marked, self._layout.heading(self._answer), " ".join(headings))

    def entries(self) -> list[Entry]:
        if self._layout.columns("choice") and not self.key:
            raise refusal("unclear-key", column=column_name(self._answer))
        entries = []
        for row, choices, wrong in zip(self._rows, self._choices, self._wrong, strict=True):
            entry = self._broken(row) or self._entry(row, choices, wrong)
            if isinstance(entry, Message):
                self.messages.append(entry)
            elif problems := [*self._bad_cells(row, entry), *_bad_question(entry)]:
                self.messages += problems
            else:
                entries.append(entry)
        return _with_opposites(entries)

    def _broken(self, row: Row) -> Message | None:
        """Its cells may have slipped into the wrong columns, so there is no more to say."""
        if row.fault:
            return message(row.fault, row.number)
        width = self._layout.width
        return message("extra-cells", row.number) if width and max(row.cells) >= width else None

    def _entry(self, row: Row, choices: list[str], wrong: list[str]) -> Entry | Message:
        answer = row.cells.get(self._answer, "")
        kind = " ".join(row.cells.get(at, "") for at in self._layout.columns("kind")).strip()
        if kind and not answer and self._question in row.cells and "choice" not in kind.lower():
            return message("other-kind", row.number, text=kind)
        # A row without choices may give its answer in full, but a lone letter or digit is none.
        is_pointer = self.key != "text" and len(answer) == 1
        if self.key and self.key != "separate" and answer and (any(choices) or is_pointer):
            places = right_places(self.key, answer, choices)
            if len(places) > 1:
                return message("several-answers", row.number)
            if not places and answer != NOT_CALCULATED:
                return message("no-such-choice", row.number, text=answer)
            if places:
                answer, choices = (
                    choices[places[0]],
                    choices[: places[0]] + choices[places[0] + 1 :],
                )
        if answer and len(list(filter(None, choices))) > MAX_WRONG:
            return message("many-choices", row.number, limit=MAX_CHOICES)
        easy = any(
            row.cells.get(at, "").lower() not in _NOT_EASY for at in self._layout.columns("easy")
        )
        others = tuple(filter(None, [*wrong, *(choices if answer else ())]))
        return Entry(row.number, row.cells.get(self._question, ""), answer, others, easy)

    def _bad_cells(self, row: Row, entry: Entry) -> Iterator[Message]:
        for text in dict.fromkeys([entry.text, entry.answer, *entry.wrong[:MAX_WRONG]]):
            if text == NOT_CALCULATED or len(text) > MAX_CELL:
                at = next((at for at, cell in row.cells.items() if text in cell), self._answer)
                code = "not-calculated" if text == NOT_CALCULATED else "too-long"
                yield message(code, row.number, column=column_name(at), limit=MAX_CELL)


def _bad_question(entry: Entry) -> Iterator[Message]:
    if not entry.text:
        yield message("no-question", entry.row)
    if not entry.answer:
        yield message("no-answer", entry.row)
    if len(entry.wrong) > MAX_WRONG:
        yield message("too-many-choices", entry.row, limit=MAX_WRONG)
    # Spacing doesn't tell two choices apart. Case does, as a spelling test needs.
    choices = (entry.answer, *entry.wrong[:MAX_WRONG])
    for choice, count in Counter(" ".join(choice.split()) for choice in choices).items():
        if count > 1 and choice != NOT_CALCULATED:
            yield message("choice-twice", entry.row, text=choice)


def _with_opposites(entries: list[Entry]) -> list[Entry]:
    """In a list of statements, the wrong choice is the opposite, even if all of them are true."""
    answers = {entry.answer.lower(): entry.answer for entry in entries if not entry.wrong}
    if not answers.keys() <= OPPOSITES.keys():
        return entries

    def opposite(answer: str) -> str:
        word = OPPOSITES[answer.lower()]
        if word == "wahr" and "richtig" in answers:
            word = "richtig"
        return word.upper() if answer.isupper() else word.title() if answer.istitle() else word

    return [replace(entry, wrong=entry.wrong or (opposite(entry.answer),)) for entry in entries]
