"""A refused record names its fault, which the page has words for."""

import json

import pytest

import playmat
from tests.support.texts import texts_in

SPION = playmat.new_match("spion", 2, seed=1).record()
FAULTS = {
    "unreadable": "<h1>",
    "not-a-record": json.dumps({"format": 1}),
    "later-format": json.dumps({**SPION, "format": 99}),
    "unknown-game": json.dumps({**SPION, "game": "chess"}),
    "players": json.dumps({**SPION, "players": []}),
    "edition": json.dumps({**playmat.new_match("topdog", 2, seed=1).record(), "edition": {}}),
    "impossible-move": json.dumps({**SPION, "moves": ["look z9"]}),
    "unfinished": json.dumps(SPION),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_each_fault_is_named_and_fills_its_text(server, fault):
    refused = server.http.post("/ui/replay", content=FAULTS[fault]).json()
    assert (refused["error"], refused["fault"]) == ("bad-record", fault)
    texts = texts_in("en")
    assert texts[f"record.{fault}"].format(**refused["values"])
