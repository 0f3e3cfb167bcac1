from random import Random

import pytest

from playmat.api import blank_record
from playmat.games.spion.rules.lines import DECISIONS


@pytest.mark.parametrize("edition", ["standard", "junior"])
def test_a_state_allows_its_options_and_no_other_line(edition):
    players = ["Ada", {"name": "Mia", "help": {"looks": 4}}, "Ben"]
    for seed in range(8):
        played, dice = blank_record("spion", players, edition).replay(), Random(seed)
        state = played.state
        while True:
            allowed = {line for line in DECISIONS if state.allows(line)}
            assert allowed == set(state.options).intersection(DECISIONS)
            if state.turn is None:
                break
            # Captures are favoured, so that the board gets gaps.
            capture = "capture" in allowed and dice.random() < 0.2
            played.play("capture" if capture else dice.choice(state.options))
