"""`playmat edition`: Top Dog with a board or questions of one's own."""

import json
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from playmat.cli.output import OutputFile, check_writable, plain, print_file
from playmat.cli.questions import questions
from playmat.core.game import Edition
from playmat.core.wording import counted, listed
from playmat.games import QUIZ_GAME, game_of

if TYPE_CHECKING:
    from playmat.lab.verdict import Verdict

app = typer.Typer(
    help="Make your own board or questions for Top Dog.",
    no_args_is_help=True,
    rich_markup_mode=None,
)


@app.command()
def export(
    name: Annotated[
        str, typer.Argument(help=f"{listed(QUIZ_GAME.editions, 'or')}.")
    ] = QUIZ_GAME.editions[0],
    output: OutputFile = None,
) -> None:
    """Print an edition as TOML, to start your own from."""
    assert QUIZ_GAME.workshop
    print_file(QUIZ_GAME.workshop.export(QUIZ_GAME.load_edition(name)), output)


@app.command()
def check(
    file: Annotated[str, typer.Argument(help="An edition, as TOML or JSON.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print how it plays as JSON.")] = False,
    output: OutputFile = None,
) -> None:
    """Say what is wrong with an edition, or how it plays."""
    from playmat.lab.verdict import verdict

    edition = QUIZ_GAME.load_edition(file)
    check_writable(output)
    found = verdict(edition)
    told = json.dumps(asdict(found), indent=2) if as_json else _tell(edition, found)
    print_file(told + "\n", output)


app.command()(questions)


def _tell(edition: Edition, verdict: "Verdict") -> str:
    workshop = game_of(edition).workshop
    assert workshop
    endings = [
        f"{count / verdict.games:.0%} {workshop.endings[ending]}"
        for ending, count in verdict.endings.items()
    ]
    warnings = [f"Warning: {finding.sentence}" for finding in verdict.findings]
    lines = [
        f'"{plain(edition.name)}" can be played. It has {workshop.describe(edition)}.',
        "",
        f"{verdict.players} bots played {counted(verdict.games, 'game')} on it:",
        f"  Length     {counted(verdict.median_rounds, 'round')}, "
        f"or about {counted(verdict.minutes, 'minute')}",
        f"             nine games in ten take {verdict.p5_rounds} to {verdict.p95_rounds} rounds",
        f"  Endings    {endings[0]}",
        *(f"             {ending}" for ending in endings[1:]),
        f"  Questions  {verdict.questions_each:g} for each player in a game",
        "",
        *(warnings or ["Nothing about the design looks poor."]),
    ]
    return "\n".join(lines)
