"""Each kind of fault, what is no fault, and hints."""

import json

import pytest

import playmat
from playmat.api import read_record
from playmat.core.replay import replay
from playmat.games.spion.game import SPION
from playmat.games.spion.rules.board import COLOURS, SPACES
from tests.support.games import spion, with_help

# Seat 0 is red. The cards that are not named lie in a fixed order, with trails on row 1.
CARDS = {
    **{"a8": "green agent", "c8": "yellow agent", "e8": "purple agent", "g8": "green agent"},
    **{"b8": "blue trail", "h3": "red agent", "a5": "blue trail", "c5": "blue trail"},
}
FINDS = ("look a8, look c8", "look a5, look c5")
IDLE = "look a1, look b1"


def game_of(*turns, players=2, **cards):
    """Seat 0 plays these turns. Seat 1 looks at a1 and b1, unless a turn gives its reply."""
    game = spion(players, **{**CARDS, **cards})
    starts = []
    for turn in turns:
        starts.append(len(game.moves))
        mine, _, reply = turn.partition(" / ")
        for lines in (mine, reply or IDLE):
            is_whole = lines.endswith(("retire", "last-round"))
            if game.result is None:
                game.play(*lines.split(", "), *([] if is_whole else ["done"]))
    while game.result is None:
        game.play("retire")
    return game.record(), starts


def last_fault(*turns, **options):
    """What the review says of the last of these turns."""
    record, starts = game_of(*turns, **options)
    fault = next((one for one in playmat.review(record, 0) if one["index"] == starts[-1]), None)
    assert fault is None or SPION.analysis.tell(fault, ["Ada", "Ben"])
    return fault


def test_a_clean_capture_is_no_fault():
    assert last_fault(*FINDS, "capture, take a8, take c8") is None


@pytest.mark.parametrize("face", ["orange agent", "orange trail"])
def test_a_blind_card_costs_its_odds_whatever_it_was(face):
    fault = last_fault(*FINDS, "capture, take a8, take c8, take f6", f6=face)
    assert (fault["kind"], fault["cause"], fault["spaces"]) == ("took-unseen", "plan", ["f6"])
    assert fault["better"] == ["capture", "take a8", "take c8", "done"]
    # Of 56 unseen cards, 13 are enemy agents, 3 are its own and 40 are false trails.
    assert fault["cost"] == pytest.approx((3 * 3 + 40 * 2 - 13 * 3) / 56, abs=0.1)


def test_a_gamble_that_the_evidence_favours_is_no_fault():
    dealt = [line.split() for line in spion(**CARDS).moves]
    trails = [space for _, space, _, kind in dealt if kind == "trail"]
    looks = [
        f"look {one}, look {other}" for one, other in zip(trails[::2], trails[1::2], strict=True)
    ]
    assert last_fault(*looks, "capture, take h3") is None


@pytest.mark.parametrize(
    ("takes", "kind", "spaces", "cost"),
    [
        ("take a8, take c8, take a5", "took-bad", ["a5"], 2),
        ("take a8", "left-agent", ["c8"], 1.5),
        ("take a8, take b8", "neighbour", ["b8"], 2.4),
    ],
)
def test_slips_of_memory_in_a_capture(takes, kind, spaces, cost):
    fault = last_fault(*FINDS, f"capture, {takes}")
    assert (fault["kind"], fault["cause"], fault["spaces"]) == (kind, "memory", spaces)
    assert fault["cost"] == pytest.approx(cost, abs=0.1)
    assert fault["better"] == ["capture", "take a8", "take c8", "done"]


def test_a_player_with_notes_has_no_slips_of_memory():
    players = with_help({"notes": True}, None)
    assert last_fault(*FINDS, "capture, take a8", players=players)["cause"] == "plan"


