"""Tells the kind of a file by its content, since names lie, and reads its sheets."""

import re
import zlib
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile

from playmat.core.errors import PlaymatError
from playmat.core.files import decode_text
from playmat.questions.archive import Archive
from playmat.questions.delimited import read_delimited
from playmat.questions.limits import MAX_FILE_BYTES, MB
from playmat.questions.locales import Locale
from playmat.questions.ods import CONTENT, read_ods
from playmat.questions.problems import BadSheet, refusal
from playmat.questions.rows import Sheet
from playmat.questions.xlsx import find_workbook, read_xlsx

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OTHER_DOCUMENT = re.compile(
    r"\s*+(%PDF-|\{\\rtf|<\?xml|<!doctype html|<html"
    # JSON, such as a record or an edition. Its commas would pass for columns.
    r'|(\[\s*+)?\{\s*+"\w+"\s*+:)',
    re.IGNORECASE,
)
# What zipfile, expat, or a missing part or a bad number in the XML raise.
_DAMAGE = (
    BadZipFile,
    EOFError,
    ExpatError,
    LookupError,
    OverflowError,
    RuntimeError,
    ValueError,
    zlib.error,
)


def read_sheets(content: bytes, locale: Locale) -> list[Sheet]:
    if len(content) > MAX_FILE_BYTES:
        raise refusal("too-large", limit=MAX_FILE_BYTES // MB)
    if content.startswith(_OLD_OFFICE):
        raise refusal("old-excel")
    if not content.startswith(_ZIP):
        return [read_delimited(_text(content))]
    try:
        return _workbook(Archive(content), locale)
    except BadSheet:
        raise
    except _DAMAGE:
        raise refusal("damaged") from None


def _workbook(archive: Archive, locale: Locale) -> list[Sheet]:
    if workbook := find_workbook(archive):
        return read_xlsx(archive, workbook, locale)
    if CONTENT in archive:
        return read_ods(archive, locale)
    raise refusal("locked" if "encrypted-package" in archive else "not-a-sheet")


def _text(content: bytes) -> str:
    try:
        text = decode_text(content, PlaymatError)
    except PlaymatError:
        raise refusal("not-a-sheet") from None
    if _OTHER_DOCUMENT.match(text):
        raise refusal("not-a-sheet")
    return text
