"""The words by which a file is understood, such as its headings, or true and false.

Each language lists its own in `web/texts/reader/`, with a bar between them. A file may be in any
language, so the lists of all languages apply at once.
"""

import json
import re
import unicodedata

from playmat.core.wording import ENGLISH, WEB

_FILES = sorted(WEB.glob("texts/reader/*.json"), key=lambda path: (path.stem != ENGLISH, path))
BY_LANGUAGE: dict[str, dict[str, str]] = {
    path.stem: json.loads(path.read_bytes()) for path in _FILES
}
# A list may name a language in that language, whether or not the page speaks it.
_OWN_NAMES = (
    "ar العربية|cs čeština|da dansk|de tedesco|el ελληνικά|en inglese|en английский|fa فارسی|"
    "fi suomi|he עברית|hr hrvatski|hu magyar|ja 日本語|nl Nederlands|no norsk|pl polski|ro română|"
    "ru русский|sv svenska|tr Türkçe|uk українська|zh 中文"
)


def words(*keys: str) -> list[str]:
    """List every language's words for these keys, the English ones first."""
    lists = (texts[f"reader.{key}"] for texts in BY_LANGUAGE.values() for key in keys)
    return [word for listed in lists for word in listed.split("|")]


def any_of(*keys: str) -> str:
    """Make a pattern that matches each of these words as it is written."""
    longest_first = sorted(words(*keys), key=len, reverse=True)
    return f"(?:{'|'.join(map(re.escape, longest_first))})"


def plain_word(heading: str) -> str:
    """Keep the letters and digits, without case or accents. "Question #" is not the question."""
    letters = unicodedata.normalize("NFKD", heading[:120].casefold().replace("#", "no"))
    return "".join(filter(str.isalnum, letters))


def _meanings(*keys: str) -> dict[str, str]:
    """Give each word its key, since "word, Wort" is a row of vocabulary and no pair of headings."""
    return {plain_word(word): key for key in keys for word in words(key)}


ASKED_SIDES = _meanings("side.word", "side.front", "side.country", "side.sign", "initial.question")
ANSWER_SIDES = _meanings("side.meaning", "side.back", "side.capital", "initial.answer")
OTHER_COLUMNS = _meanings(
    *(f"column.{name}" for name in ("topic", "lesson", "note", "example", "reading", "number"))
)
# Each name gives the language's code.
LANGUAGES = {
    plain_word(name): code
    for code, name in (one.split(" ", 1) for one in (*words("languages"), *_OWN_NAMES.split("|")))
}

TRUTHS = [pair.lower().split() for pair in words("truths")]
TRUE = {true for true, _ in TRUTHS}
FALSE = {false for _, false in TRUTHS}
