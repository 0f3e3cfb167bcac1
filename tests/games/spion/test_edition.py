import re

import pytest
from hypothesis import given

import playmat
from playmat.games.spion.edition.model import BUILT_IN, EDITIONS
from playmat.games.spion.game import SPION
from playmat.games.spion.workshop import WORKSHOP
from tests.support.strategies import spion_editions


def problems(**changes):
    with pytest.raises(playmat.BadEdition) as refused:
        EDITIONS.load({"base": "junior", **changes})
    return refused.value.problems


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"columns": 9}, "columns: must be a whole number from 3 to 8, not 9."),
        ({"rows": "5"}, "rows: must be a number. Write '5' without quotes."),
        ({"capture_cards": 0}, "capture_cards: must be a whole number from 1 to 5"),
        ({"agents": 0}, "agents: must be a whole number from 1"),
        ({"gaps": "c3"}, "gaps: must be a list"),
        ({"gaps": ["f1"]}, "gaps[0]: 'f1' is not a space of this board, which goes from a1 to e5"),
        ({"gaps": [["c3"]]}, "gaps[0]: ['c3'] is not a space"),
        ({"gaps": ["c3", "c3"]}, "gaps[1]: 'c3' is given twice"),
        ({"gaps": []}, "the 24 cards (4 colours of 6) must fill the board exactly, and it has 25"),
        ({"agents": 4, "trails": 2}, "taking every card would score 8"),
        ({"colors": 4}, "Did you mean 'colours'?"),
        ({"name": 5}, "name: must be text"),
        ({"base": "quick"}, "base: there is no built-in edition 'quick'"),
        ({"format": 2}, "from a later Playmat"),
    ],
)
def test_one_slip_gets_one_message_that_names_it(changes, message):
    [problem] = problems(**changes)
    assert re.search(re.escape(message), problem)


def test_every_mistake_is_named_at_once():
    assert len(problems(columns=2, colours=7, gaps=["z9"], trials=4)) == 4


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_edition_is_exported_and_read_back_the_same(name):
    edition = EDITIONS.load(name)
    assert SPION.editions.parse(WORKSHOP.export(edition)).json == edition.json


@given(spion_editions())
def test_any_edition_is_exported_and_read_back_the_same(data):
    edition = EDITIONS.load({**data, "name": 'My "town" {1}\n'})
    assert SPION.editions.parse(WORKSHOP.export(edition)).json == edition.json
