"""A table's state needs no event loop."""

import json
from random import Random

import msgspec
import pytest

from playmat.games import GAMES
from playmat.tables.state.commands import Open
from playmat.tables.state.moves import Play
from playmat.tables.state.roster import Chair, Roster
from playmat.tables.state.snapshots import Snapshots
from playmat.tables.state.table import Attendance, Table

ROSTER = Roster("ada", (Chair("Ada", device="ada"), Chair("Ben", device="ben")), pace=1)


def blank(name):
    return Table("CC2CC2", GAMES[name], GAMES[name].editions.load(None), lambda: Random(1))


def shown(snapshots, device):
    return json.loads(msgspec.json.encode(snapshots.of(device, now=0)))


@pytest.mark.parametrize("game", GAMES)
def test_deciding_changes_nothing_and_the_stored_changes_give_the_same_table(game):
    table, dice = blank(game), Random(2)
    snapshots, command, changes = Snapshots(table), Open(ROSTER), []
    for _ in range(30):
        before = table.match and shown(Snapshots(table), "ada")
        update = table.decide(command)
        assert before == (table.match and shown(Snapshots(table), "ada"))
        table.apply(update)
        changes.append(update.change)

        mover, waiting = ("ben", "ada") if table.turn else ("ada", "ben")
        assert shown(snapshots, mover)["view"] == table.match.seat(table.turn).view()
        assert shown(snapshots, waiting)["view"] == table.match.seat(None).view()
        lines = [line for line in table.match.state.options if line != "retire"]
        command = Play(mover, table.version, [dice.choice(lines)])

    loaded = blank(game)
    loaded.apply(loaded.read(changes))
    assert shown(Snapshots(loaded), mover) == shown(snapshots, mover)


def test_the_countdown_to_a_takeover_follows_the_clock_and_stops_at_zero():
    table = blank("spion")
    table.apply(table.decide(Open(ROSTER)))
    table.attendance = Attendance(away=frozenset({"ada"}), takeover_at=60)
    snapshots = Snapshots(table)
    told = [msgspec.json.decode(snapshots.of("ben", now).you) for now in (0, 0.5, 1, 59.5, 61)]
    assert [you["manages_in"] for you in told] == [60, 60, 59, 1, 0]
