"""Knows what people and other quiz programs write above a column, in English and German."""

import re
import unicodedata
from itertools import islice

from playmat.questions.options import Role
from playmat.questions.rows import Row
from playmat.questions.words import ANSWER_SIDES, ASKED_SIDES, LANGUAGES, OTHER_COLUMNS

# How many filled rows a title may take up, with the headings.
HEADINGS_WITHIN = 50
_MAX_HEADINGS = 256
_MAX_WIDE_TITLE = 3

_ANSWER = "(answers?|choices?|options?|opt|alternatives?|antwort(en)?|auswahl|optionen)"
_NUMBER = r"(no|nr)?(\d+|[a-f]|one|two|three|four|eins|zwei|drei|vier)"
_RIGHT = "(correct|right|richtige?|korrekte?)"
_WRONG = "(wrong|incorrect|false|distractors?|falsche?|distraktor)"
_POINTER = "(index|letter|key|no|nr|number|position)"
_PATTERNS: dict[str, str] = {
    "question": "(quiz)?(questions?|fragen?)(text)?",
    "answers": "answers|antworten",
    "answer": f"{_RIGHT}?(answers?|antwort(en)?|solution|loe?sung)(text)?|{_ANSWER}{_RIGHT}"
    f"|{_RIGHT}{_ANSWER}",
    "wrong": rf"\d*({_WRONG}{_ANSWER}?|{_ANSWER}{_WRONG})({_NUMBER})?",
    "choice": f"{_ANSWER}({_NUMBER})?(text)?|[a-f]",
    "easy": "easy|leicht|einfach",
    "kind": "(question|fragen?)?(type|typ)",
    "task": "aufgabe|prompt|statement|aussage",
    "right": f"({_RIGHT}{_ANSWER}?|{_ANSWER}){_POINTER}?|key|true(or)?false|wahr(oder)?falsch",
}
# What Kahoot and Blooket add to a heading: "Answer 1 - max 75 characters", "Answer 3 (Optional)".
_ADDITION = re.compile(r"\(.*\)|\[.*\]|\s[-–—]\s.*", re.DOTALL)
_LANGUAGE_TAG = re.compile(r"\[([a-z]{2,3}(?:-[A-Za-z0-9]{2,8}){0,2})\]$")


def _meaning(heading: str) -> str | None:
    for words in (heading, _ADDITION.sub("", heading[:120])):
        key = plain_word(words)
        for name, pattern in _PATTERNS.items():
            if re.fullmatch(pattern, key):
                return name
    return None


def quiz_roles(row: Row) -> dict[int, Role]:
    """Give the role of each column whose heading is one of a quiz."""
    cells = islice(row.cells.items(), _MAX_HEADINGS)
    meanings = {column: _meaning(heading) for column, heading in cells}
    # Beside a plain "Answer", a heading such as "Answer - notes" names something else.
    plain = {meanings[at] for at in meanings if not _ADDITION.search(row.cells[at][:120])}
    for at in meanings:
        if meanings[at] in plain & {"question", "answer"} and _ADDITION.search(row.cells[at][:120]):
            meanings[at] = None
    found = set(meanings.values())
    roles: dict[str | None, Role] = {
        role: role for role in ("question", "answer", "wrong", "choice", "easy", "kind")
    }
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
        used = [role for role in roles if role not in ("easy", "kind")]
        is_clear = len(used) > 2 and len(set(used)) > 1 and {"wrong", "choice"} & set(used)
        is_pair = "question" in used and len(set(used)) > 1
        # "question, answer" may also be one row in a list of opposites.
        if is_clear or (is_pair and is_under_title(rows, at)):
            return at
    return None


def is_under_title(rows: list[Row], at: int) -> bool:
    """Whether the rows above this one are a title, and no rows like it."""
    if 0 < at <= _MAX_WIDE_TITLE and rows[at].number > rows[at - 1].number + 1:
        return True
    columns = rows[at].cells.keys()
    return not any(
        row.cells.keys() >= columns and not row.cells[min(columns)].endswith(":")
        for row in rows[:at]
    )


def list_roles(row: Row, below: list[Row]) -> dict[int, Role] | None:
    """Give the roles under headings like "English, Deutsch". None if they are no headings."""
    words = {at: plain_word(text) for at, text in islice(row.cells.items(), _MAX_HEADINGS)}
    quiz = quiz_roles(row)
    asked = [at for at in words if words[at] in ASKED_SIDES or quiz.get(at) == "question"]
    answers = [at for at in words if words[at] in ANSWER_SIDES or quiz.get(at) == "answer"]
    languages = [at for at in words if words[at] in LANGUAGES]
    sides = sorted({*asked, *answers, *languages})
    known = {
        **ASKED_SIDES,
        **ANSWER_SIDES,
        **LANGUAGES,
        **(OTHER_COLUMNS if len(words) > 2 else {}),
    }
    meanings = {
        known.get(words[at]) or quiz[at] for at in words if words[at] in known or at in sides
    }
    # Beside a language's name, a capitalised word is taken for one that we don't know.
    if len(words) == 2 and len(sides) == len(languages) == 1:
        is_name = all(text[0].isupper() and text.isalpha() for text in row.cells.values())
        # In a list of languages and their countries, the first row is like the others.
        is_name &= not any(language_of(other.cells.get(languages[0], "")) for other in below)
        sides, meanings = (list(words), set(words.values())) if is_name else ([], set())
    if len(meanings) < 2:
        return None
    if len(sides) != 2:
        return {}
    if quiz.get(sides[0]) == "answer" and len(words) == 2 and sides[1] not in asked:
        return None
    left, right = sides[::-1] if quiz.get(sides[0]) == "answer" else sides
    return {left: "question", right: "answer"}


def in_named_order(headings: dict[int, str]) -> list[int]:
    """Give the columns as their headings number them, since "2" means the one headed "Answer 2"."""
    words = {at: plain_word(_ADDITION.sub("", heading[:120])) for at, heading in headings.items()}
    is_series = len({word[:-1] for word in words.values()}) == 1 and all(words.values())
    return sorted(words, key=words.__getitem__) if is_series else list(words)


def language_of(heading: str) -> str | None:
    """Give the code of the language that a heading names, as "French" or "Answer [fr]" does."""
    tag = _LANGUAGE_TAG.search(heading)
    return tag[1] if tag else LANGUAGES.get(plain_word(heading))


def plain_word(heading: str) -> str:
    """Keep the letters and digits, without case or accents. "Question #" is not the question."""
    letters = unicodedata.normalize("NFKD", heading[:120].casefold().replace("#", "no"))
    return "".join(filter(str.isalnum, letters))
