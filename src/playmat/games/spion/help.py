"""The help that a player may get: more looks in a turn, and notes on the cards seen."""

from playmat.core.help import BaseHelp, HelpRules, read_count, read_flag, read_table
from playmat.games.spion.edition.model import Edition
from playmat.games.spion.rules.board import LOOKS_PER_TURN

MOST_LOOKS = 4


class Help(BaseHelp, frozen=True):
    looks: int = LOOKS_PER_TURN
    notes: bool = False


def _read(written: object, _edition: Edition) -> Help:
    asked = read_table(written, "help", ("looks", "notes"))
    return Help(
        looks=read_count(asked.get("looks", LOOKS_PER_TURN), "looks", LOOKS_PER_TURN, MOST_LOOKS),
        notes=read_flag(asked.get("notes", False), "notes"),
    )


def _steps(_edition: Edition) -> list[Help]:
    """List the steps. Notes come last, since they are worth most to a child who forgets."""
    return [Help(looks=3), Help(looks=4), Help(looks=4, notes=True)]


HELP = HelpRules(read=_read, steps=_steps)
