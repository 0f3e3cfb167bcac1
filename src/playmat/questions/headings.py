"""Knows what people and other quiz programs write above a column."""

import re
from itertools import islice
from typing import get_args

from playmat.questions.options import Role
from playmat.questions.rows import Row
from playmat.questions.words import (
    ANSWER_SIDES,
    ASKED_SIDES,
    LANGUAGES,
    OTHER_COLUMNS,
    plain_word,
    words,
)

# How many filled rows a title may take up, with the headings.
HEADINGS_WITHIN = 50
_MAX_HEADINGS = 256
_MAX_WIDE_TITLE = 3


def _any(*names: str) -> str:
    return f"({'|'.join(map(plain_word, words(*(f'heading.{name}' for name in names))))})"


_QUESTION, _RIGHT, _WRONG = _any("question"), _any("right"), _any("wrong")
_CHOICE = _any("answer", "answers", "choice")
_NUMBER = rf"(no|nr)?(\d+|[a-f]|{_any('ordinal')})"
# The first that fits a heading's plain word gives its meaning.
_PATTERNS = {
    "question": f"(quiz)?{_QUESTION}(text)?",
    "answers": _any("answers"),
    "answer": f"{_RIGHT}?{_any('answer', 'answers')}(text)?|{_CHOICE}{_RIGHT}|{_RIGHT}{_CHOICE}",
    "wrong": rf"\d*({_WRONG}{_CHOICE}?|{_CHOICE}{_WRONG})({_NUMBER})?",
    "choice": f"{_CHOICE}({_NUMBER})?(text)?|[a-f]",
    "also": _any("also"),
    "easy": _any("easy"),
    "kind": f"{_QUESTION}?{_any('kind')}",
    "media": f"{_QUESTION}?{_any('media')}(link|url|file)?",
    "task": _any("task"),
    "right": f"({_RIGHT}{_CHOICE}?|{_CHOICE}){_any('pointer')}?|{_any('key')}",
}
_MEANING = re.compile("|".join(f"(?P<{name}>{pattern})" for name, pattern in _PATTERNS.items()))
_BESIDE: tuple[Role, ...] = ("also", "easy", "kind", "media")
# What Kahoot and Blooket add to a heading: "Answer 1 - max 75 characters", "Answer 3 (Optional)".
_ADDITION = re.compile(r"\(.*\)|\[.*\]|\s[-–—]\s.*", re.DOTALL)
_LANGUAGE_TAG = re.compile(r"\[([a-z]{2,3}(?:-[A-Za-z0-9]{2,8}){0,2})\]$")


def meaning_of(heading: str) -> str | None:
    """Say which of the patterns a heading fits, with or without its additions."""
    for written in (heading, _ADDITION.sub("", heading[:120])):
        if found := _MEANING.fullmatch(plain_word(written)):
            return found.lastgroup
    return None


def _asks(row: Row) -> bool:
    """Tell a question from headings, even if its choices are words such as "Spanish"."""
    cells = islice(row.cells.values(), 2)
    return any(cell.endswith(("?", ".")) and len(cell.split()) > 3 for cell in cells)


def quiz_roles(row: Row) -> dict[int, Role]:
    """Give the role of each column whose heading is one of a quiz."""
    cells = islice(row.cells.items(), _MAX_HEADINGS)
    meanings = {column: meaning_of(heading) for column, heading in cells}
    # Beside a plain "Answer", a heading such as "Answer - notes" names something else.
    plain = {meanings[at] for at in meanings if not _ADDITION.search(row.cells[at][:120])}
    for at in meanings:
        if meanings[at] in plain & {"question", "answer"} and _ADDITION.search(row.cells[at][:120]):
            meanings[at] = None
    found = set(meanings.values())
    roles: dict[str | None, Role] = {role: role for role in get_args(Role)}
    # These are the question and the answer only if no other column is.
    if "question" not in found:
        roles["task"] = "question"
    if "answer" not in found:
        roles["right"] = "answer"
    # Where the wrong choices have their own columns, a stray "A" or "options" is none of them.
    if {"answer", "wrong"} <= found and list(meanings.values()).count("choice") == 1:
        del roles["choice"]
    roles["answers"] = "choice" if found & {"answer", "right"} else "answer"
    return {column: roles[meaning] for column, meaning in meanings.items() if meaning in roles}


