"""Offers between dogs."""

from itertools import product
from random import Random

import pytest

import playmat
from tests.support.games import topdog

BOARD = "start paw bone pup-cup park-sign cross spa-exit doghouse-exit paw park-exit arrow centre"
TOKENS = ("bone", "diamond", "heart")

every_level = pytest.mark.parametrize("level", ["beginner", "casual", "skilled", "expert"])


def in_park(*holdings, **changes):
    """Dogs that have settled in the park, each with its (bones, diamonds, hearts)."""
    settled = {"place": "park", "settled": True, "passed_sign": True}
    dogs = [{**settled, **dict(zip(TOKENS, tokens, strict=True))} for tokens in holdings]
    return topdog(BOARD, dogs=dogs, **changes)


def decide(game, level):
    return playmat.new_bot("topdog", level, seed=0).choose(game.seat(game.turn))


def reply(level, mine, theirs, *lines):
    return decide(in_park(theirs, mine).play("offer 1", *lines, "propose"), level)


def play_turn(game, level):
    """The bot's lines until another seat or chance is next."""
    seat, first = game.turn, len(game.moves)
    while game.turn == seat:
        game.play(decide(game, level))
    return game.moves[first:]


@every_level
def test_it_accepts_a_gift(level):
    assert reply(level, (0, 0, 0), (1, 0, 0), "give bone") == "accept"


@every_level
def test_it_gives_nothing_away_not_even_a_spare_token(level):
    assert reply(level, (5, 0, 0), (0, 0, 0), "ask bone") == "decline"


@every_level
def test_it_pays_a_spare_token_for_one_that_it_lacks(level):
    assert reply(level, (3, 1, 2), (2, 1, 0), "give diamond", "ask bone") == "accept"


@every_level
def test_it_pays_no_more_than_the_warden_asks(level):
    assert reply(level, (6, 1, 2), (0, 1, 0), "give diamond", *["ask bone"] * 3) == "decline"


@every_level
def test_it_does_not_fill_a_rival_s_set_while_its_own_stays_short(level):
    assert reply(level, (3, 0, 1), (1, 3, 2), "give diamond", "ask bone") == "decline"


@every_level
def test_no_series_of_offers_leaves_it_worse_off(level):
    dice = Random(1)
    accepted = 0
    for _ in range(150):
        mine, theirs = ([dice.randrange(1, 5) for _ in TOKENS] for _ in range(2))
        given, asked = dice.sample(range(3), 2)
        gives = [f"give {TOKENS[given]}"] * dice.randint(1, theirs[given])
        asks = [f"ask {TOKENS[asked]}"] * dice.randint(1, mine[asked])
        if reply(level, mine, theirs, *gives, *asks) == "accept":
            accepted += 1
            after = list(mine)
            after[given] += len(gives)
            after[asked] -= len(asks)
            assert wealth(after) > wealth(mine)
    assert accepted > 5


def wealth(tokens):
    return sum(min(count, 2) for count in tokens), sum(tokens)


@every_level
def test_it_offers_its_spare_tokens_for_the_partner_s(level):
    lines = play_turn(in_park((4, 0, 2), (0, 4, 1)), level)
    assert lines == ["offer 1", *["give bone"] * 2, *["ask diamond"] * 2, "propose"]


@every_level
def test_it_offers_nothing_that_would_not_help_the_partner(level):
    assert not decide(in_park((4, 0, 2), (2, 4, 0)), level).startswith("offer")


@every_level
def test_it_takes_no_for_an_answer(level):
    game = in_park((4, 0, 2), (0, 4, 1))
    play_turn(game, level)
    assert not decide(game.play("decline"), level).startswith("offer")
    assert not decide(game.play("stay", "stay"), level).startswith("offer")


