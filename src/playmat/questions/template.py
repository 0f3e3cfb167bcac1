"""A workbook to fill in. Unlike a CSV file, it opens alike in every country's Excel."""

from io import BytesIO
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

EXAMPLES = {
    "en": [
        ["Question", "Answer", "Wrong 1", "Wrong 2", "Wrong 3"],
        ["What is 7 × 8?", "56", "54", "48", "64"],
        ["Which planet is nearest to the sun?", "Mercury", "Venus", "Mars"],
        ["Is a whale a fish?", "No", "Yes"],
    ],
    "de": [
        ["Frage", "Antwort", "Falsch 1", "Falsch 2", "Falsch 3"],
        ["Wie viel ist 7 · 8?", "56", "54", "48", "64"],
        ["Welcher Planet ist der Sonne am nächsten?", "Merkur", "Venus", "Mars"],
        ["Ist ein Wal ein Fisch?", "Nein", "Ja"],
    ],
}

_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f"{_SCHEMAS}/spreadsheetml/2006/main"
_LINKS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
MEDIA_TYPE = f"{_TYPE}.sheet"

_CONTENT_TYPES = f"""<Types xmlns="{_SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="{_TYPE}.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="{_TYPE}.worksheet+xml"/>
<Override PartName="/xl/styles.xml" ContentType="{_TYPE}.styles+xml"/>
</Types>"""
_WORKBOOK = f"""<workbook xmlns="{_MAIN}" xmlns:r="{_LINKS}">
<sheets><sheet name="Top Dog" sheetId="1" r:id="rId1"/></sheets>
</workbook>"""
# Styles 1 and 2 are text (format 49), so that 1/2 stays no date and =1+1 no formula. 2 is bold.
_STYLES = f"""<styleSheet xmlns="{_MAIN}">
<fonts count="2"><font><sz val="12"/><name val="Calibri"/></font>
<font><b/><sz val="12"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill>
<fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="3"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="49" fontId="1" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>
</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>"""
_COLUMNS = """<cols><col min="1" max="1" width="50" style="1" customWidth="1"/>
<col min="2" max="5" width="20" style="1" customWidth="1"/></cols>"""


def template(language: str) -> bytes:
    rows = "".join(_row(number, cells) for number, cells in enumerate(EXAMPLES[language], 1))
    sheet = f'<worksheet xmlns="{_MAIN}">{_COLUMNS}<sheetData>{rows}</sheetData></worksheet>'
    parts = {
        "[Content_Types].xml": _CONTENT_TYPES,
        "_rels/.rels": _links(officeDocument="xl/workbook.xml"),
        "xl/workbook.xml": _WORKBOOK,
        "xl/_rels/workbook.xml.rels": _links(
            worksheet="worksheets/sheet1.xml", styles="styles.xml"
        ),
        "xl/styles.xml": _STYLES,
        "xl/worksheets/sheet1.xml": sheet,
    }
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, xml in parts.items():
            archive.writestr(name, f'<?xml version="1.0" encoding="UTF-8"?>\n{xml}')
    return file.getvalue()


def _row(number: int, texts: list[str]) -> str:
    style = 2 if number == 1 else 1
    cells = "".join(
        f'<c r="{column}{number}" s="{style}" t="inlineStr"><is><t>{escape(text)}</t></is></c>'
        for column, text in zip("ABCDE", texts, strict=False)
    )
    return f'<row r="{number}">{cells}</row>'


def _links(**targets: str) -> str:
    links = "".join(
        f'<Relationship Id="rId{number}" Type="{_LINKS}/{kind}" Target="{target}"/>'
        for number, (kind, target) in enumerate(targets.items(), 1)
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{links}</Relationships>'
