"""The steps of help do what they are for. `benchmarks/help_steps.py` has the full tables."""

import pytest

from benchmarks.bench import share_with_help
from benchmarks.help_steps import FAMILIES, faults
from playmat.games import GAMES


@pytest.mark.parametrize(("game", "edition"), [("spion", "junior"), ("topdog", "quick")])
def test_a_child_mostly_loses_with_no_help_and_mostly_wins_with_much(game, edition):
    rules = GAMES[game]
    none, *_, much = rules.help_steps(rules.editions.load(edition))
    family = FAMILIES[game][0]
    assert share_with_help(game, family, [none, None], edition, games=120, seed=1) < 0.4
    assert share_with_help(game, family, [much, None], edition, games=120, seed=1) > 0.55


@pytest.mark.parametrize("edition", GAMES["topdog"].editions.names)
def test_each_step_adds_a_token_since_easy_questions_do_nothing_for_a_pack(edition):
    rules = GAMES["topdog"]
    _, *steps = rules.help_steps(rules.editions.load(edition))
    tokens = [0, *(sum(step.get("head_start", {}).values()) for step in steps)]
    assert tokens == sorted(set(tokens))


@pytest.mark.parametrize(
    ("shares", "players", "found"),
    [
        ([0.2, 0.41, 0.7, 0.9], 2, []),
        ([0.1, 0.2, 0.5, 0.7], 4, []),
        ([0.2, 0.39, 0.61, 0.9], 2, ["no step is even for Mia"]),
        ([0.2, 0.36, 0.5, 0.7], 4, ["no step is even for Mia"]),
        ([0.2, 0.5, 0.5, 0.9], 2, ["a step helps no more than the last"]),
        ([0.2, 0.5, 0.4, 0.9], 2, ["a step sets Mia back", "a step helps no more than the last"]),
    ],
)
def test_the_benchmark_names_each_missed_target(shares, players, found):
    assert list(faults({"Mia": shares}, players)) == found
