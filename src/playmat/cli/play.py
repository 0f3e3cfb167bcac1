"""`playmat play`: a game in the terminal."""

from pathlib import Path
from typing import Annotated

import typer

from playmat.cli.options import split_lists
from playmat.core.errors import BadSetup
from playmat.core.wording import listed
from playmat.games import GAMES


def play(
    game: Annotated[
        str | None, typer.Argument(help=f"{listed(list(GAMES), 'or')}.", metavar="GAME")
    ] = None,
    players: Annotated[
        list[str] | None, typer.Option(help="People's names, as in Ada,Ben.")
    ] = None,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            help="Bots: levels or module:Class, as in casual,mine:Bot. Somebody alone gets one."
        ),
    ] = None,
    edition: Annotated[str | None, typer.Option(help="A built-in edition, or a file.")] = None,
    help_for: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=STEP",
            help="Help for a player, from 1 to 3 or a pack: Mia=2, Mia=counting.",
        ),
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Makes cards and dice repeatable.")] = None,
    save: Annotated[
        Path | None, typer.Option(help="Where to keep the record. Default: your data folder.")
    ] = None,
    resume: Annotated[Path | None, typer.Option(help="A record to go on with.")] = None,
    pace: Annotated[float, typer.Option(min=0, max=10, help="Seconds for a bot's move.")] = 0.8,
) -> None:
    """Play in the terminal. The game is saved after every move."""
    from playmat.cli.terminal import saving
    from playmat.cli.terminal.game import TerminalGame

    if game is None:
        choices = [f"  playmat play {name:<8}{rules.title}" for name, rules in GAMES.items()]
        raise BadSetup("\n".join(["Which game?", *choices]))
    game = game.lower()
    if resume is None:
        saved = saving.begin(
            game, split_lists(players), split_lists(bots), edition, help_for or [], seed, save
        )
    elif players is None and edition is None and not help_for:
        saved = saving.resume(game, resume, split_lists(bots) or [], seed, save)
    else:
        raise BadSetup(saving.OWN_SETUP)
    TerminalGame(saved, seed, pace).run()
