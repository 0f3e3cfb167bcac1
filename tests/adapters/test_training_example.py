import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.command import run_playmat
from tests.support.needs import need_extra

pytestmark = pytest.mark.slow

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_a_few_steps_of_training_give_a_bot_that_beats_random(tmp_path, monkeypatch):
    need_extra("gymnasium", "gymnasium")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_bytes((EXAMPLES / "train_spion.py").read_bytes())
    few = ["--imitate", "100", "--reinforce", "1", "--test", "2"]
    printed = subprocess.check_output([sys.executable, "mine.py", *few], text=True)
    assert re.findall(r"After (\w+) it wins", printed) == ["imitation", "reinforcement"]

    options = ["--edition", "junior", "--games", 20, "--seed", 1, "--jobs", 1, "--json"]
    simulated = run_playmat("simulate", "spion", "--bots", "mine:Learner,random", *options)
    learner = json.loads(simulated.stdout)["bots"][0]
    assert (learner["mean_score"] > 0, learner["low"] > 0.5) == (True, True)
