"""Checks of keys and values that any game's edition needs. Each yields the mistakes it finds."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from itertools import islice
from typing import Any, TypeGuard

from playmat.core.errors import BadEdition, quoted
from playmat.core.wording import Message

FORMAT = 1
MAX_MISTAKES = 200

Mistakes = Iterator[Message]


def mistake(place: str, code: str, **values: object) -> Message:
    return Message(f"workshop.mistake.{code}", values, place)


def refuse_mistakes(
    data: object, required: Sequence[str], find: Callable[[Mapping[str, Any]], Mistakes]
) -> None:
    """Raise every mistake at once: those in the format and the name, and those `find` yields."""
    if not isinstance(data, Mapping):
        raise BadEdition(no_table("edition", data, required))
    version = data.get("format", FORMAT)
    if is_number(version) and version > FORMAT:
        raise BadEdition(mistake("format", "later-format", value=quoted(version)))
    found = [*check_number("format", version, FORMAT, FORMAT)]
    if not is_text(data.get("name", "")):
        found.append(mistake("name", "no-text", value=quoted(data["name"])))
    found += islice(find(data), MAX_MISTAKES + 1)
    if len(found) > MAX_MISTAKES:
        found[MAX_MISTAKES:] = [mistake("", "too-many")]
    if found:
        raise BadEdition(*found)


def check_keys(
    place: str,
    table: Mapping[str, Any],
    required: tuple[str, ...],
    optional: tuple[str, ...],
    top_level: tuple[str, ...] = (),
) -> Mistakes:
    """Find unknown and missing keys. A `top_level` one was written below a table's heading."""
    known = required + optional
    for key in table:
        if key in known:
            continue
        if key in top_level:
            yield mistake(place, "misplaced-key", key=key)
        elif meant := closest(key, known):
            yield mistake(place, "misspelt-key", value=quoted(key), meant=meant)
        else:
            yield mistake(place, "unknown-key", value=quoted(key), known=", ".join(known))
    for key in required:
        if key not in table:
            yield mistake(place, "missing-key", key=key)


def check_text(place: str, value: object) -> Mistakes:
    if not is_text(value):
        yield mistake(place, "no-text", value=quoted(value))
    elif not value.strip():
        yield mistake(place, "blank")


def check_number(place: str, value: object, low: int, high: int) -> Mistakes:
    if isinstance(value, str) and value.isdigit():
        yield mistake(place, "quoted-number", value=quoted(value))
    elif not is_number(value) or not low <= value <= high:
        yield mistake(place, "no-number", low=low, high=high, value=quoted(value))


def check_flag(place: str, value: object) -> Mistakes:
    if not isinstance(value, bool):
        yield mistake(place, "no-flag", value=quoted(value))


def no_table(place: str, value: object, keys: Sequence[str]) -> Message:
    return mistake(place, "no-table", keys=", ".join(keys), value=quoted(value))


def closest(word: object, known: Sequence[str]) -> str | None:
    """Return the known word that was probably meant."""
    close = get_close_matches(word[:40].lower(), known, n=1) if isinstance(word, str) else []
    return close[0] if close else None


def is_number(value: object) -> TypeGuard[int]:
    return type(value) is int


def is_text(value: object) -> TypeGuard[str]:
    if not isinstance(value, str):
        return False
    try:
        value.encode()
    except UnicodeEncodeError:  # Half of a surrogate pair can't be saved.
        return False
    return True
