"""Python words a key as the page does."""

import doctest

import pytest

from playmat.core import wording
from playmat.core.wording import Message, say


def test_the_examples_run():
    assert doctest.testmod(wording) == (0, 2)


def test_a_count_picks_the_form():
    bones = [say("topdog.count.bone", count=count) for count in (0, 1, 2)]
    assert bones == ["0 bones", "1 bone", "2 bones"]
    assert say("workshop.goal", count=1) == "goal: 1 of each"


def test_a_value_is_never_read_as_a_gap():
    assert say("topdog.log.die", name="{pips}\\1", pips=3) == "{pips}\\1 rolls a 3."


def test_a_gap_without_a_value_is_a_fault():
    with pytest.raises(KeyError, match="pips"):
        say("topdog.log.die", name="Ada")


@pytest.mark.parametrize("language", ["tlh", "*", "../texts/de", ""])
def test_an_unknown_language_gets_english(language):
    assert say("common.close", language) == "Close"


def test_a_message_names_its_place_or_its_row():
    assert str(Message("workshop.mistake.blank", place="name")) == "name: is empty."
    assert str(Message("workshop.problem.no-answer", row=3)) == "Row 3: The answer is missing."
