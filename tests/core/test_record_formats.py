"""Which format a record is written in, and what each format may hold."""

import pytest

import playmat
from playmat.games.topdog.edition.model import load_edition
from tests.support.games import QUESTIONS, edition, with_help


def record(game, help=None, edition=None):
    return playmat.new_match(game, with_help(help, None), seed=1, edition=edition).record()


@pytest.mark.parametrize(
    "written",
    [
        record("spion", {"looks": 2, "notes": False}),
        record("spion", edition={"base": "standard", "gaps": ["e5", "d5", "e4", "d4"]}),
        record("topdog", {"head_start": {"bone": 0}, "easy": False}),
        record("topdog", edition={"base": "quick", "practice": False, "spoken": False}),
    ],
)
def test_a_game_that_uses_nothing_new_is_format_1_without_the_new_keys(written):
    assert written["format"] == 1
    assert ("edition" in written) == (written["game"] == "topdog")
    for key in ("help", "easy", "practice", "spoken", "base"):
        assert f"'{key}':" not in str(written)


@pytest.mark.parametrize(
    "written",
    [
        record("spion", edition="junior"),
        record("spion", edition={"base": "standard", "capture_cards": 2}),
        record("spion", {"notes": True}),
        record("topdog", {"easy": True}),
        record("topdog", edition={"base": "lesson", "practice": True}),
        record("topdog", edition={"base": "lesson", "spoken": True}),
    ],
)
def test_anything_new_makes_it_format_2_with_the_whole_edition(written):
    assert written["format"] == 2
    assert "base" not in written["edition"]
    assert playmat.load_record(written).record() == written


def test_calling_the_last_round_makes_it_format_2():
    match = playmat.new_match("spion", 2)
    match.call_last_round()
    assert match.record()["format"] == 2
    assert playmat.load_record(match.record()).seat(0).view()["last_round"] == 2
    with pytest.raises(playmat.BadRecord, match=r"Move 61 .* needs format 2"):
        playmat.load_record({**match.record(), "format": 1})


def test_format_1_is_read_as_before():
    plain = record("spion")
    players = [{**player, "help": "Granny"} for player in plain["players"]]
    assert playmat.load_record({**plain, "players": players, "edition": 1987}).record() == plain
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
    changed = load_edition({"base": "lesson", "goal": 3}).data()
    assert changed == {**load_edition("lesson").data(), "goal": 3}


def test_an_edition_with_more_questions_than_a_list_may_have_still_plays():
    many = edition(questions=QUESTIONS[:1] * 2001)
    record = playmat.new_match("topdog", 2, edition=many).record()
    assert len(playmat.load_record(record).record()["edition"]["questions"]) == 2001
