"""Checks each row of a sheet, and keeps those that make a question."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from playmat.core.quiz import MAX_CHOICES, MAX_QUESTIONS
from playmat.core.wording import Message
from playmat.questions.answer_keys import (
    find_key,
    right_places,
    split_choices,
    without_letter,
    without_letters,
)
from playmat.questions.headings import in_named_order
from playmat.questions.layout import Layout
from playmat.questions.limits import MAX_CELL, MAX_COLUMNS
from playmat.questions.options import AnswerKey, Role
from playmat.questions.problems import LEFT_OUT, left_out, note, problem, refusal
from playmat.questions.rows import NOT_CALCULATED, Row, column_name
from playmat.questions.words import FALSE, any_of

MAX_WRONG = MAX_CHOICES - 1
_NOT_EASY = {"", "0", "-", *FALSE}

# A list's numbering, as in "12. " or "c) ".
_NUMBERED = re.compile(r"\(?(?:(\d{1,4})(?:\.(?!\d)|\))|([a-z])\))\s*(?=\S)", re.IGNORECASE)
# The heading of a list's section, as in "Unit 2", "Animals:" or "## Food".
_SECTION = re.compile(rf"{any_of('column.lesson')} *\d.*|#+ .*|.*:", re.IGNORECASE)
# A picture or a sound that a cell's text points to, in HTML, Markdown or Anki's way.
_MEDIA = re.compile(
    r"""<(img|audio|video) [^<>]*src=["']?[^"'<> ]*[.:/]|!\[[^\[\]]*\]\(|\[sound:""", re.IGNORECASE
)


@dataclass(frozen=True)
class Entry:
    row: int
    text: str
    answer: str
    wrong: tuple[str, ...]
    place: int  # Where the answer was written among the wrong choices.
    also: str
    easy: bool


class RowReader:
    """Reads the rows of a layout, and gathers what there is to say about them."""

    def __init__(self, layout: Layout, key: AnswerKey | None) -> None:
        self.problems: list[Message] = []
        self.left_out: list[Message] = []
        self.notes: list[Message] = []
        self._layout = layout
        [self._question], [self._answer] = layout.columns("question"), layout.columns("answer")
        self._rows = self._rows_with_questions()
        self._choices = self._cells("choice", "|\n;,/")
        self._wrong = self._cells("wrong", "|")
        self._answers = [row.cells.get(self._answer, "") for row in self._rows]
        self._remove_letters()
        self.key = (layout.key or key or self._find_key()) if layout.columns("choice") else None

    def _rows_with_questions(self) -> list[Row]:
        layout = self._layout
        used = {self._question, self._answer, *layout.columns("wrong"), *layout.columns("choice")}
        numbers = {row.number for row in layout.rows}
        rows, unused = [], []
        for at, row in enumerate(_without_numbering(layout.rows, self._question, self._answer)):
            question = row.cells.get(self._question, "")
            # Quizizz explains each column under its heading.
            explains = at == 0 and layout.columns("kind") and question.endswith("(required)")
            if explains or row.fault == "instructions":
                self.notes.append(note("instructions", row.number, text=question))
            elif layout.headings and row.cells == layout.headings.cells:
                # Lists that were joined, or laid out for printing, repeat their headings.
                self.notes.append(note("heading-row", row.number))
            elif used.isdisjoint(row.cells) and layout.headings:
                unused.append(row.number)
            elif reason := self._reason_to_leave_out(row):
                self._leave_out(reason, row)
            elif self._heads_a_section(row, numbers):
                self.notes.append(note("section", row.number, text=question))
            else:
                rows.append(row)
        if unused:
            self.notes.append(note("unused-rows", count=len(unused), first=unused[0]))
        if len(rows) > MAX_QUESTIONS:
            raise refusal("too-many-questions", count=len(rows), limit=MAX_QUESTIONS)
        return rows

    def _reason_to_leave_out(self, row: Row) -> str | None:
        if row.fault in LEFT_OUT:
            return row.fault
        question, kind = row.cells.get(self._question, ""), self._text(row, "kind")
        if self._text(row, "media") or (not self._layout.key and _MEDIA.search(question)):
            return "media"
        if kind and question and self._answer not in row.cells and "choice" not in kind.lower():
            return "other-kind"
        return None

    def _leave_out(self, reason: str, row: Row) -> None:
        text = row.cells.get(self._question) or row.cells.get(self._answer, "")
        self.left_out.append(left_out(reason, row.number, text=text, limit=MAX_CHOICES))

    def _heads_a_section(self, row: Row, numbers: set[int]) -> bool:
        """Tell a section's heading from a word without its answer, by its text or its place."""
        if row.cells.keys() != {self._question} or self._layout.key or self._layout.is_data:
            return False
        text = row.cells[self._question]
        opens_a_block = row.number - 1 not in numbers and row.number + 1 in numbers
        may_be_topic = not self._layout.headings and text.replace(" ", "").isalnum()
        return bool(_SECTION.fullmatch(text)) or (opens_a_block and may_be_topic)

    def _text(self, row: Row, role: Role) -> str:
        return "; ".join(row.cells[at] for at in row.cells if self._layout.roles.get(at) == role)

    def _cells(self, role: Role, marks: str) -> list[list[str]]:
        columns = in_named_order(
            {at: self._layout.heading(at) for at in self._layout.columns(role)}
        )
        # A heading such as "wrong 1" promises one choice to a cell.
        is_one_cell = len(columns) == 1 and not self._layout.heading(columns[0])[-1:].isdigit()
        if is_one_cell and self._layout.headings and not self._layout.is_data:
            return split_choices([row.cells.get(columns[0], "") for row in self._rows], marks)
        return [[row.cells.get(at, "") for at in columns[:MAX_COLUMNS]] for row in self._rows]

    def _remove_letters(self) -> None:
        """Take the letters off choices such as "C) Oak", since the choices get mixed."""
        for at, choices in enumerate(without_letters(self._choices)):
            if choices:
                if self._answers[at] in self._choices[at]:
                    self._answers[at] = without_letter(self._answers[at])
                self._choices[at] = choices

    def _find_key(self) -> AnswerKey | None:
        layout = self._layout
        pairs = zip(self._answers, self._choices, strict=True)
        marked = [(answer, choices) for answer, choices in pairs if answer and any(choices)]
        headings = " ".join(layout.headings.cells.values()) if layout.headings else ""
        may_be_index = layout.is_data or "index" in layout.heading(self._answer).lower()
        return find_key(marked, headings, may_be_index)

    def entries(self) -> list[Entry]:
        if self._layout.columns("choice") and not self.key:
            raise refusal("unclear-key", column=column_name(self._answer))
        entries = []
        for at, row in enumerate(self._rows):
            answer, choices, wrong = self._answers[at], self._choices[at], self._wrong[at]
            if self._is_whole(row) and (entry := self._entry(row, answer, choices, wrong)):
                problems = [*self._bad_cells(row, entry), *_bad_question(entry)]
                self.problems += problems
                entries += [] if problems else [entry]
        return _in_lettered_order(entries)

    def _is_whole(self, row: Row) -> bool:
        """Name a row whose cells may have slipped into the wrong columns."""
        width = self._layout.width
        fault = row.fault or ("extra-cells" if width and max(row.cells) >= width else None)
        if fault:
            self.problems.append(problem(fault, row.number))
        return not fault

    def _entry(self, row: Row, answer: str, choices: list[str], wrong: list[str]) -> Entry | None:
        place = 0
        # A row without choices may give its answer in full, but a lone letter or digit is none.
        is_pointer = self.key != "text" and len(answer) == 1
        if self.key and self.key != "separate" and answer and (any(choices) or is_pointer):
            places = right_places(self.key, answer, choices)
            if len(places) > 1:
                self._leave_out("several-answers", row)
                return None
            if not places and answer != NOT_CALCULATED:
                self.problems.append(problem("no-such-choice", row.number, text=answer))
                return None
            if places:
                place, answer = sum(map(bool, choices[: places[0]])), choices.pop(places[0])
        if answer and sum(map(bool, choices)) > MAX_WRONG:
            self._leave_out("many-choices", row)
            return None
        return Entry(
            row=row.number,
            text=row.cells.get(self._question, ""),
            answer=answer,
            wrong=tuple(filter(None, [*(choices if answer else ()), *wrong])),
            place=place,
            also=self._text(row, "also")[:MAX_CELL],
            easy=self._text(row, "easy").lower() not in _NOT_EASY,
        )

    def _bad_cells(self, row: Row, entry: Entry) -> Iterator[Message]:
        for text in dict.fromkeys([entry.text, entry.answer, *entry.wrong[:MAX_WRONG]]):
            if text == NOT_CALCULATED or len(text) > MAX_CELL:
                at = next((at for at, cell in row.cells.items() if text in cell), self._answer)
                code = "not-calculated" if text == NOT_CALCULATED else "too-long"
                yield problem(code, row.number, column=column_name(at), limit=MAX_CELL)


