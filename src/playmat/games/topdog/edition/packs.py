"""The built-in packs of questions, for players who bring none of their own.

A stored table names its players' packs and holds its questions' indexes. So a pack may gain
translations, but its questions and their order must never change.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple, TypeVar

import msgspec

from playmat.core.pictures import GAP, SHAPES, THINGS, in_words
from playmat.core.state import Json
from playmat.core.wording import ENGLISH, languages, say

T = TypeVar("T")

# No question has both red and green, which many children can't tell apart.
_PALETTES = (("red", "yellow", "blue"), ("green", "yellow", "blue"))
# A pattern repeats these of its three items. The last one shown is the answer.
_PATTERNS = ("ABABA", "ABABAB", "AABAAB", "AABAABA", "ABBABB", "ABCABC", "ABCABCA")
_SUMS_OF_A_KIND = 30


class _Draft(NamedTuple):
    # The last part of its text's key.
    asks: str
    # The right one first. They are pictures, or else texts that suit every language.
    choices: Sequence[str]
    are_pictures: bool = False
    picture: str | None = None
    # What fills the gap in its text.
    figures: str = ""


def pack_questions(name: str) -> list[Json]:
    """List a pack's questions as an edition has them."""
    questions: list[Json] = msgspec.json.decode(_generated(name))
    return questions


@cache
def _generated(name: str) -> bytes:
    dice = Random(name)
    drafts = _shuffled(dice, PACKS[name](dice))
    places = _shuffled(dice, range(len(drafts)))
    return msgspec.json.encode(
        [_question(dice, draft, place) for draft, place in zip(drafts, places, strict=True)]
    )


def _question(dice: Random, draft: _Draft, place: int) -> Json:
    right, *wrong = draft.choices
    choices = _shuffled(dice, wrong)
    answer = place % len(draft.choices)
    choices.insert(answer, right)

    def worded(language: str) -> Json:
        return {
            "text": say(f"pack.ask.{draft.asks}", language, figures=draft.figures),
            "choices": [in_words(one, language) if draft.are_pictures else one for one in choices],
        }

    question = {**worded(ENGLISH), "answer": answer}
    if draft.picture:
        question["picture"] = draft.picture
    if draft.are_pictures:
        question["pictures"] = choices
    question["translations"] = {code: worded(code) for code in languages() if code != ENGLISH}
    return question


def _shuffled(dice: Random, items: Iterable[T]) -> list[T]:
    """Shuffle with `random` alone, which is the one method that Python promises not to change."""
    return sorted(items, key=lambda _: dice.random())


def _numbers(dice: Random, right: int, slips: Sequence[int], count: int, fit: range) -> list[int]:
    """List the right number, then wrong ones: those of typical slips first, and then near ones.

    Any number of them may be smaller, so that picking the middle one is no help.
    """
    near = (right + sign * distance for distance in range(1, count) for sign in (-1, 1))
    wrong = [number for number in dict.fromkeys([*slips, *near]) if number in fit]
    smaller = [number for number in wrong if number < right]
    larger = [number for number in wrong if number > right]
    below = max(int(dice.random() * count), count - 1 - len(larger))
    return [right, *smaller[:below], *larger][:count]


def _counting(dice: Random) -> Iterator[_Draft]:
    for thing, count in product(THINGS, range(1, 11)):
        choices = [f"dots {number}" for number in _numbers(dice, count, (), 3, range(1, 11))]
        yield _Draft(f"count.{thing}", choices, True, " ".join([thing] * count))


