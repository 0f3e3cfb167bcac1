"""Twin games that differ only in what a seat may not know must look the same to that seat."""

import random

import pytest

import playmat
from playmat.api import read_record
from playmat.core.bot import LEVELS
from tests.support.games import QUESTIONS, play_randomly, spion, topdog, with_help


def shown_to(match, number):
    seat = match.seat(number)
    record = read_record(match.record())
    state = record.replay().state
    public = record.game.log(state), record.game.guidance(state)
    return seat.setup(), seat.view(), seat.history(), seat.legal_moves(), public


def with_unseen_cards_shuffled(record, seat, seed):
    """The same Spion game, except for the cards that `seat` has never looked at."""
    dealt = [line.split(maxsplit=2) for line in record["moves"] if line.startswith("deal")]
    deals = {space: face for _, space, face in dealt}
    dealt_on = {space: space for space in deals}
    seen = set()
    for event in playmat.load_record(record).seat(seat).history():
        if event["type"] == "drop":
            dealt_on[event["space"]] = dealt_on.pop(event["from"])
        elif "face" in event:
            seen.add(dealt_on[event["space"]])
    unseen = [space for space in deals if space not in seen]
    faces = [deals[space] for space in unseen]
    random.Random(seed).shuffle(faces)
    deals.update(zip(unseen, faces, strict=True))
    lines = [f"deal {space} {face}" for space, face in deals.items()]
    return {**record, "moves": lines + record["moves"][len(lines) :]}


@pytest.mark.parametrize("seed", range(12))
def test_spion_shows_a_seat_nothing_of_the_cards_it_has_not_looked_at(seed):
    match = play_randomly(playmat.new_match("spion", 4, seed), seed, decisions=10 + 9 * seed)
    assert match.turn is not None
    for seat in (None, 0, 1, 2, 3):
        twin = playmat.load_record(with_unseen_cards_shuffled(match.record(), seat, seed))
        assert twin.moves != match.moves
        assert shown_to(twin, seat) == shown_to(match, seat)


@pytest.mark.parametrize("seed", range(8))
def test_notes_show_a_seat_nothing_that_it_has_not_looked_at(seed):
    players = with_help({"notes": True, "looks": 3}, {"notes": True}, None)
    match = playmat.new_match("spion", players, seed, ["standard", "junior"][seed % 2])
    bots = [playmat.new_bot("spion", "casual", seat) for seat in range(3)]
    for _ in range(14 + 3 * seed):
        match.play(bots[match.turn].choose(match.seat(match.turn)))
    assert match.seat(0).view()["notes"] != match.seat(1).view()["notes"]
    for seat in (None, 0, 1, 2):
        twin = playmat.load_record(with_unseen_cards_shuffled(match.record(), seat, seed))
        assert twin.moves != match.moves
        assert shown_to(twin, seat) == shown_to(match, seat)


@pytest.mark.parametrize("level", LEVELS)
def test_a_spion_bot_plays_the_same_whatever_it_has_not_seen(level):
    match = playmat.new_match("spion", 3, seed=5)
    players = [playmat.new_bot("spion", "casual", seat) for seat in range(3)]
    compared = 0
    while match.turn is not None:
        turn = match.turn
        if len(match.moves) % 7 == 0:
            twin = playmat.load_record(with_unseen_cards_shuffled(match.record(), turn, compared))
            choices = [
                playmat.new_bot("spion", level, 1).choose(m.seat(turn)) for m in (match, twin)
            ]
            assert choices[0] == choices[1]
            compared += 1
        match.play(players[turn].choose(match.seat(turn)))
    assert compared > 5


def test_a_spion_view_forgets_the_faces_after_done():
    views = [
        spion(a1=face).play("look a1", "look h8", "done").seat(0).view()
        for face in ("blue agent", "red trail")
    ]
    assert views[0] == views[1]


def asked(answer):
    questions = [{**QUESTIONS[0], "answer": answer}]
    game = topdog("start paw", questions=questions).roll(1).play("paw question", "question 0")
    return playmat.load_record(game.record())


@pytest.mark.parametrize("seat", [None, 0, 1])
def test_top_dog_shows_nobody_the_answer_to_an_open_question(seat):
    assert shown_to(asked(0), seat) == shown_to(asked(2), seat)


def asked_aloud(choices, answer):
    translations = {"de": {"text": "Wer bellt?", "choices": [f"{one}e" for one in choices]}}
    question = {"text": "Who barks?", "choices": choices, "answer": answer}
    game = topdog(
        "start paw", 3, spoken=True, questions=[{**question, "translations": translations}]
    )
    return playmat.load_record(game.roll(1).play("paw question", "question 0").record())


@pytest.mark.parametrize("seat", [None, 0, 1, 2])
def test_only_the_judge_is_shown_a_spoken_questions_choices_and_answer(seat):
    twins = asked_aloud(["Cat", "Dog"], 1), asked_aloud(["Fox", "Owl", "Bee"], 0)
    assert (shown_to(twins[0], seat) == shown_to(twins[1], seat)) == (seat != 2)


@pytest.mark.parametrize("level", LEVELS)
def test_a_top_dog_bot_cannot_read_the_answer_off_the_match(level):
    def answers(match):
        return [playmat.new_bot("topdog", level, seed).choose(match.seat(0)) for seed in range(12)]

    assert answers(asked(0)) == answers(asked(2))
    assert len(set(answers(asked(0)))) > 1


def asked_with_pictures(answer, pictures, spoken):
    question = {"text": "Which?", "choices": ["A", "B"], "answer": answer}
    questions = [{**question, "picture": "bone bone", "pictures": pictures}]
    game = topdog("start paw", 3, spoken=spoken, questions=questions)
    return playmat.load_record(game.roll(1).play("paw question", "question 0").record())


@pytest.mark.parametrize("seat", [None, 0, 1, 2])
def test_no_picture_gives_the_answer_away(seat):
    twins = [asked_with_pictures(answer, ["dots 2", "dots 3"], False) for answer in (0, 1)]
    assert shown_to(twins[0], seat) == shown_to(twins[1], seat)
    assert twins[0].seat(seat).view()["question"]["pictures"] == ["dots 2", "dots 3"]


@pytest.mark.parametrize("seat", [None, 0, 1, 2])
def test_only_the_judge_is_shown_the_pictures_of_a_spoken_questions_choices(seat):
    twins = [asked_with_pictures(0, [right, "dots 3"], True) for right in ("dots 2", "star")]
    assert (shown_to(twins[0], seat) == shown_to(twins[1], seat)) == (seat != 2)
    assert twins[0].seat(seat).view()["question"]["picture"] == "bone bone"
