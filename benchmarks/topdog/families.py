"""Models of children and adults at Top Dog, to tune the help.

The numbers are assumptions. Nobody has measured them with people.
"""

from functools import cache

from benchmarks.topdog.players import AllRounder, Child, Competent
from playmat.games.topdog.edition.model import EDITIONS


@cache
def easy_questions():
    """The built-in editions share their questions."""
    questions = EDITIONS.load("standard").questions
    return {index for index, question in enumerate(questions) if question.easy}


class KnowsEasyOnesBetter:
    # The chances of a right answer.
    easy: float
    hard: float

    def answer(self, question):
        self.right = self.easy if question["index"] in easy_questions() else self.hard
        return super().answer(question)


class YoungChild(KnowsEasyOnesBetter, Child):
    """Guesses at hard questions, takes any token that it lacks, and never trades."""

    easy, hard = 0.7, 0.3


class BrightChild(KnowsEasyOnesBetter, Child):
    easy, hard = 0.9, 0.3


class CoachedChild(KnowsEasyOnesBetter, Competent):
    """Is told which token to take, and when to swap in the park."""

    easy, hard = 0.8, 0.3


class Parent(KnowsEasyOnesBetter, Competent):
    easy, hard = 0.98, 0.6


class DogOwner(KnowsEasyOnesBetter, Competent):
    easy, hard = 1.0, 0.85


class KeenPlayer(KnowsEasyOnesBetter, AllRounder):
    """Also keeps steal cards for the right moment, shops, and takes short cuts."""

    easy, hard = 1.0, 0.7


FAMILIES = ((YoungChild, Parent), (BrightChild, KeenPlayer), (CoachedChild, DogOwner))
