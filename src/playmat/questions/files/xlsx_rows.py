"""Finds the rows of an XLSX file that are hidden or have a picture. openpyxl's fast mode can't."""

import posixpath
from collections.abc import Iterator
from functools import cache
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile


def row_faults(archive: ZipFile) -> dict[str, dict[int, str]]:
    """Give the reasons to leave rows out, by the name of the sheet and the number of the row."""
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
