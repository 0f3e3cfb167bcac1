"""What holds for every level, and how the lower ones err."""

import os
import subprocess
import sys
from itertools import pairwise
from random import Random

import pytest

import playmat
from benchmarks.bench import share_with_help
from benchmarks.spion.players import Child, Hasty, Plain
from benchmarks.spion.strength import BLUFFERS
from playmat.games.spion.bots.amateur import BEGINNER, CASUAL
from playmat.games.spion.bots.geography import distance
from playmat.games.spion.bots.memory import FRESH_TURNS, Memory
from playmat.games.spion.rules.board import SPACES, Card
from playmat.lab.plan import make_plan
from playmat.lab.run import run
from tests.support.games import spion

LEVELS = ["beginner", "casual", "skilled", "expert"]


def play(bots, seed):
    match = playmat.new_match("spion", len(bots), seed=seed)
    while match.turn is not None:
        match.play(bots[match.turn].choose(match.seat(match.turn)))
    return match


@pytest.mark.parametrize(
    ("bots", "games", "least"),
    [
        (["expert", Plain], 40, 0.75),
        (["expert", Plain, Plain, Plain], 16, 0.5),
        (["expert", BLUFFERS[0]], 12, 0.7),
        (["expert", "casual"], 12, 0.7),
        (["skilled", "casual"], 20, 0.6),
        (["casual", "beginner"], 40, 0.6),
        (["beginner", "random"], 20, 0.8),
        ([Child, "beginner"], 60, 0.45),
    ],
)
def test_the_stronger_player_wins(bots, games, least):
    summary = run(make_plan("spion", bots, games, seed=11))
    assert summary.bots[0].win_share >= least
    assert summary.endings == {"normal": games}


@pytest.mark.parametrize(
    ("bots", "given", "least"),
    [
        (["expert", Hasty], None, 0.65),
        (["casual", "beginner"], None, 0.55),
        (["casual", "beginner"], {"looks": 4, "notes": True}, 0.55),
    ],
)
def test_the_stronger_player_wins_on_junior(bots, given, least):
    assert share_with_help("spion", bots, [given] * 2, "junior", games=100, seed=11) >= least


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("players", [2, 6])
def test_a_table_of_bots_finishes_in_good_time(level, players):
    summary = run(make_plan("spion", [level] * players, 10 if level in LEVELS[:2] else 1, seed=2))
    assert summary.rounds.p95 <= 50


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_does_not_wait_for_a_person_who_never_captures(level):
    match = playmat.new_match("spion", 2, seed=3)
    bot = playmat.new_bot("spion", level, seed=3)
    while not (view := match.seat(0).view())["players"][0]["out"]:
        match.play(bot.choose(match.seat(0)) if match.turn == 0 else match.legal_moves()[0])
    assert view["round"] <= 50
    assert view["players"][0]["pile_size"] >= 5


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "lines",
    [
        ["look a1"],
        ["capture"],
        ["capture", "take a1", "lift b1"],
        ["capture", "take a1", "lift b1", "drop a1"],
        ["capture", *(f"take {space}" for space in SPACES)],
        ["capture", *(f"take {space}" for space in SPACES[1:]), "done"],
        ["capture", *(f"take {space}" for space in SPACES[1:]), "lift a1"],
        ["capture", "done"] * 4 + ["capture"],
    ],
)
def test_a_bot_takes_over_in_odd_places_and_may_be_asked_twice(level, lines):
    game = spion().play(*lines)
    bot = playmat.new_bot("spion", level, seed=0)
    seat = game.seat(game.turn)
    while game.turn == seat.number and len(game.moves) < len(SPACES) + len(lines) + 12:
        assert bot.choose(seat) in game.legal
        game.play(bot.choose(seat))


def test_a_game_does_not_depend_on_the_hash_seed():
    program = """
import playmat
match = playmat.new_match("spion", 4, seed=5)
levels = ("expert", "skilled", "casual", "beginner")
bots = [playmat.new_bot("spion", level, seed=5) for level in levels]
while match.turn is not None:
    match.play(bots[match.turn].choose(match.seat(match.turn)))
print(match.moves)
"""
    here = play([playmat.new_bot("spion", level, seed=5) for level in reversed(LEVELS)], seed=5)
    for hash_seed in ("1", "2"):
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        printed = subprocess.check_output([sys.executable, "-c", program], env=environment)
        assert printed.decode().strip() == str(here.moves)


@pytest.mark.parametrize("level", ["beginner", "casual"])
def test_an_amateur_does_nothing_absurd(level):
    for seed in range(20):
        match = play([playmat.new_bot("spion", level, seed=seed + n) for n in (0, 99)], seed)
        events = [event for event in match.seat(0).history() if event["seat"] == 0]
        turns = [[]]
        for event in events:
            turns[-1].append(event)
            if event["type"] == "done":
                turns.append([])
        for before, turn in pairwise(turns):
            kinds = [event["type"] for event in turn]
            assert "capture" not in kinds or "take" in kinds
            just_seen = {event["space"]: event["face"] for event in before if "face" in event}
            for event in turn:
                if event["type"] == "take" and event["space"] in just_seen:
                    assert Card(**just_seen[event["space"]]).points_for("red") > 0
        assert len(turns) > 5


AGENT = {"type": "look", "seat": 0, "space": "c3", "face": {"colour": "blue", "kind": "agent"}}
TURN = {"type": "done", "seat": 0}


def recollections(character, *events):
    """Where each of many players thinks the agent is."""
    places = []
    for seed in range(300):
        memory = Memory(0, character.faults, Random(seed), SPACES)
        for event in (AGENT, *events):
            memory.witness(event)
        places.append(next(iter(memory.recall(SPACES)), None))
    return places


def test_a_card_just_seen_is_remembered():
    assert set(recollections(BEGINNER, *[TURN] * FRESH_TURNS)) == {"c3"}


def test_older_cards_are_forgotten_and_sooner_by_a_beginner():
    def forgotten(character, turns):
        return recollections(character, *[TURN] * turns).count(None)

    assert 0 < forgotten(CASUAL, 5) < forgotten(BEGINNER, 5) < forgotten(BEGINNER, 15)


def test_a_card_is_mixed_up_with_its_neighbours():
    places = set(recollections(BEGINNER, *[TURN] * (FRESH_TURNS + 1))) - {None, "c3"}
    assert {distance("c3", place) for place in places} == {1}


def test_a_rivals_move_may_be_missed_but_never_ones_own():
    move = {"type": "drop", "space": "h8", "from": "c3"}
    assert set(recollections(CASUAL, {**move, "seat": 1})) == {"c3", "h8"}
    assert set(recollections(BEGINNER, {**move, "seat": 0})) == {"h8"}
