"""What each format of a record may hold."""

import pytest

import playmat
from playmat.games.topdog.edition.model import EDITIONS
from tests.support.games import QUESTIONS, edition, with_help


def record(game, help=None, edition=None):
    return playmat.new_match(game, with_help(help, None), seed=1, edition=edition).record()


@pytest.mark.parametrize(
    "written",
    [
        record("spion"),
        record("spion", edition={"base": "standard", "capture_cards": 2}),
        record("spion", {"notes": True}),
        record("topdog"),
        record("topdog", {"easy": True}),
        record("topdog", edition={"base": "lesson", "practice": True}),
    ],
)
def test_every_record_is_format_2_with_the_whole_edition(written):
    assert written["format"] == 2
    assert "base" not in written["edition"]
    assert playmat.load_record(written).record() == written


def test_a_record_keeps_what_a_teacher_said_about_a_question():
    question = {**QUESTIONS[0], "easy": True, "languages": {"text": "en", "choices": "de"}}
    written = record("topdog", edition=edition(questions=[question]))
    assert written["edition"]["questions"] == [question]


def test_help_that_changes_nothing_is_left_out():
    for written in (
        record("spion", {"looks": 2, "notes": False}),
        record("topdog", {"head_start": {"bone": 0}, "easy": False}),
    ):
        assert "help" not in written["players"][0]


def test_format_1_has_no_last_round():
    match = playmat.new_match("spion", 2)
    match.call_last_round()
    assert playmat.load_record(match.record()).seat(0).view()["last_round"] == 2
    with pytest.raises(playmat.BadRecord, match=r"Move 61 .* needs format 2"):
        playmat.load_record({**match.record(), "format": 1})


def test_in_format_1_help_and_a_spion_edition_are_further_keys_that_mean_nothing():
    plain = record("spion")
    players = [{**player, "help": "Granny"} for player in plain["players"]]
    first = {**plain, "format": 1, "players": players, "edition": 1987}
    assert playmat.load_record(first).record() == plain


def test_format_1_has_no_spoken_questions():
    spoken = record("topdog", edition=edition(spoken=True))
    with pytest.raises(playmat.BadRecord, match="needs format 2"):
        playmat.load_record({**spoken, "format": 1})


def test_format_2_refuses_a_key_that_it_does_not_know():
    written = record("spion", edition="junior")
    for changes, key in (
        ({"players": with_help({"hints": 1}, None)}, "hints"),
        ({"edition": {**written["edition"], "jokers": 1}}, "jokers"),
        ({"edition": {"base": "junior"}}, "base"),
    ):
        with pytest.raises(playmat.BadRecord, match=key):
            playmat.load_record({**written, **changes})


def test_a_base_keeps_what_the_other_keys_do_not_replace():
    changed = EDITIONS.load({"base": "lesson", "goal": 3}).data()
    assert changed == {**EDITIONS.load("lesson").data(), "goal": 3}


def test_too_many_questions_are_refused_when_passed_in_but_open_in_a_record():
    most, too_many = (edition(questions=QUESTIONS[:1] * count) for count in (2000, 2001))
    for source in (too_many, {"base": "quick", "questions": too_many["questions"]}):
        with pytest.raises(playmat.BadEdition, match=r"2001.* limit is 2000"):
            playmat.new_match("topdog", 2, edition=source)
    stored = {**record("topdog", edition=most), "edition": too_many}
    assert playmat.load_record(stored).record() == stored
