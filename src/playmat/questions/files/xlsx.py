"""Reads Excel workbooks. They store bare numbers, so each is shown here through its format."""

import posixpath
import warnings
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, time, timedelta
from functools import cache
from itertools import islice
from typing import Any
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.styles.numbers import builtin_format_id
from openpyxl.utils.escape import unescape

from playmat.questions.files.archive import CHARACTERS_PER_CELL, Budget
from playmat.questions.files.bare_workbook import bare_workbook
from playmat.questions.files.date_formats import show_date
from playmat.questions.files.number_formats import show_number
from playmat.questions.limits import MAX_CELL, MAX_ROWS
from playmat.questions.locales import Locale
from playmat.questions.problems import refusal
from playmat.questions.rows import NOT_CALCULATED, Row, Sheet, tidy

_LAST_ROW = 2**20

# It warns that a bare workbook has no default style, and of dates that it finds impossible.
warnings.filterwarnings("ignore", module="openpyxl")


def read_xlsx(archive: ZipFile, has_formulas: bool, locale: Locale) -> list[Sheet]:
    file, budget = bare_workbook(archive), Budget()
    results = load_workbook(file, read_only=True, data_only=True)
    # Only a second look tells a formula without a result from an empty cell.
    formulas = load_workbook(file, read_only=True) if has_formulas else None
    if not results.worksheets:
        raise refusal("damaged")
    sheets, faults = [], _row_faults(archive)
    for sheet in results.worksheets:
        if sheet.sheet_state == "visible":
            rows = _rows(sheet, formulas[sheet.title] if formulas else None, locale, budget)
            why = faults.get(sheet.title, {})
            marked = (replace(row, fault=why.get(row.number)) for row in rows)
            sheets.append(Sheet(tidy(sheet.title), list(islice(marked, MAX_ROWS + 1))))
    return sheets


def _rows(results: Any, formulas: Any, locale: Locale, budget: Budget) -> Iterator[Row]:
    written = _stored_rows(formulas) if formulas else iter(())
    for number, row in enumerate(_stored_rows(results), 1):
        budget.spend(len(row))
        cells = {
            at: NOT_CALCULATED
            for at, cell in enumerate(next(written, ()))
            if cell.data_type == "f" and row[at].data_type == "n"
        }
        for at, cell in enumerate(row):
            if cell.value is not None:
                cells[at] = tidy(_show(cell, locale, budget))
        if filled := {at: text for at, text in sorted(cells.items()) if text}:
            yield Row(number, filled)


def _stored_rows(sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # The size that a sheet claims is often wrong.
    return islice(sheet.iter_rows(), _LAST_ROW)


def _show(cell: Any, locale: Locale, budget: Budget) -> str:
    value = cell.value
    if isinstance(value, bool):
        return locale.true if value else locale.false
    if isinstance(value, str):
        text = unescape(value[: 32 * MAX_CELL])
        budget.spend(len(text) // CHARACTERS_PER_CELL)  # Many cells may share one long text.
        # Excel may escape an emoji as two halves.
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    code = _local_format(cell.number_format, locale)[:MAX_CELL]
    budget.spend(len(code))  # A long format is slow to apply.
    if isinstance(value, date | time | timedelta):
        return show_date(value, code, locale)
    return show_number(value, code, locale)


def _local_format(code: str, locale: Locale) -> str:
    """Localise the built-in formats that follow the country. openpyxl gives the American ones."""
    local: dict[int | None, str] = {
        14: locale.short_date,
        22: f"{locale.short_date} h:mm",
        47: "mm:ss.0",
        # Money. The file doesn't say in which currency.
        **dict.fromkeys((5, 6, 42), "#,##0"),
        **dict.fromkeys((7, 8, 44), "#,##0.00"),
    }
    return local.get(builtin_format_id(code), code)


def _row_faults(archive: ZipFile) -> dict[str, dict[int, str]]:
    """Find each sheet's rows that are hidden or have a picture. openpyxl's fast mode can't."""
    names = set(archive.namelist())

    @cache  # Many sheets may name the same part.
    def parse(part: str) -> Element:
        return fromstring(archive.read(part)) if part in names else Element("")

    def linked(part: str, tag: str) -> Iterator[tuple[Element, str]]:
        """Give a part's elements with this tag, each with the part that it links to."""
        folder, name = posixpath.split(part)
        links = parse(posixpath.join(folder, "_rels", f"{name}.rels"))
        targets = {link.get("Id"): link.get("Target", "") for link in links}
        for element in parse(part).iterfind(tag):
            link = next((value for key, value in element.items() if key.endswith("}id")), None)
            target = posixpath.join("/", folder, targets.get(link, ""))
            yield element, posixpath.normpath(target).lstrip("/")

    @cache
    def faults(sheet: str) -> dict[int, str]:
        found = {}
        for drawing in {part for _, part in linked(sheet, "{*}drawing")}:
            for anchor in parse(drawing).iterfind("*[{*}pic]"):
                found[int(anchor.findtext("{*}from/{*}row", "-1")) + 1] = "media"
        number = 0
        for row in parse(sheet).iterfind("{*}sheetData/{*}row"):
            number = int(float(row.get("r", number + 1)))
            if row.get("hidden") in ("1", "true"):
                found[number] = "hidden"
            elif row.find("*[@vm]") is not None:  # The cell holds a picture.
                found[number] = "media"
        return found

    sheets = linked("xl/workbook.xml", "{*}sheets/{*}sheet")
    return {sheet.get("name", ""): faults(part) for sheet, part in sheets}
