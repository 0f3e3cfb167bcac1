"""The figures on how a game feels."""

from playmat.games.topdog.reports.figures import figures
from tests.support.games import topdog

BOARD = (
    "start pup-cup paw paw park-sign cross spa-exit doghouse-exit "
    "pup-cup paw park-exit arrow centre"
)


def test_turns_choices_lost_turns_and_the_dead_end_are_counted():
    game = topdog(BOARD, goal=1, dogs=[{}, {"bone": 1, "heart": 1}])
    # The first pick is between two lacking tokens. The rival's is not.
    game.roll(1).play("take bone").roll(1).play("take bone")
    game.roll(1).play("paw spa").roll(1).play("paw doghouse")
    # The first dog spends a turn leaving the spa, and the rival one stuck in the dog house.
    game.roll(1).roll(2).play("take heart").roll(2, 1).play("take bone")
    game.play("park").roll(2).roll(2)
    counted = figures(game.state)
    assert game.result.winners == [0]
    assert (counted["turns"], counted["lost_turns"], counted["real_choices"]) == (11, 2, 2)
    assert counted["turns_after_full_set"] == 2