def test_an_agent_that_a_rival_moved():
    moved = "look a5, look c5 / capture, take a1, lift c8, drop a1, lift b1, drop c8"
    swapped = last_fault(FINDS[0], moved, "capture, take a8, take c8 / look a2, look b2")
    assert (swapped["kind"], swapped["rival"], swapped["meant"]) == ("swapped", 1, ["a1"])
    lost = last_fault(FINDS[0], moved, "capture, take a8 / look a2, look b2")
    assert (lost["kind"], lost["spaces"]) == ("lost-track", ["a1"])


def test_a_look_at_a_known_card():
    fault = last_fault(*FINDS, "look f6, look a5")
    assert (fault["kind"], fault["spaces"]) == ("looked-again", ["a5"])
    assert fault["better"][0] == "look f6"
    assert fault["better"][1] not in ("look a5", "look c5", "look a8", "look c8")


def test_capturing_too_early():
    assert last_fault("capture")["kind"] == "captured-nothing"
    fault = last_fault("capture", "capture", "look a8, look a5", "capture, take a8")
    assert (fault["kind"], fault["better"][0].split()[0]) == ("captured-early", "look")


def test_capturing_too_late():
    shared = ("look a8, look c8 / look a8, look c8", "look e8, look g8 / look e8, look g8")
    record, starts = game_of(*shared, FINDS[1])
    fault = next(one for one in playmat.review(record, 0) if one["index"] == starts[-1])
    assert (fault["kind"], fault["rival"]) == ("captured-late", 1)
    assert fault["better"] == ["capture", "take a8", "take c8", "take e8", "take g8", "done"]


def test_looking_in_the_last_turn():
    fault = last_fault(f"last-round, {FINDS[0]}", FINDS[1])
    assert (fault["kind"], fault["cost"]) == ("missed-last-turn", 6)


def test_retiring_too_soon():
    assert last_fault("retire")["kind"] == "retired-early"
    fault = last_fault(*FINDS, "retire")
    assert (fault["kind"], fault["spaces"]) == ("retired-with-agents", ["a8", "c8"])


def test_the_look_back_names_a_habit_and_does_not_praise_it():
    turns = (FINDS[0], "capture, take a8, take c8, take f6", "look e8, look g8")
    record, _ = game_of(*turns, "capture, take e8, take g8, take f3", f6="orange agent")
    told = replay(read_record(record))
    assert told["reviews"][0]["habits"] == [{"kind": "took-unseen", "count": 2}]
    kinds = {praise["kind"] for praise in told["praises"] if praise["seat"] == 0}
    assert not kinds & {"best-capture", "good-nose", "took-lead", "flawless"}


def test_the_replay_says_which_cards_each_seat_had_seen():
    moved = "look a8, look c8 / capture, take c8, take h8, lift a8, drop h8"
    record, _ = game_of(moved, "look a5, look c5")
    mine, theirs = replay(read_record(record))["frames"][-1]["view"]["players"]
    assert mine["seen"] == {"cards": ["a5", "c5", "h8"], "piles": [[], [0]]}
    assert theirs["seen"] == {"cards": ["a1", "b1"], "piles": [[], []]}


def test_a_player_with_help_is_shown_one_fault():
    for given, shown in ((None, 3), ({"notes": True}, 1)):
        record, _ = game_of(*FINDS, *FINDS, players=with_help(given, None))
        assert len(replay(read_record(record))["reviews"][0]["faults"]) == shown


def test_a_hint_names_no_face_and_only_the_spaces_of_its_move():
    game = spion(**CARDS)
    for turn in ("look a8, look h3", "look a8, look c8", "look c8, look e8", "look e8, look g8"):
        game.play(*turn.split(", "), "done")
    hint = game.rules.analysis.hint(game.seat(0), []).as_json()
    assert hint["lines"] == ["capture", "take a8", "take c8", "take e8", "done"]
    assert (hint["reason"], hint["rival"]) == ("rival-knows", 1)
    text = json.dumps(hint)
    assert [space for space in SPACES if space in text] == ["a8", "c8", "e8"]
    assert not any(word in text for word in (*COLOURS, "trail"))
