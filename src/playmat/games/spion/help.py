"""The help that a player may get: more looks in a turn, and notes on the cards seen."""

from playmat.core.help import read_count, read_flag, read_table
from playmat.core.state import Json
from playmat.games.spion.edition.model import Edition
from playmat.games.spion.rules.board import LOOKS_PER_TURN

MOST_LOOKS = 4


def check_help(written: object, _edition: Edition) -> Json | None:
    asked = read_table(written, "help", ("looks", "notes"))
    looks = read_count(asked.get("looks", LOOKS_PER_TURN), "looks", LOOKS_PER_TURN, MOST_LOOKS)
    given: Json = {} if looks == LOOKS_PER_TURN else {"looks": looks}
    if read_flag(asked.get("notes", False), "notes"):
        given["notes"] = True
    return given or None


def help_steps(_edition: Edition) -> list[Json | None]:
    """Notes come last, since they are worth more than two extra looks to a child who forgets."""
    return [None, {"looks": 3}, {"looks": 4}, {"looks": 4, "notes": True}]
