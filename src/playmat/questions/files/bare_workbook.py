"""Strips an XLSX file down to its cells and their number formats.

Other programs write fills, fonts and print settings that Excel forgives and openpyxl doesn't. None
of them changes a question.
"""

from io import BytesIO
from xml.etree.ElementTree import Element, fromstring, tostring
from zipfile import ZipFile

from openpyxl.xml.constants import REL_NS, SHEET_MAIN_NS

from playmat.questions.rows import shifted

# The files of the archive that are kept, by their root tag.
_PARTS = ("Types", "Relationships", "workbook", "worksheet", "styleSheet", "sst")
# By tag, what is kept of an element. Any other element keeps everything.
_CHILDREN = {
    "workbook": ("workbookPr", "sheets"),
    # Without the dimension, openpyxl would parse the sheet once more to look for it.
    "worksheet": ("dimension", "sheetData"),
    "styleSheet": ("numFmts", "cellXfs"),
    "xf": (),
    "si": ("t", "r"),
    "is": ("t", "r"),
    "r": ("t",),
}
_ATTRIBUTES = {"workbook": (), "workbookPr": ("date1904",), "xf": ("numFmtId",)}
# Excel's "Strict Open XML" has namespaces of its own.
_STRICT = {
    "http://purl.oclc.org/ooxml/spreadsheetml/main": SHEET_MAIN_NS,
    "http://purl.oclc.org/ooxml/officeDocument/relationships": REL_NS,
}


def bare_workbook(archive: ZipFile) -> BytesIO:
    file = BytesIO()
    with ZipFile(file, "w") as bare:
        for name in dict.fromkeys(archive.namelist()):
            # The author and the title are often malformed, so they are not even parsed.
            if name.startswith("docProps/") or not name.lower().endswith((".xml", ".rels")):
                continue
            root = fromstring(archive.read(name))
            if _tag(root) in _PARTS:
                _strip(root)
                xml = tostring(root, encoding="unicode")
                for strict, usual in _STRICT.items():
                    xml = xml.replace(f'="{strict}', f'="{usual}')
                bare.writestr(name, xml)
    return file


def _strip(root: Element) -> None:
    for element in root.iter():
        tag = _tag(element)
        if tag == "r":
            _keep_raised_text(element)
        if tag in _CHILDREN:
            element[:] = [child for child in element if _tag(child) in _CHILDREN[tag]]
        if tag in _ATTRIBUTES:
            element.attrib = {key: text for key, text in element.items() if key in _ATTRIBUTES[tag]}


def _keep_raised_text(run: Element) -> None:
    """Raise or lower a run in its text, as the 2 of a square metre, since its font is dropped."""
    text, position = run.find("{*}t"), run.find("{*}rPr/{*}vertAlign")
    if text is not None and position is not None:
        text.text = shifted(text.text or "", position.get("val", ""))


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]
