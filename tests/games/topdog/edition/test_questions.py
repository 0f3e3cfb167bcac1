"""The built-in questions give nothing away to a player who knows no dogs."""

from math import sqrt

import pytest

from playmat.games.topdog.edition.model import EDITIONS

QUESTIONS = EDITIONS.load("standard").questions
LANGUAGES = ("en", "de", "fr", "es")


def wording(question, language):
    if language == "en":
        return question.text, question.choices
    return question.translations[language]


def assert_no_better_or_worse_than_guessing(picks):
    """`picks` holds, for each question, the places among which a trick would choose.

    A trick that always fails is as telling as one that always works.
    """
    wins = guessed = variance = 0
    for question, places in zip(QUESTIONS, picks, strict=True):
        if places:
            chance = 1 / len(question.choices)
            wins += (question.answer in places) / len(places)
            guessed += chance
            variance += chance * (1 - chance)
    assert abs(wins - guessed) <= 1.5 * sqrt(variance)


@pytest.mark.parametrize("language", LANGUAGES)
def test_there_are_at_least_120_different_questions_with_three_or_four_choices(language):
    texts, choices = zip(*(wording(question, language) for question in QUESTIONS), strict=True)
    assert len(set(texts)) == len(texts) >= 120
    assert {len(each) for each in choices} == {3, 4}


@pytest.mark.parametrize("place", [0, 1, 2, 3, -1])
def test_the_place_of_a_choice_gives_nothing_away(place):
    counts = [len(question.choices) for question in QUESTIONS]
    assert_no_better_or_worse_than_guessing([[place % n] if place < n else [] for n in counts])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rank", [0, 1, -2, -1], ids=["shortest", "short", "long", "longest"])
def test_the_length_of_a_choice_gives_nothing_away(language, rank):
    picks = []
    for question in QUESTIONS:
        lengths = [len(choice) for choice in wording(question, language)[1]]
        wanted = sorted(lengths)[rank]
        picks.append([place for place, length in enumerate(lengths) if length == wanted])
    assert_no_better_or_worse_than_guessing(picks)
