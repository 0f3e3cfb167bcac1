"""Reads OpenDocument spreadsheets, which store each cell's text as it was shown."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from playmat.questions.archive import Archive
from playmat.questions.limits import MAX_CELL, MAX_ROWS
from playmat.questions.locales import Locale
from playmat.questions.number_formats import general
from playmat.questions.problems import refusal
from playmat.questions.rows import NOT_CALCULATED, Row, Sheet, shifted, tidy

CONTENT = "content.xml"
_MANIFEST = "META-INF/manifest.xml"
_TIME = re.compile(r"PT(\d+)H(\d+)M(\d+)(?:\.\d+)?S")


def read_ods(archive: Archive, locale: Locale) -> list[Sheet]:
    if _MANIFEST in archive and list(archive.elements(_MANIFEST, "encryption-data")):
        raise refusal("locked")
    book = _Book(archive, locale)
    for element in archive.elements(CONTENT, "style", "table-row", openings=["table"]):
        if element.tag == "style":
            book.add_style(element)
        elif element.tag == "table":
            book.begin_sheet(element)
        else:
            book.add_row(element)
    return book.sheets


class _Book:
    def __init__(self, archive: Archive, locale: Locale) -> None:
        self.sheets: list[Sheet] = []
        self._archive = archive
        self._locale = locale
        self._hidden_styles: set[str] = set()
        self._positions: dict[str, str] = {}
        self._rows: list[Row] = []
        self._next_number = 1

    def add_style(self, style: Element) -> None:
        name = style.get("name", "")
        if style.find("table-properties[@display='false']") is not None:
            self._hidden_styles.add(name)
        for properties in style.iterfind("text-properties[@text-position]"):
            self._positions[name] = _position(properties.attrib["text-position"])

    def begin_sheet(self, table: Element) -> None:
        self._rows, self._next_number = [], 1
        if table.get("style-name") not in self._hidden_styles:
            self.sheets.append(Sheet(tidy(table.get("name", "")), self._rows))

    def add_row(self, row: Element) -> None:
        """A row or a cell may stand for a million like it. Empty ones cost nothing."""
        repeats = _count(row, "number-rows-repeated")
        if cells := self._cells(row):
            kept = min(repeats, MAX_ROWS + 1 - len(self._rows))
            self._archive.spend(kept * len(cells))
            self._rows += (Row(self._next_number + step, cells) for step in range(kept))
        self._next_number += repeats

    def _cells(self, row: Element) -> dict[int, str]:
        cells: dict[int, str] = {}
        column = 0
        for cell in row:
            repeats = _count(cell, "number-columns-repeated")
            if cell.tag == "table-cell" and (text := self._show(cell)):
                self._archive.spend(repeats)
                cells.update(dict.fromkeys(range(column, column + repeats), text))
            column += repeats
        return cells

    def _show(self, cell: Element) -> str:
        paragraphs = cell.findall("p")
        if not paragraphs:
            return tidy(self._bare_value(cell))
        return tidy("\n".join("".join(self._pieces(each)) for each in paragraphs))

    def _pieces(self, element: Element) -> Iterator[str]:
        yield element.text or ""
        for child in element:
            if child.tag == "s":
                spaces = min(_count(child, "c"), MAX_CELL)
                self._archive.spend(spaces)
                yield " " * spaces
            elif child.tag in ("tab", "line-break"):
                yield "\t" if child.tag == "tab" else "\n"
            elif child.tag != "annotation":
                position = self._positions.get(child.get("style-name", ""), "")
                yield from (shifted(piece, position) for piece in self._pieces(child))
            yield child.tail or ""

    def _bare_value(self, cell: Element) -> str:
        """Programs other than spreadsheets may write a value without its text."""
        kind = cell.get("value-type")
        if value := cell.get("value"):
            shown = general(float(value) * (100 if kind == "percentage" else 1), self._locale)
            unit = "%" if kind == "percentage" else f" {cell.get('currency', '')}"
            return shown + unit
        if kind == "boolean":
            return self._locale.true if cell.get("boolean-value") == "true" else self._locale.false
        if time := _TIME.fullmatch(cell.get("time-value", "")):
            return ":".join(part.zfill(2) for part in time.groups())
        if date := cell.get("date-value"):
            return date.removesuffix("T00:00:00").replace("T", " ")
        for attribute in ("string-value", "time-value"):
            if attribute in cell.attrib:
                return cell.attrib[attribute]
        return NOT_CALCULATED if cell.get("formula") and not kind else ""


def _count(element: Element, attribute: str) -> int:
    count = int(element.get(attribute, "1"))
    if not 0 <= count < 2**32:
        raise refusal("damaged")
    return count


def _position(written: str) -> str:
    """It is written as "super 58%", or with the height in its place, as in "-33% 58%"."""
    height = written.partition(" ")[0]
    if not height.endswith("%"):
        return height
    percent = float(height[:-1])
    return "super" if percent > 0 else "sub" if percent < 0 else ""
