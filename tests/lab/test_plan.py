from concurrent.futures import Future

import pytest

from playmat import BadEdition, BadSetup
from playmat.lab.plan import make_plan, seating
from playmat.lab.play import play_batch
from playmat.lab.run import run


@pytest.mark.parametrize("players", range(2, 7))
def test_every_bot_has_every_seat_equally_often(players):
    plan = make_plan("spion", ["random"] * players, players, seed=11)
    seatings = [seating(plan.seed_of(number), players) for number in range(players)]
    for seat in range(players):
        assert sorted(entrants[seat] for entrants in seatings) == list(range(players))


def test_runs_with_nearby_seeds_share_no_game():
    plans = [make_plan("spion", ["random"] * 2, 50, seed) for seed in range(-10, 10)]
    assert len({plan.seed_of(number) for plan in plans for number in range(50)}) == 20 * 50


@pytest.mark.parametrize("games", [1, 99, 257, 10_001])
def test_the_batches_hold_each_game_once(games):
    batches = make_plan("spion", ["random"] * 2, games).batches()
    assert [number for batch in batches for number in batch] == list(range(games))


def test_only_a_few_batches_are_under_way_however_many_games_there_are():
    plan = make_plan("spion", ["random"] * 2, 10**12, seed=1)
    submitted = []

    class TwoWorkers:
        def submit_batch(self, numbers):
            submitted.append(numbers)
            future = Future()
            future.set_result(play_batch(plan, numbers[:1]))
            return future

        def count(self):
            return 2

    def stop_after_twenty(done):
        assert len(submitted) - done <= 8
        if done == 20:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run(plan, TwoWorkers(), stop_after_twenty)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"game": "chess"}, "no game 'chess'"),
        ({"bots": ["expert"]}, "2 to 6 players, not 1"),
        ({"bots": ["expert"] * 7}, "2 to 6 players, not 7"),
        ({"bots": ["expert", "genius"]}, "no bot level 'genius'"),
        ({"edition": {"base": "quick", "spoken": True}}, "[Bb]ot"),
        ({"against": {"base": "quick", "spoken": True}}, "[Bb]ot"),
        ({"games": 0}, "number of games"),
        ({"seed": 10**5000}, "seed is too large"),
        ({"edition": "slow"}, "no edition or file 'slow'"),
        ({"game": "spion", "edition": "quick"}, "edition"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_plan_is_refused(changes, message):
    with pytest.raises((BadSetup, BadEdition), match=message):
        make_plan(**{"game": "topdog", "bots": ["expert", "casual"], "games": 1, **changes})
