"""`playmat edition questions`: questions from a spreadsheet."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from playmat.cli.output import plain, print_file
from playmat.core.errors import BadEdition, PlaymatError, quoted
from playmat.core.files import read_bytes
from playmat.core.state import Json
from playmat.core.wording import counted, listed
from playmat.games.topdog.edition.export import as_toml
from playmat.games.topdog.edition.model import BUILT_IN, Edition, check_edition, load_edition
from playmat.questions.limits import MAX_FILE_BYTES, MAX_NAME

if TYPE_CHECKING:
    from playmat.questions.choices import SheetQuestion
    from playmat.questions.reader import Reading

_WAYS_TO_CHANGE = {
    "other-sheets": " Choose another with --sheet.",
    "first-row": " Leave it out with --skip-first-row.",
}


def questions(
    file: Annotated[str, typer.Argument(help="A spreadsheet: XLSX, ODS, CSV or TSV.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    edition: Annotated[
        str | None,
        typer.Option(
            metavar="NAME_OR_FILE",
            help="Print a whole edition, with these questions on the board of "
            f"{listed([*BUILT_IN, 'a file'], 'or')}.",
        ),
    ] = None,
    sheet: Annotated[
        str | None, typer.Option(metavar="NAME", help="The sheet to read, if there are several.")
    ] = None,
    skip_first_row: Annotated[
        bool, typer.Option("--skip-first-row", help="A two-column list begins with headings.")
    ] = False,
    language: Annotated[
        Literal["en", "de"], typer.Option(help="Show an XLSX file's numbers as 2.5 or as 2,5.")
    ] = "en",
) -> None:
    """Read questions from a spreadsheet.

    Its columns are headed question, answer, and if you like wrong 1, wrong 2 and wrong 3.
    A plain list of two columns works too: wrong choices are then borrowed from other rows.
    """
    from playmat.questions.problems import BadSheet
    from playmat.questions.reader import read_questions

    content = read_bytes(file, MAX_FILE_BYTES, PlaymatError)
    reading = read_questions(content, language, sheet, skip_first_row)
    for note in reading.notes:
        print(plain(f"{note}{_WAYS_TO_CHANGE.get(note.code, '')}"), file=sys.stderr)
    if sheet is not None and sheet not in reading.sheets and any(reading.sheets):
        names = listed([quoted(name) for name in reading.sheets])
        print(plain(f"The sheets are {names}."), file=sys.stderr)
    if reading.problems:
        raise BadSheet(*reading.problems)

    written = [question.data() for question in reading.questions]
    if edition is None:
        print(json.dumps(written, indent=2) if as_json else _tell(reading))
        return
    whole = _on_board(edition, _name(file), written)
    print_file(json.dumps(whole.data(), indent=2) + "\n" if as_json else as_toml(whole))


def _name(file: str) -> str:
    """A file's name may hold bytes that are no text."""
    return Path(file).stem.encode(errors="replace").decode()[:MAX_NAME]


def _on_board(source: str, name: str, written: list[Json]) -> Edition:
    board = load_edition(source)
    if not board.paw["question"]:
        raise BadEdition(f"{quoted(source)} has no question cards. Raise its paw.question.")
    return check_edition({**board.data(), "name": name, "questions": written})


def _tell(reading: "Reading") -> str:
    lines = [line for question in reading.questions for line in _question_lines(question)]
    lines.append(f"{counted(len(reading.questions), 'question')}. A * marks the right answer.")
    return "\n".join(lines)


def _question_lines(question: "SheetQuestion") -> list[str]:
    lines = [f"Row {question.row}: {plain(question.text)}"]
    for place, choice in enumerate(question.choices):
        if place == question.answer:
            lines.append(f"  * {plain(choice)}")
        else:
            lines.append(f"    {plain(choice)}{'  (borrowed)' if question.borrowed else ''}")
    return [*lines, ""]
