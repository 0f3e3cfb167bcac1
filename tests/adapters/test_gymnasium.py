import copy
import random

import pytest

import playmat
from tests.support.needs import need_extra

gymnasium = need_extra("gymnasium", "gymnasium")

from gymnasium.utils.env_checker import check_env  # noqa: E402

from playmat.adapters.gymnasium import as_bot, env  # noqa: E402

SETUPS = [
    {"game": "spion", "edition": "junior", "perfect_recall": True},
    {"game": "spion", "opponents": ["random", "beginner"]},
    {"game": "topdog", "opponents": ["casual", "random"], "edition": "quick"},
]


def episode(environment, seed, choose):
    """Yield what each step returns."""
    observation, _ = environment.reset(seed=seed)
    over = False
    while not over:
        step = environment.step(choose(observation, environment.action_masks()))
        observation, _, terminated, truncated, _ = step
        over = terminated or truncated
        yield step


def at_random(seed):
    dice = random.Random(seed)
    return lambda _observation, mask: dice.choice(mask.nonzero()[0])


def first_legal(_observation, mask):
    return mask.argmax()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("game", ["spion", "topdog"])
def test_it_passes_gymnasiums_own_checker(game):
    check_env(gymnasium.make(f"playmat/{game}-v0", perfect_recall=True).unwrapped)


@pytest.mark.parametrize("setup", SETUPS)
def test_the_reward_for_the_win_comes_at_the_end(setup):
    environment = env(**setup)
    *steps, (_, reward, terminated, truncated, info) = episode(environment, 1, at_random(1))
    assert {step[1] for step in steps} == {0}
    assert (terminated, truncated) == (True, False)
    assert info["result"] == environment.match.result.as_json()
    winners, players = info["result"]["winners"], len(info["result"]["scores"])
    share = (info["seat"] in winners) / len(winners)
    assert reward == pytest.approx((share * players - 1) / (players - 1))


@pytest.mark.parametrize(("game", "edition"), [("spion", "junior"), ("topdog", "quick")])
def test_the_rewards_by_score_add_up_to_the_score(game, edition):
    environment = env(game, ["beginner"], edition, reward="score")
    totals, scores = [], []
    for seed in range(20):
        totals.append(sum(step[1] for step in episode(environment, seed, at_random(seed))))
        scores.append(environment.match.result.scores[environment.seat])
    assert totals == scores
    assert any(scores)


def test_the_cap_truncates_after_that_many_rounds():
    environment = env("spion", ["expert"], max_rounds=2)
    for seed in range(4):
        steps = list(episode(environment, seed, first_legal))
        assert [step[2:4] for step in steps] == [(False, False)] * 5 + [(False, True)]
    with pytest.raises(gymnasium.error.ResetNeeded):
        environment.step(0)


def test_reset_draws_the_seat_and_the_learner_is_always_next():
    environment = env("spion", ["random", "random"], "junior")
    seats = []
    for seed in range(40):
        seats.append(environment.reset(seed=seed)[1]["seat"])
        assert environment.match.turn == seats[-1]
    assert set(seats) == {0, 1, 2}


@pytest.mark.parametrize(("reward", "loss"), [("win", -0.5), ("score", -1)])
def test_a_masked_action_loses(reward, loss):
    environment = env("spion", ["casual", "casual"], reward=reward)
    environment.reset(seed=1)
    _, got, terminated, truncated, info = environment.step(environment.lines.index("done"))
    assert (got, terminated, truncated, info["illegal"]) == (loss, True, False, True)


@pytest.mark.parametrize("action", [-1, 243, None, 0.5])
def test_what_is_no_action_is_refused(action):
    environment = env("spion")
    environment.reset(seed=1)
    with pytest.raises(playmat.IllegalMove, match="0 to 242"):
        environment.step(action)


@pytest.mark.parametrize(
    "wrong",
    [
        {"opponents": []},
        {"opponents": ["genius"]},
        {"opponents": ["casual"] * 4, "edition": "junior"},
        {"reward": "points"},
        {"max_rounds": 0},
        {"render_mode": "rgb_array"},
    ],
)
def test_a_wrong_setup_is_refused(wrong):
    with pytest.raises(playmat.BadSetup):
        env("spion", **wrong)


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_vector_environments_play_on_through_many_episodes(mode):
    options = {"edition": "junior", "max_rounds": 4}
    many = gymnasium.make_vec("playmat/spion-v0", 2, vectorization_mode=mode, **options)
    try:
        many.single_action_space.seed(1)
        _, info = many.reset(seed=1)
        ended = 0
        for _ in range(60):
            assert (info["action_mask"] == many.call("action_masks")).all()
            masks = tuple(info["action_mask"])
            actions = [many.single_action_space.sample(mask) for mask in masks]
            _, _, terminated, truncated, info = many.step(actions)
            assert "illegal" not in info
            ended += (terminated | truncated).sum()
        assert ended >= 4
    finally:
        many.close()


@pytest.mark.parametrize(("game", "edition"), [("topdog", "standard"), ("spion", "junior")])
def test_a_copy_has_the_same_future(game, edition):
    environment = env(game, ["casual", "skilled", "expert"], edition)
    environment.reset(seed=1)
    for _ in range(4):
        environment.step(environment.action_masks().argmax())
    twin = copy.deepcopy(environment)
    for each in (environment, twin):
        for _ in range(8):
            each.step(each.action_masks().argmax())
    assert twin.match.moves == environment.match.moves


@pytest.mark.parametrize("setup", SETUPS)
def test_a_bot_is_given_what_the_environment_gives(setup):
    environment, choose, given = env(**setup), at_random(2), []

    def policy(observation, mask):
        given.append((observation.tolist(), mask.tolist()))
        return choose(observation, mask)

    bot = as_bot(policy, setup["game"], setup.get("edition"), setup.get("perfect_recall", False))

    def through_the_bot(observation, mask):
        line = bot.choose(environment.match.seat(environment.seat))
        assert given.pop() == (observation.tolist(), mask.tolist())
        return environment.lines.index(line)

    for seed in range(3):
        assert list(episode(environment, seed, through_the_bot))


def test_a_bot_refuses_another_game_or_edition_and_a_masked_action():
    bot = as_bot(lambda _observation, _mask: 98, "spion", "junior")
    with pytest.raises(playmat.BadSetup, match=r"edition 'Junior'.*'Standard'"):
        bot.choose(playmat.new_match("spion", 2).seat(0))
    other = playmat.new_match("topdog", 2)
    with pytest.raises(playmat.BadSetup, match="plays Schnapp den Spion"):
        bot.choose(other.seat(other.turn))
    with pytest.raises(playmat.IllegalMove, match="'done', which its mask rules out"):
        bot.choose(playmat.new_match("spion", 2, edition="junior").seat(0))
