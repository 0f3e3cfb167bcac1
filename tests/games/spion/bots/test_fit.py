"""The program that fits the expert's weights. A whole fit takes minutes, so these are small."""

from dataclasses import replace
from pathlib import Path

from tests.support.needs import need_extra

need_extra("numpy", "pettingzoo")

from benchmarks.spion.fit.__main__ import COURSES, Stage, as_source, first_guess, fit  # noqa: E402
from playmat.games.spion.bots import fitted  # noqa: E402

NAME = "small board, one rival"


def test_the_weights_stand_as_the_program_writes_them():
    assert list(fitted.WEIGHTS) == list(COURSES)
    assert Path(fitted.__file__).read_text(encoding="utf-8") == as_source(fitted.WEIGHTS)


def test_a_fit_repeats_and_owes_nothing_to_the_present_weights(monkeypatch):
    course = replace(
        COURSES[NAME], steps=1, games_per_step=12, stages=(Stage("x", 2, 8, 0.4, 0.9),)
    )
    weights = fit(NAME, course, first_guess())
    assert weights != first_guess()
    monkeypatch.setitem(fitted.WEIGHTS, NAME, dict.fromkeys(weights, (99, 99, 99)))
    assert fit(NAME, course, first_guess()) == weights
