"""Reads a quiz as people type it, and as Moodle's Aiken format has it.

A question is its text and then its choices, if it has any. A line such as `Answer: B` names the
right one, or a star marks it. A row's number is its first line.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from playmat.core.quiz import MAX_QUESTIONS
from playmat.questions.answer_keys import right_places
from playmat.questions.limits import MAX_CELL, MAX_ROWS, SAMPLE
from playmat.questions.problems import refusal
from playmat.questions.rows import Row, Sheet, question_row, question_sheet
from playmat.questions.words import any_of

_MOST_LINES = 20 * MAX_QUESTIONS
_RIGHT, _ANSWER = any_of("heading.right"), any_of("heading.answer", "heading.answers")
_STAR = rf"[*✓✔✅]|\({_RIGHT}\)"

_CHOICE = re.compile(
    rf"(?:- )?(?P<before>{_STAR})? *\(?(?P<label>[a-h1-8])(?:[.:] |\)) *(?P<star>\*(?!.*\*))?"
    rf"(?P<text>.+?)(?P<after>{_STAR})?",
    re.IGNORECASE,
)
_CHOICES_IN_TEXT = re.compile(r"\s\(?a[.)] .{1,600}?\s\(?b[.)] ", re.IGNORECASE | re.DOTALL)
_ANSWER_LINE = re.compile(
    rf"((?:{_RIGHT} )?{_ANSWER}(?: {_RIGHT})?|{_RIGHT}|{any_of('initial.answer')}) ?\d* ?: *(.*)",
    re.IGNORECASE,
)
_QUESTION_LABEL = re.compile(
    rf"{any_of('heading.question', 'initial.question')}(?: ?\d+ ?[.:)]| ?:) *", re.IGNORECASE
)
_NUMBER = re.compile(r"\d+[.)] ")
_EXPLANATION = re.compile(rf"{any_of('heading.explanation', 'column.note')} ?:", re.IGNORECASE)
# After its letter, an answer may repeat the choice or give a reason.
_LETTER_FIRST = re.compile(r"\(?([a-h])(?:[.):] | [-–—(]) ?(.*?)\)?", re.IGNORECASE)
# A chat writes headings and bold lines in Markdown.
_BOLD = re.compile(r"^(?:#+ )?\*\*([^*]+)\*\*")
_TITLE = re.compile(rf"#+ .*|[-=_*]{{3,}}|{any_of('column.lesson')} *\d[^?]*", re.IGNORECASE)


@dataclass
class _Block:
    """The lines of one question, with whatever stands between it and the one before."""

    lines: list[tuple[int, str]] = field(default_factory=list)
    choices: list[re.Match[str]] = field(default_factory=list)
    answer: str = ""


def is_typed_quiz(text: str) -> bool:
    blocks = list(_blocks(text[:SAMPLE]))
    if any(
        block.choices and (block.answer or any(map(_is_starred, block.choices))) for block in blocks
    ):
        return True
    # A vocabulary list may have the line "answer: Antwort", but not every few lines.
    lines = [line for _, line in _lines(text[:SAMPLE])]
    labels = Counter(found[1] for found in map(_ANSWER_LINE.fullmatch, lines) if found)
    return max(labels.values(), default=0) >= max(2, len(lines) / 5)


def read_typed_quiz(text: str) -> Sheet:
    blocks = list(_blocks(text))
    asking = [block for block in blocks if block.choices or block.answer]
    has_short_questions = len(asking) > 2 and all(
        len(block.lines) - _start_of_question(block.lines) == 1 for block in asking[1:]
    )
    return question_sheet(row for block in blocks for row in _rows(block, has_short_questions))


def _lines(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(text.split("\n"), 1):
        if line := _BOLD.sub(r"\1", " ".join(line[: 8 * MAX_CELL].split())):
            yield number, line


def _blocks(text: str) -> Iterator[_Block]:
    block = _Block()
    lines = list(islice(_lines(text), _MOST_LINES + 1))
    if len(lines) > _MOST_LINES:
        raise refusal("too-many-rows", limit=MAX_ROWS, questions=MAX_QUESTIONS)
    for at, (number, line) in enumerate(lines):
        choice, answer = _CHOICE.fullmatch(line), _ANSWER_LINE.fullmatch(line)
        following = _CHOICE.fullmatch(lines[at + 1][1]) if at + 1 < len(lines) else None
        if choice and block.lines and _continues(block.choices, choice, following):
            block.choices.append(choice)
        elif _EXPLANATION.match(line) and (block.choices or not block.lines):
            yield _Block([(number, line)])
        elif answer:
            block.lines = block.lines or [(number, "")]
            block.answer = answer[2]
            yield block
            block = _Block()
        else:
            if block.choices:
                yield block
                block = _Block()
            block.lines.append((number, line))
    if block.lines:
        yield block


def _continues(
    choices: list[re.Match[str]], choice: re.Match[str], following: re.Match[str] | None
) -> bool:
    """Say whether a line is the next of two or more choices, which "A. Lincoln was…" isn't."""
    if choices:
        return ord(choice["label"]) == ord(choices[-1]["label"]) + 1
    is_first = choice["label"] in "Aa1"
    return is_first and following is not None and _continues([choice], following, None)


