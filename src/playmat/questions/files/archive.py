"""XLSX and ODS files are ZIP archives of XML. This checks their size before they are parsed."""

from collections import Counter
from contextlib import suppress
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from playmat.questions.limits import MAX_CELLS, MAX_UNPACKED_BYTES, MB
from playmat.questions.problems import refusal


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

    tags: Counter[str] = Counter()
    budget = Budget()

    def count(name: str, attributes: dict[str, str]) -> None:
        tags[name.rpartition(":")[2]] += 1
        budget.spend(1 + len(attributes))

    for part in parts:
        parser = expat.ParserCreate()
        parser.StartElementHandler = count
        parser.StartDoctypeDeclHandler = _refuse_entities
        with suppress(expat.ExpatError), archive.open(part) as file:  # A picture is no XML.
            parser.Parse(file.read(part.file_size), True)
    # Many sheets could name the same large part.
    if tags["sheet"] * budget.spent > 20 * MAX_CELLS:
        raise refusal("too-many-cells")
    return tags


def _refuse_entities(_name: str, _system: object, _public: object, has_entities: bool) -> None:
    """They could expand without end."""
    if has_entities:
        raise refusal("damaged")
