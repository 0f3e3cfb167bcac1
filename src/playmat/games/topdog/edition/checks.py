"""Finds every mistake in an edition at once, each with its place and a way to mend it."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from playmat.core.editions.checks import (
    Mistakes,
    check_flag,
    check_keys,
    check_number,
    check_text,
    closest,
    is_number,
    is_text,
    mistake,
    no_table,
)
from playmat.core.errors import quoted
from playmat.core.pictures import is_picture
from playmat.core.quiz import MAX_CHOICES, MIN_CHOICES
from playmat.core.state import MAX_PLAYERS
from playmat.core.wording import Message
from playmat.games.topdog.edition.packs import PACKS
from playmat.games.topdog.rules.kinds import (
    LANDMARKS,
    PAW_CARDS,
    SPACES,
    TOKENS,
)

MAX_GOAL = 20
MIN_SPACES = 12
MAX_SPACES = 300
MAX_COUNT = 999

REQUIRED = ("name", "goal", "path", "arrow_to", "supply", "paw")
FLAGS = ("practice", "spoken")
_OPTIONAL = ("format", "door", "questions", *FLAGS)
KEYS = REQUIRED + _OPTIONAL
_OPTIONAL_IN_A_QUESTION = ("translations", "easy", "languages", "picture", "pictures", "pack")
_LANGUAGE_TAG = re.compile("[A-Za-z][A-Za-z0-9-]{1,34}")


def find_mistakes(data: Mapping[str, Any]) -> Mistakes:
    yield from _keys("edition", data, REQUIRED, _OPTIONAL)
    for key in FLAGS:
        yield from check_flag(key, data.get(key, False))
    if "goal" in data:
        yield from check_number("goal", data["goal"], 1, MAX_GOAL)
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
            yield _unknown_space(f"path[{index}]", space)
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
    if arrows and is_number(arrow_to) and arrow_to >= arrows[0]:
        yield mistake("arrow_to", "arrow-forwards", arrow=arrows[0])
    else:
        yield from check_number("arrow_to", arrow_to, 0, MAX_SPACES)


def _counts(key: str, counts: object, kinds: tuple[str, ...]) -> Mistakes:
    if not isinstance(counts, Mapping):
        yield no_table(key, counts, kinds)
        return
    yield from _keys(key, counts, (), kinds)
    for kind in kinds:
        yield from check_number(f"{key}.{kind}", counts.get(kind, 0), 0, MAX_COUNT)


def _enough_of_everything(data: Mapping[str, Any]) -> Mistakes:
    goal = data.get("goal")
    for token in TOKENS:
        count = _count(data, "supply", token)
        if is_number(goal) and goal <= MAX_GOAL and count is not None and count < goal:
            yield mistake(f"supply.{token}", "small-supply", supply=count, goal=goal)
    park_cards = _count(data, "paw", "park")
    if park_cards is not None and park_cards < MAX_PLAYERS:
        yield mistake("paw.park", "few-park-cards", least=MAX_PLAYERS)
    questions = data.get("questions")
    if _count(data, "paw", "question"):
        if not questions:
            yield mistake("questions", "no-questions")
        elif isinstance(questions, list | tuple) and all(map(_is_of_a_pack, questions)):
            yield mistake("questions", "only-packs")


def _is_of_a_pack(question: object) -> bool:
    return isinstance(question, Mapping) and "pack" in question


def _count(data: Mapping[str, Any], key: str, kind: str) -> int | None:
    """Return a count, or None if it is wrong in a way that is reported elsewhere."""
    counts = data.get(key)
    count = counts.get(kind, 0) if isinstance(counts, Mapping) else None
    return count if is_number(count) and count >= 0 else None


def _questions(questions: object) -> Mistakes:
    if not isinstance(questions, list | tuple):
        yield mistake("questions", "no-list", example="[[questions]]", value=quoted(questions))
        return
    keys = ("text", "choices", "answer")
    for index, question in enumerate(questions):
        place = f"questions[{index}]"
        if not isinstance(question, Mapping):
            yield no_table(place, question, keys)
            continue
        yield from _keys(place, question, keys, _OPTIONAL_IN_A_QUESTION)
        yield from check_flag(f"{place}.easy", question.get("easy", False))
        yield from _languages(f"{place}.languages", question.get("languages", {}))
        yield from _wording(place, question)
        choices = question.get("choices")
        count = len(choices) if isinstance(choices, list | tuple) and choices else None
        if "answer" in question:
            last = (count or MAX_CHOICES) - 1
            yield from _answer(f"{place}.answer", question["answer"], last)
        yield from _translations(f"{place}.translations", question.get("translations", {}), count)
        if "pack" in question:
            yield from check_pack(f"{place}.pack", question["pack"])
        if "picture" in question:
            yield from _picture(f"{place}.picture", question["picture"])
        if "pictures" in question:
            yield from _pictures(f"{place}.pictures", question["pictures"], count)


def check_pack(place: str, name: object) -> Mistakes:
    if not isinstance(name, str) or name not in PACKS:
        yield mistake(place, "unknown-pack", value=quoted(name), known=", ".join(PACKS))


def _picture(place: str, picture: object) -> Mistakes:
    if not isinstance(picture, str) or not is_picture(picture):
        yield mistake(place, "unknown-picture", value=quoted(picture))


def _pictures(place: str, pictures: object, count: int | None) -> Mistakes:
    if not isinstance(pictures, list | tuple):
        yield mistake(place, "no-list", example='["bone", "heart"]', value=quoted(pictures))
    elif count and len(pictures) != count:
        yield mistake(place, "other-pictures", choices=count)
    else:
        for index, picture in enumerate(pictures):
            yield from _picture(f"{place}[{index}]", picture)


def _translations(place: str, translations: object, count: int | None) -> Mistakes:
    if not isinstance(translations, Mapping):
        yield no_table(place, translations, ("de", "fr", "..."))
        return
    keys = ("text", "choices")
    for language, translation in translations.items():
        if not is_text(language) or not language.isprintable():
            yield mistake(place, "no-language", value=quoted(language))
        elif not isinstance(translation, Mapping):
            yield no_table(f"{place}.{language}", translation, keys)
        else:
            yield from _keys(f"{place}.{language}", translation, keys, ())
            yield from _wording(f"{place}.{language}", translation)
            choices = translation.get("choices")
            if count and isinstance(choices, list | tuple) and len(choices) != count:
                yield mistake(f"{place}.{language}.choices", "other-choices", choices=count)


def _wording(place: str, question: Mapping[str, Any]) -> Mistakes:
    if "text" in question:
        yield from check_text(f"{place}.text", question["text"])
    if "choices" not in question:
        return
    choices = question["choices"]
    if not isinstance(choices, list | tuple) or not MIN_CHOICES <= len(choices) <= MAX_CHOICES:
        yield mistake(f"{place}.choices", "choice-count", low=MIN_CHOICES, high=MAX_CHOICES)
        return
    for index, choice in enumerate(choices):
        yield from check_text(f"{place}.choices[{index}]", choice)
        if isinstance(choice, str) and choice in choices[:index]:
            yield mistake(f"{place}.choices[{index}]", "choice-twice", value=quoted(choice))


def _languages(place: str, languages: object) -> Mistakes:
    keys = ("text", "choices")
    if not isinstance(languages, Mapping):
        yield no_table(place, languages, keys)
        return
    yield from _keys(place, languages, (), keys)
    for key in keys:
        tag = languages.get(key, "en")
        if not isinstance(tag, str) or not _LANGUAGE_TAG.fullmatch(tag):
            yield mistake(f"{place}.{key}", "no-language", value=quoted(tag))


def _keys(
    place: str, table: Mapping[str, Any], required: tuple[str, ...], optional: tuple[str, ...]
) -> Mistakes:
    return check_keys(place, table, required, optional, top_level=KEYS)


def _unknown_space(place: str, space: object) -> Message:
    if meant := closest(space, SPACES):
        return mistake(place, "misspelt-space", value=quoted(space), meant=meant)
    return mistake(place, "unknown-space", value=quoted(space), known=", ".join(SPACES))


def _answer(place: str, answer: object, last: int) -> Mistakes:
    for found in check_number(place, answer, 0, last):
        is_range = found.key == "workshop.mistake.no-number"
        yield mistake(place, "no-such-choice", **found.values) if is_range else found
