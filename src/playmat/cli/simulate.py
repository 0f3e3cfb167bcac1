"""`playmat simulate`: many games between bots."""

import json
import shlex
import sys
from contextlib import AbstractContextManager, redirect_stdout
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from playmat.core.errors import BadSetup, quoted
from playmat.lab.errors import BotFailed, SimulationFailed

if TYPE_CHECKING:
    from playmat.lab.plan import Plan
    from playmat.lab.run import Workers
    from playmat.lab.summary import Summary

INTERRUPTED = 130


def simulate(
    game: Annotated[str, typer.Argument(help="spion or topdog.")],
    bots: Annotated[
        str,
        typer.Option(
            help="A bot for each player: random, beginner, casual, expert, or module:Class."
        ),
    ] = "expert,casual",
    games: Annotated[int, typer.Option(help="How many games to play.")] = 1000,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same figures.")] = None,
    edition: Annotated[
        str | None, typer.Option(help="Top Dog's edition: a built-in name or a file.")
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
) -> None:
    """Let bots play many games, and report who wins and how the games go."""
    from playmat.cli.summary import print_summary
    from playmat.lab.plan import make_plan

    if report:
        _check_report_file(report)
    entrants = [bot.strip() for bot in bots.split(",")]
    # What somebody's bot prints must not get among the figures.
    with redirect_stdout(sys.stderr):
        plan = make_plan(game.lower(), entrants, games, seed, edition)
        try:
            summary = _run_with_progress(plan, jobs, scheduler)
        except BotFailed as failure:
            alone = replace(plan, seed=failure.seed, games=1)
            raise SimulationFailed(
                f"{failure}\nThe run's seed was {plan.seed}. To repeat that one game:\n"
                f"  {_command(alone, edition)}"
            ) from None
    if as_json:
        print(json.dumps(asdict(summary), indent=2))
    else:
        print_summary(summary)
    if report:
        _write_report(report, summary, _command(plan, edition))


def _run_with_progress(plan: "Plan", jobs: int | None, scheduler: str | None) -> "Summary":
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from playmat.lab.run import run

    console = Console(stderr=True)
    bar = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    task = bar.add_task("Playing", total=plan.games)
    try:
        with _workers(plan, jobs, scheduler) as workers, bar:
            return run(plan, workers, lambda done: bar.update(task, completed=done))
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


def _command(plan: "Plan", edition: str | None) -> str:
    bots = ",".join(entrant.name for entrant in plan.entrants)
    words = ["playmat", "simulate", plan.game_name, "--bots", bots]
    words += ["--games", str(plan.games), "--seed", str(plan.seed)]
    return shlex.join([*words, "--edition", edition] if edition else words)


def _check_report_file(file: Path) -> None:
    """Before the games, so that hours of them aren't lost to a typing mistake."""
    try:
        existed = file.exists() or file.is_symlink()
        file.open("a").close()
        if not existed:
            file.unlink()
    except OSError as error:
        raise _unwritable(file, error) from None


def _write_report(file: Path, summary: "Summary", command: str) -> None:
    from playmat.lab.report.page import report

    try:
        file.write_text(report(summary, command), encoding="utf-8", errors="backslashreplace")
    except OSError as error:
        raise _unwritable(file, error) from None
    print(f"The report is in {quoted(str(file))}.", file=sys.stderr)


def _unwritable(file: Path, error: OSError) -> BadSetup:
    return BadSetup(f"The report can't be written to {quoted(str(file))}: {error.strerror}.")
