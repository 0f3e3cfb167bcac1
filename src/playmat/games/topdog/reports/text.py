"""Top Dog's board in letters."""

import textwrap
import unicodedata
from collections.abc import Sequence

from playmat.core.pictures import with_picture
from playmat.core.state import Json
from playmat.core.text import Row, TextForm, round_heading
from playmat.games.topdog.reports.narration import choices_in_words, tell, terms

_SPACES_IN_A_ROW = 15
_MOST_ROWS_SHOWN = 4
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
_LEGEND = (
    "bone: a bone   paw: a card   cup: bone or heart   grab: steal   BAD: dog house",
    "sign: park cards work beyond it   LOOP: go on, or back to {arrow_to}   ^0: dog 0",
    "The ways out:   +: clinic   spa: spa   door: dog house   gate: park",
)
_PROMPTS = {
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
    below = [*_dogs(view, names), *_prompt(setup, view)]
    room = _HEIGHT - 1 - len(below)
    if not view["question"]:
        return [[heading], *_board(setup, view, room), *below]
    # A question takes the board's place, and a long one the dogs' too, to fit a small terminal.
    question = _question(view["question"])
    return [[heading], *question, *(below if len(question) <= room else [])]


def _prompt(setup: Json, view: Json) -> list[Row]:
    if offer := view["offer"]:
        return [[(f"The offer to dog {offer['to']}: {terms(offer)}.", "bold")]]
    if prompt := _PROMPTS.get(view["phase"]):
        return [[(prompt.format_map(setup), "bold")]]
    return []


def _board(setup: Json, view: Json, room: int) -> list[Row]:
    """Draw as much of the path as there is room for. The legend gives way to two rows of it."""
    legend: list[Row] = [[(line.format_map(setup), "dim")] for line in _LEGEND]
    if room - len(legend) < 4:
        legend = []
    shown = max(1, min((room - len(legend)) // 2, _MOST_ROWS_SHOWN))
    return _path(setup, view, shown) + legend


def _path(setup: Json, view: Json, shown: int) -> list[Row]:
    """Draw the path around the dog whose turn it is, with each dog's number under its space."""
    path = setup["path"]
    starts = range(0, len(path), _SPACES_IN_A_ROW)
    own_row = view["dogs"][view["active"]]["space"] // _SPACES_IN_A_ROW
    rows_behind = 1 if shown > 2 else 0
    first = max(0, min(own_row - rows_behind, len(starts) - shown))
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
    text = with_picture(question["text"], question.get("picture"))
    rows: list[Row] = [[(line, "bold")] for line in _wrapped(text, "")]
    choices = choices_in_words(question)
    if "answer" in question:
        answer = choices[question["answer"]]
        rows += [[line] for line in _wrapped(answer, "  The answer: ")]
    else:
        for index, choice in enumerate(choices):
            rows += [[line] for line in _wrapped(choice, f"  {index}) ")]
    return [*rows, []]


def _wrapped(text: str, label: str) -> list[str]:
    # Chinese, Japanese, Korean and emoji take two columns for each character.
    is_wide = any(unicodedata.east_asian_width(char) in ("W", "F") for char in text)
    width = _WIDTH // 2 if is_wide else _WIDTH
    return textwrap.wrap(text, width, initial_indent=label, subsequent_indent=" " * len(label))


def _dogs(view: Json, names: Sequence[str]) -> list[Row]:
    """Draw a row for each dog. A hand that is too long for it goes on in the next."""
    name_width = max(map(len, names))
    heading = f"    bone diam heart  {'at':<10}{'':<{name_width}}  "
    rows: list[Row] = [[(f"{heading}cards", "dim")]]
    for seat, dog in enumerate(view["dogs"]):
        decides = seat == view["turn"]
        tokens = "".join(f"{count:>5}" for count in dog["tokens"].values())
        place = BUILDINGS.get(
            dog["place"], dog["space"] if dog["place"] == "path" else dog["place"]
        )
        hand, *more = textwrap.wrap(_hand(dog), _WIDTH - len(heading)) or [""]
        rows.append(
            [
                f"{'>' if decides else ' '} {seat}",
                (tokens, "bold green" if dog["complete"] else ""),
                f"   {place:<10}",
                (f"{names[seat]:<{name_width}}", "bold" if decides else ""),
                f"  {hand}",
            ]
        )
        rows += [[" " * len(heading) + line] for line in more]
    return rows


def _hand(dog: Json) -> str:
    """Name a dog's cards, as in "2 park, steal, door:bone"."""
    doors = {f"door:{token}": count for token, count in dog["door_cards"].items()}
    cards = (dog["cards"] | doors).items()
    return ", ".join(card if count == 1 else f"{count} {card}" for card, count in cards if count)


def _is_private(view: Json) -> bool:
    return "answer" in (view["question"] or ())


TEXT = TextForm(tell, draw, _is_private)
