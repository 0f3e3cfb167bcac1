"""Refuses TOML that would swamp tomllib, which takes 1 KB a table and 500 MB for a 24 KB key."""

import re

from playmat.core.errors import BadEdition
from playmat.games.topdog.edition.mistakes import EditionMistakes, mistake

# A little more of these marks than 900 KB of the shortest questions or translations need.
_MOST_MARKS = {"[{": 70_000, ".": 110_000, "=,": 300_000}
# A string may lack its end, so that no quote is ever searched for twice.
_STRING_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+",
    re.DOTALL,
)
_DEEP_KEY = re.compile(r"(?:\.[\w \t-]++){16}")


def check_nesting(text: str) -> None:
    bare = _STRING_OR_COMMENT.sub("x", text)
    if _DEEP_KEY.search(bare):
        raise EditionMistakes(mistake("", "too-deep"))
    for marks, most in _MOST_MARKS.items():
        if sum(map(bare.count, marks)) > most:
            raise BadEdition("The edition holds too many lists or values.")
