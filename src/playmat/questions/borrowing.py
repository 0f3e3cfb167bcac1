"""Lends a question the answers of others as its wrong choices, but none that is right too."""

import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from fractions import Fraction
from hashlib import sha256
from itertools import chain, islice

from playmat.questions.entries import MAX_WRONG, Entry
from playmat.questions.order import refers_to_others
from playmat.questions.words import TRUTHS, any_of

# These part the meanings in "house, home", but not the digits in "1,5" or "1/2".
_BETWEEN_MEANINGS = re.compile(rf"[;\n]|(?<!\d)[,/]|[,/](?!\d)| {any_of('or')} ")
_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_ARTICLE = re.compile(rf"^{any_of('articles')}(?: |(?<='))(?=\w)")
_AMOUNT = re.compile(r"(?:(\d{1,9}) )?(-?[\d.,]{1,15})(?:/(\d{1,9}))? ?(%?)(\D*)")
# A long list in which nearly all answers mean the same must not take long.
_MOST_TRIED = 200


class Lender:
    """Each answer has a fixed place on a ring, and so has each choice that a question needs.

    A choice is the next answer on the ring that fits. So an edit changes only the choices that it
    makes wrong or displaces, and those that a teacher has checked stay.
    """

    def __init__(self, entries: list[Entry]) -> None:
        self._meanings = {entry.answer: meanings(entry.answer) for entry in entries}
        self._lower_answers = {entry.answer.lower() for entry in entries if not entry.wrong}
        # A word may be listed twice with two meanings, and then neither is wrong.
        self._right: defaultdict[str, set[str]] = defaultdict(set)
        for entry in entries:
            for asked in _asked(entry):
                self._right[asked] |= self._meanings[entry.answer] | meanings(entry.also)
        self._rings: dict[bool, list[tuple[bytes, str]]] = {True: [], False: []}
        for answer in sorted(self._meanings, key=_place):
            if not self.opposite(answer) and not refers_to_others(answer):
                self._rings[_is_number(answer)].append((_place(answer), answer))

    def opposite(self, answer: str) -> str | None:
        """Give "False" for "True". Of "wahr" and "richtig", the one in the list is taken."""
        word = answer.lower()
        opposites = [pair[1 - pair.index(word)] for pair in TRUTHS if word in pair]
        # A lone "t" is a letter, unless the whole list is true or false.
        if not opposites or (len(word) == 1 and self._lower_answers - {word, *opposites}):
            return None
        opposite = max(opposites, key=lambda one: one in self._lower_answers)
        if answer.isupper():
            return opposite.upper()
        return opposite.title() if answer.istitle() else opposite

    def lend(self, entry: Entry) -> tuple[str, ...]:
        """Lend numbers to a number and words to a word where possible, so that none stands out."""
        taken = [self._right[asked] for asked in _asked(entry)]
        kind = _is_number(entry.answer)
        for ring in (self._rings[kind], self._rings[not kind]):
            wrong = []
            for number in range(MAX_WRONG):
                start = bisect_left(ring, (_place(f"{number} {entry.text}"), ""))
                answers = (
                    answer for _, answer in islice(chain(ring[start:], ring[:start]), _MOST_TRIED)
                )
                lent = next((one for one in answers if self._differs(one, taken)), None)
                if lent is None:
                    break
                wrong.append(lent)
                taken.append(self._meanings[lent])
            if wrong:
                return tuple(wrong)
        return ()

    def _differs(self, answer: str, taken: list[set[str]]) -> bool:
        return all(map(self._meanings[answer].isdisjoint, taken))


def meanings(text: str) -> set[str]:
    """Give all that a text may mean, in a form in which "1/2" equals "0.5", and "a Dog" "dog"."""
    whole = " ".join(text.casefold().replace("’", "'").replace("−", "-").split())
    found = {whole}
    for part in _BETWEEN_MEANINGS.split(_REMARK.sub(" ", text.casefold().replace("’", "'"))):
        plain = _ARTICLE.sub("", " ".join(part.split()).rstrip(".!"))
        # An ending such as the "-e" in "der Hund, -e" is no meaning.
        found |= _amounts(plain) or ({plain} if plain[:1] not in "-" else set())
    return found - {""}


def _amounts(text: str) -> set[str]:
    """Give a number's value with its unit. "1,000" has two, since its language is not known."""
    if not any(sign.isnumeric() for sign in text[:2]):
        return set()
    spelt_out = re.sub("[¼-¾⅐-⅞]", lambda one: " " + unicodedata.normalize("NFKC", one[0]), text)
    found = _AMOUNT.fullmatch(spelt_out.strip().replace("⁄", "/").replace("−", "-"))
    if not found:
        return set()
    whole, digits, below, percent, unit = found.groups()
    denominator = int(below or 1)
    values = set()
    for point, thousands in (".,", ",."):
        grouped = re.fullmatch(rf"-?([1-9]\d?\d?(\{thousands}\d{{3}})+|\d*)(\{point}\d+)?", digits)
        if grouped and digits != "-" and denominator:
            value = Fraction(digits.replace(thousands, "").replace(point, ".")) / denominator
            values.add(f"{(int(whole or 0) + value) / (100 if percent else 1)} {unit.strip()}")
    return values


def _asked(entry: Entry) -> set[str]:
    """Give what is asked: each of a vocabulary entry's words, or a whole sentence."""
    is_sentence = entry.text.endswith(("?", ".", ":")) or _is_number(entry.text)
    return {" ".join(entry.text.casefold().split())} if is_sentence else meanings(entry.text)


def _place(text: str) -> bytes:
    return sha256(text.encode()).digest()


def _is_number(answer: str) -> bool:
    return any(map(str.isnumeric, answer[:2])) and not answer[0].isalpha()
