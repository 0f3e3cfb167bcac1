from statistics import mean, stdev

import pytest

from playmat.lab.comparison import compare, paired_difference
from playmat.lab.plan import make_plan
from playmat.lab.play import play_batch, play_game
from playmat.lab.report.differences import rows
from playmat.lab.run import play_plan
from playmat.lab.summary import summarise

BOTS = ["casual", "beginner"]


@pytest.fixture(scope="module")
def plan():
    return make_plan("topdog", BOTS, 30, seed=1, against="quick")


@pytest.fixture(scope="module")
def tally(plan):
    return play_plan(plan)


def test_the_interval_comes_from_each_seed_s_own_difference(plan, tally):
    quick = make_plan("topdog", BOTS, 30, seed=1, edition="quick")
    by_seed = [play_game(quick, n).rounds - play_game(plan, n).rounds for n in range(30)]
    centre, margin = mean(by_seed), 1.959964 * stdev(by_seed) / 30**0.5
    rounds = compare(plan, tally).differences.rounds
    assert (rounds.low, rounds.high) == pytest.approx((centre - margin, centre + margin))
    assert rounds.is_clear


def test_every_difference_is_that_of_the_two_summaries(plan, tally):
    for row in rows(summarise(plan, tally), compare(plan, tally)):
        assert row.change.difference == pytest.approx(row.second - row.first), row.name


def test_the_comparison_does_not_depend_on_how_the_games_are_split(plan, tally):
    assert compare(plan, play_batch(plan, range(30))) == compare(plan, tally)


def test_an_edition_does_not_differ_from_itself():
    plan = make_plan("topdog", BOTS, 30, seed=1, edition="quick", against="quick")
    tally = play_plan(plan)
    changes = [row.change for row in rows(summarise(plan, tally), compare(plan, tally))]
    assert {(each.difference, each.low, each.high, each.is_clear) for each in changes} == {
        (0, 0, 0, False)
    }


def test_too_few_games_get_no_interval():
    few = paired_difference(total=29, squares=29, games=29)
    assert (few.difference, few.low, few.high, few.is_clear) == (1, None, None, False)
