"""Reads and writes an edition's TOML, and explains its errors to people who don't know TOML."""

import json
import re
import tomllib
from typing import Any

from playmat.core.editions.checks import mistake
from playmat.core.errors import BadEdition, quoted
from playmat.core.files import parse_json
from playmat.core.wording import Message

# A little more of these marks than 900 KB of the shortest questions or translations need.
_MOST_MARKS = {"[{": 70_000, ".": 110_000, "=,": 300_000}
_MOST_DOTS_IN_A_KEY = 15
# A string may lack its end, so that no quote is ever searched for twice.
_STRING_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+",
    re.DOTALL,
)

# The first that fits names the mistake: by how the parser's message begins, or else by the line.
_BY_MESSAGE = {
    "Unclosed array": "toml-comma",
    "Cannot overwrite": "toml-twice",
    "Cannot declare": "toml-twice",
}
_BY_LINE = {
    r"[\u00a0\u2000-\u200b\u202f]": "toml-space",
    r"(^|[=\[,])\s*[“”„‘’«»]": "toml-curly",
    r"^\s*```": "toml-fence",
    r"^\s*[\w-]+\s*:": "toml-colon",
    r"=\s*[^\W\d]": "toml-bare",
    r'^[^"]*("[^"]*"[^"]*)*"[^"]*$': "toml-quote",
}
_LONGEST_LINE_READ = 500
# JSON leaves these as they are, but TOML forbids them, or a terminal or an editor obeys them.
_UNSAFE = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff]")


def toml_text(text: str) -> str:
    """Quote a text for TOML. Every escape that JSON writes is one of TOML's too."""
    written = json.dumps(text, ensure_ascii=False)
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", written)


def parse_edition_text(text: str) -> Any:
    """Return the unchecked data in an edition's file: TOML, or the same shape as JSON."""
    if not text.strip():
        raise BadEdition(mistake("", "empty"))
    if text.lstrip().startswith("{"):
        return parse_json(text, "The edition", BadEdition)
    _check_size(text)
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise BadEdition(mistake("", "too-deep")) from None
    except ValueError as error:
        raise BadEdition(_explain(text, str(error))) from None


def _check_size(text: str) -> None:
    """Refuse what would swamp tomllib, which takes 1 KB a table and 500 MB for a 24 KB key."""
    bare = _STRING_OR_COMMENT.sub("", text)
    for marks, most in _MOST_MARKS.items():
        if sum(map(bare.count, marks)) > most:
            raise BadEdition("The edition holds too many lists or values.")
    if any(piece.count(".") > _MOST_DOTS_IN_A_KEY for piece in bare.replace(",", "\n").split("\n")):
        raise BadEdition(mistake("", "too-deep"))


def _explain(text: str, message: str) -> Message:
    found = re.search(r"\(at line (\d+), column \d+\)$", message)
    if not found:
        return mistake("", "toml-cut-off")
    number = int(found[1])
    line = text.split("\n")[number - 1][:_LONGEST_LINE_READ]
    codes = [code for start, code in _BY_MESSAGE.items() if message.startswith(start)]
    codes += [code for pattern, code in _BY_LINE.items() if re.search(pattern, line)]
    return mistake("", codes[0] if codes else "toml", line=number, text=quoted(line))
