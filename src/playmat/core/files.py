"""Reads people's files, however their editor saved them."""

import os
import re
import stat
from contextlib import suppress
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import Any

import msgspec

from playmat.core.errors import PlaymatError, quoted

MAX_NESTING = 32
# Parsed, a list or a value takes up to thirty times the room of its text. The largest edition has
# about 50,000 lists and objects, and a record that the page can show has 100,000 lines.
_MOST_CONTAINERS = 100_000
_MOST_VALUES = 1_000_000


def read_bytes(path: str | os.PathLike[str], limit: int, error: type[PlaymatError]) -> bytes:
    """Give the file's content, or raise `error`. A file over `limit` is not read."""
    shown = quoted(os.fspath(path))
    too_large = error(f"The file {shown} is too large. The limit is {limit // 2**20} MB.")
    try:
        with Path(path).open("rb") as file:
            status = os.fstat(file.fileno())
            if stat.S_ISREG(status.st_mode) and status.st_size > limit:
                raise too_large
            content = file.read(limit + 1)  # A pipe has no size to ask for.
    except PlaymatError:
        raise
    except OSError as cause:
        raise error(f"The file {shown} can't be read: {cause.strerror}.") from None
    except ValueError:
        raise error(f"{shown} is not a file name.") from None
    if len(content) > limit:
        raise too_large
    return content


def read_text(path: str | os.PathLike[str], limit: int, error: type[PlaymatError]) -> str:
    return decode_text(read_bytes(path, limit, error), error)


def decode_text(content: bytes, error: type[PlaymatError]) -> str:
    return open_text(content, error)[0]


def open_text(
    content: bytes, error: type[PlaymatError], encoding: str | None = None
) -> tuple[str, str]:
    """Give the text with plain newlines, and its encoding, which is detected unless it is given."""
    import chardet  # Most programs that import Playmat never read a file.

    if encoding is None:
        found = chardet.detect(content, max_bytes=len(content) + 1, compat_names=False)
        encoding = found["encoding"]
    if encoding:
        with suppress(UnicodeError):
            return TextIOWrapper(BytesIO(content), encoding).read().lstrip("\ufeff"), encoding
    raise error("This is not a text file, or it is damaged or cut off. Save it as UTF-8.")


def parse_json(text: str, what: str, error: type[PlaymatError]) -> Any:
    """Give the JSON value in `text`. `what` names it in a message, as in "The record"."""
    if not text.strip():
        raise error(f"{what} is empty.")
    if _is_crowded(text) and _is_crowded(_without_strings(text)):
        raise error(f"{what} holds too many lists or values.")
    content = text.encode()
    try:
        value = msgspec.json.decode(content)
    except RecursionError:
        raise error(f"{what} is nested too deeply.") from None
    except msgspec.MsgspecError as cause:
        if "truncated" in str(cause):
            raise error(f"{what} is cut off: it ends in the middle of its JSON.") from None
        raise error(f"{what} is not valid JSON{_where(str(cause), content)}.") from None
    if _nested_too_deeply(value):
        raise error(f"{what} is nested too deeply.")
    return value


def _is_crowded(json: str) -> bool:
    return json.count("]") + json.count("}") > _MOST_CONTAINERS or json.count(",") > _MOST_VALUES


def _without_strings(json: str) -> str:
    """Drop the strings. Once the escapes are gone, every second piece between quotes is one."""
    unescaped = json.replace("\\\\", "").replace('\\"', "")
    return "".join(unescaped.split('"', 2 * _MOST_VALUES)[::2])


def _where(message: str, content: bytes) -> str:
    found = re.fullmatch(r"JSON is malformed: (.*) \(byte (\d+)\)", message)
    if not found:
        return f": {message}"
    line = content.count(b"\n", 0, int(found[2])) + 1
    return f": {found[1]} in line {line}"


def _nested_too_deeply(value: object) -> bool:
    level = [value]
    for _ in range(MAX_NESTING):
        inner: list[object] = []
        for item in level:
            if isinstance(item, dict):
                inner.extend(item.values())
            elif isinstance(item, list):
                inner.extend(item)
        if not inner:
            return False
        level = inner
    return True
