"""Works out how an answer column names the right choice. One way holds for the whole column."""

import ast
import re
from typing import get_args

from playmat.questions.options import AnswerKey

# A row's answer, and its choices. An empty choice keeps its place.
Marked = tuple[str, list[str]]

_LABEL = r"(?:(?:option|opt|answer|choice|antwort)[ _]?)?\(?"
_LETTER = re.compile(_LABEL + r"([a-h])[.)]?", re.IGNORECASE)
_NUMBER = re.compile(_LABEL + r"([0-9])(?:\.0|[.)])?", re.IGNORECASE)
_LETTERED = re.compile(r"\(?([a-h])[.):] +(.+)", re.IGNORECASE | re.DOTALL)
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
    if lettered and lettered[2] in choices:  # As in "B) Mercury".
        answer = lettered[1]
    places = set()
    for part in re.split(r" *[,;|&] *| and | und ", answer):
        found = (_LETTER if key == "letter" else _NUMBER).fullmatch(part)
        if not found:
            return []
        first = {"letter": "a", "position": "1"}.get(key, "0")
        places.add(ord(found[1].lower()) - ord(first))
    return sorted(places) if all(0 <= at < len(choices) and choices[at] for at in places) else []


def fitting_keys(rows: list[Marked]) -> list[AnswerKey]:
    """Give the ways that fit most rows, if that is more than half of them."""
    keys = [key for key in get_args(AnswerKey) if key != "separate"]
    fits = {key: sum(bool(right_places(key, *row)) for row in rows) for key in keys}
    best = max(fits.values())
    return [key for key in keys if fits[key] == best and 2 * best > len(rows)]


def find_key(rows: list[Marked], heading: str, all_headings: str) -> AnswerKey | None:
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
    if "position" in keys and "index" in keys and "index" not in heading.lower():
        keys.remove("index")
    if len({str([right_places(key, *row) for row in rows]) for key in keys}) > 1:
        return None
    # Where small numbers are answered by a small number that is never among them, it may be both.
    alike = all(choice.isdigit() for _, choices in rows for choice in filter(None, choices))
    never_among = not any(right_places("text", *row) for row in rows)
    has_room = all(len(list(filter(None, choices))) < 4 for _, choices in rows)
    return (
        None if keys[0] in ("position", "index") and alike and never_among and has_room else keys[0]
    )


def split_choices(cells: list[str], marks: str = "|\n;,/") -> list[list[str]]:
    """Split a column that has all of a row's choices in one cell, at the same mark in every row."""
    filled = list(filter(None, cells))
    if filled and all(cell.startswith(("['", '["')) for cell in filled):
        return list(map(_written_list, cells))
    for mark in marks:
        if 2 * sum(mark in cell and cell[0] != mark for cell in filled) > len(filled):
            return [_without_letters([part.strip() for part in cell.split(mark)]) for cell in cells]
    return [[cell] for cell in cells]


def _written_list(cell: str) -> list[str]:
    """Programs write a list as Python or JSON does."""
    try:
        return [str(choice).strip() for choice in ast.literal_eval(cell)]
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return [cell]


def _without_letters(choices: list[str]) -> list[str]:
    """The choices get mixed, so "A) Tin | B) Zinc" loses its letters."""
    found = list(filter(None, map(_LETTERED.fullmatch, choices)))
    in_order = [one[1].lower() for one in found] == list("abcdefgh"[: len(choices)])
    return [one[2] for one in found] if in_order else choices
