"""Reads OpenDocument spreadsheets, which store each cell's text as it was shown."""

import re
from collections.abc import Iterator
from itertools import islice
from xml.etree.ElementTree import Element, fromstring

from playmat.questions.files.archive import Budget
from playmat.questions.files.number_formats import general
from playmat.questions.limits import MAX_ROWS
from playmat.questions.locales import Locale
from playmat.questions.rows import NOT_CALCULATED, Row, Sheet, shifted, tidy

_TIME = re.compile(r"PT(\d+)H(\d+)M(\d+)(?:\.\d+)?S")


def read_ods(xml: bytes, locale: Locale) -> list[Sheet]:
    root = fromstring(xml)
    for element in root.iter():  # No name that we need occurs in two namespaces.
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {key.rpartition("}")[2]: value for key, value in element.items()}
    styles = {style.get("name"): style for style in root.iter("style")}
    hidden = {name for name, style in styles.items() if style.findall("*[@display='false']")}
    positions = {name: _position(style) for name, style in styles.items()}
    cells = _Cells(positions, locale)
    return [
        Sheet(tidy(table.get("name", "")), list(islice(cells.rows(table), MAX_ROWS + 1)))
        for table in root.iterfind("body/spreadsheet/table")
        if table.get("style-name", "") not in hidden
    ]


class _Cells:
    def __init__(self, positions: dict[str | None, str], locale: Locale) -> None:
        self._positions = positions
        self._locale = locale
        self._budget = Budget()

    def rows(self, table: Element) -> Iterator[Row]:
        """Yield the filled rows. One may stand for a million like it, so empty ones are free."""
        number = 1
        for row in table.iter("table-row"):
            cells: dict[int, str] = {}
            column = 0
            for cell in row:
                repeats = _count(cell, "number-columns-repeated")
                if cell.tag == "table-cell" and (text := self._show(cell)):
                    self._budget.spend(repeats)
                    cells.update(dict.fromkeys(range(column, column + repeats), text))
                column += repeats
            repeats = _count(row, "number-rows-repeated")
            for step in range(repeats if cells else 0):
                self._budget.spend(len(cells))
                yield Row(number + step, cells, fault=_fault(row))
            number += repeats

    def _show(self, cell: Element) -> str:
        lines = ["".join(self._pieces(paragraph)) for paragraph in cell.iterfind("p")]
        return tidy("\n".join(lines) if lines else self._bare_value(cell))

    def _pieces(self, element: Element) -> Iterator[str]:
        yield element.text or ""
        for child in element:
            if child.tag == "s":
                self._budget.spend(_count(child, "c"))
                yield " " * _count(child, "c")
            elif child.tag in ("tab", "line-break"):
                yield "\t" if child.tag == "tab" else "\n"
            elif child.tag != "annotation":
                position = self._positions.get(child.get("style-name"), "")
                yield from (shifted(piece, position) for piece in self._pieces(child))
            yield child.tail or ""

    def _bare_value(self, cell: Element) -> str:
        """Show a value without its text, as programs other than spreadsheets may write one."""
        kind = cell.get("value-type")
        if value := cell.get("value"):
            shown = general(float(value) * (100 if kind == "percentage" else 1), self._locale)
            return shown + ("%" if kind == "percentage" else f" {cell.get('currency', '')}")
        if kind == "boolean":
            return self._locale.true if cell.get("boolean-value") == "true" else self._locale.false
        if time := _TIME.fullmatch(cell.get("time-value", "")):
            return ":".join(part.zfill(2) for part in time.groups())
        if date := cell.get("date-value"):
            return date.removesuffix("T00:00:00").replace("T", " ")
        if cell.get("formula") and not kind:
            return NOT_CALCULATED
        return cell.get("string-value") or cell.get("time-value", "")


def _fault(row: Element) -> str | None:
    if row.get("visibility") in ("collapse", "filter"):
        return "hidden"
    return None if row.find("*/frame/image") is None else "media"


def _count(element: Element, attribute: str) -> int:
    return min(max(int(element.get(attribute, "1")), 0), 2**32)


def _position(style: Element) -> str:
    """Read whether a style raises or lowers text. It is written as "super 58%" or "-33% 58%"."""
    properties = style.find("*[@text-position]")
    height = "" if properties is None else properties.attrib["text-position"].partition(" ")[0]
    if not height.endswith("%"):
        return height
    percent = float(height[:-1])
    return "super" if percent > 0 else "sub" if percent < 0 else ""
