import re

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from playmat.cli.output import plain
from playmat.core.errors import BadEdition
from playmat.core.files import decode_text
from playmat.games.topdog.edition.export import as_toml
from playmat.games.topdog.edition.model import BUILT_IN, EDITIONS, check_edition
from playmat.games.topdog.rules.kinds import PAW_CARDS, SPACES
from tests.support.strategies import editions

NASTY = '"\'\'\'""" \\n \\u0041 # ] \r\n\t\0\x1b[2J\x7f\x85\u2028\u202e\ufeff = 🐕'
texts = st.text(min_size=1).filter(str.strip)
# Built printable: filtering for that throws away so many that Hypothesis may give up.
languages = st.text(st.characters(categories=["L", "M", "N", "P", "S"]), min_size=1)


def read_back(data):
    saved = as_toml(check_edition(data)).encode()
    return EDITIONS.parse(decode_text(saved, BadEdition)).data()


def bare(**changes):
    data = {**EDITIONS.load("quick").data(), "paw": {"park": 6}}
    del data["door"], data["questions"]
    return {**data, **changes}


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_edition_reads_back_the_same(name):
    data = EDITIONS.load(name).data()
    assert read_back(data) == data


@given(editions())
def test_any_board_reads_back_the_same(data):
    assert read_back(data) == data


@given(texts, languages)
@example(NASTY, 'pt.BR = "x"')
def test_any_text_reads_back_the_same_and_is_safe_in_a_terminal(text, language):
    wording = {"text": text, "choices": [text, text + "!"]}
    question = {**wording, "answer": 1, "translations": {language: wording}}
    data = bare(name=text, questions=[question])
    assert read_back(data) == data
    assert all(plain(line) == line for line in as_toml(check_edition(data)).split("\n"))


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"format": 1},
        {"door": {}},
        {"questions": []},
        {"questions": [{"text": "?", "choices": ["a", "b"], "answer": 0, "translations": {}}]},
    ],
)
def test_what_is_left_out_or_empty_stays_so(changes):
    assert read_back(bare(**changes)) == bare(**changes)


def test_the_comments_name_every_kind_and_their_examples_work():
    text = as_toml(check_edition(bare()))
    comments = "\n".join(re.findall("#.*", text))
    assert all(f'"{space}"' in comments for space in SPACES)
    edited = EDITIONS.parse(re.sub(r"(?m)^# (\[|\w+ = )", r"\1", text)).data()
    assert set(edited["paw"]) == set(PAW_CARDS)
    assert len(edited["questions"]) == 1
