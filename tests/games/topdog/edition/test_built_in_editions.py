"""The built-in editions keep their shape and their length. The benchmarks have the full tables."""

import pytest

from benchmarks.topdog.players import Competent
from playmat.games.topdog.edition.model import BUILT_IN, EDITIONS
from playmat.games.topdog.rules.kinds import EXITS, SPACES
from playmat.lab.plan import make_plan
from playmat.lab.run import run


def four(level, edition):
    return run(make_plan("topdog", [level] * 4, games=40, seed=1, edition=edition))


def test_standard_has_every_kind_of_space_and_card_in_the_usual_amounts():
    standard = EDITIONS.load("standard")
    assert standard.goal == 5
    assert 60 <= len(standard.path) <= 80
    assert set(standard.path) == set(SPACES)
    assert all(standard.paw.values()) and all(standard.door.values())
    assert set(standard.supply.values()) == {45}
    sending = sum(standard.paw[card] for card in ("clinic", "spa", "doghouse"))
    assert 0.05 <= sending / sum(standard.paw.values()) <= 0.1


@pytest.mark.parametrize("name", BUILT_IN)
def test_no_building_lets_a_dog_out_where_it_cannot_loop(name):
    edition = EDITIONS.load(name)
    assert all(edition.landmarks[space] < edition.arrow for space in EXITS.values())


@pytest.mark.parametrize(("name", "least", "most"), [("standard", 20, 32), ("quick", 8, 18)])
def test_games_take_their_time_and_the_park_or_loop_matters(name, least, most):
    summary = four("casual", name)
    assert least <= summary.rounds.median <= most
    assert summary.endings == {"normal": summary.games}
    assert summary.figures["winner_looped_or_traded"].mean >= 0.4


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "players", "least"), [("standard", 4, 0.5), ("standard", 2, 0.15), ("quick", 4, 0.3)]
)
def test_casual_dogs_visit_the_park_and_trade_with_each_other(name, players, least):
    figures = run(make_plan("topdog", ["casual"] * players, 200, seed=1, edition=name)).figures
    assert figures["offers_accepted"].share_of_games >= least
    assert figures["park_visits"].share_of_games >= 0.8
    assert figures["questions"].share_of_games >= 0.95


@pytest.mark.parametrize("level", ["beginner", "expert"])
def test_a_lesson_is_short_and_asks_every_pupil_six_questions(level):
    summary = four(level, "lesson")
    assert 8 <= summary.rounds.median <= 18
    assert summary.figures["six_questions_each"].mean >= 0.9


def test_whoever_begins_a_lesson_has_no_large_edge():
    summary = run(make_plan("topdog", [Competent] * 4, games=400, seed=1, edition="lesson"))
    assert 0.2 <= summary.order[0].win_share <= 0.3
