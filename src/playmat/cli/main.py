"""Gathers the commands, and turns Playmat's errors into one plain message."""

import io
import os
import sys
from pathlib import Path

import typer

from playmat import __version__
from playmat.cli import edition
from playmat.cli.join import join
from playmat.cli.options import StrictCommand
from playmat.cli.output import plain
from playmat.cli.play import play
from playmat.cli.replay import replay
from playmat.cli.review import review
from playmat.cli.serve import serve
from playmat.cli.simulate import simulate
from playmat.core.errors import PlaymatError
from playmat.core.wording import listed
from playmat.games import GAMES

app = typer.Typer(
    help=f"{listed([game.title for game in GAMES.values()])}, on a screen. "
    "With no command, starts a table and opens it in the browser."
    "\n\nTo let in phones on the home network, run: playmat --lan",
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (serve, play, replay, review, simulate, join):
    app.command(cls=StrictCommand)(command)
app.add_typer(edition.app, name="edition")


@app.callback(invoke_without_command=True)
def _options(version: bool = typer.Option(False, "--version", help="Print the version.")) -> None:
    if version:
        print(f"playmat {__version__}")
        raise typer.Exit


def with_default_command(arguments: list[str]) -> list[str]:
    """Put `serve` in front where no command is named, as in `playmat --lan`."""
    if not arguments:
        return ["serve"]
    first = arguments[0]
    ours = first in ("-h", "--help", "--version") or first.endswith("-completion")
    return ["serve", *arguments] if first.startswith("-") and not ours else arguments


def main() -> None:
    _prepare_streams()
    try:
        try:
            app(with_default_command(sys.argv[1:]), prog_name="playmat")
        finally:
            sys.stdout.flush()
    except PlaymatError as error:
        sys.exit("\n".join(map(plain, str(error).split("\n"))))
    except OSError as error:
        # Most likely the output can't be written, and Python would try again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1 if isinstance(error, BrokenPipeError) else f"{error.strerror or error}.")


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:  # It was closed by whoever started us.
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # A name that this terminal can't show must not end the program.
            stream.reconfigure(errors="backslashreplace")
