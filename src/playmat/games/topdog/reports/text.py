"""Top Dog's board in letters."""

import textwrap
import unicodedata
from collections.abc import Sequence

from playmat.core.state import Json
from playmat.core.text import Row, TextForm, round_heading
from playmat.games.topdog.reports.narration import tell, terms

_SPACES_IN_A_ROW = 15
_ROWS_SHOWN = 3
_WIDTH = 79
BUILDINGS = {"clinic": "clinic", "spa": "spa", "doghouse": "dog house", "park": "park"}
_HEIGHT = 16

_SPACES = {
    "start": ("Go", "bold"),
    "plain": (".", "dim"),
    "bone": ("bone", "white"),
    "paw": ("paw", "green"),
    "pup-cup": ("cup", "magenta"),
    "steal-bone": ("grab", "yellow"),
    "bad-dog": ("BAD", "red"),
    "cross": ("+", "cyan"),
    "spa-exit": ("spa", "cyan"),
    "doghouse-exit": ("door", "cyan"),
    "park-sign": ("sign", "cyan"),
    "park-exit": ("gate", "cyan"),
    "arrow": ("LOOP", "bold yellow"),
    "centre": ("TOP", "bold yellow"),
}
_HINTS = {
    "arrow": "The arrow: onward to the centre, or loop back to space {arrow_to} for more tokens.",
    "pup-cup": "A pup cup: a bone or a heart.",
    "steal-bone": "Steal a bone from the dog with that number, or skip.",
    "choice": "A choice card: take any token now, or keep it for later.",
    "steal": "A steal card: take a bone from the dog with that number, or keep it for later.",
    "judge": "Read the question out, listen, and say whether the answer is right or wrong.",
    "reward": "Take any token.",
    "door": "Redeem the Doggy Door card now, or keep it for later.",
    "roll-again": "Out of the dog house. Roll again.",
}


def draw(setup: Json, view: Json, names: Sequence[str]) -> list[Row]:
    warden = ", ".join(f"{count} {token}s" for token, count in view["warden"].items())
    heading = f"{round_heading(view)}. Bring {view['goal']} of each to TOP. Warden: {warden}."
    rows: list[Row] = [[heading]]
    # A question takes the board's place, so that everything fits a small terminal.
    rows += _question(view["question"]) if view["question"] else _path(setup, view)
    if view["question"] and len(rows) + 1 + len(view["dogs"]) > _HEIGHT:
        return rows  # A long one takes the dogs' place too.
    rows.append([("    bone diam heart  cards          at", "dim")])
    for seat, dog in enumerate(view["dogs"]):
        rows.append(_dog(seat, dog, names[seat], deciding=seat == view["turn"]))
    if offer := view["offer"]:
        rows.append([(f"The offer to dog {offer['to']}: {terms(offer)}.", "bold")])
    elif hint := _HINTS.get(view["phase"]):
        rows.append([(hint.format_map(setup), "bold")])
    return rows


def _path(setup: Json, view: Json) -> list[Row]:
    """The part of the path around the dog whose turn it is, each dog's number under its space."""
    path = setup["path"]
    starts = range(0, len(path), _SPACES_IN_A_ROW)
    shown = _ROWS_SHOWN + (len(view["dogs"]) < 5)
    own_row = view["dogs"][view["active"]]["space"] // _SPACES_IN_A_ROW
    first = max(0, min(own_row - 1, len(starts) - shown))
    rows: list[Row] = []
    for start in starts[first : first + shown]:
        spaces: Row = [(f"{start:>3} ", "dim")]
        dogs: Row = ["    "]
        for index in range(start, min(start + _SPACES_IN_A_ROW, len(path))):
            label, style = _SPACES[path[index]]
            spaces.append((f"{label:<5}", style))
            dogs.append((f"{_dogs_on(index, view):<5}", "bold"))
        rows += [spaces, dogs]
    return rows


def _dogs_on(index: int, view: Json) -> str:
    here = [
        str(seat)
        for seat, dog in enumerate(view["dogs"])
        if dog["space"] == index and dog["place"] not in BUILDINGS
    ]
    if len(here) > 3:
        return f"^{here[0]}..."
    return f"^{''.join(here)}" if here else ""


def _question(question: Json) -> list[Row]:
    rows: list[Row] = [[(line, "bold")] for line in _wrapped(question["text"], "")]
    if "answer" in question:
        answer = question["choices"][question["answer"]]
        rows += [[line] for line in _wrapped(answer, "  The answer: ")]
    else:
        for index, choice in enumerate(question.get("choices", ())):
            rows += [[line] for line in _wrapped(choice, f"  {index}) ")]
    return [*rows, []]


def _wrapped(text: str, label: str) -> list[str]:
    # Chinese, Japanese, Korean and emoji take two columns for each character.
    is_wide = any(unicodedata.east_asian_width(char) in ("W", "F") for char in text)
    width = _WIDTH // 2 if is_wide else _WIDTH
    return textwrap.wrap(text, width, initial_indent=label, subsequent_indent=" " * len(label))


def _dog(seat: int, dog: Json, name: str, deciding: bool) -> Row:
    tokens = "".join(f"{count:>5}" for count in dog["tokens"].values())
    cards = [card for card, count in dog["cards"].items() for _ in range(count)]
    cards += ["door"] * sum(dog["door_cards"].values())
    held = " ".join(cards) if len(cards) <= 2 else f"{len(cards)} cards"
    place = dog["space"] if dog["place"] == "path" else BUILDINGS.get(dog["place"], dog["place"])
    return [
        f"{'>' if deciding else ' '} {seat}",
        (tokens, "bold green" if dog["complete"] else ""),
        f"   {held:<15}{place:<10}",
        (name, "bold" if deciding else ""),
    ]


def _is_private(view: Json) -> bool:
    return "answer" in (view["question"] or ())


TEXT = TextForm(tell, draw, _is_private)
