"""XLSX and ODS files are ZIP archives of XML. This checks their size before they are parsed."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import IO
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from playmat.questions.limits import MAX_CELLS, MAX_UNPACKED_BYTES, MB
from playmat.questions.problems import refusal

# An XML parser reads an unfinished tag again with each piece, so its time grows with the square.
_MAX_TAG_BYTES = 2**18
_PIECE_BYTES = 2**16
# A namespace is copied into the name of each of its tags.
_MAX_NAMESPACE = 300
# So many characters of an attribute or a cell's text count as one more cell.
CHARACTERS_PER_CELL = 32


class Budget:
    """Counts cells, so that a small file can't ask for much work."""

    def __init__(self) -> None:
        self.spent = 0

    def spend(self, cells: int) -> None:
        self.spent += cells
        if self.spent > MAX_CELLS:
            raise refusal("too-many-cells")


def check_size(archive: ZipFile) -> Counter[str]:
    """Refuse an archive that is too large to parse, or else count its tags by name."""
    parts = archive.infolist()
    # zipfile unpacks no more of a part than the size that it claims.
    if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
        raise refusal("too-large-unpacked", limit=MAX_UNPACKED_BYTES // MB)
    # Other methods are unpacked without a bound, and no spreadsheet program uses them.
    if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
        raise refusal("damaged")
    budget = Budget()
    tags = count_tags(map(archive.open, parts), budget)
    # Many sheets could name the same large part.
    if tags["sheet"] * budget.spent > 20 * MAX_CELLS:
        raise refusal("too-many-cells")
    return tags


def count_tags(files: Iterable[IO[bytes]], budget: Budget) -> Counter[str]:
    """Count the tags of XML files by name, and refuse files that would be slow to parse."""
    tags: Counter[str] = Counter()

    def count(name: str, attributes: dict[str, str]) -> None:
        tags[name.rpartition(":")[2]] += 1
        budget.spend(1 + len(name) // CHARACTERS_PER_CELL)
        for key, value in attributes.items():
            budget.spend(1 + (len(key) + len(value)) // CHARACTERS_PER_CELL)
            if key.startswith("xmlns") and len(value) > _MAX_NAMESPACE:
                raise refusal("damaged")

    for file in files:
        with suppress(expat.ExpatError), file:  # A picture is no XML.
            _scan(file, count)
    return tags


def _scan(file: IO[bytes], on_tag: Callable[[str, dict[str, str]], None]) -> None:
    """Pass each tag to `on_tag`, and refuse a tag or a comment that is too long."""
    parser = expat.ParserCreate()
    parser.StartElementHandler = on_tag
    parser.StartDoctypeDeclHandler = _refuse_entities
    while piece := file.read(_PIECE_BYTES):
        parser.Parse(piece, False)
        # The parser's index stays at the start of a tag until that has ended.
        if file.tell() - parser.CurrentByteIndex > _MAX_TAG_BYTES:
            raise refusal("damaged")
    parser.Parse(b"", True)


def _refuse_entities(_name: str, _system: object, _public: object, has_entities: bool) -> None:
    """Refuse a document that defines entities, since they could expand without end."""
    if has_entities:
        raise refusal("damaged")
