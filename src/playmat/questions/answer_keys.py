"""Works out how an answer column names the right choice. One way holds for the whole column."""

import ast
import re
from typing import get_args

from playmat.questions.options import AnswerKey
from playmat.questions.words import any_of

# A row's answer, and its choices. An empty choice keeps its place.
Marked = tuple[str, list[str]]

_LABEL = rf"(?:{any_of('heading.choice', 'heading.answer')}[ _]?)?\(?"
_LETTER = re.compile(_LABEL + r"([a-h])[.)]?", re.IGNORECASE)
_NUMBER = re.compile(_LABEL + r"([0-9])(?:\.0|[.)])?", re.IGNORECASE)
_LETTERED = re.compile(r"\(?(?P<letter>[a-h])(?:\) *|[.:] +)(?P<text>\S.*)", re.I | re.DOTALL)
_BETWEEN = re.compile(rf" *[,;|&+] *(?:{any_of('and')} )?| {any_of('and')} ")
# Kahoot's, Blooket's and Quizizz's headings, whose answers are positions.
_SAYS_POSITION = re.compile(r"answer\(s\)|time in seconds", re.IGNORECASE)


def right_places(key: AnswerKey, answer: str, choices: list[str]) -> list[int]:
    """Give the places of the choices that the answer names. There are none if it doesn't fit."""
    if key == "text":
        for fold in (str, str.casefold):  # Case counts first, as a spelling test needs.
            folded = [fold(" ".join(choice.split())) for choice in choices]
            if (wanted := fold(" ".join(answer.split()))) in folded:
                return [folded.index(wanted)]
        return []
    lettered = _LETTERED.fullmatch(answer)
    if lettered and lettered["text"] in choices:  # As in "B) Mercury", where both must agree.
        places = right_places(key, lettered["letter"], choices)
        return [at for at in places if choices[at] == lettered["text"]]
    named = set()
    for part in _BETWEEN.split(answer):
        found = (_LETTER if key == "letter" else _NUMBER).fullmatch(part)
        if not found:
            return []
        first = {"letter": "a", "position": "1"}.get(key, "0")
        named.add(ord(found[1].lower()) - ord(first))
    return sorted(named) if all(0 <= at < len(choices) and choices[at] for at in named) else []


def fitting_keys(rows: list[Marked]) -> list[AnswerKey]:
    """Give the ways that fit most rows, if that is more than half of them."""
    keys = [key for key in get_args(AnswerKey) if key != "separate"]
    fits = {key: sum(bool(right_places(key, *row)) for row in rows) for key in keys}
    best = max(fits.values())
    return [key for key in keys if fits[key] == best and 2 * best > len(rows)]


def find_key(rows: list[Marked], all_headings: str, may_be_index: bool) -> AnswerKey | None:
    """Give None where two ways fit, and would make different choices the right ones."""
    keys = fitting_keys(rows)
    if _SAYS_POSITION.search(all_headings) and ("position" in keys or not keys):
        return "position"
    if not keys:
        named = any(right_places(key, *row) for row in rows for key in ("text", "letter"))
        # Numbers that answer choices in words are positions, in a spelling that we don't know.
        unlike = sum(
            answer[0].isdigit() and not re.search(r"\d", "".join(choices))
            for answer, choices in rows
        )
        return None if named or 2 * unlike > len(rows) else "separate"
    # People count from 1, and only programs from 0.
    if "position" in keys and "index" in keys and not may_be_index:
        keys.remove("index")
    if len({str([right_places(key, *row) for row in rows]) for key in keys}) > 1:
        return None
    # Where small numbers are answered by a small number that is never among them, it may be both.
    alike = all(choice.isdigit() for _, choices in rows for choice in filter(None, choices))
    never_among = not any(right_places("text", *row) for row in rows)
    has_room = all(len(list(filter(None, choices))) < 4 for _, choices in rows)
    is_unclear = keys[0] in ("position", "index") and alike and never_among and has_room
    return None if is_unclear else keys[0]


def split_choices(cells: list[str], marks: str = "|\n;,/") -> list[list[str]]:
    """Split a column that has all of a row's choices in one cell, at the same mark in every row."""
    filled = list(filter(None, cells))
    if filled and all(cell.startswith(("['", '["')) for cell in filled):
        return list(map(_written_list, cells))
    for mark in marks:
        if 2 * sum(mark in cell and cell[0] != mark for cell in filled) > len(filled):
            return [[part.strip() for part in cell.split(mark)] for cell in cells]
    return [[cell] for cell in cells]


def _written_list(cell: str) -> list[str]:
    """Read a list that a program wrote as Python or JSON does."""
    try:
        return [str(choice).strip() for choice in ast.literal_eval(cell)]
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return [cell]


def without_letters(rows: list[list[str]]) -> list[list[str] | None]:
    """Give each row's choices in the order of their own letters, and without those.

    A row that has no such letters gives None. "A. Einstein" has none, unless all rows are like it.
    """
    found = [list(map(_LETTERED.fullmatch, filter(None, choices))) for choices in rows]
    letters = ["".join(one["letter"].lower() if one else "?" for one in row) for row in found]
    is_usual = all("abcdefgh".startswith(written) for written in letters)
    stripped: list[list[str] | None] = []
    for row, written in zip(found, letters, strict=True):
        labelled = sorted(filter(None, row), key=lambda one: one["letter"].lower())
        has_brackets = all(")" in one[0][:3] for one in labelled)
        is_series = len(written) > 1 and "abcdefgh".startswith("".join(sorted(written)))
        is_lettered = is_series and (is_usual or has_brackets)
        stripped.append([one["text"] for one in labelled] if is_lettered else None)
    return stripped


def without_letter(choice: str) -> str:
    lettered = _LETTERED.fullmatch(choice)
    return lettered["text"] if lettered else choice
