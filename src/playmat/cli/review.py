"""`playmat review`: each player's poor decisions in a finished game."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from playmat.api import read_record
from playmat.cli.output import Force, Output, OutputFile, plain
from playmat.core.analysis import Analysis
from playmat.core.players import distinct_names
from playmat.core.review import Review, praise_for, review_seats
from playmat.core.wording import say


def review(
    file: Annotated[Path, typer.Argument(help="A finished game's record.", metavar="FILE")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the faults, by seat.")] = False,
    output: OutputFile = None,
    force: Force = False,
) -> None:
    """Say what each player could have done better, judged by what they could know."""
    target = Output(output, force, file)
    record = read_record(file)
    reviews = review_seats(record, range(len(record.players)))
    if as_json:
        lines = [json.dumps([one.faults for one in reviews])]
    else:
        analysis = record.game.require(record.game.analysis, "review")
        names = distinct_names([player.name for player in record.players])
        lines = [f"{record.game.title}: {', '.join(names)}"]
        praise = praise_for(record, reviews)
        for seat, name in enumerate(names):
            told = [analysis.tell_praise(one, names) for one in praise if one["seat"] == seat]
            told += _told(reviews[seat], analysis, names)
            lines += ["", name, *(f"  {line}" for line in told)]
    target.write("".join(f"{line if as_json else plain(line)}\n" for line in lines))


def _told(review: Review, analysis: Analysis, names: Sequence[str]) -> Iterator[str]:
    if review.luck is not None:
        effect = "saved" if review.luck >= 0 else "cost"
        choices = sum(fault["cost"] for fault in review.faults)
        yield f"The dice {effect} {abs(review.luck):.1f} turns, and decisions cost {choices:.1f}."
    if not review.faults:
        yield say("review.faultless")
    for fault in review.faults:
        cause = f". {say('review.cause.memory')}" if fault["cause"] == "memory" else ""
        yield f"Round {fault['round']}, {fault['cost']:.1f} {analysis.unit}s{cause}"
        for finding in (fault, *fault["also"]):
            yield f"  {analysis.tell(finding, names)}"
        better = fault["better"][fault["at"] - fault["index"] :]
        yield f"  {say('review.better', move=', '.join(better))}"
