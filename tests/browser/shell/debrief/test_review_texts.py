"""Every code that a review or a hint can give has its words on the page. These need no browser."""

import re

import pytest

from playmat.games.spion.review import sentences as spion
from playmat.games.topdog.rules.lines import VERB
from tests.support.texts import WEB, texts_in

KEYS = {key.removesuffix(".other") for key in texts_in("en")}


@pytest.mark.parametrize(("game", "sentences"), [("spion", spion)])
def test_each_kind_of_finding_has_a_sentence(game, sentences):
    assert {f"{game}.review.{kind}" for kind in sentences.SENTENCES} - KEYS == set()


@pytest.mark.parametrize("game", ["spion"])
def test_each_reason_for_a_hint_has_a_sentence(game):
    source = (WEB.parent / "games" / game / "review" / "hints.py").read_text(encoding="utf-8")
    reasons = set(re.findall(r'"([a-z]+(?:-[a-z]+)+)"', source)) - {"second-look"}
    assert len(reasons) > 10
    assert {f"{game}.hint.{reason}" for reason in reasons} - KEYS == set()


def test_each_of_top_dogs_moves_has_words():
    assert {f"topdog.move.{verb}" for verb in VERB.values() if verb != "answer"} - KEYS == set()
