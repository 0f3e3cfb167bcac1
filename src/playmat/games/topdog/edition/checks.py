"""Finds every mistake in an edition at once, each with its place and a way to mend it."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from itertools import islice
from typing import Any, TypeGuard

from playmat.core.errors import quoted
from playmat.core.questions import MAX_CHOICES, MIN_CHOICES
from playmat.core.state import MAX_PLAYERS
from playmat.games.topdog.edition.mistakes import Mistake, mistake
from playmat.games.topdog.rules.kinds import (
    LANDMARKS,
    PAW_CARDS,
    SPACES,
    TOKENS,
)

FORMAT = 1
MAX_GOAL = 20
MIN_SPACES = 12
MAX_SPACES = 300
MAX_COUNT = 999
MAX_MISTAKES = 200

_REQUIRED = ("name", "goal", "path", "arrow_to", "supply", "paw")
_OPTIONAL = ("format", "door", "questions")

Mistakes = Iterator[Mistake]


def find_mistakes(data: object) -> list[Mistake]:
    if not isinstance(data, Mapping):
        return [_no_table("edition", data, _REQUIRED)]
    version = data.get("format", FORMAT)
    if _is_number(version) and version > FORMAT:
        return [mistake("format", "later-format", value=quoted(version))]
    mistakes = list(islice(_edition(data), MAX_MISTAKES + 1))
    if len(mistakes) > MAX_MISTAKES:
        mistakes[-1] = mistake("", "too-many")
    return mistakes


def _edition(data: Mapping[str, Any]) -> Mistakes:
    yield from _keys("edition", data, _REQUIRED, _OPTIONAL)
    if "format" in data:
        yield from _number("format", data["format"], FORMAT, FORMAT)
    if "name" in data and not _is_text(data["name"]):
        yield mistake("name", "no-text", value=quoted(data["name"]))
    if "goal" in data:
        yield from _number("goal", data["goal"], 1, MAX_GOAL)
    if "path" in data:
        yield from _path(data["path"])
    if "arrow_to" in data:
        yield from _arrow_to(data["arrow_to"], data.get("path"))
    for key, kinds in (("supply", TOKENS), ("paw", PAW_CARDS), ("door", TOKENS)):
        if key in data:
            yield from _counts(key, data[key], kinds)
    yield from _enough_of_everything(data)
    yield from _questions(data.get("questions", []))


def _path(path: object) -> Mistakes:
    if not isinstance(path, list | tuple):
        yield mistake("path", "no-list", example='["start", "bone", ...]', value=quoted(path))
        return
    if not MIN_SPACES <= len(path) <= MAX_SPACES:
        yield mistake("path", "path-length", length=len(path), low=MIN_SPACES, high=MAX_SPACES)
    for index, space in enumerate(path):
        if space not in SPACES:
            yield _unknown(f"path[{index}]", "space", space, SPACES)
    for end, index in (("start", 0), ("centre", len(path) - 1)):
        if path and path[index] != end:
            yield mistake(f"path[{index}]", f"no-{end}")
        for place in _places(path, end):
            if place != index:
                yield mistake(f"path[{place}]", f"stray-{end}")
    for landmark in LANDMARKS:
        places = _places(path, landmark)
        if not places:
            yield mistake("path", "no-landmark", landmark=landmark)
        for place in places[1:]:
            yield mistake(f"path[{place}]", "second-landmark", landmark=landmark, first=places[0])


def _places(path: Sequence[object], space: str) -> list[int]:
    return [index for index, other in enumerate(path) if other == space]


def _arrow_to(arrow_to: object, path: object) -> Mistakes:
    arrows = _places(path, "arrow") if isinstance(path, list | tuple) else []
    if arrows and _is_number(arrow_to) and arrow_to >= arrows[0]:
        yield mistake("arrow_to", "arrow-forwards", arrow=arrows[0])
    else:
        yield from _number("arrow_to", arrow_to, 0, MAX_SPACES)


def _counts(key: str, counts: object, kinds: tuple[str, ...]) -> Mistakes:
    if not isinstance(counts, Mapping):
        yield _no_table(key, counts, kinds)
        return
    yield from _keys(key, counts, (), kinds)
    for kind in kinds:
        yield from _number(f"{key}.{kind}", counts.get(kind, 0), 0, MAX_COUNT)


def _enough_of_everything(data: Mapping[str, Any]) -> Mistakes:
    goal = data.get("goal")
    for token in TOKENS:
        count = _count(data, "supply", token)
        if _is_number(goal) and goal <= MAX_GOAL and count is not None and count < goal:
            yield mistake(f"supply.{token}", "small-supply", supply=count, goal=goal)
    park_cards = _count(data, "paw", "park")
    if park_cards is not None and park_cards < MAX_PLAYERS:
        yield mistake("paw.park", "few-park-cards", least=MAX_PLAYERS)
    if _count(data, "paw", "question") and not data.get("questions"):
        yield mistake("questions", "no-questions")


def _count(data: Mapping[str, Any], key: str, kind: str) -> int | None:
    """A count, or None if it is wrong in a way that is reported elsewhere."""
    counts = data.get(key)
    count = counts.get(kind, 0) if isinstance(counts, Mapping) else None
    return count if _is_number(count) and count >= 0 else None


def _questions(questions: object) -> Mistakes:
    if not isinstance(questions, list | tuple):
        yield mistake("questions", "no-list", example="[[questions]]", value=quoted(questions))
        return
    keys = ("text", "choices", "answer")
    for index, question in enumerate(questions):
        place = f"questions[{index}]"
        if not isinstance(question, Mapping):
            yield _no_table(place, question, keys)
            continue
        yield from _keys(place, question, keys, ("translations",))
        yield from _wording(place, question)
        choices = question.get("choices")
        count = len(choices) if isinstance(choices, list | tuple) and choices else None
        if "answer" in question:
            last = (count or MAX_CHOICES) - 1
            yield from _number(f"{place}.answer", question["answer"], 0, last, "no-such-choice")
        yield from _translations(f"{place}.translations", question.get("translations", {}), count)


def _translations(place: str, translations: object, count: int | None) -> Mistakes:
    if not isinstance(translations, Mapping):
        yield _no_table(place, translations, ("de", "fr", "..."))
        return
    keys = ("text", "choices")
    for language, translation in translations.items():
        if not _is_text(language) or not language.isprintable():
            yield mistake(place, "no-language", value=quoted(language))
        elif not isinstance(translation, Mapping):
            yield _no_table(f"{place}.{language}", translation, keys)
        else:
            yield from _keys(f"{place}.{language}", translation, keys, ())
            yield from _wording(f"{place}.{language}", translation)
            choices = translation.get("choices")
            if count and isinstance(choices, list | tuple) and len(choices) != count:
                yield mistake(f"{place}.{language}.choices", "other-choices", choices=count)


def _wording(place: str, question: Mapping[str, Any]) -> Mistakes:
    if "text" in question:
        yield from _text(f"{place}.text", question["text"])
    if "choices" not in question:
        return
    choices = question["choices"]
    if not isinstance(choices, list | tuple) or not MIN_CHOICES <= len(choices) <= MAX_CHOICES:
        yield mistake(f"{place}.choices", "choice-count", low=MIN_CHOICES, high=MAX_CHOICES)
        return
    for index, choice in enumerate(choices):
        yield from _text(f"{place}.choices[{index}]", choice)
        if isinstance(choice, str) and choice in choices[:index]:
            yield mistake(f"{place}.choices[{index}]", "choice-twice", value=quoted(choice))


def _keys(
    place: str, table: Mapping[str, Any], required: tuple[str, ...], optional: tuple[str, ...]
) -> Mistakes:
    known = required + optional
    for key in table:
        if key in known:
            continue
        if key in _REQUIRED + _OPTIONAL:
            yield mistake(place, "misplaced-key", key=key)
        else:
            yield _unknown(place, "key", key, known)
    for key in required:
        if key not in table:
            yield mistake(place, "missing-key", key=key)


def _text(place: str, value: object) -> Mistakes:
    if not _is_text(value):
        yield mistake(place, "no-text", value=quoted(value))
    elif not value.strip():
        yield mistake(place, "blank")


def _number(place: str, value: object, low: int, high: int, code: str = "no-number") -> Mistakes:
    if isinstance(value, str) and value.isdigit():
        yield mistake(place, "quoted-number", value=quoted(value))
    elif not _is_number(value) or not low <= value <= high:
        yield mistake(place, code, low=low, high=high, value=quoted(value))


def _no_table(place: str, value: object, keys: Sequence[str]) -> Mistake:
    return mistake(place, "no-table", keys=", ".join(keys), value=quoted(value))


def _unknown(place: str, what: str, word: object, known: Sequence[str]) -> Mistake:
    if isinstance(word, str) and (close := get_close_matches(word[:40].lower(), known, n=1)):
        return mistake(place, f"misspelt-{what}", value=quoted(word), meant=close[0])
    return mistake(place, f"unknown-{what}", value=quoted(word), known=", ".join(known))


def _is_number(value: object) -> TypeGuard[int]:
    return type(value) is int


def _is_text(value: object) -> TypeGuard[str]:
    if not isinstance(value, str):
        return False
    try:
        value.encode()
    except UnicodeEncodeError:  # Half of a surrogate pair can't be saved.
        return False
    return True
