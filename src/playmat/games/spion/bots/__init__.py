"""Spion's bots."""

from random import Random

from playmat.core.bot import Bot, RandomBot
from playmat.games.spion.bots.amateur import BEGINNER, CASUAL, Amateur
from playmat.games.spion.bots.expert import Expert
from playmat.games.spion.bots.skilled import Skilled
from playmat.games.spion.edition.model import Edition


def new_bot(level: str, dice: Random, _edition: Edition) -> Bot:
    """Make a bot of this level. It reads the edition and the help from its seat."""
    if level == "random":
        return RandomBot(dice)
    if level == "skilled":
        return Skilled(dice)
    if level == "expert":
        return Expert(dice)
    return Amateur(dice, {"beginner": BEGINNER, "casual": CASUAL}[level])