@every_level
def test_it_finishes_any_offer_that_somebody_else_began(level):
    for mine, theirs in product([(0, 0, 0), (3, 1, 0)], [(0, 0, 0), (0, 3, 2)]):
        for draft in ([], ["give bone"], ["give diamond"], ["ask heart"]):
            game = in_park(mine, theirs)
            if "offer 1" in game.legal and set(draft) <= set(game.play("offer 1").legal):
                assert play_turn(game.play(*draft), level)[-1] == "propose"
                offer = game.seat(0).view()["offer"]
                assert any(offer["ask"].values()) or not any(theirs)


LONG = f"start park-sign cross spa-exit doghouse-exit {'paw ' * 20}park-exit paw arrow paw centre"
# It has a spare bone and lacks a diamond, and its rival the other way round.
BOT = {"space": 20, "passed_sign": True, "bone": 3, "diamond": 1, "heart": 2}
RIVAL = {**BOT, "bone": 1, "diamond": 3}
SETTLED = {"place": "park", "settled": True, "park_cards": 0}


def on_long_board(*dogs):
    """Here bones and diamonds are slow to find, and can't be bought."""
    paw = {"heart": 9, "bone": 1, "diamond": 1, "park": 9}
    return topdog(LONG, dogs=dogs, arrow_to=5, paw=paw, door={})


@every_level
def test_it_comes_to_a_dog_that_waits_in_the_park_and_makes_it_an_offer(level):
    game = on_long_board({**RIVAL, **SETTLED, "park_cards": 1}, BOT).play("stay")
    assert play_turn(game, level) == ["park"]
    lines = play_turn(game.play("stay"), level)
    assert lines == ["offer 0", "give bone", "ask diamond", "propose"]


@every_level
def test_it_does_not_come_to_a_dog_that_has_nothing_for_it(level):
    game = on_long_board({**BOT, **SETTLED}, BOT).play("stay")
    assert decide(game, level) == "roll"


@every_level
def test_it_goes_to_the_park_with_spare_tokens(level):
    assert decide(on_long_board({**BOT, "bone": 4, "space": 26}), level) == "park"


@every_level
def test_it_takes_the_short_cut_with_a_full_set(level):
    assert decide(on_long_board({**BOT, "diamond": 2, "space": 12}), level) == "park"


@every_level
def test_it_waits_a_little_for_a_dog_that_could_come_and_then_leaves(level):
    game = on_long_board({**BOT, **SETTLED}, {**RIVAL, "space": 5})
    turns = []
    while game.where(0) == "park":
        turns += play_turn(game, level)
        if turns[-1] == "stay":
            game.roll(1).play("paw park")
    assert 1 <= turns.count("stay") <= 4


def hearing(game, level, phrase):
    bot = playmat.new_bot("topdog", level, seed=0)
    return bot, bot.hear(game.seat(1), 0, phrase)


@every_level
def test_it_comes_when_it_is_called_and_waits_for_the_caller_but_not_for_ever(level):
    game = on_long_board({**RIVAL, "space": 5}, {**BOT, "space": 5})
    bot, answer = hearing(game, level, "meet-in-park")
    assert answer == "on-my-way"
    turns = []
    while "roll" not in turns:
        game.roll(1).play("paw park")
        turns.append(bot.choose(game.seat(1)))
        game.play(turns[-1])
    assert turns == ["park", *["stay"] * 4, "roll"]


@every_level
@pytest.mark.parametrize(
    ("bot", "phrase", "answer"),
    [
        (BOT, "need-bone", "meet-in-park"),
        (BOT, "need-heart", "no-thanks"),
        (RIVAL, "meet-in-park", "no-thanks"),
        ({**BOT, "park_cards": 0}, "meet-in-park", "no-thanks"),
        ({**BOT, **SETTLED}, "meet-in-park", "meet-in-park"),
        (BOT, "no-thanks", None),
    ],
)
def test_it_answers_a_phrase(level, bot, phrase, answer):
    assert hearing(on_long_board(RIVAL, bot), level, phrase)[1] == answer
