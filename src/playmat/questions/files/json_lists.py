"""Reads JSON: Open Trivia's answers, and the list of questions that an edition holds."""

import re
from base64 import b64decode
from collections.abc import Callable
from html import unescape
from urllib.parse import unquote_plus

import msgspec

from playmat.core.errors import PlaymatError
from playmat.core.files import parse_json
from playmat.core.state import Json
from playmat.questions.problems import refusal
from playmat.questions.rows import Row, Sheet, question_row, question_sheet

_START = re.compile(r'\s*+(```\w*+\s*+)?(\[\s*+)?\{\s*+"\w+"\s*+:')


class _Trivia(msgspec.Struct):
    question: str = ""
    correct_answer: str = ""
    incorrect_answers: tuple[str, ...] = ()
    type: str = ""


class _Own(msgspec.Struct):
    text: str
    choices: list[str]
    answer: int
    easy: bool = False


def is_json(text: str) -> bool:
    return bool(_START.match(text))


def read_json(text: str) -> Sheet:
    """A row's number is the question's place in the list."""
    try:
        # A chat puts a fence around it.
        data = parse_json(text.strip().strip("`").removeprefix("json"), "The file", PlaymatError)
    except PlaymatError:
        raise refusal("damaged") from None
    if isinstance(data, dict):
        data = data.get("results", data.get("questions"))
    try:
        if any("incorrect_answers" in one for one in msgspec.convert(data, list[Json])[:1]):
            trivia = msgspec.convert(data, list[_Trivia])
            decode = _decoder(trivia)
            return question_sheet(_trivia_row(at, one, decode) for at, one in enumerate(trivia, 1))
        own = msgspec.convert(data, list[_Own])
        return question_sheet(_own_row(at, one) for at, one in enumerate(own, 1))
    except (msgspec.ValidationError, ValueError):
        raise refusal("unknown-kind") from None


def _decoder(trivia: list[_Trivia]) -> Callable[[str], str]:
    """Open Trivia writes HTML entities, unless it was asked for Base64 or URL encoding."""
    if trivia[0].type in ("bXVsdGlwbGU=", "Ym9vbGVhbg=="):  # "multiple" and "boolean".
        return lambda text: b64decode(text).decode()
    questions = "".join(one.question for one in trivia)
    if " " not in questions and re.search("%[0-9A-F]{2}", questions):
        return unquote_plus
    return unescape


def _trivia_row(number: int, one: _Trivia, decode: Callable[[str], str]) -> Row:
    choices = [one.correct_answer, *one.incorrect_answers]
    return question_row(number, decode(one.question), list(map(decode, choices)))


def _own_row(number: int, one: _Own) -> Row:
    wrong = list(one.choices)
    right = wrong.pop(one.answer) if 0 <= one.answer < len(wrong) else ""
    return question_row(number, one.text, [right, *wrong], easy=one.easy)
