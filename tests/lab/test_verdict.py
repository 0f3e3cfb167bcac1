from math import inf

import pytest
from hypothesis import given, settings

from playmat.games.spion.game import SPION
from playmat.games.topdog.edition.model import BUILT_IN, EDITIONS, check_edition
from playmat.lab import verdict as lab
from playmat.lab.verdict import verdict
from tests.support.strategies import editions


@pytest.fixture(autouse=True, scope="module")
def no_clock():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(lab, "_MOST_SECONDS", inf)
        yield


def quick(**changes):
    return check_edition({**EDITIONS.load("quick").data(), **changes})


def codes(found):
    return {finding.code for finding in found.findings}


@pytest.mark.parametrize("name", BUILT_IN)
def test_nothing_is_poor_about_a_built_in_edition(name):
    found = verdict(EDITIONS.load(name), games=100)
    assert found.findings == []
    assert found.games == sum(found.endings.values()) == 100
    assert found.p5_rounds <= found.median_rounds <= found.p95_rounds


def test_an_edition_that_nobody_can_win_gets_fewer_games_and_a_warning(monkeypatch):
    monkeypatch.setattr(lab, "_MOST_DECISIONS", 3000)
    found = verdict(
        quick(goal=20, supply=dict.fromkeys(("bone", "diamond", "heart"), 20), paw={"park": 6})
    )
    assert 1 <= found.games < 100
    assert {"no-source", "few-full-sets"} <= codes(found)


def test_the_clock_ends_the_games_on_a_slow_machine(monkeypatch):
    monkeypatch.setattr(lab, "_MOST_SECONDS", -1)
    assert verdict(quick()).games == 1


def test_the_caller_can_stop_the_games():
    assert verdict(quick(), stop=lambda: True).games == 1


@settings(max_examples=15)
@given(editions())
def test_any_valid_edition_gets_the_same_verdict_every_time(data):
    assert verdict(check_edition(data), games=1) == verdict(check_edition(data), games=1)


def test_an_edition_with_spoken_questions_is_tried_out_with_choices():
    assert verdict(quick(spoken=True), games=3) == verdict(quick(), games=3)


@pytest.mark.parametrize("name", SPION.editions.names)
def test_nothing_is_poor_about_a_built_in_spion_edition(name):
    assert verdict(SPION.editions.load(name), games=40).findings == []
