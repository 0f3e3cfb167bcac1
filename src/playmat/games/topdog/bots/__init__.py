"""Top Dog's bots."""

from random import Random

from playmat.core.bot import Bot, RandomBot
from playmat.core.seat import Seat
from playmat.games.topdog.bots.expert import ExpertBot
from playmat.games.topdog.bots.family import FamilyBot, Skill
from playmat.games.topdog.edition.model import Edition

_LEVELS = {
    "beginner": (FamilyBot, Skill(recall=0.2, care=0.0, park_blindness=12)),
    "casual": (FamilyBot, Skill(recall=0.7, care=0.8, park_blindness=5)),
    "skilled": (FamilyBot, Skill(recall=0.9, care=1.0, park_blindness=1)),
    "expert": (ExpertBot, Skill(recall=1.0, care=1.0, park_blindness=0)),
}


class _RandomBot(RandomBot):
    def choose(self, seat: Seat) -> str:
        """Like every bot, it can't hear a spoken answer, and so lets it count."""
        return "right" if "right" in seat.legal_moves() else super().choose(seat)


def new_bot(level: str, dice: Random, knowledge: Edition) -> Bot:
    if level == "random":
        return _RandomBot(dice)
    kind, skill = _LEVELS[level]
    return kind(skill, dice, knowledge.questions)
