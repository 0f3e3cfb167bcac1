"""Reads CSV and TSV files, and cells pasted from a spreadsheet.

The csv module either drops or refuses the quotation marks in `"Sit!" means what?`,
which spreadsheets put on the clipboard just so. Here they stay.
"""

import re
from collections.abc import Iterator
from itertools import islice

from playmat.questions.headings import HEADINGS_WITHIN, is_heading_row
from playmat.questions.limits import MAX_QUESTIONS, MAX_ROWS, MAX_TEXT_CELLS
from playmat.questions.problems import refusal
from playmat.questions.rows import Row, Sheet, tidy

SEPARATORS = "\t;,|"

_SEPARATOR_LINE = re.compile(r'"?sep=([^\w"\n])"?[\t;, ]*\n', re.IGNORECASE)
# Exports write ="007" so that Excel keeps the zeros.
_TEXT_FORMULA = re.compile(r'="([^"]*)"')
# A table from a chat or a wiki has a rule under its headings, or a fence around it.
_MARKDOWN = re.compile(r":?-{3,}:?|```\w*")


def read_delimited(text: str) -> Sheet:
    # Excel doesn't show the sep= line, so it has no row number.
    named = _SEPARATOR_LINE.match(text)
    if named:
        text = text[named.end() :]
    text = _without_empty_rows_at_end(text)
    if sum(map(text.count, {"\n", *SEPARATORS, named[1] if named else ","})) > MAX_TEXT_CELLS:
        raise refusal("too-many-cells", limit=MAX_QUESTIONS)
    separator = named[1] if named else _find_separator(text)
    return Sheet("", list(islice(_rows(text, separator), MAX_ROWS + 1)))


def _without_empty_rows_at_end(text: str) -> str:
    """Excel may write a million of them, and old programs end a file with Ctrl-Z."""
    text = text.removesuffix("\x1a")
    end = text.find("\n", len(text.rstrip(f" \n{SEPARATORS}")))
    return text if end < 0 else text[:end]


def _find_separator(text: str) -> str:
    """The one that gives headings, or else the one that divides most rows, best of all in two."""
    scores = {}
    for separator in SEPARATORS:
        rows = list(islice(_rows(text, separator), HEADINGS_WITHIN))
        if any(map(is_heading_row, rows)):
            return separator
        filled = [len(row.cells) for row in rows if not row.open_quote]
        scores[separator] = (sum(count > 1 for count in filled), filled.count(2))
    best = max(SEPARATORS, key=scores.__getitem__)
    # Nobody types a tab into a cell, so a tab wins a tie.
    if best == ";" and scores[";"] == scores[","] and any(scores[best]):
        raise refusal("unclear-separator")
    return best


def _rows(text: str, separator: str) -> Iterator[Row]:
    ends = re.escape(separator) + r"\n"
    cell = re.compile(rf'(?: *+"((?:[^"]++|"")*+)" *+|([^{ends}]*+))([{ends}]|\Z)')
    number, column, open_quote = 1, 0, False
    cells: dict[int, str] = {}
    for found in cell.finditer(text):
        in_quotes, bare, end = found.groups()
        if bare and bare.lstrip(" ").startswith('"') and bare.count('"') % 2:
            open_quote = True
        written = bare if in_quotes is None else in_quotes.replace('""', '"')
        if written and (shown := _shown(written)):
            cells[column] = shown
        column += 1
        if end != separator:
            if cells and not all(map(_MARKDOWN.fullmatch, cells.values())):
                yield Row(number, cells, column, open_quote)
            number, column, open_quote, cells = number + 1, 0, False, {}


def _shown(written: str) -> str:
    formula = _TEXT_FORMULA.fullmatch(written)
    return tidy(formula[1] if formula else written)
