"""Answering questions from general knowledge."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from random import Random

from playmat.core.state import Json
from playmat.games.topdog.edition.model import Question, questions_of_pack
from playmat.games.topdog.edition.packs import PACKS

# A choice's text, and its picture or None.
_Choice = tuple[str, str | None]


def answer(asked: Json, knowledge: Sequence[Question], recall: float, dice: Random) -> int:
    """Pick the choice that the bot remembers to be right, or else a guess. It knows every pack."""
    choices = list(zip_longest(asked["choices"], asked.get("pictures", ())))

    def alike(questions: Iterable[Question]) -> list[Question]:
        return [
            question
            for question in questions
            if (question.text, question.picture) == (asked["text"], asked.get("picture"))
            and set(_choices(question)) == set(choices)
        ]

    known = alike(knowledge) or alike(one for name in PACKS for one in questions_of_pack(name))
    if known and dice.random() < recall:
        question = max(known, key=lambda question: _choices(question) == choices)
        return choices.index(_choices(question)[question.answer])
    return dice.randrange(len(choices))


def _choices(question: Question) -> list[_Choice]:
    return list(zip_longest(question.choices, question.pictures))
