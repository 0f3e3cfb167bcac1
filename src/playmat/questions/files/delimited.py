"""Reads CSV and TSV files, cells pasted from a spreadsheet, typed lists and Quizlet's exports.

The csv module either drops or refuses the quotation marks in `"Sit!" means what?`,
which spreadsheets put on the clipboard just so. Here they stay.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from playmat.questions.headings import HEADINGS_WITHIN, find_headings
from playmat.questions.limits import MAX_CELLS, MAX_ROWS, SAMPLE
from playmat.questions.problems import refusal
from playmat.questions.rows import Row, tidy

_IN_FILES = "\t;,|"
# People type these between a word and its meaning, so only the first in a line divides it.
# A minus between numbers and the = in "2 + 2 = ?" are part of a sum.
_TYPED = {
    "=": r"=(?! *+[?_,])",
    "-": r"(?<!\d) [-–—] | [-–—] (?!\d)|(?<=[^\W\d])[–—]",
    "→": "→",
    ":": r":(?!\d)",
}
# Quizlet lets people choose any separator, such as "---" or "=>".
_RUN_OF_SIGNS = re.compile(r"[-=:<>#*~/|+@$%^&;]{2,8}")
_BULLET = re.compile(r"^[-*•] ")
# In a file, a comma has no space after it, and is no decimal comma.
_FILE_COMMA = re.compile(r"(?<!\d),(?! )|,(?![ \d])")

_SEPARATOR_LINE = re.compile(r'"?sep=([^\w"\n])"?[\t;, ]*\n', re.IGNORECASE)
# Exports write ="007" so that Excel keeps the zeros.
_TEXT_FORMULA = re.compile(r'="((?:[^"]|"")*+)"')
# A table from a chat or a wiki has a rule under its headings, or a fence around it.
_MARKDOWN = re.compile(r":?-{3,}:?|```\w*")


def read_delimited(text: str, separator: str | None) -> list[Row]:
    # Excel doesn't show the sep= line, so it has no row number.
    if named := _SEPARATOR_LINE.match(text):
        return list(islice(csv_rows(text[named.end() :], named[1]), MAX_ROWS + 1))
    text = _with_line_breaks(text.replace("\N{NO-BREAK SPACE}", " "))
    return list(islice(_rows(text, separator or _find_separator(text[:SAMPLE])), MAX_ROWS + 1))


def starts_with_headings(text: str) -> bool:
    line = text[:SAMPLE].partition("\n")[0]
    return any(find_headings(list(csv_rows(line, separator))) == 0 for separator in _IN_FILES)


def _with_line_breaks(text: str) -> str:
    """Give each card a line, since Quizlet can write them all on one with semicolons."""
    cards = text.rstrip(";\n").split(";", MAX_ROWS + 1)
    on_one_line = len(cards) > 1 and "\n" not in text.rstrip("\n")
    if on_one_line and any(all(mark in card for card in cards) for mark in "\t,-="):
        return "\n".join(cards)
    return text


def _find_separator(sample: str) -> str:
    """Take the one that gives headings, or else the one that divides most rows."""
    runs = [run for run, _ in Counter(_RUN_OF_SIGNS.findall(sample)).most_common(1)]
    # Where two divide as many rows, the earlier wins. Nobody types a tab into a cell.
    candidates = [*_IN_FILES, *runs, *_TYPED]
    divided, in_two = {}, {}
    for separator in candidates:
        rows = list(islice(_rows(sample, separator), HEADINGS_WITHIN))
        if separator in _IN_FILES and find_headings(rows) is not None:
            return separator
        widths = [len(row.cells) for row in rows if not row.fault]
        divided[separator], in_two[separator] = sum(width > 1 for width in widths), widths.count(2)
    others = max(count for separator, count in divided.items() if separator not in (",", ":"))
    if not _FILE_COMMA.search(sample) and 2 * others > divided[","]:
        divided[","] = 0  # They are the commas of "dog - der Hund, die Hunde".

    most = max(divided.values())
    best, *rivals = [separator for separator in divided if divided[separator] == most]
    if most and best == ";":
        if "," in rivals and in_two[","] > in_two[";"]:
            return ","
        unclear = {",": in_two[","] == in_two[";"], "-": "; " in sample, "=": "; " in sample}
        for rival in filter(unclear.get, rivals):
            raise refusal("unclear-separator", one=best, other=rival)
    return best


def _rows(text: str, separator: str) -> Iterator[Row]:
    if len(separator) == 1 and separator not in _TYPED:
        return csv_rows(text, separator)
    return _typed_rows(text, re.compile(_TYPED.get(separator, re.escape(separator))))


def _typed_rows(text: str, separator: re.Pattern[str]) -> Iterator[Row]:
    for number, line in enumerate(text.split("\n"), 1):
        sides = map(tidy, separator.split(_BULLET.sub("", line), maxsplit=1))
        yield from _filled(Row(number, {at: side for at, side in enumerate(sides) if side}))


def csv_rows(text: str, separator: str, number: int = 1) -> Iterator[Row]:
    if text.count(separator) > MAX_CELLS:
        raise refusal("too-many-cells")
    ends = re.escape(separator) + r"\n"
    padding = "" if separator == " " else " *+"
    cell = re.compile(rf'(?:{padding}"((?:[^"]++|"")*+)"{padding}|([^{ends}]*+))([{ends}]|\Z)')
    column, fault = 0, None
    cells: dict[int, str] = {}
    for found in cell.finditer(text):
        in_quotes, bare, end = found.groups()
        if bare and bare.lstrip(" ").startswith('"') and bare.count('"') % 2:
            fault = "open-quote"
        written = bare if in_quotes is None else in_quotes.replace('""', '"')
        if written and (shown := _shown(written)):
            cells[column] = shown
        column += 1
        if end != separator:
            yield from _filled(Row(number, cells, column, fault))
            number, column, fault, cells = number + 1, 0, None, {}


def _filled(row: Row) -> list[Row]:
    return [] if all(map(_MARKDOWN.fullmatch, row.cells.values())) else [row]


def _shown(written: str) -> str:
    formula = _TEXT_FORMULA.fullmatch(written)
    return tidy(formula[1].replace('""', '"') if formula else written)
