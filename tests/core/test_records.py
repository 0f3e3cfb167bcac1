import json
import re

import pytest

import playmat
from playmat.api import read_record
from playmat.core.replay import replay
from tests.support.games import PRINTED_SPION, play_randomly, spion, topdog

RECORD = playmat.new_match("spion", ["Zoë", "Jürgen"], seed=3).record()


def saved(tmp_path, content):
    file = tmp_path / "game.json"
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return file


def test_a_record_has_the_documented_shape():
    assert {**RECORD, "moves": len(RECORD["moves"])} == {
        "format": 2,
        "game": "spion",
        "players": [{"name": "Zoë", "colour": "red"}, {"name": "Jürgen", "colour": "blue"}],
        "edition": PRINTED_SPION,
        "moves": 60,
    }


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_record_reads_the_same_however_it_was_saved(tmp_path, encoding):
    text = json.dumps(RECORD, indent=1, ensure_ascii=False).replace("\n", "\r\n")
    assert playmat.load_record(saved(tmp_path, text.encode(encoding))).record() == RECORD


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_record_cut_off_at_any_byte_says_so(tmp_path, encoding):
    content = json.dumps({**RECORD, "moves": []}, ensure_ascii=False).encode(encoding)
    for length in range(4, len(content)):
        with pytest.raises(playmat.BadRecord, match="cut off"):
            playmat.load_record(saved(tmp_path, content[:length]))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\0\0\0", "not a text file"),
        (b'{\n"game": spion}', "in line 2"),
        (b'{"players": ["Ada\0", "Ben"], "game": "spion"}', "not valid JSON"),
        (b"[1]", "not a record"),
        (b"[" * 100_000, "nested too deeply"),
        (b"[" * 100 + b"]" * 100, "nested too deeply"),
        (b" " * (20 * 2**20 + 1), "The limit is 20 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_record_is_refused_with_the_cause(tmp_path, content, message):
    with pytest.raises(playmat.BadRecord, match=message):
        playmat.load_record(saved(tmp_path, content))


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    for path in (tmp_path / "nothing.json", tmp_path):
        with pytest.raises(playmat.BadRecord, match="can't be read"):
            playmat.load_record(path)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": 3, "game": None}, "from a later Playmat"),
        ({"format": "1"}, "format must be 1"),
        ({"game": "chess"}, "'chess'"),
        ({"game": "topdog"}, "edition is wrong"),
        ({"game": "topdog", "edition": "pyproject.toml"}, "must be the whole edition"),
        ({"game": "topdog", "edition": {}}, "edition is wrong"),
        ({"players": 2}, "must be a list"),
        ({"players": [{"name": "Solo"}]}, "2 to 6 players"),
        ({"moves": "look a1"}, "must be a list"),
        ({"moves": ["look a1"]}, "Move 1 of the record, 'look a1', is impossible. Chance is next"),
        ({"moves": [*RECORD["moves"], "look a1", "done", "?"]}, "Move 62 of the record, 'done'"),
        ({"moves": [*RECORD["moves"], ["look"]]}, "Move 61"),
        ({"moves": [*RECORD["moves"], "retire", "retire", "retire"]}, "The game is over"),
        ({"moves": [f"deal {file}1 red agent" for file in "abcd"]}, "Move 4"),
    ],
)
def test_a_wrong_record_names_the_cause(changes, message):
    with pytest.raises(playmat.BadRecord, match=re.escape(message)):
        playmat.load_record({**RECORD, **changes})


def test_a_top_dog_record_needs_its_edition():
    with pytest.raises(playmat.BadRecord, match="no 'edition'"):
        playmat.load_record({"format": 1, "game": "topdog", "players": ["A", "B"], "moves": []})


def test_further_keys_are_ignored():
    assert playmat.load_record({**RECORD, "note": "Christmas"}).record() == RECORD


def test_chance_that_is_due_is_drawn_from_the_seed():
    half_dealt = {**RECORD, "moves": RECORD["moves"][:30]}
    first, second = (playmat.load_record(half_dealt, seed=1) for _ in range(2))
    assert (first.turn, len(first.moves)) == (0, 60)
    assert first.moves == second.moves
    assert len(half_dealt["moves"]) == 30
    assert playmat.load_record(topdog().play("roll").record()).moves[-1].startswith("die")


def test_a_replay_has_a_face_up_frame_for_each_turn():
    game = spion().play("look a1", "look b1", "done", "capture", "take a1", "done")
    frames = replay(read_record(game.play("retire", "retire").record()))["frames"]
    assert [len(frame["view"]["faces"]) for frame in frames] == [60, 60, 59, 59, 59]
    assert [event["type"] for event in frames[2]["events"]] == ["capture", "take", "done"]


def test_a_replay_tells_every_event_once():
    match = play_randomly(playmat.new_match("topdog", 3, seed=1), seed=1)
    frames = replay(read_record(match.record()))["frames"]
    assert [event for frame in frames for event in frame["events"]] == match.seat(None).history()


def test_an_unfinished_game_has_no_replay():
    with pytest.raises(playmat.BadRecord, match="isn't over"):
        replay(read_record(RECORD))
