"""Files as a release wrote them. They are never edited: every later version must open them."""

import json
import tomllib
from pathlib import Path

import pytest

import playmat
from tests.support.games import PRINTED_SPION

HERE = Path(__file__).parent


@pytest.mark.parametrize("file", sorted(HERE.glob("format-*/*.json")), ids=lambda file: file.stem)
def test_a_stored_record_opens_whole(file):
    stored = json.loads(file.read_text(encoding="utf-8"))
    expected = stored.pop("expected")
    match = playmat.load_record(file)
    result = match.result.as_json() if match.result else None
    assert {"turn": match.turn, "legal": match.legal_moves(), "result": result} == expected
    record = match.record()
    if "edition" not in stored:
        assert record.pop("edition") == PRINTED_SPION
    assert record == {**stored, "format": 2}


def test_a_stored_edition_opens_whole():
    file = HERE / "format-1" / "edition.toml"
    record = playmat.new_match("topdog", 2, edition=file).record()
    assert record["edition"] == tomllib.loads(file.read_text(encoding="utf-8"))


@pytest.mark.parametrize("game", ["spion", "topdog"])
def test_a_stored_edition_with_the_newer_keys_opens_whole(game):
    file = HERE / "format-2" / f"{game}-edition.toml"
    record = playmat.new_match(game, 2, edition=file).record()
    assert record["edition"] == tomllib.loads(file.read_text(encoding="utf-8"))
