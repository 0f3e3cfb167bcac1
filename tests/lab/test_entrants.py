import random

import pytest

from playmat import BadSetup
from playmat.lab.errors import BotFailed
from playmat.lab.plan import make_plan
from playmat.lab.run import run

pytestmark = pytest.mark.usefixtures("own_bots")


def against(bot, games=10, seed=1):
    return run(make_plan("spion", [bot, "random"], games, seed))


def test_a_bot_that_takes_a_seed_gets_the_one_that_a_level_would():
    own, level = against("mine:Seeded"), against("random")
    assert own.bots[0].level == "mine:Seeded"
    assert (own.rounds, own.figures, own.order) == (level.rounds, level.figures, level.order)


def test_a_bot_that_uses_the_global_dice_repeats_from_the_seed():
    first = against("mine:Loose")
    random.random()
    assert against("mine:Loose") == first
    assert against("mine:Loose", seed=2).rounds != first.rounds


def test_the_seed_of_a_failure_repeats_it_in_one_game():
    with pytest.raises(BotFailed, match=r"unlucky after \d+ events \(mine.py, line") as in_run:
        against("mine:Unlucky", games=500)
    assert in_run.value.seed != 1
    with pytest.raises(BotFailed) as alone:
        against("mine:Unlucky", games=1, seed=in_run.value.seed)
    assert str(alone.value.__cause__) == str(in_run.value.__cause__)


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        ("Cheat", "illegal move: 'win' can't be played"),
        ("Silent", "illegal move: NoneType is not a line"),
        ("Quitter", "raised SystemExit"),
        ("Unmade", "could not be made: ValueError: no model file"),
    ],
)
def test_a_failure_names_the_bot_the_seed_and_the_cause(bot, message):
    with pytest.raises(BotFailed, match=f"mine:{bot} failed .* seed 77.\n.*{message}"):
        against(f"mine:{bot}", seed=77)


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        ("nowhere:Bot", "no module 'nowhere'"),
        ("mine:Nobody", "no class 'Nobody'"),
        ("mine:NotABot", "no method choose"),
        ("mine:Needy", "no arguments, or only seed: .*depth"),
        ("mine:", "module:Class"),
        ("./bots/mine.py:Bot", "write bots.mine:Bot"),
        ("broken:Bot", r"can't be imported: ModuleNotFoundError.*'absent' \(broken.py, line 1\)"),
    ],
)
def test_a_bot_that_cannot_enter_is_refused(own_bots, bot, message):
    (own_bots / "broken.py").write_text("import absent")
    with pytest.raises(BadSetup, match=message):
        against(bot)