def find_headings(rows: list[Row]) -> int | None:
    """Find the row that heads a quiz, and give its index."""
    for at, row in enumerate(rows[:HEADINGS_WITHIN]):
        roles = list(quiz_roles(row).values())
        used = [role for role in roles if role not in _BESIDE]
        is_clear = len(used) > 2 and len(set(used)) > 1 and {"wrong", "choice"} & set(used)
        is_pair = "question" in used and len(set(used)) > 1
        # "question, answer" may also be one row in a list of opposites.
        if (is_clear or (is_pair and is_under_title(rows, at))) and not _asks(row):
            return at
    return None


def is_under_title(rows: list[Row], at: int) -> bool:
    """Say whether the rows above this one are a title, and no rows like it."""
    if 0 < at <= _MAX_WIDE_TITLE and rows[at].number > rows[at - 1].number + 1:
        return True
    columns = rows[at].cells.keys()
    return not any(
        row.cells.keys() >= columns and not row.cells[min(columns)].endswith(":")
        for row in rows[:at]
    )


def list_roles(row: Row, below: list[Row]) -> dict[int, Role] | None:
    """Give the roles under headings like "English, Deutsch". None if they are no headings."""
    plain = {at: plain_word(text) for at, text in islice(row.cells.items(), _MAX_HEADINGS)}
    quiz = quiz_roles(row)
    asked = [at for at in plain if plain[at] in ASKED_SIDES or quiz.get(at) == "question"]
    answers = [at for at in plain if plain[at] in ANSWER_SIDES or quiz.get(at) == "answer"]
    languages = [at for at in plain if plain[at] in LANGUAGES]
    sides = sorted({*asked, *answers, *languages})
    known = {
        **ASKED_SIDES,
        **ANSWER_SIDES,
        **LANGUAGES,
        **(OTHER_COLUMNS if len(plain) > 2 else {}),
    }
    meanings = {
        known.get(plain[at]) or quiz[at] for at in plain if plain[at] in known or at in sides
    }
    # Beside a language's name, a capitalised word is taken for one that we don't know.
    if len(plain) == 2 and len(sides) == len(languages) == 1:
        is_name = all(text[0].isupper() and text.isalpha() for text in row.cells.values())
        # In a list of languages and their countries, the first row is like the others.
        is_name &= not any(language_of(other.cells.get(languages[0], "")) for other in below)
        sides, meanings = (list(plain), set(plain.values())) if is_name else ([], set())
    if len(meanings) < 2 or _asks(row):
        return None
    if len(sides) != 2:
        return {}
    if quiz.get(sides[0]) == "answer" and len(plain) == 2 and sides[1] not in asked:
        return None
    left, right = sides[::-1] if quiz.get(sides[0]) == "answer" else sides
    return {left: "question", right: "answer"}


def in_named_order(headings: dict[int, str]) -> list[int]:
    """Give the columns as their headings number them, since "2" means the one headed "Answer 2"."""
    plain = {at: plain_word(_ADDITION.sub("", heading[:120])) for at, heading in headings.items()}
    is_series = len({word[:-1] for word in plain.values()}) == 1 and all(plain.values())
    return sorted(plain, key=plain.__getitem__) if is_series else list(plain)


def language_of(heading: str) -> str | None:
    """Give the code of the language that a heading names, as "French" or "Answer [fr]" does."""
    tag = _LANGUAGE_TAG.search(heading)
    return tag[1] if tag else LANGUAGES.get(plain_word(heading))
