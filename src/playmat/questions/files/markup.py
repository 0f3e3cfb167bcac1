"""Turns the HTML in Anki's and Moodle's fields into plain text."""

import re
from html import unescape

from playmat.questions.limits import MAX_CELL
from playmat.questions.rows import shifted, tidy

_MEDIA = re.compile(r"<(img|audio|video)\b|\[sound:", re.IGNORECASE)
_SHIFTED = re.compile(r"<(sup|sub)>([^<]*)</\1>", re.IGNORECASE)
_BREAK = re.compile(r"<(br|/?div|/?p|/?li)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][^<>]*>|\[sound:[^\[\]]*\]", re.IGNORECASE)


def has_media(html: str) -> bool:
    return bool(_MEDIA.search(html))


def plain_text(html: str) -> str:
    html = _SHIFTED.sub(_shift, html[: 32 * MAX_CELL])
    lines = unescape(_TAG.sub("", _BREAK.sub("\n", html))).split("\n")
    return "\n".join(filter(None, map(tidy, lines)))


def _shift(found: re.Match[str]) -> str:
    return shifted(found[2], "super" if found[1].lower() == "sup" else "sub")
