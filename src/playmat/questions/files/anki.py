"""Reads Anki's notes in plain text, which begin with lines like `#separator:tab`."""

import re
from collections import Counter
from dataclasses import replace
from itertools import islice

from playmat.questions.files.delimited import csv_rows
from playmat.questions.files.markup import has_media, plain_text, without_sounds
from playmat.questions.limits import MAX_ROWS
from playmat.questions.options import Role
from playmat.questions.rows import Row, Sheet
from playmat.questions.words import any_of

_HEADER = re.compile(r"\A(?:#[^\n]*+\n)++")
# Older versions write no header, and show only by their markup.
_MARKUP = re.compile(r"\w(&nbsp;|<br>|</div>)|\[sound:")
_SETTING = re.compile(
    r"^#(separator|html|columns|tags|deck|notetype|\w+ column):([^\n]*+)", re.MULTILINE
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
# A gap in a sentence, perhaps with a hint: {{c1::Paris::city}}.
_CLOZE = re.compile(r"\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}")
# Beside a word, a sound is its pronunciation. Beside these, it is what the question is about.
_ABOUT_THE_SOUND = re.compile(rf"^$|[?:…]$|\b{any_of('listen')}\b", re.IGNORECASE)


def is_anki(text: str) -> bool:
    header = _HEADER.match(text)
    if header and _SETTING.search(header[0]):
        return True
    return "\t" in text.partition("\n")[0] and bool(_MARKUP.search(text))


def read_anki(text: str) -> Sheet:
    body = _HEADER.sub("", text, count=1)
    header = text[: len(text) - len(body)]
    settings = dict(_SETTING.findall(header))
    named = settings.get("separator") or max("\t;,|", key=body.partition("\n")[0].count)
    separator = _SEPARATORS.get(named.strip().lower(), named[0])
    # The first two columns that hold no deck, tags, note type or id are the front and the back.
    special = {value.strip() for key, value in settings.items() if key.endswith(" column")}
    front, back, *_ = (at for at in range(len(special) + 2) if str(at + 1) not in special)
    is_html = settings.get("html", "true").strip().lower() == "true"
    rows = list(islice(csv_rows(body, separator, header.count("\n") + 1), MAX_ROWS + 1))
    # Notes with the same words and different sounds can only be told apart by ear.
    heard = Counter(map(plain_text, {row.cells.get(front, "") for row in rows}))
    roles: dict[int, Role] = {front: "question", back: "answer"}
    return Sheet("", [_note(row, front, back, is_html, heard) for row in rows], roles)


def _note(row: Row, front: int, back: int, is_html: bool, heard: Counter[str]) -> Row:
    cells = {
        at: plain_text(cell) if is_html else without_sounds(cell) for at, cell in row.cells.items()
    }
    fault = row.fault
    if len(cells) == 1 and cells.get(0, "").startswith("#"):
        fault = "instructions"
    elif gaps := _CLOZE.findall(cells.get(front, "")):
        cells[front], cells[back] = _CLOZE.sub("_____", cells[front]), gaps[0]
        fault = "several-answers" if len(gaps) > 1 else fault
    if _needs_media(row.cells.get(front, ""), row.cells.get(back, ""), heard):
        fault = "media"
    return replace(row, cells={at: cell for at, cell in cells.items() if cell}, fault=fault)


def _needs_media(front: str, back: str, heard: Counter[str]) -> bool:
    if has_media(without_sounds(front)) or (has_media(back) and not plain_text(back)):
        return True
    asked = plain_text(front)
    return has_media(front) and bool(_ABOUT_THE_SOUND.search(asked) or heard[asked] > 1)
