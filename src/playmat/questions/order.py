"""Finds the choices that speak of the others, and so depend on their order."""

import re

from playmat.questions.words import any_of

_LETTER = r"\(?\b[A-D]\b\)?"
# As in "Both A and B", "A, C" or "Only B".
_NAMES_LETTERS = re.compile(
    rf"{_LETTER}(?: ?[,&+] ?| {any_of('and')} ){_LETTER}"
    rf"|^{any_of('only')} {_LETTER}\.?$|^{_LETTER} {any_of('only')}\.?$",
    re.IGNORECASE,
)
# As in "All of the above".
_NAMES_OTHERS = re.compile(rf"\b{any_of('others')}\b", re.IGNORECASE)
_LONGEST_WITH_OTHERS = 8


def refers_to_others(choice: str) -> bool:
    is_short = len(choice.split()) <= _LONGEST_WITH_OTHERS
    return bool(_NAMES_LETTERS.search(choice) or (is_short and _NAMES_OTHERS.search(choice)))


def fixed_order(choices: list[str]) -> list[str] | None:
    """Give the only order in which the choices make sense, if one names others by their letters."""
    naming = [choice for choice in choices if _NAMES_LETTERS.search(choice)]
    # Where all name letters, as in "A and D" or "B and C" about vitamins, none is named.
    if not naming or all(map(refers_to_others, choices)):
        return None
    # An answer in a column of its own comes first, but no choice names itself.
    first, *others = choices
    return [*others, first] if first in naming and re.search(r"\b[Aa]\b", first) else choices
