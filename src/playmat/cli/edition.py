"""`playmat edition`: Top Dog with a board or questions of one's own."""

import json
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from playmat.cli.output import plain, print_file
from playmat.cli.questions import questions
from playmat.core.wording import counted, listed
from playmat.games.topdog.edition.export import as_toml
from playmat.games.topdog.edition.model import BUILT_IN, Edition, load_edition

if TYPE_CHECKING:
    from playmat.lab.verdict import Verdict

_ENDINGS = {
    "normal": "won with a full set",
    "most-tokens": "won on tokens, with every dog waiting",
    "limit": "stopped by the round limit",
}

app = typer.Typer(
    help="Make your own board or questions for Top Dog.",
    no_args_is_help=True,
    rich_markup_mode=None,
)


@app.command()
def export(
    name: Annotated[str, typer.Argument(help=f"{listed(BUILT_IN, 'or')}.")] = BUILT_IN[0],
) -> None:
    """Print an edition as TOML, to start your own from."""
    print_file(as_toml(load_edition(name)))


@app.command()
def check(
    file: Annotated[str, typer.Argument(help="An edition, as TOML or JSON.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print how it plays as JSON.")] = False,
) -> None:
    """Say what is wrong with an edition, or how it plays."""
    from playmat.lab.verdict import verdict

    edition = load_edition(file)
    found = verdict(edition)
    print(json.dumps(asdict(found), indent=2) if as_json else _tell(edition, found))


app.command()(questions)


def _tell(edition: Edition, verdict: "Verdict") -> str:
    endings = [
        f"{count / verdict.games:.0%} {_ENDINGS[ending]}"
        for ending, count in verdict.endings.items()
    ]
    warnings = [f"Warning: {finding.sentence}" for finding in verdict.findings]
    lines = [
        f'"{plain(edition.name)}" can be played. It has {len(edition.path)} spaces, '
        f"a goal of {edition.goal} and {counted(len(edition.questions), 'question')}.",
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
