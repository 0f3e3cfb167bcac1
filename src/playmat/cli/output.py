"""Gets people's text to the terminal or a file unharmed, and keeps it from steering a terminal."""

import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from playmat.core.errors import PlaymatError, quoted

# The exit status after Ctrl-C.
INTERRUPTED = 130

# Every command that prints a file has this option, since PowerShell's > changes the encoding.
OutputFile = Annotated[
    Path | None,
    typer.Option("--output", metavar="FILE", help="Write to this file instead of printing."),
]

# Control characters, line separators, and marks that reverse the text after them.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    """Put the text on one line, with whatever a terminal would obey written out as an escape."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def print_file(text: str, output: Path | None = None) -> None:
    """Print a file's content, or write it to `output`. Both get UTF-8, as TOML and JSON need."""
    content = text.encode(errors="backslashreplace")
    if output is None:
        sys.stdout.buffer.write(content)
        return
    try:
        output.write_bytes(content)
    except OSError as error:
        raise _unwritable(output, error) from None


def check_writable(file: Path | None) -> None:
    """Refuse a file that can't be written, before long work is lost to a typing mistake."""
    if file is None:
        return
    try:
        existed = file.exists() or file.is_symlink()
        file.open("a").close()
        if not existed:
            file.unlink()
    except OSError as error:
        raise _unwritable(file, error) from None


def _unwritable(file: Path, error: OSError) -> PlaymatError:
    return PlaymatError(f"The output can't be written to {quoted(str(file))}: {error.strerror}.")
