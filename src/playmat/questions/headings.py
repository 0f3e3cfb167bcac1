"""Knows what people write above a column, in English and German."""

import re
import unicodedata
from itertools import islice

from playmat.questions.rows import Row

# How many filled rows a title may take up, with the headings.
HEADINGS_WITHIN = 50
_MAX_HEADINGS = 256

_ANSWER = "(answers?|choices?|options?|antwort(en)?|auswahl)"
_NUMBER = r"(no|nr)?(\d+|[a-f]|one|two|three|eins|zwei|drei)"
_RIGHT = "(correct|right|richtige?|korrekte?)"
_WRONG = "(wrong|incorrect|false|distractors?|falsche?|distraktor)"
_ROLES = {
    "question": re.compile("(quiz)?(questions?|fragen?)(text)?"),
    "answer": re.compile(
        f"{_RIGHT}?(answers?|antwort(en)?|solution|loe?sung)(text)?|{_ANSWER}{_RIGHT}"
    ),
    "wrong": re.compile(rf"\d*({_WRONG}{_ANSWER}?|{_ANSWER}{_WRONG})({_NUMBER})?"),
    # These could be right or wrong.
    "choice": re.compile(f"{_ANSWER}{_NUMBER}|[a-d]"),
    # These are the question and the answer only if no other column is.
    "task": re.compile("aufgabe|prompt"),
    "right": re.compile(_RIGHT),
}
_STAND_INS = {"question": "task", "answer": "right"}

# A plain list may be headed by any two of these. Each line has words that mean the same,
# since "English, Englisch" is a row of vocabulary.
_LIST_HEADINGS = (
    "english englisch anglais ingles",
    "german deutsch allemand aleman",
    "french franzosisch francais",
    "spanish spanisch espanol",
    "italian italienisch italiano",
    "latin latein",
    "turkish turkisch turkce",
    "russian russisch",
    "country land",
    "capital hauptstadt",
    "word words wort worter vocabulary vokabel vokabeln term begriff",
    "translation ubersetzung uebersetzung meaning bedeutung definition",
    "front vorderseite",
    "back ruckseite",
    "q",
    "a",
)
_MEANINGS = {word: line for line in _LIST_HEADINGS for word in line.split()}


def role(heading: str) -> str | None:
    """What a column with this heading holds. A remark in brackets may be ignored."""
    for words in (heading, re.sub(r"\(.*\)|\[.*\]", "", heading[:80])):
        key = _key(words)
        for name, pattern in _ROLES.items():
            if pattern.fullmatch(key):
                return name
    return None


def columns_by_role(row: Row) -> dict[str, list[int]]:
    columns: dict[str, list[int]] = {name: [] for name in _ROLES}
    for column, heading in islice(row.cells.items(), _MAX_HEADINGS):
        if name := role(heading):
            columns[name].append(column)
    for name, stand_in in _STAND_INS.items():
        columns[name] = columns[name] or columns[stand_in]
    # By their numbers, so that the order of the columns changes nothing.
    columns["wrong"].sort(key=lambda column: _key(row.cells[column]))
    return columns


def is_heading_row(row: Row) -> bool:
    columns = columns_by_role(row)
    return bool(columns["question"] and columns["answer"])


def heads_a_list(left: str, right: str) -> bool:
    """As "English" and "Deutsch" do, or "Word" and "Answer"."""
    meanings = {
        "question" if role(left) == "question" else _MEANINGS.get(_key(left)),
        "answer" if role(right) == "answer" else _MEANINGS.get(_key(right)),
    }
    return len(meanings) == 2 and None not in meanings


def _key(heading: str) -> str:
    """Only the letters and digits, without case or accents. "Question #" is not the question."""
    letters = unicodedata.normalize("NFKD", heading[:80].casefold().replace("#", "no"))
    return "".join(filter(str.isalnum, letters))
