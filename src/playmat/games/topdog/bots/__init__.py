"""Top Dog's bots."""

from random import Random

from playmat.core.bot import Bot, RandomBot
from playmat.core.seat import Seat
from playmat.games.topdog.bots.expert import ExpertBot
from playmat.games.topdog.bots.family import FamilyBot, Skill
from playmat.games.topdog.edition.model import Edition

LEVELS = {
    "beginner": (FamilyBot, Skill(recall=0.2, care=0.0, thrift=0.5, patience=4)),
    "casual": (FamilyBot, Skill(recall=0.7, care=0.4, thrift=1.0, patience=3)),
    "skilled": (FamilyBot, Skill(recall=0.9, care=1.0, thrift=2.0, patience=1)),
    "expert": (ExpertBot, Skill(recall=1.0, care=1.0, thrift=2.0, patience=0)),
}


class _RandomBot(RandomBot):
    def choose(self, seat: Seat) -> str:
        """Play at random, but let a spoken answer count, which no bot can hear."""
        return "right" if "right" in seat.legal_moves() else super().choose(seat)

    def hear(self, seat: Seat, speaker: int, phrase: str) -> str | None:
        """Say no to every request, since this bot keeps no promise."""
        return None if phrase in ("on-my-way", "no-thanks") else "no-thanks"


def new_bot(level: str, dice: Random, knowledge: Edition) -> Bot:
    if level == "random":
        return _RandomBot(dice)
    kind, skill = LEVELS[level]
    return kind(skill, dice, knowledge.questions)
