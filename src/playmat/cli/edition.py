"""`playmat edition`: a game with a board or questions of one's own."""

import json
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from playmat.cli.options import StrictCommand
from playmat.cli.output import Force, Output, OutputFile, plain
from playmat.cli.questions import questions
from playmat.core.editions.loading import Edition, read_edition_file
from playmat.core.state import MAX_PLAYERS, MIN_PLAYERS
from playmat.core.wording import listed, say
from playmat.games import GAMES, QUIZ_GAME, find_game, game_for, game_of

if TYPE_CHECKING:
    from playmat.lab.verdict import Verdict

# A name that several games have means the edition of the first of these.
_GAMES = sorted(GAMES.values(), key=lambda game: game is not QUIZ_GAME)
_NAMES = tuple(dict.fromkeys(name for game in _GAMES for name in game.editions.names))

GameOption = Annotated[
    str | None,
    typer.Option(help=f"{listed(list(GAMES), 'or')}, where the name or the file leaves it open."),
]

app = typer.Typer(
    help="Make your own board or questions.", no_args_is_help=True, rich_markup_mode=None
)


@app.command(cls=StrictCommand)
def export(
    name: Annotated[str, typer.Argument(help=f"{listed(_NAMES, 'or')}.")] = _NAMES[0],
    game: GameOption = None,
    output: OutputFile = None,
    force: Force = False,
) -> None:
    """Print an edition as TOML, to start your own from."""
    edition = _load(name, game)
    rules = game_of(edition)
    Output(output, force, name).write(rules.require(rules.workshop, "workshop").export(edition))


@app.command(cls=StrictCommand)
def check(
    file: Annotated[str, typer.Argument(help="An edition, as TOML or JSON.")],
    players: Annotated[
        int | None,
        typer.Option(
            min=MIN_PLAYERS, max=MAX_PLAYERS, help="How many bots play. By default, four."
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print how it plays as JSON.")] = False,
    game: GameOption = None,
    output: OutputFile = None,
    force: Force = False,
) -> None:
    """Say what is wrong with an edition, or how it plays."""
    from playmat.lab.verdict import verdict

    edition = _load(file, game)
    target = Output(output, force, file)
    found = verdict(edition, players=players)
    told = _as_json(found) if as_json else _tell(edition, found)
    target.write(told + "\n")


app.command(cls=StrictCommand)(questions)


@app.command(cls=StrictCommand)
def packs(
    as_json: Annotated[bool, typer.Option("--json", help="Print the list as JSON.")] = False,
) -> None:
    """List the built-in packs of questions.

    One player gets a pack with --help-for Mia=counting, and all with an edition's
    questions = "counting".
    """
    quiz = QUIZ_GAME.require(QUIZ_GAME.quiz, "questions")
    counts = {name: len(quiz.pack(name)) for name in QUIZ_GAME.packs}
    if as_json:
        print(json.dumps([{"name": name, "questions": count} for name, count in counts.items()]))
        return
    for name, count in counts.items():
        print(f"{name:<10}{count} questions  {say(f'pack.{name}')}")


def _load(source: str, game_name: str | None) -> Edition:
    if game_name is not None:
        return find_game(game_name.lower()).editions.load(source)
    for game in _GAMES:
        if source in game.editions.names:
            return game.editions.load(source)
    written = read_edition_file(source, _NAMES)
    return game_for(written).editions.load(written)


def _as_json(verdict: "Verdict") -> str:
    findings = [
        {"code": finding.code, "values": finding.values, "sentence": str(finding)}
        for finding in verdict.findings
    ]
    return json.dumps({**asdict(verdict), "findings": findings}, indent=2)


def _tell(edition: Edition, verdict: "Verdict") -> str:
    game = game_of(edition)
    workshop = game.require(game.workshop, "workshop")
    endings = [
        say(workshop.endings[ending], share=f"{count / verdict.games:.0%}")
        for ending, count in verdict.endings.items()
    ]
    usual = {"low": verdict.p5_rounds, "high": verdict.p95_rounds}
    figures = [
        say("workshop.minutes", count=verdict.minutes),
        say("workshop.rounds", count=verdict.median_rounds, **usual),
        *endings,
    ]
    if game.quiz:
        figures.append(say("workshop.asked", asked=f"{verdict.questions_each:g}"))
    warnings = [f"Warning: {finding}" for finding in verdict.findings]
    lines = [
        f'"{plain(edition.name)}" can be played. It has {workshop.describe(edition)}.',
        "",
        say("workshop.tried", players=verdict.players, count=verdict.games) + ":",
        *(f"  {figure}" for figure in figures),
        "",
        *(warnings or [say("workshop.fine")]),
    ]
    return "\n".join(lines)
