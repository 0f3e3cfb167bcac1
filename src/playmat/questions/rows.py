"""What every kind of file is read into: sheets of rows of text."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from string import ascii_uppercase

from playmat.core.quiz import MAX_CHOICES
from playmat.questions.limits import MAX_CELL, MAX_ROWS
from playmat.questions.options import Role

# Stands for a formula that was saved without its result. No XML can hold it.
NOT_CALCULATED = "\0"
_ALSO, _EASY = MAX_CHOICES + 2, MAX_CHOICES + 3

# Spaces of every width, and marks that come along unseen when text is copied.
_INVISIBLE = "\u200b\u200e\u200f\u2060\ufeff" + "".join(
    character for character in map(chr, range(0x3001)) if character.isspace()
)
_RAISED = str.maketrans(
    "0123456789+-−=()abcdefghijklmnoprstuvwxyz", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ"
)
_LOWERED = str.maketrans("0123456789+-−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ")


@dataclass(frozen=True, slots=True)
class Row:
    """A row with something in it."""

    number: int  # As the spreadsheet shows it.
    cells: dict[int, str]  # The filled ones, by column from 0.
    width: int | None = None  # Only a text file can have rows of different widths.
    fault: str | None = None  # The code of a problem, or of the reason why it is left out.


@dataclass(frozen=True, slots=True)
class Sheet:
    """One sheet of a workbook, or all of a text file, which has no name."""

    name: str
    rows: list[Row]  # Reading stops one row past MAX_ROWS.
    # Some formats say themselves what their columns hold, and so have no row of headings.
    roles: dict[int, Role] | None = None
    # A program wrote it, so its first row holds headings, and its answers may count from 0.
    is_data: bool = False


def question_sheet(rows: Iterable[Row]) -> Sheet:
    """Make a sheet of rows that `question_row` made."""
    roles: dict[int, Role] = {0: "question", 1: "answer", _ALSO: "also", _EASY: "easy"}
    roles |= dict.fromkeys(range(2, _ALSO), "choice")
    return Sheet("", list(islice(rows, MAX_ROWS + 1)), roles)


def question_row(
    number: int,
    text: str,
    choices: Sequence[str],
    right: Sequence[str],
    fault: str | None = None,
    also: str = "",
    easy: bool = False,
) -> Row:
    """Make the row of a question from a format without columns. The choices keep their order."""
    choices = list(filter(str.strip, choices))
    if len(right) > 1:
        fault = fault or "several-answers"
    if len(choices) > MAX_CHOICES:
        fault = fault or "many-choices"
    cells = dict(enumerate([text, right[0] if right else "", *choices[:MAX_CHOICES]]))
    cells |= {_ALSO: also, _EASY: "x" if easy else ""}
    return Row(number, {at: tidy(cell) for at, cell in cells.items() if tidy(cell)}, fault=fault)


def tidy(text: str) -> str:
    """Strip a text of its padding. One that is far too long is cut, and stays too long."""
    text = text.strip(_INVISIBLE)[: 8 * MAX_CELL]
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")
    return unicodedata.normalize("NFC", text)


def shifted(text: str, position: str) -> str:
    """Raise or lower a text, since 2 with a raised n must not turn into 2n."""
    if not position.startswith(("super", "sub")):
        return text
    signs, mark = (_RAISED, "^") if position.startswith("super") else (_LOWERED, "_")
    written = text.translate(signs)
    # Unicode has no raised form of some signs, and those are written as a programmer would.
    is_whole = not any(sign.isascii() and sign != " " for sign in written)
    return written if is_whole else f"{mark}({text})"


def column_name(column: int) -> str:
    """Name a column, as in "A" for 0, and "AA" for 26."""
    before, last = divmod(column, 26)
    return (column_name(before - 1) if before else "") + ascii_uppercase[last]
