import asyncio
import threading
import time

import pytest

from playmat.games import GAMES
from playmat.server import workers
from playmat.store.protocol import Unavailable
from playmat.tables.live import bots
from playmat.tables.state import commands
from playmat.tables.state.moves import Play
from playmat.tables.state.roster import Roster
from playmat.tables.state.seating import SeatRequest, first_chairs
from tests.support.client import soon

BOT, ADA = SeatRequest(bot="casual"), SeatRequest("Ada")


def open_table(registry, *requests, pace=0):
    game = GAMES["spion"]
    roster = Roster("host", first_chairs(game, requests, "host"), pace)
    return registry.create(game, game.editions.load(None), roster)


def use_bot(monkeypatch, choose):
    monkeypatch.setattr(
        bots, "new_bot", lambda *_: type("Bot", (), {"choose": staticmethod(choose)})
    )


def use_slow_bot(monkeypatch):
    thinking, may_go_on = threading.Event(), threading.Event()

    def choose(_seat):
        thinking.set()
        may_go_on.wait(30)
        return "retire"

    use_bot(monkeypatch, choose)
    return thinking, may_go_on


@pytest.mark.parametrize(
    ("pace", "events", "seconds"),
    [(0, 6, 0), (1, 1, 1), (1, 6, 6), (1, 99, 8), (5, 4, 5), (0.5, 6, 3)],
)
def test_a_bot_waits_for_the_pace_and_for_the_eye(pace, events, seconds):
    showing = bots.seconds_to_show([{"type": "look"}] * events, brief=())
    assert bots.pause_before_move(pace, showing) == seconds


def test_a_brief_event_counts_for_less():
    events = [{"type": kind} for kind in ("die", "walk", "paw", "send")]
    assert bots.seconds_to_show(events, GAMES["topdog"].brief_events) == pytest.approx(2.05)


@pytest.mark.anyio
async def test_a_new_pace_counts_at_once(new_registry):
    table = await open_table(await new_registry(), BOT, ADA, pace=10)
    await table.submit(commands.SetPace("host", 0.05))
    start = time.monotonic()
    await soon(lambda: table.state.turn == 1)
    assert 2 * 0.04 < time.monotonic() - start < 10


@pytest.mark.anyio
async def test_other_tables_play_while_a_bot_thinks(new_registry, monkeypatch):
    thinking, may_go_on = use_slow_bot(monkeypatch)
    registry = await new_registry()
    slow, other = await open_table(registry, BOT, ADA), await open_table(registry, ADA, ADA)
    await soon(thinking.is_set)
    await other.submit(Play("host", 0, ["look a1"]))
    assert (slow.state.version, other.state.version) == (0, 1)
    may_go_on.set()
    await soon(lambda: slow.state.version == 1)


@pytest.mark.anyio
async def test_tables_without_a_person_queue_behind_one_with(new_registry, monkeypatch):
    use_bot(monkeypatch, lambda seat: seat.legal_moves()[0])
    monkeypatch.setattr(workers, "SECONDS_PER_MOVE", 1000)  # The slow lane never comes free.
    registry = await new_registry()
    empty = [await open_table(registry, BOT, BOT) for _ in range(5)]
    attended = await open_table(registry, BOT, ADA)
    await soon(lambda: attended.state.turn == 1)
    assert [table.state.version for table in empty] == [0] * 5


@pytest.mark.anyio
@pytest.mark.parametrize("choose", [lambda seat: 1 / 0, lambda seat: "cheat"])
async def test_a_faulty_bot_does_not_stall_its_table(new_registry, monkeypatch, caplog, choose):
    use_bot(monkeypatch, choose)
    table = await open_table(await new_registry(), BOT, ADA)
    await soon(lambda: table.state.version > 0)
    assert "bot failed" in caplog.text


@pytest.mark.anyio
async def test_a_bot_tries_again_when_its_move_could_not_be_stored(new_registry, monkeypatch):
    registry = await new_registry(retry=0.01)
    append, failures = registry.store.append, [Unavailable("Full.")] * 3

    async def failing_append(code, change):
        if failures:
            raise failures.pop()
        return await append(code, change)

    monkeypatch.setattr(registry.store, "append", failing_append)
    table = await open_table(registry, BOT, ADA)
    await soon(lambda: table.state.turn == 1)
    assert not failures


@pytest.mark.anyio
async def test_a_stand_in_s_move_is_dropped_if_the_person_is_back_first(new_registry, monkeypatch):
    thinking, may_go_on = use_slow_bot(monkeypatch)
    table = await open_table(await new_registry(), ADA, ADA)
    await table.submit(commands.SeatBot("host", 0, BOT))
    await soon(thinking.is_set)
    await table.submit(commands.TakeBack("host", 0))
    may_go_on.set()
    await asyncio.wait_for(table._bot_turn, 30)
    assert (table.state.version, table.state.decides("host")) == (0, True)
