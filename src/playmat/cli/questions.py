"""`playmat edition questions`: questions from a spreadsheet, a list or another quiz program."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from playmat.cli.output import Force, Output, OutputFile, plain
from playmat.core.errors import PlaymatError, quoted
from playmat.core.files import read_bytes
from playmat.core.state import Json
from playmat.core.wording import Message, counted, listed, say
from playmat.games import QUIZ_GAME
from playmat.questions.limits import MAX_FILE_BYTES, MAX_NAME
from playmat.questions.options import AnswerKey, Encoding, Options, Role

if TYPE_CHECKING:
    from playmat.questions.choices import Question
    from playmat.questions.reader import Reading

_WAYS_TO_CHANGE = {
    "other-sheets": "Choose another with --sheet.",
    "first-row": "Leave it out with --skip-first-row.",
    "heading-row": "If the first row is a question, pass --keep-first-row.",
    "code-page": "Choose another with --encoding.",
    "unknown-kind": "If it is text, name its --encoding.",
    "unclear-columns": "Name them with --ask and --answer, and others with --wrong or --choice.",
    "unclear-key": "Pass --key with text, letter, position, index or separate.",
    "unclear-separator": "Pass it as --separator.",
}

_Column = Annotated[str | None, typer.Option(metavar="COLUMN", help="By its heading or letter.")]


def questions(
    file: Annotated[str, typer.Argument(help="A spreadsheet, a list, or a quiz program's export.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    edition: Annotated[
        str | None,
        typer.Option(
            metavar="NAME_OR_FILE",
            help="Print a whole edition, with these questions on the board of "
            f"{listed([*QUIZ_GAME.editions.names, 'a file'], 'or')}.",
        ),
    ] = None,
    output: OutputFile = None,
    force: Force = False,
    ask: _Column = None,
    answer: _Column = None,
    wrong: Annotated[
        list[str] | None, typer.Option(metavar="COLUMN", help="A column of wrong choices.")
    ] = None,
    choice: Annotated[
        list[str] | None, typer.Option(metavar="COLUMN", help="A column of choices, right or not.")
    ] = None,
    key: Annotated[
        AnswerKey | None, typer.Option(help="How the answer names the right choice.")
    ] = None,
    sheet: Annotated[
        str | None, typer.Option(metavar="NAME", help="The sheet to read, if there are several.")
    ] = None,
    heading: Annotated[
        bool | None,
        typer.Option("--skip-first-row/--keep-first-row", help="Whether it holds headings."),
    ] = None,
    separator: Annotated[str | None, typer.Option(help="What divides a text's columns.")] = None,
    encoding: Annotated[Encoding | None, typer.Option(help="A text file's encoding.")] = None,
    language: Annotated[
        str,
        typer.Option(metavar="CODE", help="Show an XLSX file's numbers as 2.5 (en) or 2,5 (de)."),
    ] = "en",
    voices: Annotated[
        tuple[str, str] | None,
        typer.Option(metavar="ASKED ANSWERS", help="The languages to read aloud in, like en fr."),
    ] = None,
) -> None:
    """Read questions from a file.

    A spreadsheet's columns are headed question, answer, and if you like wrong 1 to wrong 3.
    A plain list of two columns works too, and so do the files of Kahoot, Blooket, Gimkit,
    Quizizz, Anki, Quizlet, Moodle and Open Trivia, and a typed quiz with "Answer:" lines.
    """
    from playmat.questions.locales import LOCALES
    from playmat.questions.reader import read_questions

    if language not in LOCALES:
        raise typer.BadParameter(f"Use {listed(list(LOCALES), 'or')}.", param_hint="--language")
    named: dict[Role, list[str | None]] = {
        "question": [ask],
        "answer": [answer],
        "wrong": [*(wrong or ())],
        "choice": [*(choice or ())],
    }
    columns = [name for names in named.values() for name in names if name]
    if twice := next((name for name in columns if columns.count(name) > 1), None):
        raise PlaymatError(f"The column {quoted(twice)} is named twice. Give it one role.")
    target = Output(output, force, file, edition)
    options = Options(
        language=language,
        sheet=sheet,
        heading=heading,
        columns={name: role for role, names in named.items() for name in names if name},
        key=key,
        separator=separator,
        encoding=encoding,
        voices={"text": voices[0], "choices": voices[1]} if voices else {},
    )
    reading = read_questions(read_bytes(file, MAX_FILE_BYTES, PlaymatError), options)
    for line in [*map(_sentence, reading.notes), *_left_out(reading), *_what_there_is(reading)]:
        print(line, file=sys.stderr)
    if reading.problems:
        raise PlaymatError("\n".join(map(_sentence, reading.problems)))

    written = [question.data() for question in reading.questions]
    if edition is not None:
        target.write(_on_board(edition, file, written, as_json))
    elif as_json:
        target.write(json.dumps(written, indent=2) + "\n")
    elif output:
        target.write(_listing(reading) + "\n")
    else:
        print(_listing(reading))


def _sentence(message: Message) -> str:
    return plain(f"{message} {_WAYS_TO_CHANGE.get(message.code, '')}".strip())


def _left_out(reading: "Reading") -> list[str]:
    """Name the questions that won't be asked, apart from the notes above them."""
    if not reading.left_out:
        return []
    heading = say("workshop.left-out", count=len(reading.left_out))
    return ["", f"{heading}:", *(f"  {_sentence(message)}" for message in reading.left_out), ""]


def _what_there_is(reading: "Reading") -> list[str]:
    """Name the sheets or the columns, for somebody who has to pick among them."""
    codes = {problem.code for problem in reading.problems}
    if "no-such-sheet" in codes and any(reading.sheets):
        return [plain(f"The sheets are {listed([quoted(name) for name in reading.sheets])}.")]
    if codes.isdisjoint({"unclear-columns", "no-such-column"}) or not reading.grid:
        return []
    return [
        plain(f"Column {column.letter}: {', '.join(map(quoted, column.cells[:3]))}")
        for column in reading.grid.columns
    ]


def _on_board(source: str, file: str, written: list[Json], as_json: bool) -> str:
    assert QUIZ_GAME.workshop and QUIZ_GAME.quiz
    # A file's name may hold bytes that are no text.
    name = Path(file).stem.encode(errors="replace").decode()[:MAX_NAME]
    whole = QUIZ_GAME.quiz.with_questions(QUIZ_GAME.editions.load(source), name, written)
    if as_json:
        return json.dumps(json.loads(whole.json), indent=2) + "\n"
    return QUIZ_GAME.workshop.export(whole)


def _listing(reading: "Reading") -> str:
    lines = [line for question in reading.questions for line in _question_lines(question)]
    lines.append(f"{counted(len(reading.questions), 'question')}. A * marks the right answer.")
    return "\n".join(lines)


def _question_lines(question: "Question") -> list[str]:
    lines = [f"Row {question.row}: {plain(question.text)}"]
    for place, choice in enumerate(question.choices):
        if place == question.answer:
            lines.append(f"  * {plain(choice)}")
        else:
            lines.append(f"    {plain(choice)}{'  (borrowed)' if question.borrowed else ''}")
    return [*lines, ""]
