"""Every move that a review or a hint can give has its words on the page. This needs no browser."""

from playmat.games.topdog.rules.lines import VERB
from tests.support.texts import texts_in

KEYS = {key.removesuffix(".other") for key in texts_in("en")}


def test_each_of_top_dogs_moves_has_words():
    assert {f"topdog.move.{verb}" for verb in VERB.values() if verb != "answer"} - KEYS == set()
