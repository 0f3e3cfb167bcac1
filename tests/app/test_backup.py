"""A backup as people may have kept it comes back whole, or is refused with its cause."""

import json
from pathlib import Path

import pytest

from playmat.app.backup import read_backup
from playmat.tables.refusals import Refusal

SAMPLE = Path(__file__).parents[1] / "browser" / "app" / "stored" / "backup-1.json"


@pytest.fixture
def backup():
    return json.loads(SAMPLE.read_bytes())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_backup_that_an_editor_has_saved_again_is_the_same(backup, encoding):
    clean = read_backup(SAMPLE.read_bytes())
    assert (len(clean.tables), clean.damaged) == (3, 0)
    assert clean.remembered == backup["remembered"]
    text = json.dumps(backup, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert read_backup(text.encode(encoding)) == clean


def give_help(table, given):
    assert table["game"] == "spion"
    for change in table["changes"]:
        if change["roster"]:
            roster = json.loads(change["roster"])
            roster["chairs"][0]["help"] = given
            change["roster"] = json.dumps(roster)


@pytest.mark.parametrize(
    "damage",
    [
        lambda table: table.update(game="chess"),
        lambda table: table.update(code="../x"),
        lambda table: table.update(edition="0" * 64),
        lambda table: table.update(changes=[]),
        lambda table: table["changes"].pop(1),
        lambda table: table["changes"][1].update(lines="look z9"),
        lambda table: table["changes"][0].update(roster=None),
        lambda table: give_help(table, {"notes": "no"}),
        lambda table: give_help(table, {"look": 3}),
    ],
)
def test_a_damaged_table_is_counted_and_the_others_come_back(backup, damage):
    damage(backup["tables"][0])
    read = read_backup(json.dumps(backup).encode())
    assert read.damaged == 1
    assert [table.code for table in read.tables] == [one["code"] for one in backup["tables"][1:]]


@pytest.mark.parametrize(
    ("change", "name"),
    [
        ({"version": 2, "tables": "changed"}, "later-backup"),
        ({"format": "playmat-record"}, "bad-backup"),
        ({"tables": None}, "bad-backup"),
        ({"remembered": []}, "bad-backup"),
    ],
)
def test_another_kind_of_file_is_refused_by_name(backup, change, name):
    with pytest.raises(Refusal) as refused:
        read_backup(json.dumps(backup | change).encode())
    assert refused.value.name == name


@pytest.mark.parametrize(
    "content", [b"", b"\x89PNG\0\0", b"[" * 100_000, SAMPLE.read_bytes()[:-9]], ids=len
)
def test_what_is_no_whole_json_is_refused(content):
    with pytest.raises(Refusal, match="not a backup from Playmat, or it is cut off"):
        read_backup(content)
