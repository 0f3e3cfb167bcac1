"""What every kind of file is read into: sheets of rows of text."""

import unicodedata
from dataclasses import dataclass
from string import ascii_uppercase

from playmat.questions.limits import MAX_CELL

# Stands for a formula that was saved without its result. No text file or XML can hold it.
NOT_CALCULATED = "\0"

# Spaces of every width, and marks that come along unseen when text is copied.
_INVISIBLE = "\u200b\u200e\u200f\u2060\ufeff" + "".join(
    character for character in map(chr, range(0x3001)) if character.isspace()
)
_RAISED = str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻")
_LOWERED = str.maketrans("0123456789+-", "₀₁₂₃₄₅₆₇₈₉₊₋")


@dataclass(frozen=True, slots=True)
class Row:
    """A row with something in it."""

    number: int  # As the spreadsheet shows it.
    cells: dict[int, str]  # The filled ones, by column from 0.
    # Only a text file can have rows of different widths, or a quotation mark left open.
    width: int | None = None
    open_quote: bool = False


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    rows: list[Row]  # Reading stops one row past MAX_ROWS.


def tidy(text: str) -> str:
    """The text without its padding. One that is far too long is cut, and stays too long."""
    text = text.strip(_INVISIBLE)[: 4 * MAX_CELL]
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")
    return unicodedata.normalize("NFC", text)


def shifted(text: str, position: str) -> str:
    """Raises or lowers the digits, since ten with a raised 2 must not turn into 102."""
    if position.startswith("super"):
        return text.translate(_RAISED)
    return text.translate(_LOWERED) if position.startswith("sub") else text


def column_name(column: int) -> str:
    """As in "A" for 0, and "AA" for 26."""
    before, last = divmod(column, 26)
    return (column_name(before - 1) if before else "") + ascii_uppercase[last]
