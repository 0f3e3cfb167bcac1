"""`playmat replay`: checks a record and tells the game."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from playmat.api import read_record
from playmat.cli.output import Force, Output, OutputFile, plain
from playmat.core.players import distinct_names
from playmat.core.record import Record
from playmat.core.seat import Seat
from playmat.core.text import unstyled


def replay(
    file: Annotated[Path, typer.Argument(help="A record, as JSON.", metavar="FILE")],
    as_json: Annotated[bool, typer.Option("--json", help="Print only the result.")] = False,
    output: OutputFile = None,
    force: Force = False,
) -> None:
    """Check a record, and tell its game."""
    target = Output(output, force, file)
    record = read_record(file)
    result = record.replay().result
    if as_json:
        lines = [json.dumps(result.as_json() if result else None)]
    else:
        lines = [plain(line) for line in _narration(record, finished=result is not None)]
    target.write("".join(f"{line}\n" for line in lines))


def _narration(record: Record, finished: bool) -> Iterator[str]:
    game = record.game
    names = distinct_names([player.name for player in record.players])
    yield f"{game.title}: {', '.join(names)}"
    for name, player in zip(names, record.players, strict=True):
        if player.help:
            yield f"{name} has help: {json.dumps(player.help)}"
    told = 0
    round_told = 0
    round_played = 1
    for state in record.steps():
        for event in state.events[told:]:
            # Only a finished game is told as each player saw it.
            witnessed = game.witness(state, event, event.seat if finished else None)
            if sentence := game.text.tell(witnessed, names):
                if round_told != round_played:
                    round_told = round_played
                    yield from ("", f"Round {round_told}")
                yield f"  {sentence}"
        told = len(state.events)
        round_played = state.round
    yield ""
    spectator = Seat(game, state, None)
    for row in game.text.draw(spectator.setup(), spectator.view(), names):
        yield unstyled([row])
    if not finished:
        yield from ("", "The game is not over.")
