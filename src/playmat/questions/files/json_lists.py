"""Reads a JSON list of questions as a table, whose headings are the keys.

A row's number is the question's place in the list.
"""

import re
from base64 import b64decode
from collections.abc import Callable, Iterator
from html import unescape
from urllib.parse import unquote_plus

import msgspec

from playmat.core.errors import PlaymatError
from playmat.core.files import parse_json
from playmat.core.state import Json
from playmat.questions.headings import meaning_of
from playmat.questions.limits import MAX_ROWS
from playmat.questions.problems import refusal
from playmat.questions.rows import Row, Sheet, question_row, question_sheet, tidy

_START = re.compile(r'\s*+(```\w*+\s*+)?(\[\s*+)?\{\s*+"[^"\n]++"\s*+:')
_MOST_CELLS = 64


class _Own(msgspec.Struct):
    """An edition's question, or one from the workshop's editor."""

    text: str
    choices: list[str]
    answer: int
    also: str = ""
    easy: bool = False


def is_json(text: str) -> bool:
    return bool(_START.match(text))


def read_json(text: str) -> Sheet:
    try:
        # A chat puts a fence around it.
        data = parse_json(text.strip().strip("`").removeprefix("json"), "The file", PlaymatError)
    except PlaymatError:
        raise refusal("damaged") from None
    try:
        questions = msgspec.convert(_list_in(data), list[Json])[: MAX_ROWS + 1]
        if all(
            {"text", "choices"} <= one.keys() and type(one.get("answer")) is int
            for one in questions
        ):
            own = msgspec.convert(questions, list[_Own])
            return question_sheet(_own_row(at, one) for at, one in enumerate(own, 1))
        return _table(questions)
    except (msgspec.ValidationError, ValueError):
        raise refusal("unknown-kind") from None


def _list_in(data: object) -> object:
    """Find the list of questions, which may stand beside a title or under another key."""
    if not isinstance(data, dict):
        return data
    if "questions" in data:
        return data["questions"]
    lists = [found for found in map(_list_in, data.values()) if isinstance(found, list)]
    return max(lists, key=lambda found: sum(isinstance(one, dict) for one in found), default=None)


def _own_row(number: int, one: _Own) -> Row:
    right = one.choices[one.answer : one.answer + 1] if one.answer >= 0 else []
    return question_row(number, one.text, one.choices, right, also=one.also, easy=one.easy)


def _table(questions: list[Json]) -> Sheet:
    decode = _decoder(questions) if "incorrect_answers" in questions[0] else str
    columns: dict[tuple[str, int], int] = {}
    rows = []
    for number, question in enumerate(questions, 1):
        cells = {}
        for key, value in question.items():
            for heading, place, text in _cells(key, value):
                if len(columns) < _MOST_CELLS or (heading, place) in columns:
                    cells[columns.setdefault((heading, place), len(columns))] = tidy(decode(text))
        if filled := {at: text for at, text in sorted(cells.items()) if text}:
            rows.append(Row(number, filled))
    headings = Row(0, {at: heading for (heading, _), at in columns.items()})
    return Sheet("", [headings, *rows] if rows else [], is_data=True)


def _cells(key: str, value: object) -> Iterator[tuple[str, int, str]]:
    """Give a value's cells, each with its heading and its place under that heading."""
    if isinstance(value, dict):  # As in "options": {"A": "Birch", "B": "Oak"}.
        yield from ((f"{key} {name}", 0, _text(one)) for name, one in value.items())
    elif not isinstance(value, list):
        yield key, 0, _text(value)
    elif meaning_of(key) in ("answer", "right"):  # As in "correct": [0, 2].
        yield key, 0, ", ".join(map(_text, value))
    else:
        yield from ((key, place, _text(one)) for place, one in enumerate(value))
        # As in "options": [{"text": "Oak", "correct": true}].
        letters = [letter for letter, one in zip("ABCDEFGH", value, strict=False) if _is_right(one)]
        if letters:
            yield "correct", 0, ", ".join(f"Option {letter}" for letter in letters)


def _is_right(choice: object) -> bool:
    fields = choice.items() if isinstance(choice, dict) else ()
    return any(value is True and meaning_of(key) == "right" for key, value in fields)


def _text(value: object) -> str:
    if isinstance(value, dict):
        texts = (
            value[key] for key in ("text", "answer", "option", "value", "label") if key in value
        )
        return str(next(texts, ""))
    return "" if value is None else str(value)


def _decoder(trivia: list[Json]) -> Callable[[str], str]:
    """Open Trivia writes HTML entities, unless it was asked for Base64 or URL encoding."""
    if trivia[0].get("type") in ("bXVsdGlwbGU=", "Ym9vbGVhbg=="):  # "multiple" and "boolean".
        return lambda text: b64decode(text).decode()
    questions = "".join(str(one.get("question")) for one in trivia)
    if " " not in questions and re.search("%[0-9A-F]{2}", questions):
        return unquote_plus
    return unescape
