"""What holds for the review and the hints of every game, edition and help."""

import json
from random import Random

import pytest

import playmat
from playmat.api import read_record
from playmat.core.review import praise_for, review_seats
from playmat.games import GAMES
from tests.support.games import play_randomly, with_help

TABLES = [
    ("spion", None, 3),
    ("spion", "junior", with_help({"looks": 4, "notes": True}, {"looks": 3})),
    ("topdog", None, 3),
    ("topdog", "quick", with_help({"head_start": {"bone": 2}, "easy": True}, None)),
    ("topdog", {"base": "lesson", "spoken": True, "practice": True}, 2),
]


def careless_game(game, edition, players, seed):
    """Casual bots who often slip. In every other game the last round is called."""
    match = playmat.new_match(game, players, seed, edition)
    dice = Random(seed)
    bots = [playmat.new_bot(game, "casual", seed) for _ in match.record()["players"]]
    decisions = 0
    while match.turn is not None:
        decisions += 1
        if seed % 2 and decisions == 50:
            match.call_last_round()
        line = bots[match.turn].choose(match.seat(match.turn))
        match.play(dice.choice(match.legal_moves()) if dice.random() < 0.2 else line)
    return match.record()


@pytest.mark.parametrize("table", TABLES)
def test_each_better_move_can_be_played_where_the_fault_was(table):
    faults_found = 0
    for seed in range(4):
        record = careless_game(*table, seed)
        names = [player["name"] for player in record["players"]]
        reviews = review_seats(read_record(record), range(len(names)))
        for praise in praise_for(read_record(record), reviews):
            assert GAMES[table[0]].analysis.tell_praise(praise, names)
        for seat, review in enumerate(reviews):
            faults = playmat.review(json.loads(json.dumps(record)), seat)
            assert faults == review.faults == sorted(faults, key=lambda fault: -fault["cost"])
            for fault in faults:
                before, better = record["moves"][: fault["index"]], fault["better"]
                assert fault["cost"] > 0
                assert better != record["moves"][fault["index"] :][: len(better)]
                assert playmat.load_record({**record, "moves": before}).turn == seat
                playmat.load_record({**record, "moves": before + better})
                assert "None" not in GAMES[table[0]].analysis.tell(fault, names)
            faults_found += len(faults)
    assert faults_found


def with_unseen_cards_shuffled(record, seat):
    dealt = [line.split(maxsplit=2) for line in record["moves"] if line.startswith("deal")]
    origin = {space: space for _, space, _ in dealt}
    unseen = set(origin)
    for event in playmat.load_record(record).seat(seat).history():
        if "face" in event:
            unseen.discard(origin[event["space"]])
        elif event["type"] == "drop":
            origin[event["space"]] = origin.pop(event["from"])
    faces = [face for _, space, face in dealt if space in unseen]
    Random(0).shuffle(faces)
    deal = [f"deal {space} {faces.pop() if space in unseen else face}" for _, space, face in dealt]
    return {**record, "moves": deal + record["moves"][len(deal) :]}


@pytest.mark.parametrize("seed", range(6))
def test_cards_that_a_seat_never_saw_change_nothing_in_its_review(seed):
    record = careless_game("spion", None, 3, seed)
    for seat in range(3):
        twin = with_unseen_cards_shuffled(record, seat)
        assert twin != record
        ours, theirs = (review_seats(read_record(one), [seat]) for one in (record, twin))
        assert ours == theirs


@pytest.mark.parametrize("table", TABLES[:4])
def test_a_hint_can_be_played_at_any_decision(table):
    game, edition, players = table
    match = playmat.new_match(game, players, 1, edition)
    for seed in range(120):
        if match.turn is None:
            match = playmat.new_match(game, players, seed, edition)
        hint = GAMES[game].analysis.hint(match.seat(match.turn), [])
        assert (hint is None) == match.legal_moves()[0].startswith("answer")
        following = match.copy()
        for line in hint.lines if hint else ():
            following.play(line)
        play_randomly(match, seed, decisions=1)


def test_only_a_finished_game_and_a_real_seat_are_reviewed(tmp_path):
    match = playmat.new_match("spion", 2, seed=1)
    with pytest.raises(playmat.BadRecord, match="isn't over"):
        playmat.review(match.record(), 0)
    match.play("retire")
    match.play("retire")
    for seat in (2, -1, None, "0", True, 1.0):
        with pytest.raises(playmat.BadSetup, match="no seat"):
            playmat.review(match.record(), seat)
    file = tmp_path / "game.json"
    file.write_text(json.dumps(match.record()), encoding="utf-8")
    assert [fault["kind"] for fault in playmat.review(file, 0)] == ["retired-early"]
