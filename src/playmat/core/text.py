"""A game in words and letters, for the terminal and the adapters."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from playmat.core.state import Json

# A row of a drawn board: pieces of text, each plain or paired with the name of a style.
Row = list[str | tuple[str, str]]


@dataclass(frozen=True)
class TextForm:
    # From an event and the players' names. None if the event isn't worth a sentence.
    tell: Callable[[Json, Sequence[str]], str | None]
    # From the setup, a view and the names. Takes at most 16 rows of 80 columns until the end.
    draw: Callable[[Json, Json, Sequence[str]], list[Row]]
    # Whether people who share a screen should look away before a seat's own view is drawn.
    is_private: Callable[[Json], bool]


def _tell_plainly(event: Json, _names: Sequence[str]) -> str:
    return str(event)


def _draw_plainly(_setup: Json, view: Json, _names: Sequence[str]) -> list[Row]:
    return [[f"{key}: {value}"] for key, value in view.items()]


def _always_private(_view: Json) -> bool:
    return True


# This serves a game that has no words and pictures of its own yet.
PLAIN_TEXT = TextForm(_tell_plainly, _draw_plainly, _always_private)


def unstyled(rows: Sequence[Row]) -> str:
    lines = ("".join(span if isinstance(span, str) else span[0] for span in row) for row in rows)
    return "\n".join(line.rstrip() for line in lines)


def round_heading(view: Json) -> str:
    last = view["last_round"]
    return f"Round {view['round']}" + (f" of {last}" if last else "")