def _is_starred(choice: re.Match[str]) -> bool:
    return bool(choice["before"] or choice["star"] or choice["after"])


def _start_of_question(lines: list[tuple[int, str]]) -> int:
    """Find where a question begins: at its label or number, or else after a title or a gap."""
    for at, (_, line) in enumerate(lines):
        if _QUESTION_LABEL.match(line) or _NUMBER.match(line):
            return at
    for at in range(len(lines) - 1, 0, -1):
        if lines[at][0] > lines[at - 1][0] + 1 or _TITLE.fullmatch(lines[at - 1][1]):
            return at
    return 0


def _rows(block: _Block, has_short_questions: bool) -> Iterator[Row]:
    lines = block.lines
    start = _start_of_question(lines)
    # Where every other question is one line, a line more above the first is the quiz's title.
    if has_short_questions and len(lines) - start > 1 and lines[start][1][-1:].isalnum():
        start += 1
    is_question = block.choices or block.answer or _is_unanswered(lines[start][1])
    if start or not is_question:
        yield question_row(lines[0][0], lines[0][1], [], [], "instructions")
    if not is_question:
        return
    text = "\n".join(line for _, line in lines[start:])
    label = _QUESTION_LABEL.match(text)
    choices = [choice["text"].strip() for choice in block.choices]
    starred = [choice["text"].strip() for choice in block.choices if _is_starred(choice)]
    right = _named(block.answer, choices, block.choices) if block.answer else starred
    # Otherwise the letter would be played as the answer.
    fault = (
        "lost-choices" if not choices and _CHOICES_IN_TEXT.search(text[: 8 * MAX_CELL]) else None
    )
    text = text[label.end() :] if label else text
    yield question_row(lines[start][0], text, choices, right, fault)


def _is_unanswered(line: str) -> bool:
    return bool(_QUESTION_LABEL.match(line)) or (
        line.endswith("?") and not _EXPLANATION.match(line)
    )


def _named(answer: str, choices: list[str], labelled: list[re.Match[str]]) -> list[str]:
    """Give the choices that an answer names. "A" is a letter, but "A lamb" is a choice's text."""
    if not choices:
        return [answer]
    by_label = right_places(
        "position" if labelled[0]["label"] == "1" else "letter", answer, choices
    )
    by_text = right_places("text", answer, choices)
    places = by_label if len(by_label) == 1 else by_text or by_label
    lettered = _LETTER_FIRST.fullmatch(answer)
    if not places and lettered:
        places = right_places("letter", lettered[1], choices)
        # A letter and a text that name different choices name none.
        places = places if right_places("text", lettered[2], choices) in ([], places) else []
    return [choices[at] for at in places] or [answer]
