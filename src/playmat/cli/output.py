"""Gets people's text to the terminal or a file unharmed, and keeps it from steering a terminal."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from playmat.core.appearance import legible
from playmat.core.errors import PlaymatError, quoted

# The exit status after Ctrl-C.
INTERRUPTED = 130

# Every command that prints a file has this option, since PowerShell's > changes the encoding.
OutputFile = Annotated[
    Path | None,
    typer.Option("--output", metavar="FILE", help="Write to this file instead of printing."),
]
Force = Annotated[bool, typer.Option("--force", help="Replace an output file that exists.")]

# Control characters, line separators, and marks that reverse the text after them.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    """Put the text on one line, with whatever a terminal would obey written out as an escape."""
    return legible(_UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text))


class Output:
    """Where a command's result goes: to the terminal, or to a file that holds nobody's work."""

    def __init__(self, file: Path | None, force: bool, *inputs: str | Path | None) -> None:
        """Check the file at once, before long work is lost to a typing mistake."""
        self.file = file
        self._mode = "wb"
        if file is None:
            return
        shown = quoted(str(file))
        with self._plain_errors():
            # A device or a pipe, such as /dev/stdout, holds nothing that could be lost.
            if file.is_char_device() or file.is_fifo():
                return
            if any(one and _is_same_file(file, one) for one in inputs):
                raise PlaymatError(f"This command already uses {shown}. Choose another name.")
            if not file.exists():
                file.touch()
                file.resolve().unlink()
                self._mode = "wb" if force else "xb"
            elif not force:
                raise PlaymatError(f"{shown} exists. Choose another name, or add --force.")
            else:
                file.open("ab").close()

    def write(self, text: str) -> None:
        """Print the text, or write it to the file. Both get UTF-8, as TOML and JSON need."""
        content = text.encode(errors="backslashreplace")
        if self.file is None:
            sys.stdout.buffer.write(content)
            return
        with self._plain_errors(), self.file.open(self._mode) as file:
            file.write(content)

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise PlaymatError(
                f"The output can't be written to {quoted(str(self.file))}: {error.strerror}."
            ) from None


def _is_same_file(file: Path, other: str | Path) -> bool:
    try:
        return file.samefile(other)
    except OSError:
        # Text that names no file is a built-in edition, but a path may be another new output.
        return isinstance(other, Path) and file.resolve() == other.resolve()
