"""How the names and questions that people have typed look when they are shown."""

import re
import unicodedata

# No script puts more marks on one letter. The page's `legible` has the same limit.
MAX_MARKS = 6

_JOINER = "\u200d"
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_FLAG_LETTERS = range(0x1F1E6, 0x1F200)
# Unicode calls these letters, symbols or accents, or reserves them, but they show nothing.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\ufff0-\ufff8\U0001d159\U000e0000-\U000e0fff]"
)
# No text may hold these. Most of them make XML invalid.
_NO_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff\ufdd0-\ufdef]")
# These Cyrillic and Greek letters look like the Latin ones, as capitals at least.
_LOOK_ALIKES = str.maketrans("авеѕіјкмнорстухαβεζηικμνορτυχ", "abesijkmhopctyxabezhikmnoptyx")


def legible(text: str) -> str:
    """Cut each pile of accents down, and show what is no character as U+FFFD.

    Stored names and questions may hold either, so this comes before they are shown.
    """
    shown, marks = [], 0
    for char in _NO_CHARACTER.sub("\N{REPLACEMENT CHARACTER}", text):
        category = unicodedata.category(char)
        if category.startswith("M"):
            marks += 1
        elif category != "Cf":  # A pile goes on after a character that takes no room.
            marks = 0
        if marks <= MAX_MARKS:
            shown.append(char)
    return "".join(shown)


def appearance(name: str) -> str:
    """Return a key that is equal for names that look alike.

    It ignores case, and all that shows nothing. That includes spaces, since a font decides
    whether a filler is as wide as one or has no width.
    """
    letters = unicodedata.normalize("NFKD", _ink(name)).casefold().translate(_LOOK_ALIKES)
    return legible(letters)


def _ink(text: str) -> str:
    chars = (char for char in _BLANK.sub("", text) if not char.isspace())
    return "".join(char for char in chars if unicodedata.category(char) != "Cf")


def visible_length(name: str) -> int:
    """Count characters as a person does: an accent or a part of an emoji adds none."""
    length = 0
    flag_letters = 0
    previous = ""
    for char in name:
        category = unicodedata.category(char)
        joined = previous == _JOINER and category == "So"
        if ord(char) in _FLAG_LETTERS:
            flag_letters += 1
            joined = flag_letters % 2 == 0
        if not (joined or category in ("Mn", "Mc", "Me", "Cf") or ord(char) in _SKIN_TONES):
            length += 1
        previous = char
    return length
