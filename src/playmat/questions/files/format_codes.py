"""Takes apart an Excel format code, such as `#,##0.00 "€";[Red]-#,##0.00 "€"`."""

import operator
import re
from functools import lru_cache

Tokens = tuple[str, ...]

_TOKEN = re.compile(
    r'"[^"]*"|\[[^\]]*\]|[\\_*].|general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|.',
    re.IGNORECASE | re.DOTALL,
)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?\d+(?:\.\d+)?)\]")
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "<>": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}


def choose_section(code: str, number: float) -> tuple[Tokens, bool]:
    """Give the part of the code that shows this number, and whether it needs a minus sign."""
    sections = _sections(code)
    if any(map(_condition, sections)):
        for section in sections:
            condition = _condition(section)
            if not condition or _COMPARISONS[condition[1]](number, float(condition[2])):
                return section, number < 0 and "-" not in map(literal, section)
        return ("General",), number < 0
    if number < 0 and len(sections) > 1:
        return sections[1], False
    if number == 0 and len(sections) > 2:
        return sections[2], False
    return sections[0], number < 0


@lru_cache(maxsize=64)
def _sections(code: str) -> tuple[Tokens, ...]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    # A later section with an @ is for text alone.
    return tuple(tuple(each) for at, each in enumerate(sections) if not (at and "@" in each))


def _condition(section: Tokens) -> re.Match[str] | None:
    return next(filter(None, map(_CONDITION.fullmatch, section)), None)


def literal(token: str) -> str:
    """Give what a token shows that stands for no part of the number."""
    if token.startswith("[$"):  # A currency and its country, as in [$€-407].
        return token[2:-1].partition("-")[0]
    if token.startswith('"'):
        return token[1:-1]
    if token.startswith("\\"):
        return token[1:]
    # Colours, conditions, and the padding that lines up a column.
    return "" if token[0] in "[_*" else token
