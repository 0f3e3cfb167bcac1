"""Answering questions from general knowledge."""

from collections.abc import Sequence
from random import Random

from playmat.core.state import Json
from playmat.games.topdog.edition.model import Question


def answer(asked: Json, knowledge: Sequence[Question], recall: float, dice: Random) -> int:
    """Pick the choice that the bot remembers to be right, or else a guess."""
    choices: list[str] = asked["choices"]
    known = [
        question
        for question in knowledge
        if question.text == asked["text"] and sorted(question.choices) == sorted(choices)
    ]
    if known and dice.random() < recall:
        question = max(known, key=lambda question: list(question.choices) == choices)
        return choices.index(question.choices[question.answer])
    return dice.randrange(len(choices))
