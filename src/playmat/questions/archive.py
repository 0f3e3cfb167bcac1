"""XLSX and ODS files are ZIP archives of XML. This reads them bit by bit, within a budget."""

from collections.abc import Collection, Iterator
from io import BytesIO
from typing import NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from playmat.questions.limits import MAX_QUESTIONS, MAX_UNPACKED_BYTES, MAX_XML_PIECES, MB
from playmat.questions.problems import refusal

_CHUNK = 64 * 1024
_MAX_TAG_BYTES = MB
_MAX_DEPTH = 64


class Archive:
    def __init__(self, content: bytes) -> None:
        self._zip = ZipFile(BytesIO(content))
        self._parts = {
            part.filename.replace("\\", "/").lower(): part for part in self._zip.infolist()
        }
        # zipfile unpacks no more of a part than the size that it claims.
        if sum(part.file_size for part in self._zip.infolist()) > MAX_UNPACKED_BYTES:
            raise refusal("too-large-unpacked", limit=MAX_UNPACKED_BYTES // MB)
        self._bytes_left = MAX_UNPACKED_BYTES
        self._pieces_left = MAX_XML_PIECES

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def spend(self, pieces: int) -> None:
        self._pieces_left -= pieces
        if self._pieces_left < 0:
            raise refusal("too-many-cells", limit=MAX_QUESTIONS)

    def elements(self, name: str, *whole: str, openings: Collection[str] = ()) -> Iterator[Element]:
        """The part's elements with these tags, in order, with no namespaces in their names.

        Those in `openings` come without their content, as soon as they begin.
        """
        part = self._parts[name.lower()]
        # Other methods are unpacked without a bound, and no spreadsheet program uses them.
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise refusal("damaged")
        collector = _Collector(self, whole, openings)
        with self._zip.open(part) as file:
            while chunk := file.read(_CHUNK):
                self._bytes_left -= len(chunk)
                if self._bytes_left < 0:  # Many sheets may name the same part.
                    raise refusal("too-large-unpacked", limit=MAX_UNPACKED_BYTES // MB)
                yield from collector.feed(chunk)
        yield from collector.feed(b"")


class _Collector:
    """Builds only the wanted elements, so the rest of the XML takes no memory."""

    def __init__(self, archive: Archive, whole: Collection[str], openings: Collection[str]) -> None:
        self._archive = archive
        self._whole = whole
        self._openings = openings
        self._found: list[Element] = []
        self._builder: TreeBuilder | None = None
        self._depth = self._builder_depth = self._fed = 0
        self._parser = expat.ParserCreate()
        self._parser.buffer_text = True
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = self._text
        self._parser.StartDoctypeDeclHandler = self._doctype

    def feed(self, chunk: bytes) -> list[Element]:
        """The elements that this chunk completes. An empty one ends the part."""
        self._parser.Parse(chunk, not chunk)
        self._fed += len(chunk)
        # Expat reads an unfinished tag again with every chunk.
        if chunk and self._fed - self._parser.CurrentByteIndex > _MAX_TAG_BYTES:
            raise refusal("damaged")
        found, self._found = self._found, []
        return found

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._archive.spend(1 + len(attributes))
        self._depth += 1
        if self._depth > _MAX_DEPTH:
            raise refusal("damaged")
        tag = _local(name)
        if not self._builder and tag in self._whole:
            self._builder, self._builder_depth = TreeBuilder(), self._depth
        if self._builder:
            self._builder.start(tag, _local_keys(attributes))
        elif tag in self._openings:
            self._found.append(Element(tag, _local_keys(attributes)))

    def _end(self, name: str) -> None:
        if self._builder:
            element = self._builder.end(_local(name))
            if self._depth == self._builder_depth:
                self._found.append(element)
                self._builder = None
        self._depth -= 1

    def _text(self, text: str) -> None:
        if self._builder:
            self._builder.data(text)

    def _doctype(self, *_declaration: object) -> NoReturn:
        """It could define entities that expand without end."""
        raise refusal("damaged")


def _local(name: str) -> str:
    return name.rpartition(":")[2]


def _local_keys(attributes: dict[str, str]) -> dict[str, str]:
    return {_local(key): value for key, value in attributes.items()}
