"""Each kind of fault, and the share of the dice."""

import pytest

from playmat.core.analysis import Decision
from playmat.games.topdog.edition.model import EDITIONS
from tests.support.games import topdog

STANDARD = EDITIONS.load("standard").data()
BOARD = {key: STANDARD[key] for key in ("goal", "arrow_to", "supply", "paw", "door")}
ARROW, CENTRE, PUP_CUP = 72, 76, 46
FULL = {"bone": 5, "diamond": 5, "heart": 5}
IN_PARK = {"place": "park", "park_cards": 0}


def game_with(*dogs):
    dogs = [{"passed_sign": True, **dog} for dog in dogs]
    return topdog(" ".join(STANDARD["path"]), max(len(dogs), 2), dogs=dogs, **BOARD)


def findings(game, *lines, seat=0):
    reviewer = game.rules.analysis.new_reviewer(game.seat(seat))
    for number, line in enumerate(lines):
        if game.turn == seat:
            reviewer.consider(Decision(line, 0, lines[:number], 0))
        game.play(line)
    return reviewer.findings()


@pytest.mark.parametrize(
    ("dog", "lines", "kind", "better"),
    [
        (
            {**FULL, "heart": 2, "space": PUP_CUP - 1},
            "roll, die 1, take bone",
            "spare-token",
            "take heart",
        ),
        (
            {"bone": 4, "heart": 4, "space": 1},
            "roll, die 1, paw choice, take bone",
            "wrong-token",
            "take diamond",
        ),
        (
            {**FULL, "heart": 4, "choice_cards": 1, "space": CENTRE - 2},
            "roll, die 1, paw bone",
            "kept-card",
            "choice heart",
        ),
        (
            {**FULL, "diamond": 2, "park_cards": 0, "space": ARROW},
            "roll, die 2, onward",
            "went-onward",
            "loop",
        ),
        (
            {**FULL, "heart": 4, "choice_cards": 1, "space": ARROW},
            "roll, die 1, loop",
            "needless-loop",
            "onward",
        ),
        ({**FULL, "space": 35}, "roll, die 1, paw bone", "missed-park", "park"),
        ({**FULL, "space": ARROW}, "park", "needless-park", "roll"),
        ({"space": 35}, "park", "needless-park", "roll"),
        ({**FULL, **IN_PARK}, "stay", "idled-in-park", "roll"),
        (
            {**FULL, **IN_PARK, "bone": 7, "diamond": 4},
            "swap heart bone",
            "poor-trade",
            "swap bone diamond",
        ),
        ({**FULL, **IN_PARK, "bone": 7, "diamond": 4}, "stay", "missed-trade", "swap bone diamond"),
        (
            {**FULL, **IN_PARK, "bone": 7, "heart": 4, "steal_cards": 1},
            "steal 1",
            "missed-trade",
            "swap bone heart",
        ),
        ({**FULL, "heart": 4, "place": "centre", "space": CENTRE}, "wait", "gave-up", "park"),
    ],
)
def test_a_fault_is_named_with_the_better_move(dog, lines, kind, better):
    fault = findings(game_with(dog, {"bone": 1}), *lines.split(", ")).faults[-1]
    assert (fault.kind, fault.better) == (kind, [better])


def test_a_gift_is_a_poor_trade_whatever_the_answer():
    for answer in ("accept", "decline"):
        game = game_with({**FULL, **IN_PARK}, {**IN_PARK, "settled": True, "bone": 1})
        (fault,) = findings(game, "offer 1", "give diamond", "propose", answer).faults
        assert (fault.kind, fault.decision.line, fault.better) == (
            "poor-trade",
            "offer 1",
            ["roll"],
        )


def test_accepting_a_poor_offer():
    game = game_with({**IN_PARK, "bone": 1}, {**FULL, **IN_PARK, "settled": True})
    (fault,) = findings(game, "offer 1", "ask diamond", "propose", "accept", seat=1).faults
    assert (fault.kind, fault.better) == ("poor-trade", ["decline"])


def test_a_wrong_answer_is_not_judged():
    lines = ("roll", "die 2", "paw question", "question 0", "answer 0")
    assert findings(game_with({}), *lines).faults == []


def test_a_card_that_is_kept_in_the_last_turn():
    game = game_with({"choice_cards": 1}).play("last-round")
    (fault,) = findings(game, *["roll", "die 1"] * 2, "roll", "die 5").faults
    assert (fault.kind, fault.decision.position) == ("kept-card", 4)


@pytest.mark.parametrize("dog", [{"space": 22}, {**FULL, "space": 60, "park_cards": 0}])
def test_the_luck_of_the_six_faces_evens_out(dog):
    luck = [findings(game_with(dog), "roll", f"die {pips}").luck for pips in range(1, 7)]
    assert sum(luck) == pytest.approx(0)
    # The first dog's six leads to the dog house, and the second only has to run.
    assert luck[5] == (max(luck) if dog.get("bone") else min(luck)) != 0
