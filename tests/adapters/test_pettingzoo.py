import random

import pytest

import playmat
from tests.support.games import edition
from tests.support.needs import need_extra

need_extra("pettingzoo", "pettingzoo")

from pettingzoo.test import api_test, seed_test  # noqa: E402

from playmat.adapters.pettingzoo import env  # noqa: E402

# PettingZoo says this of every masked environment but its own.
pytestmark = pytest.mark.filterwarnings("ignore:Observation", "ignore:Action mask numpy array is")

SETUPS = [
    {"game": "spion"},
    {"game": "spion", "players": 6, "perfect_recall": True},
    {"game": "spion", "players": 3, "edition": "junior", "perfect_recall": True},
    {"game": "topdog", "players": 3},
    {"game": "topdog", "players": 6, "edition": edition(paw={"park": 6}, door={}, questions=[])},
]


def step(environment, *lines):
    for line in lines:
        environment.step(environment.unwrapped.lines.index(line))


@pytest.mark.parametrize("setup", SETUPS)
def test_it_passes_pettingzoos_own_tests(setup):
    environment = env(**setup)
    for seed, agent in enumerate(environment.possible_agents):
        environment.action_space(agent).seed(seed)  # The test draws its actions from these.
    api_test(environment, num_cycles=100)
    seed_test(lambda: env(**setup), num_cycles=30)


@pytest.mark.parametrize("setup", SETUPS)
def test_a_whole_game_stays_in_its_spaces_and_rewards_the_winners(setup):
    environment = env(**setup)
    environment.reset(seed=1)
    dice = random.Random(1)
    match, lines = environment.unwrapped.match, environment.unwrapped.lines
    rewards = {}
    for agent in environment.agent_iter():
        seen, rewards[agent], over, _, _ = environment.last()
        assert environment.observation_space(agent).contains(seen)
        allowed = seen["action_mask"].nonzero()[0]
        assert {lines[action] for action in allowed} == set(match.legal_moves())
        environment.step(None if over else dice.choice(allowed))
    best = [int(agent[-1]) for agent in sorted(rewards) if rewards[agent] == max(rewards.values())]
    assert best == match.result.winners
    assert sum(rewards.values()) == pytest.approx(0)


@pytest.mark.parametrize(("recall", "remembered"), [(False, 0), (True, 2)])
def test_only_perfect_recall_keeps_a_face_after_done(recall, remembered):
    environment = env("spion", perfect_recall=recall)
    environment.reset(seed=1)
    faces = environment.unwrapped.features["faces"]
    step(environment, "look a1", "look b1")
    assert environment.observe("player_0")["observation"][faces].sum() == 2
    step(environment, "done")
    assert environment.observe("player_0")["observation"][faces].sum() == remembered


def test_a_rival_observes_the_same_whatever_was_dealt():
    seen = []
    for seed in (1, 2):
        environment = env("spion", perfect_recall=True)
        environment.reset(seed=seed)
        step(environment, "look a1", "look b1")
        seen.append((environment.observe("player_1")["observation"].tolist(), environment.render()))
    assert seen[0] == seen[1]
    assert "(#) (#)" in seen[0][1]


@pytest.mark.parametrize("action", [-1, 10_000, None, 0.5, 100])
def test_an_illegal_action_is_refused(action):
    environment = env("spion")
    environment.reset(seed=1)
    with pytest.raises(playmat.IllegalMove):
        environment.step(action)


def test_action_numbers_never_change():
    spion, topdog = (env(game).unwrapped.lines for game in ("spion", "topdog"))
    assert (spion[0], spion[60], spion[240:243]) == (
        "look a1",
        "take a1",
        ("capture", "retire", "done"),
    )
    assert (topdog[0], topdog[11], topdog[35], topdog[50]) == (
        "roll",
        "take bone",
        "steal 0",
        "answer 3",
    )


def test_an_editions_actions_are_those_of_its_own_spaces():
    standard, junior = (env("spion", edition=name).unwrapped.lines for name in (None, "junior"))
    assert (len(standard), standard[27], standard[240]) == (243, "look f4", "capture")
    assert (len(junior), junior[5], junior[24], junior[96]) == (99, "look a2", "take a1", "capture")


def test_spoken_questions_are_refused():
    with pytest.raises(playmat.BadSetup, match="can't hear or speak"):
        env("topdog", edition={"base": "quick", "spoken": True})


def test_agents_step_out_once_a_wrapper_has_truncated_the_game():
    environment = env("spion", players=3)
    environment.reset(seed=1)
    step(environment, "look a1")
    environment.unwrapped.truncations = dict.fromkeys(environment.agents, True)
    for _ in environment.agent_iter(10):
        assert environment.last()[2:4] == (False, True)
        environment.step(None)
    assert environment.agents == []


def test_nothing_works_before_reset():
    environment = env("topdog")
    with pytest.raises(AttributeError, match="before reset"):
        environment.agents  # noqa: B018
    with pytest.raises(AttributeError):
        environment.last()
    with pytest.raises(AssertionError, match="reset"):
        environment.step(0)


def test_an_observation_is_the_callers_to_change():
    environment = env("topdog")
    environment.reset(seed=1)
    first = environment.observe("player_0")["observation"]
    kept = first.tolist()
    first[:] = 7
    assert environment.observe("player_0")["observation"].tolist() == kept
