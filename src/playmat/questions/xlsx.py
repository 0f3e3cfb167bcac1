"""Reads Excel workbooks. They store bare numbers, so each is shown here through its format."""

import posixpath
import re
from collections.abc import Iterator
from datetime import datetime, time, timedelta
from itertools import islice
from xml.etree.ElementTree import Element

from playmat.questions.archive import Archive
from playmat.questions.date_formats import DAY_ZERO, DAY_ZERO_1904
from playmat.questions.limits import MAX_CELL, MAX_ROWS
from playmat.questions.locales import Locale
from playmat.questions.number_formats import built_in_format, show_number
from playmat.questions.rows import NOT_CALCULATED, Row, Sheet, shifted, tidy

_ADDRESS = re.compile(r"\$?([A-Za-z]{1,3})\$?\d*")
_ESCAPE = re.compile(r"_x(?!0000)([0-9A-Fa-f]{4})_")


def find_workbook(archive: Archive) -> str | None:
    """The name of the main part, if this is an XLSX file. Word's files are packed alike."""
    if "_rels/.rels" not in archive:
        return None
    main = _by_kind(_links(archive, "")).get("officeDocument", "")
    return main if main.endswith(".xml") and not main.startswith(("word/", "ppt/")) else None


def read_xlsx(archive: Archive, workbook: str, locale: Locale) -> list[Sheet]:
    links = _links(archive, workbook)
    entries = list(archive.elements(workbook, "sheet", "workbookPr"))
    from_1904 = any(entry.get("date1904") in ("1", "true") for entry in entries)
    cells = _Cells(archive, _by_kind(links), locale, DAY_ZERO_1904 if from_1904 else DAY_ZERO)
    sheets = []
    for entry in entries:
        kind, part = links.get(entry.get("id", ""), ("", ""))
        if kind == "worksheet" and entry.get("state", "visible") == "visible":
            rows = islice(_rows(archive, part, cells), MAX_ROWS + 1)
            sheets.append(Sheet(tidy(entry.get("name", "")), list(rows)))
    return sheets


def _links(archive: Archive, part: str) -> dict[str, tuple[str, str]]:
    """The kind and the name of each part that this one refers to, by its id."""
    folder, name = posixpath.split(part)
    links = {}
    for link in archive.elements(posixpath.join(folder, "_rels", f"{name}.rels"), "Relationship"):
        target = posixpath.normpath(posixpath.join(folder, link.attrib["Target"]))
        links[link.attrib["Id"]] = (posixpath.basename(link.attrib["Type"]), target.lstrip("/"))
    return links


def _by_kind(links: dict[str, tuple[str, str]]) -> dict[str, str]:
    return dict(links.values())


class _Cells:
    """Shows a cell, with the texts and formats that the whole workbook shares."""

    def __init__(
        self, archive: Archive, parts: dict[str, str], locale: Locale, day_zero: datetime
    ) -> None:
        self._archive = archive
        self._locale = locale
        self._day_zero = day_zero
        self._texts: list[str] = []
        self._formats: dict[str, str] = {}
        if parts.get("sharedStrings", "") in archive:
            self._texts = list(map(_rich_text, archive.elements(parts["sharedStrings"], "si")))
        if parts.get("styles", "") in archive:
            self._read_formats(parts["styles"])

    def _read_formats(self, part: str) -> None:
        lists = {each.tag: each for each in self._archive.elements(part, "numFmts", "cellXfs")}
        own = {each.get("numFmtId"): each.get("formatCode") for each in lists.get("numFmts", ())}
        for index, style in enumerate(lists.get("cellXfs", ())):
            number = style.get("numFmtId", "0")
            code = own.get(number) or built_in_format(int(number), self._locale)
            self._formats[str(index)] = code[:MAX_CELL]

    def show(self, cell: Element) -> str:
        kind = cell.get("t", "n")
        value = cell.findtext("v", "")
        if kind == "inlineStr":
            return "".join(map(_rich_text, cell.iterfind("is")))
        if not value:
            return NOT_CALCULATED if kind != "str" and cell.find("f") is not None else ""
        if kind == "s":
            return self._texts[int(value)]
        if kind == "b":
            return self._locale.true if value in ("1", "true") else self._locale.false
        if kind not in ("n", "d"):
            return tidy(_unescaped(value))
        code = self._formats.get(cell.get("s", "0"), "General")
        self._archive.spend(len(code))  # A long format is slow to apply.
        number = float(value) if kind == "n" else self._days(value)
        return tidy(show_number(number, code, self._locale, self._day_zero))

    def _days(self, written: str) -> float:
        if written[2:3] == ":":
            moment = datetime.combine(self._day_zero, time.fromisoformat(written))
        else:
            moment = datetime.fromisoformat(written)
        return (moment.replace(tzinfo=None) - self._day_zero) / timedelta(days=1)


def _rows(archive: Archive, part: str, shown: _Cells) -> Iterator[Row]:
    number = 0
    for row in archive.elements(part, "row"):
        # A row or a cell with no address follows the one before it.
        number = int(row.get("r", number + 1))
        column = -1
        cells = {}
        for cell in row.iterfind("c"):
            address = _ADDRESS.fullmatch(cell.get("r", ""))
            column = _column(address[1]) if address else column + 1
            if text := shown.show(cell):
                cells[column] = text
        if cells:
            yield Row(number, cells)


def _column(letters: str) -> int:
    count = 0
    for letter in letters.upper():
        count = count * 26 + ord(letter) - ord("A") + 1
    return count - 1


def _rich_text(element: Element) -> str:
    runs = [element.findtext("t", ""), *map(_run, element.iterfind("r"))]
    return tidy(_unescaped("".join(runs)))


def _run(run: Element) -> str:
    text = run.findtext("t", "")
    position = run.find("rPr/vertAlign")
    return text if position is None else shifted(text, position.get("val", ""))


def _unescaped(text: str) -> str:
    """Excel writes a carriage return as _x000D_, and may write an emoji as two such halves."""
    if "_x" not in text:
        return text
    text = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text[: 32 * MAX_CELL])
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
