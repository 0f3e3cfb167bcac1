import asyncio
import gc
import json
import weakref

import msgspec
import pytest

from playmat.games import GAMES
from playmat.tables.live.watcher import MAX_EVENTS, MAX_MESSAGES
from playmat.tables.refusals import Refusal
from playmat.tables.state.moves import Play
from playmat.tables.state.roster import Roster
from playmat.tables.state.seating import SeatRequest, first_chairs
from tests.support.client import soon
from tests.support.games import edition

pytestmark = pytest.mark.anyio

TWO = [SeatRequest("Ada"), SeatRequest("Ben")]


async def open_table(registry, game="spion", source=None):
    rules = GAMES[game]
    roster = Roster("host", first_chairs(rules, TWO, "host"), 0)
    return await registry.create(rules, await registry.editions.requested(rules, source), roster)


async def look(table):
    for line in ("look a1", "look b1", "done"):
        await table.submit(Play("host", table.state.version, [line]))


class Device:
    """It is sent its first snapshot. With `stuck`, the rest waits for `catch_up`."""

    def __init__(self, table, device=None, stuck=False):
        self.received = []
        self._reading = asyncio.Event()
        if not stuck:
            self._reading.set()
        self.watcher = table.audience.watch(device, self._send)

    async def greeted(self):
        await soon(lambda: self.received)
        self.first = self.received.pop()
        return self

    async def _send(self, message):
        self.received.append(json.loads(message))
        await self._reading.wait()

    async def catch_up(self):
        self._reading.set()
        await soon(lambda: self.received)
        return self.received


async def test_nobody_is_told_of_a_move_before_it_is_stored(new_registry, monkeypatch):
    registry = await new_registry()
    table = await open_table(registry)
    device = await Device(table).greeted()
    append = registry.store.append

    async def slow_append(code, change):
        stored = await append(code, change)
        assert device.received == []
        assert json.loads(msgspec.json.encode(table.snapshot(None))) == device.first
        return stored

    monkeypatch.setattr(registry.store, "append", slow_append)
    await table.submit(Play("host", 0, ["look a1"]))
    assert [snapshot["version"] for snapshot in await device.catch_up()] == [1]


async def test_a_device_that_lags_gets_one_snapshot_and_no_face_that_is_gone(new_registry):
    table = await open_table(await new_registry())
    device = await Device(table, "host", stuck=True).greeted()
    await look(table)
    [snapshot] = await device.catch_up()
    assert (snapshot["since"], snapshot["version"], snapshot["view"]["faces"]) == (0, 3, {})
    assert [event["type"] for event in snapshot["events"]] == ["look", "look", "done"]


async def test_what_waits_for_a_dead_device_does_not_grow(new_registry):
    table = await open_table(await new_registry())
    device = await Device(table, stuck=True).greeted()
    for _ in range(MAX_EVENTS // 2):
        await look(table)
    for _ in range(2 * MAX_MESSAGES):
        table.audience.say(0, "no-thanks")
    snapshot, *phrases = await device.catch_up()
    assert len(snapshot["events"]) == snapshot["version"] - snapshot["since"] <= MAX_EVENTS + 1
    assert len(phrases) == MAX_MESSAGES


async def test_an_idle_table_is_freed_at_once_and_comes_back_on_demand(new_registry, request):
    gc.disable()  # So a reference cycle would keep the table.
    request.addfinalizer(gc.enable)
    registry = await new_registry(idle=0.05, lease=0.03)
    idle, watched = await open_table(registry), await open_table(registry)
    Device(watched)
    await look(idle)
    code, view, in_memory = (
        idle.state.code,
        idle.state.match.seat(None).view(),
        weakref.ref(idle.state),
    )
    del idle
    await soon(lambda: code not in registry._tables)
    assert in_memory() is None

    first, second = await asyncio.gather(registry.find(code), registry.find(code))
    assert first is second
    assert (first.state.version, first.state.match.seat(None).view()) == (3, view)
    assert await registry.find(watched.state.code) is watched


async def test_tables_with_the_same_edition_share_one_copy(new_registry):
    registry, restarted = await new_registry(), await new_registry()
    tables = [await open_table(registry, "topdog", edition()) for _ in range(2)]
    assert tables[0].state.edition is tables[1].state.edition
    loaded = await asyncio.gather(*(restarted.find(table.state.code) for table in tables))
    assert loaded[0].state.edition is loaded[1].state.edition
    assert loaded[0].state.edition.json == tables[0].state.edition.json


async def test_a_change_with_no_notice_is_found_and_told(new_registry):
    here, there = await new_registry(heal=0.01), await new_registry()
    table = await open_table(there)
    cached = await here.find(table.state.code)
    device = await Device(cached).greeted()
    await look(table)
    await soon(lambda: device.received and device.received[-1]["version"] == 3)
    assert sum(len(snapshot["events"]) for snapshot in device.received) == 3

    await there.delete(table.state.code)
    assert (await device.watcher.ended).name == "no-table"


async def test_a_server_that_is_behind_catches_up_before_it_accepts_or_refuses(new_registry):
    here, there = await new_registry(heal=999), await new_registry(heal=999)
    table = await open_table(there)
    cached = await here.find(table.state.code)
    await table.submit(Play("host", 0, ["look a1"]))
    with pytest.raises(Refusal, match="version 1"):
        await cached.submit(Play("host", 0, ["look c1"]))
    await table.submit(Play("host", 1, ["look b1"]))
    await cached.submit(Play("host", 2, ["done"]))
    assert cached.state.match.moves[-3:] == ["look a1", "look b1", "done"]


async def test_a_table_that_is_ahead_of_a_restored_database_is_loaded_afresh(new_registry):
    registry = await new_registry(heal=0.01)
    table = await open_table(registry)
    await look(table)
    await registry.store.write(("DELETE FROM playmat_changes WHERE revision > 1", ()))
    await soon(lambda: table.ended)
    assert (await registry.find(table.state.code)).state.version == 1