def _shapes(dice: Random) -> Iterator[_Draft]:
    for palette in _PALETTES:
        for shape in SHAPES:
            shapes = [shape, *_shuffled(dice, (one for one in SHAPES if one != shape))[:2]]
            colours = _shuffled(dice, palette)
            yield _Draft("shape", _coloured(colours, shapes), True, shape)
            # One wrong choice has the right shape, and the other the right colour.
            alike = _coloured([*colours[:2], colours[0]], [shape, shape, shapes[1]])
            yield _Draft("same", alike, True, alike[0])
        for colour in palette:
            colours = [colour, *(one for one in palette if one != colour)]
            yield _Draft("colour", _coloured(colours, _shuffled(dice, SHAPES)[:3]), True, colour)
        for pattern in _PATTERNS:
            shapes, colours = _shuffled(dice, SHAPES)[:3], _shuffled(dice, palette)
            yield _pattern(pattern, _coloured(colours, shapes))
            yield _pattern(pattern, _shuffled(dice, THINGS)[:3])


def _coloured(colours: Sequence[str], shapes: Sequence[str]) -> list[str]:
    return [f"{colour}-{shape}" for colour, shape in zip(colours, shapes, strict=True)]


def _pattern(pattern: str, items: Sequence[str]) -> _Draft:
    *shown, right = (items["ABC".index(letter)] for letter in pattern)
    choices = [right, *(item for item in items if item != right)]
    return _Draft("pattern", choices, True, " ".join([*shown, GAP]))


def _sums(dice: Random, totals: range) -> Iterator[_Draft]:
    least = 1 if totals.stop <= 21 else 5
    pairs = [(part, total - part) for total in totals for part in range(least, total - least + 1)]
    for first, second in _shuffled(dice, pairs)[:_SUMS_OF_A_KIND]:
        total = first + second
        # A child forgets to carry the ten, or carries one too many, or takes away.
        slips = [total - 10, total + 10] if total > 20 else [total - 1, abs(first - second)]
        yield _sum(dice, f"{first} + {second}", total, slips)
    for rest, taken in _shuffled(dice, pairs)[:_SUMS_OF_A_KIND]:
        total = rest + taken
        # A child takes the smaller digit from the larger one, or loses a ten, or adds.
        by_digits = (total // 10 - taken // 10) * 10 + abs(total % 10 - taken % 10)
        slips = [by_digits, rest - 10, rest + 10] if total > 20 else [rest + 1, total + taken]
        yield _sum(dice, f"{total} \N{MINUS SIGN} {taken}", rest, slips)


def _times(dice: Random) -> Iterator[_Draft]:
    for first, second in product(range(2, 11), repeat=2):
        right = first * second
        # A child is one row off in either table, or adds.
        slips = [right - first, right + first, right - second, right + second, first + second]
        yield _sum(dice, f"{first} \N{MULTIPLICATION SIGN} {second}", right, slips)


def _sum(dice: Random, figures: str, right: int, slips: Sequence[int]) -> _Draft:
    choices = [str(number) for number in _numbers(dice, right, slips, 4, range(121))]
    return _Draft("sum", choices, figures=figures)


def _clock(dice: Random) -> Iterator[_Draft]:
    for hour, minute in product(range(1, 13), (0, 15, 30, 45)):
        yield _Draft("time", _readings(dice, hour, minute), picture=f"clock {hour}:{minute:02}")
    for hour in range(1, 13):
        times = _readings(dice, hour, 30 * (hour % 2))
        yield _Draft("clock", [f"clock {time}" for time in times], True, figures=times[0])


def _readings(dice: Random, hour: int, minute: int) -> list[str]:
    """List the right time, the one with swapped hands, and one that is off by an hour or a half."""
    swapped = (minute // 5 or 12, hour * 5 % 60)
    others = [(hour % 12 + 1, minute), (hour - 1 or 12, minute), (hour, (minute + 30) % 60)]
    times = dict.fromkeys([(hour, minute), swapped, *_shuffled(dice, others)])
    return [f"{hours}:{minutes:02}" for hours, minutes in times][:3]


PACKS: dict[str, Callable[[Random], Iterator[_Draft]]] = {
    "counting": _counting,
    "shapes": _shapes,
    "sums-10": lambda dice: _sums(dice, range(2, 11)),
    "sums-20": lambda dice: _sums(dice, range(11, 21)),
    "sums-100": lambda dice: _sums(dice, range(21, 101)),
    "times": _times,
    "clock": _clock,
}
