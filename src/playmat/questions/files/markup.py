"""Turns the HTML in Anki's and Moodle's fields into plain text."""

import re
from html import unescape

from playmat.questions.limits import MAX_CELL
from playmat.questions.rows import shifted, tidy

_INLINE = (
    "a|abbr|audio|b|big|center|code|del|em|font|i|img|ins|kbd|mark|o:p|rb|ruby|s|small|source|span|"
    "strike|strong|sub|sup|tbody|td|th|thead|tt|u|var|video"
)
_BLOCKS = "blockquote|br|div|h[1-6]|hr|li|ol|p|pre|table|tr|ul"
# Only what is written as HTML is a tag, so that "x<y and y>z" and "a<b and c>d" stay.
_ATTRIBUTES = r"""(?:\s++(?:[\w:-]++\s*+=\s*+(?:"[^"]*+"|'[^']*+'|[^\s<>]++)|controls))*+\s*+/?"""
_MEDIA = re.compile(r"<(img|audio|video|embed|object)\b|\[sound:", re.IGNORECASE)
_SHIFTED = re.compile(rf"<(sup|sub){_ATTRIBUTES}>(.{{0,100}}?)</\1>", re.IGNORECASE)
_BREAK = re.compile(rf"</?(?:{_BLOCKS}){_ATTRIBUTES}>", re.IGNORECASE)
_TAG = re.compile(rf"</?(?:{_INLINE}){_ATTRIBUTES}>", re.IGNORECASE)
_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
# A reading above a Japanese word goes behind it.
_READING = re.compile(r"<rt>([^<]*)</rt>", re.IGNORECASE)


def has_media(html: str) -> bool:
    return bool(_MEDIA.search(html))


def without_sounds(text: str) -> str:
    return tidy(_SOUND.sub("", text))


def plain_text(html: str) -> str:
    html = _READING.sub(r"(\1)", _SHIFTED.sub(_shift, _SOUND.sub("", html[: 32 * MAX_CELL])))
    lines = unescape(_TAG.sub("", _BREAK.sub("\n", html))).split("\n")
    return "\n".join(filter(None, map(tidy, lines)))


def _shift(found: re.Match[str]) -> str:
    text = unescape(_TAG.sub("", found[2]))
    return shifted(text, "super" if found[1].lower() == "sup" else "sub")