def _bad_question(entry: Entry) -> Iterator[Message]:
    if not entry.text:
        yield problem("no-question", entry.row)
    if not entry.answer:
        yield problem("no-answer", entry.row)
    if len(entry.wrong) > MAX_WRONG:
        yield problem("too-many-choices", entry.row, limit=MAX_WRONG)
    # Spacing doesn't tell two choices apart. Case does, as a spelling test needs.
    choices = (entry.answer, *entry.wrong[:MAX_WRONG])
    for choice, count in Counter(" ".join(choice.split()) for choice in choices).items():
        if count > 1 and choice != NOT_CALCULATED:
            yield problem("choice-twice", entry.row, text=choice)


def _without_numbering(rows: list[Row], question: int, answer: int) -> list[Row]:
    """Take the numbers off questions that count upwards, unless they belong to the words."""
    matches = (_NUMBERED.match(row.cells.get(question, "")) for row in rows)
    numbered = {at: found for at, found in enumerate(matches) if found}
    texts = {at: found.string[found.end() :] for at, found in numbered.items()}
    numbers = [int(found[1]) if found[1] else ord(found[2]) for found in numbered.values()]
    steps = sum(later == earlier + 1 for earlier, later in pairwise(numbers))
    answered = sum(answer in row.cells for row in rows)
    is_counting = 2 * steps >= len(numbers) and 2 * len(numbers) >= answered
    # "1. Mai; 1st of May" asks for its number, and "1. Stock" needs it beside "2. Stock".
    in_answers = sum(
        str(number) in rows[at].cells.get(answer, "")
        for at, number in zip(numbered, numbers, strict=True)
    )
    if not is_counting or in_answers == len(numbers) or 2 * len(set(texts.values())) <= len(texts):
        return rows
    return [
        replace(row, cells={**row.cells, question: texts[at]}) if at in texts else row
        for at, row in enumerate(rows)
    ]


def _in_lettered_order(entries: list[Entry]) -> list[Entry]:
    """Put an answer such as "B) Iron" back between the wrong choices "A) Cork" and "C) Wax"."""
    lettered = without_letters([[entry.answer, *entry.wrong] for entry in entries])
    ordered = []
    for entry, choices in zip(entries, lettered, strict=True):
        if choices and len(set(choices)) == len(choices):
            place = choices.index(without_letter(entry.answer))
            answer = choices.pop(place)
            ordered.append(replace(entry, answer=answer, wrong=tuple(choices), place=place))
        else:
            ordered.append(entry)
    return ordered
