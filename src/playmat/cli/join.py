"""`playmat join`: a bot takes a seat at a real table, from this process."""

import secrets
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from playmat.cli.output import INTERRUPTED, plain
from playmat.core.bot import Bot
from playmat.core.errors import PlaymatError, quoted
from playmat.core.players import check_name
from playmat.core.state import Json
from playmat.games import find_game
from playmat.lab.errors import BotFault

if TYPE_CHECKING:
    from playmat.cli.remote.seat import RemoteSeat


def join(
    url: Annotated[str, typer.Argument(help="The table's link.", metavar="URL")],
    bot: Annotated[str, typer.Option(metavar="module:Class", help="Your own bot, or a level.")],
    name: Annotated[str | None, typer.Option(help="Its name at the table.")] = None,
    seed: Annotated[int | None, typer.Option(help="For a bot that takes a seed.")] = None,
) -> None:
    """Let a bot of your own take an open seat at a table, and play it to the end."""
    from playmat.cli.remote.client import TableClient
    from playmat.cli.remote.seat import RemoteSeat
    from playmat.lab.entrants import make_entrant

    table = TableClient(url, report=lambda news: print(plain(news), file=sys.stderr, flush=True))
    entrant = make_entrant(bot)
    name = check_name(entrant.player_name if name is None else name)
    game = table.call("GET")["game"]
    try:
        # The bot is made first, so that one that can't be made takes nobody's seat.
        player = entrant.new_bot(game, secrets.randbits(32) if seed is None else seed, None)
    except BotFault as fault:
        raise PlaymatError(f"The bot {entrant.name} failed, and took no seat.\n{fault}") from None

    seat = RemoteSeat(table, name)
    print(
        f"{plain(name)} has a seat. Everybody at the table sees that it is a program.", flush=True
    )
    try:
        _play(player, seat)
    except BotFault as fault:
        raise PlaymatError(f"The bot {entrant.name} failed.\n{fault}\n{seat.leave()}") from None
    except KeyboardInterrupt:
        print(seat.leave(), file=sys.stderr)
        raise typer.Exit(INTERRUPTED) from None
    print(plain(_outcome(seat.snapshot)))


def _play(bot: Bot, seat: "RemoteSeat") -> None:
    from playmat.lab.entrants import ask_bot

    while seat.wait_for_turn():
        line = ask_bot(bot, seat)
        if line not in seat.legal_moves():
            raise BotFault(f"It chose an illegal move: {quoted(line)} is not among legal_moves().")
        seat.play(line)


def _outcome(snapshot: Json) -> str:
    names, result = [seat["name"] for seat in snapshot["seats"]], snapshot["result"]
    scores = ", ".join(
        f"{name} {score}" for name, score in zip(names, result["scores"], strict=True)
    )
    ending = find_game(snapshot["game"]).text.tell({"type": "end", "seat": None, **result}, names)
    return f"{ending} Scores: {scores}."
