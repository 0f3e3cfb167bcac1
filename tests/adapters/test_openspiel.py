import pickle
import random

import pytest

import playmat
from playmat.games.spion.rules.board import SPACES
from tests.support.needs import need_extra

pyspiel = need_extra("pyspiel", "openspiel")

import numpy as np  # noqa: E402
from open_spiel.python.algorithms import ismcts, mcts  # noqa: E402
from open_spiel.python.observation import make_observation  # noqa: E402

import playmat.adapters.openspiel  # noqa: E402


def random_state(name, seed, steps=None):
    state = pyspiel.load_game(name).new_initial_state()
    dice = random.Random(seed)
    while not state.is_terminal() and len(state.history()) != steps:
        state.apply_action(dice.choice(state.legal_actions()))
    return state


def lines(state):
    return [state.action_to_string(step.player, step.action) for step in state.full_history()]


def three_cards_left(name):
    """From here, random play soon ends the game."""
    state = random_state(name, seed=1, steps=len(SPACES))
    takes = [f"take {space}" for space in SPACES[3:]]
    for line in ["look a1", "look b1", "done", "capture", *takes, "done"]:
        state.apply_action(state.string_to_action(line))
    return state


@pytest.mark.parametrize("name", ["playmat_spion", "playmat_topdog(players=3,edition=quick)"])
def test_it_passes_openspiels_own_test(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=1, serialize=True, verbose=False)


def test_spion_passes_it_with_more_players_too():
    state = three_cards_left("playmat_spion(players=3)")
    pyspiel.random_sim_test(
        state.get_game(), num_sims=2, serialize=True, verbose=False, specific_initial_state=state
    )


@pytest.mark.parametrize("game", ["spion", "topdog"])
def test_actions_read_as_a_record_whose_winners_have_the_highest_return(game):
    state = random_state(f"playmat_{game}(players=4)", seed=1)
    match = playmat.load_record({**playmat.new_match(game, 4).record(), "moves": lines(state)})
    returns = state.returns()
    assert [seat for seat in range(4) if returns[seat] == max(returns)] == match.result.winners


def test_chance_has_the_weights_of_the_cards_left():
    state = pyspiel.load_game("playmat_spion").new_initial_state()
    odds = {state.action_to_string(action): p for action, p in state.chance_outcomes()}
    assert (odds["deal a1 red agent"], odds["deal a1 red trail"]) == (3 / 60, 7 / 60)


@pytest.mark.parametrize("name", ["playmat_spion", "playmat_topdog"])
def test_clones_and_pickles_are_independent(name):
    state = random_state(name, seed=2, steps=80)
    before = str(state), state.information_state_string(0)
    for twin in (state.clone(), pickle.loads(pickle.dumps(state))):
        assert (str(twin), twin.information_state_string(0)) == before
        twin.apply_action(twin.legal_actions()[0])
    assert (str(state), state.information_state_string(0)) == before
    assert pickle.loads(pickle.dumps(state.get_game())).new_initial_state().is_chance_node()


def test_the_default_observation_is_the_states_own():
    state = random_state("playmat_spion", seed=2, steps=61)
    observation = make_observation(state.get_game())
    observation.set_from(state, 0)
    assert observation.tensor.tolist() == state.observation_tensor(0)


@pytest.mark.parametrize("steps", [30, 61, 150, 240])
def test_a_resampled_state_differs_only_in_what_the_player_has_not_seen(steps):
    state = random_state("playmat_spion(players=4)", seed=3, steps=steps)
    twin = state.resample_from_infostate(1, random.Random(1).random)
    assert lines(twin) != lines(state)
    assert twin.information_state_string(1) == state.information_state_string(1)
    assert twin.information_state_tensor(1) == state.information_state_tensor(1)


def test_is_mcts_plays_spion_to_the_end():
    game = pyspiel.load_game("playmat_spion")
    dice = np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, dice), 2.0, 3, random_state=dice)
    sampler = pyspiel.UniformProbabilitySampler(1, 0.0, 1.0)
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, sampler))
    state = three_cards_left("playmat_spion")
    searched = 0
    while not state.is_terminal():
        if state.current_player() == 0:
            state.apply_action(bot.step(state))
            searched += 1
        else:
            state.apply_action(state.string_to_action("retire"))
    assert sum(state.returns()) == 0
    assert searched > 2


def test_junior_passes_openspiels_own_test_and_can_be_resampled():
    name = "playmat_spion(edition=junior,players=3)"
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=1, serialize=True, verbose=False)
    state = random_state(name, seed=1, steps=32)
    twin = state.resample_from_infostate(0, random.Random(1).random)
    assert twin.history() != state.history()
    assert twin.information_state_string(0) == state.information_state_string(0)
