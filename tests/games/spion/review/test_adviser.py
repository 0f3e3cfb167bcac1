"""Highlights, hints and the review agree, and give true reasons."""

from random import Random

import pytest

import playmat
from playmat.api import read_record
from playmat.core.wording import say
from playmat.games.spion.game import SPION
from tests.support.games import spion, with_help

TABLES = [
    ("standard", 2),
    ("junior", 2),
    ("junior", 4),
    ("junior", with_help({"looks": 4, "notes": True}, {"looks": 3})),
    ({"base": "junior", "colours": 3, "agents": 3, "trails": 5, "capture_cards": 4}, 3),
]
SEEDS = [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 8))]


def hint_after(match, draft):
    drafted = match.copy()
    for line in draft:
        drafted.play(line)
    return SPION.analysis.hint(drafted.seat(match.turn), draft)


def any_draft(match, dice):
    """A capture that a child has put together at random, or none."""
    drafted, draft = match.copy(), []
    for _ in range(dice.choice([0, 0, 0, 1, 2, 3, 5])):
        if lines := [line for line in drafted.legal_moves() if SPION.is_draft(line)]:
            draft.append(dice.choice(lines))
            drafted.play(draft[-1])
    return draft


def play(table, seed, decide, slips=0.0):
    """Seat 0 plays the lines that `decide` gives. In odd games the last round is called."""
    edition, players = table
    match, dice = playmat.new_match("spion", players, seed, edition), Random(seed)
    bots = [playmat.new_bot("spion", "casual", seed) for _ in match.record()["players"]]
    is_called = seed % 2 == 0
    while match.turn is not None:
        if not is_called and match.seat(0).view()["round"] == 4 + seed:
            match.call_last_round()
            is_called = True
        if match.turn == 0 and decide:
            lines = decide(match, dice)
        elif dice.random() < slips:
            lines = [dice.choice([*match.legal_moves()[:2], *match.legal_moves()[-2:]])]
        else:
            lines = [bots[match.turn].choose(match.seat(match.turn))]
        for line in lines:
            match.play(line)
    return match


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("table", TABLES)
def test_following_every_hint_gets_no_fault_whatever_was_drafted(table, seed):
    def follow(match, dice):
        draft = any_draft(match, dice)
        hint = hint_after(match, draft)
        assert say(f"spion.hint.{hint.reason}", rival="Ben")
        assert set(hint.take_back) <= set(draft)
        lines = [*(line for line in draft if line not in hint.take_back), *hint.lines]
        return [*lines, "done"] if hint.reason == "put-down" else lines

    assert playmat.review(play(table, seed, follow).record(), 0) == []


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("table", TABLES)
def test_playing_the_better_lines_gets_no_fault_for_that_turn(table, seed):
    record = play(table, seed, None, slips=0.25).record()
    seats = range(len(record["players"]))
    faults = [(seat, fault) for seat in seats for fault in playmat.review(record, seat)]
    assert faults
    for seat, fault in faults:
        moves = record["moves"][: fault["index"]] + fault["better"]
        again = playmat.load_record({**record, "moves": moves})
        while again.turn is not None:
            again.play("retire")
        assert fault["index"] not in [one["index"] for one in playmat.review(again.record(), seat)]


def test_the_better_turn_after_retiring_is_no_capture_that_would_be_too_early():
    game = spion(a8="green agent").play("capture", "done", "look a1", "look b1", "done")
    game.play("capture", "done", "look a1", "look b1", "done")
    game.play("look a8", "look a1", "done", "look a1", "look b1", "done", "retire", "retire")
    fault = next(
        one for one in playmat.review(game.record(), 0) if one["kind"].startswith("retired")
    )
    assert fault["better"][0].startswith("look")


def lookers(match):
    """Who has looked at each card, by the space where it lies now."""
    state = read_record(match.record()).replay().state
    players = SPION.reveal(state)["players"]
    return {
        space: {seat for seat, player in enumerate(players) if space in player["seen"]["cards"]}
        for space in state.board
    }


@pytest.mark.parametrize("table", TABLES[:3])
def test_a_hint_gives_a_reason_that_is_true(table):
    reasons = set()

    def follow(match, _dice):
        hint = hint_after(match, [])
        spaces, rival = hint.values.get("spaces"), hint.values.get("rival")
        reasons.add(hint.reason)
        given.add(hint.reason)
        if hint.reason == "nobody-looked":
            assert lookers(match)[spaces[0]] == set()
        if hint.reason in ("rival-looked", "rival-knows"):
            assert any(rival in lookers(match)[space] for space in spaces)
        if hint.lines[0] == "capture":
            blind = [space for space in spaces if 0 not in lookers(match)[space]]
            assert blind == hint.values["guesses"]
        if patience := hint.values.get("patience"):
            assert say(f"spion.hint.{patience}")
            cards = match.seat(0).view()["players"][0]["capture_cards"]
            assert (patience == "last-card") == (cards == 1)
        return hint.lines

    for seed in range(0, 6, 2):
        given = set()
        match = play(table, seed, follow)
        if given & {"sure-win", "retire-won"}:
            assert list(match.result.winners) == [0]
    assert {"nobody-looked", "rival-looked"} <= reasons


@pytest.mark.parametrize("table", TABLES)
def test_a_move_is_highlighted_only_where_there_is_no_choice(table):
    record = read_record(play(table, 1, None, slips=0.25).record())
    highlights = 0
    for state in record.steps():
        if state.turn in range(len(record.players)):
            highlight = SPION.guidance(state)["highlight"]
            is_forced = list(state.options) == ["done"]
            assert (highlight and highlight["lines"]) == (["done"] if is_forced else None)
            highlights += is_forced
    assert highlights


@pytest.mark.parametrize(
    ("draft", "take_back", "lines"),
    [
        (["capture"], [], ["take a8", "take c8", "done"]),
        (["capture", "take c8"], [], ["take a8", "done"]),
        (["capture", "take c8", "take f6"], ["take f6"], ["take a8", "done"]),
        (["capture", "take a8", "take c8"], [], ["done"]),
        (["capture", "take a8", "take c8", "lift a1"], [], ["drop a8"]),
        (["capture", "take a8", "lift a1", "drop a8"], ["lift a1", "drop a8"], ["take c8", "done"]),
    ],
)
def test_a_hint_knows_the_draft(draft, take_back, lines):
    game = spion(a8="green agent", c8="yellow agent").play(*["look a8", "look c8", "done"] * 2)
    hint = SPION.analysis.hint(game.play(*draft).seat(0), draft)
    assert (list(hint.take_back), list(hint.lines)) == (take_back, lines)


def test_a_capture_with_nothing_to_catch_is_taken_back_before_a_look():
    hint = SPION.analysis.hint(spion().play("capture").seat(0), ["capture"])
    assert (hint.take_back, hint.lines) == (["capture"], ["look a1"])
