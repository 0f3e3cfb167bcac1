"""`playmat simulate`: many games between bots."""

import json
import os
import re
import shlex
import sys
import tomllib
from contextlib import AbstractContextManager, nullcontext, redirect_stdout
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from playmat.cli.options import split_lists
from playmat.cli.output import INTERRUPTED, Force, Output, OutputFile
from playmat.core.bot import LEVELS
from playmat.core.errors import BadSetup, quoted
from playmat.core.state import Json
from playmat.core.wording import listed
from playmat.games import GAMES, find_game
from playmat.lab.errors import BotFailed, SimulationFailed

if TYPE_CHECKING:
    from playmat.lab.plan import Plan
    from playmat.lab.run import Workers
    from playmat.lab.tally import Tally


def simulate(
    game: Annotated[str, typer.Argument(help=f"{listed(list(GAMES), 'or')}.")],
    bots: Annotated[
        list[str] | None,
        typer.Option(
            help=f"A bot for each player: {', '.join(LEVELS)}, or module:Class.  "
            "[default: expert,casual]"
        ),
    ] = None,
    games: Annotated[int, typer.Option(help="How many games to play.")] = 1000,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same figures.")] = None,
    edition: Annotated[
        str | None,
        typer.Option(metavar="NAME_OR_FILE", help="A built-in edition, or a file."),
    ] = None,
    against: Annotated[
        str | None,
        typer.Option(
            metavar="EDITION",
            help="Play the same seeds on this edition too, and compare. "
            "KEY=VALUE, as in goal=4, is the first edition with that key changed.",
        ),
    ] = None,
    help_for: Annotated[
        list[str] | None,
        typer.Option(
            metavar="BOT=STEP",
            help="Help for a bot, from 1 to 3 or a pack, as in beginner=2. "
            "1=2 means the first of --bots.",
        ),
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Processes to use. By default, one for each core.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Also write a page with charts.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    output: OutputFile = None,
    force: Force = False,
) -> None:
    """Let bots play many games, and report who wins and how the games go."""
    from playmat.cli.summary import print_summary
    from playmat.lab.comparison import compare
    from playmat.lab.plan import make_plan
    from playmat.lab.report.page import report as report_page
    from playmat.lab.summary import summarise

    # The workers inherit this, so that a bot which walks a set of strings repeats its games too.
    os.environ.setdefault("PYTHONHASHSEED", "0")
    entrants = split_lists(bots or ["expert,casual"]) or []
    # What somebody's bot prints must not get among the figures.
    with redirect_stdout(sys.stderr):
        compared = _with_changed_key(game.lower(), edition, against) or against
        plan = make_plan(game.lower(), entrants, games, seed, edition, compared, help_for or ())
        inputs = (edition, against, *map(_module_file, entrants))
        target, page = Output(output, force, *inputs), Output(report, force, output, *inputs)
        try:
            tally = _play_with_progress(plan, jobs, scheduler)
        except BotFailed as failure:
            alone = replace(plan, seed=failure.seed, games=1)
            raise SimulationFailed(
                f"{failure}\nThe run's seed was {plan.seed}. To repeat that one game:\n"
                f"  {_command(alone, edition, against)}"
            ) from None
    summary, comparison = summarise(plan, tally), compare(plan, tally)
    if as_json:
        figures = asdict(summary) | (asdict(comparison) if comparison else {})
        target.write(json.dumps(figures, indent=2) + "\n")
    else:
        print_summary(summary, comparison, target)
    if report:
        page.write(report_page(summary, _command(plan, edition, against), comparison))
        print(f"The report is in {quoted(str(report))}.", file=sys.stderr)


def _module_file(bot: str) -> str | None:
    """Return the file of a bot that is named as module:Class, once that has been imported."""
    module = sys.modules.get(bot.rpartition(":")[0].removesuffix(".py"))
    return getattr(module, "__file__", None)


def _with_changed_key(game: str, edition: str | None, against: str | None) -> Json | None:
    """If `against` is KEY=VALUE, as a line of an edition's file, apply it to the edition."""
    if not against or not re.match(r"[\w.-]+\s*=", against) or os.path.lexists(against):
        return None
    try:
        changes = tomllib.loads(against)
    except tomllib.TOMLDecodeError:
        raise BadSetup(
            f"{quoted(against)} is no file, and no change of a key. "
            "Write a change as in an edition's file: goal=4, practice=true or paw.steal=0."
        ) from None
    data: Json = json.loads(find_game(game).editions.load(edition).json)
    for key, value in changes.items():
        is_table = isinstance(value, dict) and isinstance(data.get(key), dict)
        data[key] = data[key] | value if is_table else value
    return data


def _play_with_progress(plan: "Plan", jobs: int | None, scheduler: str | None) -> "Tally":
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from playmat.lab.run import play_plan

    console = Console(stderr=True)
    bar = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
    )
    task = bar.add_task("Playing", total=plan.games)
    shown = bar if console.is_terminal else nullcontext()
    try:
        with _workers(plan, jobs, scheduler) as workers, shown:
            return play_plan(plan, workers, lambda done: bar.update(task, completed=done))
    except KeyboardInterrupt:
        done = int(bar.tasks[0].completed)
        print(f"Stopped after {done:,} of {plan.games:,} games.", file=sys.stderr)
        raise typer.Exit(INTERRUPTED) from None


def _workers(
    plan: "Plan", jobs: int | None, scheduler: str | None
) -> "AbstractContextManager[Workers | None]":
    if scheduler is None:
        from playmat.lab.workers.cores import cores

        return cores(plan, jobs)
    from playmat.lab.workers.cluster import cluster

    return cluster(plan, scheduler)


def _command(plan: "Plan", edition: str | None, against: str | None) -> str:
    bots = ",".join(entrant.name for entrant in plan.entrants)
    words = ["playmat", "simulate", plan.game_name, "--bots", bots]
    words += ["--games", str(plan.games), "--seed", str(plan.seed)]
    if edition:
        words += ["--edition", edition]
    if against:
        words += ["--against", against]
    for place, asked in enumerate(plan.asked_help, start=1):
        for given in filter(None, asked):
            words += ["--help-for", f"{place}={given}"]
    return shlex.join(words)
