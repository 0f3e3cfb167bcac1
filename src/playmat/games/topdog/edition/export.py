"""Writes an edition as TOML, with comments that explain it to whoever edits it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from playmat.core.editions.toml import toml_text
from playmat.games.topdog.edition.checks import MAX_COUNT, MAX_GOAL, MAX_SPACES, MIN_SPACES
from playmat.games.topdog.edition.model import Edition
from playmat.games.topdog.rules.kinds import TOKENS

_SPACES_IN_A_ROW = 5

_TOP = """\
# An edition of Top Dog: its board, cards and questions. What follows a # is a comment.
# Edit it, then let Playmat find mistakes and try it out:  playmat edition check FILE
"""
_PATH = f"""\
# The board, space by space: {MIN_SPACES} to {MAX_SPACES} of them, from "start" to "centre".
#
# Use these as often as you like:
#   "plain"          nothing happens
#   "bone"           take a bone
#   "pup-cup"        take a bone or a heart
#   "paw"            draw a paw card
#   "steal-bone"     take a bone from another dog
#   "bad-dog"        go to the dog house
#
# Use each of these exactly once, in any order:
#   "cross"          dogs come back here from the clinic
#   "spa-exit"       ... from the spa
#   "doghouse-exit"  ... from the dog house
#   "park-exit"      ... from the park
#   "park-sign"      a dog that has passed it may go to the park
#   "arrow"          a dog that still lacks tokens may loop back from here
#
# The numbers on the right only help you count. Rows may have any length."""
_ARROW_TO = """\
# The space that the loop leads back to, somewhere before the arrow. "start" is 0.
# Count again if you add or remove spaces before it."""
_QUESTIONS = """\
# The questions. To add one, copy a block from [[questions]] on.
# There are 2 to 4 choices. `answer` is the place of the right one: 0 is the first.
# `easy = true` marks a question for players who get easy ones as their help.
# `picture = "bone bone bone"` draws the question, and a list of `pictures` its choices.
# A translation is optional, and has its choices in the same order.
# A spreadsheet is quicker for many:  playmat edition questions --help"""
_SAMPLE_QUESTION = """\
# [[questions]]
# text = "How many legs has a dog?"
# choices = ["Two", "Four", "Six"]
# answer = 1"""

# For each table of counts: what it is, and a note on each kind.
_COUNTS = {
    "supply": (
        f"The Warden's tokens: of each kind at least the goal, and at most {MAX_COUNT}.",
        dict.fromkeys(TOKENS, ""),
    ),
    "paw": (
        f"The paw deck: how many cards there are of each kind, 0 to {MAX_COUNT}.",
        {
            "bone": "take a bone",
            "diamond": "take a diamond, which no space gives",
            "heart": "take a heart",
            "choice": "take any token, now or later",
            "question": "answer rightly to take any token",
            "steal": "take a bone from another dog, now or later",
            "park": "one trip to the park; at least 6, since every dog starts with one",
            "clinic": "get a bone, and miss a turn",
            "spa": "get a diamond, and miss a turn",
            "doghouse": "stay there until you roll an even number",
        },
    ),
    "door": (
        "The Doggy Door deck. In the park, a token buys a card, good for the token that it shows.",
        dict.fromkeys(TOKENS, ""),
    ),
}

_FLAGS = {
    "practice": "With true, a question that a player missed comes back to them.",
    "spoken": "With true, players answer aloud and a neighbour judges. Bots can't play then.",
}
_BARE_KEY = re.compile("[A-Za-z0-9_-]+")


def as_toml(edition: Edition) -> str:
    """Write the text of a file that reads back as the same edition."""
    return "\n".join(_lines(edition.data())) + "\n"


def _lines(data: Mapping[str, Any]) -> Iterator[str]:
    yield _TOP
    if "format" in data:
        yield f"format = {data['format']}"
    yield f"name = {toml_text(data['name'])}"
    if data.get("questions") == []:
        yield "questions = []  # Remove this line to add questions at the end of the file."
    yield ""
    yield f"# How many bones, diamonds and hearts a dog needs to win: 1 to {MAX_GOAL} of each."
    yield f"goal = {data['goal']}"
    for flag, meaning in _FLAGS.items():
        row = f"{flag} = {str(data[flag]).lower()}" if flag in data else f"# {flag} = false"
        yield from ("", f"# {meaning}", row)
    yield from ("", _PATH, "path = [", *_path_rows(data["path"]), "]")
    yield from ("", _ARROW_TO, f"arrow_to = {data['arrow_to']}")
    for table, (meaning, notes) in _COUNTS.items():
        yield from ("", f"# {meaning}", f"[{table}]" if table in data else f"# [{table}]")
        yield from _count_rows(data.get(table, {}), notes)
    yield from ("", _QUESTIONS)
    for question in data.get("questions", ()):
        yield from ("", *_question_rows(question))
    if not data.get("questions"):
        yield from ("#", _SAMPLE_QUESTION)


def _path_rows(path: Sequence[str]) -> list[str]:
    rows = {}
    for first in range(0, len(path), _SPACES_IN_A_ROW):
        spaces = path[first : first + _SPACES_IN_A_ROW]
        places = f"{first}-{first + len(spaces) - 1}" if len(spaces) > 1 else str(first)
        rows[places] = " ".join(f'"{space}",' for space in spaces)
    width = max(map(len, rows.values()))
    return [f"  {row:{width}}  # {places}" for places, row in rows.items()]


def _count_rows(counts: Mapping[str, int], notes: Mapping[str, str]) -> Iterator[str]:
    for kind, note in notes.items():
        row = f"{kind} = {counts[kind]}" if kind in counts else f"# {kind} = 0"
        yield f"{row:15} # {note}" if note else row


def _question_rows(question: Mapping[str, Any]) -> Iterator[str]:
    yield "[[questions]]"
    yield from _wording_rows("", question)
    yield f"answer = {question['answer']}"
    for key in ("pack", "picture"):
        if key in question:
            yield f"{key} = {toml_text(question[key])}"
    if "pictures" in question:
        yield f"pictures = [{', '.join(map(toml_text, question['pictures']))}]"
    if "easy" in question:
        yield f"easy = {str(question['easy']).lower()}"
    if "languages" in question:
        tags = (f"{part} = {toml_text(tag)}" for part, tag in question["languages"].items())
        yield f"languages = {{{', '.join(tags)}}}"
    if question.get("translations") == {}:
        yield "translations = {}"
    for language, translation in question.get("translations", {}).items():
        key = language if _BARE_KEY.fullmatch(language) else toml_text(language)
        yield from _wording_rows(f"translations.{key}.", translation)


def _wording_rows(prefix: str, wording: Mapping[str, Any]) -> Iterator[str]:
    yield f"{prefix}text = {toml_text(wording['text'])}"
    yield f"{prefix}choices = [{', '.join(map(toml_text, wording['choices']))}]"
