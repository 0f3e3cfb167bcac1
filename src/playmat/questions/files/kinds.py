"""Tells the kind of a file by its content, since names lie, and reads its sheets."""

import re
from io import BytesIO
from zipfile import ZipFile

from playmat.core.errors import PlaymatError
from playmat.core.files import open_text
from playmat.questions.files import anki, json_lists, moodle, typed_quiz
from playmat.questions.files.archive import check_size
from playmat.questions.files.delimited import read_delimited, starts_with_headings
from playmat.questions.files.ods import read_ods
from playmat.questions.limits import MAX_CELLS, MAX_FILE_BYTES, MB
from playmat.questions.locales import LOCALES, Locale
from playmat.questions.options import Options
from playmat.questions.problems import BadQuestions, refusal
from playmat.questions.rows import Sheet

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OTHER_DOCUMENT = re.compile(r"\s*+(%PDF-|\{\\rtf|<\?xml|<!doctype html|<html)", re.IGNORECASE)


def read_sheets(content: bytes, options: Options) -> tuple[list[Sheet], str | None]:
    """Give the file's sheets, and its encoding if it is a text file."""
    if len(content) > MAX_FILE_BYTES:
        raise refusal("too-large", limit=MAX_FILE_BYTES // MB)
    if content.startswith(_OLD_OFFICE):
        raise refusal("old-excel")
    if content.startswith(_ZIP):
        try:
            return _read_workbook(content, LOCALES.get(options.language, LOCALES["en"])), None
        except (BadQuestions, ImportError):
            raise
        except Exception:  # Damage comes out of zipfile and openpyxl as almost any exception.
            raise refusal("damaged") from None
    try:
        text, encoding = open_text(content, PlaymatError, options.encoding)
    except PlaymatError:
        raise refusal("unknown-kind") from None
    return [_read_text(text, options.separator)], encoding


def _read_workbook(content: bytes, locale: Locale) -> list[Sheet]:
    archive = ZipFile(BytesIO(content))
    tags = check_size(archive)
    if tags["encryption-data"]:
        raise refusal("locked")
    if tags["workbook"]:
        from playmat.questions.files.xlsx import read_xlsx  # openpyxl is slow to import.

        return read_xlsx(archive, "f" in tags, locale)
    if "content.xml" in archive.namelist():
        return read_ods(archive.read("content.xml"), locale)
    raise refusal("unknown-kind")


def _read_text(text: str, separator: str | None) -> Sheet:
    if moodle.is_xml(text):
        return moodle.read_xml(text)
    if "\0" in text or _OTHER_DOCUMENT.match(text):
        raise refusal("unknown-kind")
    text = _without_empty_rows_at_end(text)
    if sum(map(text.count, "\n\t;,|")) > MAX_CELLS:
        raise refusal("too-many-cells")
    if json_lists.is_json(text):
        return json_lists.read_json(text)
    # A table under headings may well ask about HTML or braces.
    if not separator and not starts_with_headings(text):
        if anki.is_anki(text):
            return anki.read_anki(text)
        if typed_quiz.is_typed_quiz(text):
            return typed_quiz.read_typed_quiz(text)
        if moodle.is_gift(text):
            return moodle.read_gift(text)
    return Sheet("", read_delimited(text, separator))


def _without_empty_rows_at_end(text: str) -> str:
    """Drop the empty rows. Excel may write a million, and old programs end a file with Ctrl-Z."""
    text = text.removesuffix("\x1a")
    end = text.find("\n", len(text.rstrip(" \n\t;,|")))
    return text if end < 0 else text[:end]
