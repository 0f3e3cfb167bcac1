"""The highlight, the hint and the review agree, and give their real reasons."""

from random import Random
from statistics import fmean

import pytest

import playmat
from playmat.api import read_record
from playmat.core.wording import texts
from playmat.games.topdog.game import TOP_DOG
from playmat.games.topdog.review.adviser import highlight, hint
from playmat.games.topdog.rules.guidance import blocked
from tests.games.topdog.review.test_review import ARROW, CENTRE, FULL, IN_PARK, PUP_CUP, game_with
from tests.support.games import play_randomly

KEYS = {key.removesuffix(".other") for key in texts()}
EDITIONS = ("standard", "quick", "lesson")


def by_hints(seat, dice):
    return hint(seat)


def by_highlights(seat, dice):
    return highlight(seat)


def carelessly(seat, dice):
    return hint(seat) if dice.random() < 0.7 else None


def play_on(match, follow, seed, last_round=False):
    """Seat 0 follows the advice that it gets, and otherwise taps anything but a new offer."""
    dice = Random(seed)
    bot = playmat.new_bot("topdog", "casual", seed)
    while match.turn is not None:
        seat = match.seat(match.turn)
        if last_round and seat.view()["round"] == 9 and not seat.view()["last_round"]:
            match.call_last_round()
        if match.turn != 0:
            match.play(bot.choose(seat))
        elif advice := follow(seat, dice):
            assert f"topdog.hint.{advice.reason}" in KEYS
            assert advice.lines == hint(seat).lines
            if advice.reason in ("swap-spares", "try-the-door"):
                view, paid = seat.view(), advice.lines[0].split()[1]
                price = 2 if advice.reason == "swap-spares" else 1
                assert view["dogs"][0]["tokens"][paid] - price >= view["goal"]
            match.play(advice.lines[0])
        else:
            match.play(dice.choice([m for m in seat.legal_moves() if not m.startswith("offer")]))
    return match


def played(edition, follow, seed):
    match = playmat.new_match("topdog", 2 + seed % 3, seed, edition)
    return play_on(match, follow, seed, last_round=seed % 4 == 3)


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("follow", [by_hints, by_highlights])
def test_a_player_who_follows_the_advice_gets_no_fault(edition, follow):
    for seed in range(8):
        assert playmat.review(played(edition, follow, seed).record(), 0) == []


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_better_lines_get_no_fault_for_that_turn(edition):
    tried = 0
    for seed in range(6):
        record = played(edition, carelessly, seed).record()
        for fault in playmat.review(record, 0)[:3]:
            assert f"topdog.review.{fault['kind']}" in KEYS
            moves = record["moves"][: fault["index"]] + fault["better"]
            again = play_on(playmat.load_record({**record, "moves": moves}, seed), by_hints, seed)
            faults = playmat.review(again.record(), 0)
            assert fault["index"] not in [other["index"] for other in faults]
            tried += 1
    assert tried


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["standard", "quick"])
def test_following_the_highlights_wins_within_four_turns_of_a_full_set(edition):
    turns = []
    for seed in range(60):
        match = play_on(playmat.new_match("topdog", 2, seed, edition), by_highlights, seed)
        if match.result.winners == [0]:
            state = read_record(match.record()).replay().state
            turns.append(TOP_DOG.figures(state)["turns_after_full_set"])
    assert len(turns) > 20
    assert fmean(turns) <= 4


def highlighted(game):
    return TOP_DOG.guidance(game.state)["highlight"]


def test_with_a_full_set_the_park_card_is_highlighted_only_as_a_short_cut():
    advice = highlighted(game_with({**FULL, "space": 35}))
    assert (advice["lines"], advice["reason"]) == (["park"], "short-cut")
    assert highlighted(game_with({**FULL, "space": ARROW}))["lines"] == ["roll"]


def test_nothing_is_highlighted_where_the_choice_is_open():
    two_victims = [{"space": 15}, {"bone": 1}, {"bone": 1}]
    assert highlighted(game_with(*two_victims).roll(2).play("paw steal")) is None
    full_rows = {"bone": 5, "heart": 5, "space": PUP_CUP - 1}
    assert highlighted(game_with(full_rows).roll(1)) is None
    assert highlighted(game_with({**full_rows, "heart": 4}).roll(1))["lines"] == ["take heart"]


def test_the_reason_to_walk_on_is_the_park_and_the_swap_that_follow():
    dog = {**FULL, "diamond": 7, "heart": 4, "space": ARROW - 1}
    advice = hint(game_with(dog).roll(2).seat(0))
    assert (advice.lines, advice.reason) == (["onward"], "park-next")
    assert advice.values["then"] == ["park", "swap diamond heart"]


def test_a_hint_to_trade_with_a_dog_has_the_whole_offer():
    me = {**FULL, **IN_PARK, "bone": 6, "heart": 4}
    rival = {**FULL, **IN_PARK, "bone": 4, "heart": 6, "settled": True}
    advice = hint(game_with(me, rival).seat(0))
    assert advice.lines == ["offer 1", "give bone", "ask heart", "propose"]


def test_no_warning_stands_against_the_highlight():
    dog = {**FULL, "bone": 4, "park_cards": 0, "space": ARROW}
    advice = TOP_DOG.guidance(game_with(dog).roll(CENTRE - ARROW - 2).state)
    assert (advice["highlight"]["reason"], advice["risky"]) == ("token-ahead", {})


def test_the_last_turn_brings_a_reminder_of_a_kept_card():
    game = game_with({"choice_cards": 1}).play("last-round").roll(1, 1)
    advice = TOP_DOG.guidance(game.state)
    assert advice["highlight"]["reason"] == "last-turn"
    assert advice["risky"]["roll"] == "last-turn"
    assert TOP_DOG.guidance(game.play(*advice["highlight"]["lines"]).state)["risky"] == {}


def test_no_question_is_answered():
    game = game_with({}).play("roll", "die 2", "paw question", "question 0")
    assert hint(game.seat(0)) is highlighted(game) is None


def test_every_reason_why_a_move_is_blocked_has_its_words():
    reasons = set()
    for seed in range(12):
        match = play_randomly(playmat.new_match("topdog", 3, seed, "quick"), seed, 300)
        for state in read_record(match.record()).steps():
            reasons.update(blocked(state).values())
    assert len(reasons) > 12
    assert {f"topdog.blocked.{reason}" for reason in reasons} <= KEYS
