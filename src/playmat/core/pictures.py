"""The notation for a question's pictures, and the words for those who don't see them."""

import re

from playmat.core.wording import ENGLISH, say

THINGS = ("bone", "heart", "diamond", "ball", "dog", "butterfly")
SHAPES = ("circle", "square", "triangle", "star")
COLOURS = ("red", "yellow", "blue", "green")
GAP = "?"
MAX_ITEMS = 20

_COLOURED_SHAPES = (f"{colour}-{shape}" for colour in COLOURS for shape in SHAPES)
_ITEMS = frozenset((*THINGS, *SHAPES, *COLOURS, *_COLOURED_SHAPES, GAP))
_DOTS = re.compile("dots ([0-9]|10)")
_CLOCK = re.compile("clock ([1-9]|1[0-2]):([0-5][05])")


def is_picture(written: str) -> bool:
    picture = " ".join(items := written.split())
    is_row = 0 < len(items) <= MAX_ITEMS and _ITEMS.issuperset(items)
    return is_row or bool(_DOTS.fullmatch(picture) or _CLOCK.fullmatch(picture))


def in_words(picture: str, language: str = ENGLISH) -> str:
    """Say what a picture shows, and leave the counting or the telling of time to the listener.

    >>> in_words("bone bone red-star")
    'bone, bone, red star'
    >>> in_words("clock 3:30")
    'short hand between 3 and 4, long hand on 6'
    """
    match picture.split():
        case ["dots", count]:
            return count
        case ["clock", time]:
            hour, minute = map(int, time.split(":"))
            hands = {"hour": hour, "next": hour % 12 + 1, "mark": minute // 5 or 12}
            return say(f"picture.clock.{'between' if minute else 'on'}", language, **hands)
        case items:
            keys = ("gap" if item == GAP else item for item in items)
            return ", ".join(say(f"picture.{key}", language) for key in keys)


def with_picture(text: str, picture: str | None, language: str = ENGLISH) -> str:
    """Follow a text with its picture in words, unless it is those words already."""
    words = in_words(picture, language) if picture else text
    return text if words == text else f"{text} ({words})"
