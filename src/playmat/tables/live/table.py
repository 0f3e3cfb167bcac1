"""A table in use. It stores each change, then applies it, then tells the devices."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from playmat.core.errors import PlaymatError
from playmat.core.playthrough import Playthrough
from playmat.core.state import Json
from playmat.store.protocol import Store, Unavailable
from playmat.tables.live.audience import Audience
from playmat.tables.live.bots import Bots, pause_before_move, seconds_to_show
from playmat.tables.live.notices import Changed, Notices
from playmat.tables.live.workers import Workers
from playmat.tables.refusals import Refusal, damage_refused
from playmat.tables.state.moves import BotMove, TimeIsUp
from playmat.tables.state.snapshots import Snapshot
from playmat.tables.state.table import Command, Table, Update
from playmat.tables.timings import Timings


@dataclass(frozen=True)
class TableServices:
    """What all the tables of one service share."""

    store: Store
    notices: Notices
    workers: Workers
    timings: Timings
    # Gives a table, or one of its bots, its dice.
    new_dice: Callable[[], Random]
    # The seconds since 1970, in which a time limit is stored.
    clock: Callable[[], float]


class LiveTable:
    def __init__(self, services: TableServices, state: Table, stored: Update) -> None:
        """Bring a blank table to life with its first update, which is stored already."""
        self.state = state
        self.audience = Audience(state, services.notices, services.timings)
        # Why the table can't be used any more.
        self.ended: Refusal | None = None
        self._services = services
        self._lock = asyncio.Lock()
        self._bots = Bots(state, services.new_dice)
        self._bot_timer: asyncio.TimerHandle | None = None
        self._bot_turn: asyncio.Task[None] | None = None
        self._timekeeper: asyncio.Task[None] | None = None
        self._seconds_to_show = 0.0
        self._publish(stored)

    @property
    def is_busy(self) -> bool:
        return self._lock.locked()

    def snapshot(
        self,
        device: str | None,
        events: Sequence[Json] = (),
        since: int | None = None,
        preview: Playthrough | None = None,
    ) -> Snapshot:
        return self.audience.snapshots.of(device, time.monotonic(), events, since, preview)

    async def submit(self, command: Command) -> list[Json]:
        """Carry out a command, and return its events.

        If the table in memory turns out to be behind the store, it catches up and decides again.
        So the store settles every race between servers.
        """
        code = self.state.code
        async with self._lock:
            while True:
                self.require_open()
                try:
                    update = self.state.decide(command)
                except PlaymatError:
                    if await self._read_news():
                        continue
                    raise
                if update is None:
                    return []
                if await self._services.store.append(code, update.change):
                    self._services.notices.send(Changed(code, update.change.revision))
                    return self._publish(update)
                if not await self._read_news():
                    raise Unavailable("The server's database refused the change.")

    def _publish(self, update: Update) -> list[Json]:
        state = self.state
        since, is_new_roster = state.version, update.roster is not state.roster
        events = state.apply(update)
        if update.fork:
            self.audience.moved_at = time.monotonic()
        if events:
            self._seconds_to_show = seconds_to_show(events, state.game.brief_events)
        if is_new_roster:
            self.audience.roster_changed()
        if is_new_roster or not state.roster.skipping or state.is_over:
            self.audience.tell(events, since)
        self._schedule_bot()
        if self._timekeeper is None and state.time_left is not None:
            self._timekeeper = asyncio.create_task(self._keep_time())
        return events

    async def _keep_time(self) -> None:
        """Call the last round when the time is up, even if that was before the table was loaded."""
        timings = self._services.timings
        while not self.ended and (seconds := self.state.time_left) is not None:
            # Timers stand still while a computer sleeps, so the clock is read again and again.
            await asyncio.sleep(min(seconds, timings.heal))
            try:
                await self.submit(TimeIsUp())
            except (Refusal, Unavailable):
                await asyncio.sleep(timings.retry)
        self._timekeeper = None

    async def refresh(self) -> None:
        """Make sure of being up to date, or raise Unavailable."""
        # This asks without the lock, so that a reader doesn't queue behind a slow commit.
        if await self._services.store.outdated({self.state.code: self.state.revision}):
            async with self._lock:
                await self._read_news()

    async def catch_up(self) -> None:
        """Follow a hint that there is news. If the store is away, another hint will come."""
        async with self._lock:
            with suppress(Unavailable):
                await self._read_news()

    async def _read_news(self) -> bool:
        """Take in what other servers have stored, and say whether there was anything."""
        stored = await self._services.store.load(self.state.code, start=self.state.revision)
        if stored is None:
            self.end(Refusal("no-table"))
        elif not stored.changes:  # The store lacks even the last change that we know.
            self.end(Refusal("not-stored", "The database was put back to an earlier state."))
        elif len(stored.changes) == 1:
            return False
        else:
            try:
                with damage_refused(self.state.code):
                    self._publish(self.state.read(stored.changes[1:]))
            except Refusal as damaged:
                self.end(damaged.with_traceback(None))
        return True

    def hear(self, seat: int, phrase: str) -> dict[int, str]:
        """Pass a phrase on to the devices and the bots, and return the bots' answers by seat."""
        self.audience.say(seat, phrase)
        return self._bots.hear(seat, phrase) if phrase in self.state.game.phrases else {}

    def require_open(self) -> None:
        if self.ended:
            # The kept refusal is never raised, since its traceback would lead back to the table.
            raise Refusal(self.ended.name, str(self.ended))

    def end(self, reason: Refusal) -> None:
        """Send the devices away and stop every timer, so that the table can leave memory."""
        self.ended = self.ended or reason
        self.audience.close(self.ended)
        self._schedule_bot()
        for task in (self._bot_turn, self._timekeeper):
            if task:
                task.cancel()

    def _schedule_bot(self) -> None:
        """Time the next bot's move. Every server does, and the store lets one of them move."""
        if self._bot_timer:
            self._bot_timer.cancel()
            self._bot_timer = None
        if self.state.turn is None:
            self._bots.forget_all()
        if self.ended or self._bot_turn or not self.state.level_to_move:
            return
        roster = self.state.roster
        pause = pause_before_move(0 if roster.skipping else roster.pace, self._seconds_to_show)
        delay = max(0, self.audience.moved_at + pause - time.monotonic())
        self._bot_timer = asyncio.get_running_loop().call_later(delay, self._start_bot)

    def _start_bot(self) -> None:
        self._bot_turn = asyncio.create_task(self._play_bot())
        self._bot_turn.add_done_callback(self._after_bot)

    def _after_bot(self, turn: asyncio.Task[None]) -> None:
        self._bot_turn = None
        if not turn.cancelled():
            turn.result()  # A fault of our own is logged once, and not tried again and again.
        self._schedule_bot()

    async def _play_bot(self) -> None:
        state, workers = self.state, self._services.workers
        level, version = state.level_to_move, state.version
        if not (state.match and level):
            return
        seat = state.match.seat(state.turn)
        think = workers.bots if self.audience.has_a_player() else workers.unattended_bots
        move = BotMove(level, version, await think(lambda: self._bots.choose(seat, level, version)))
        while True:
            try:
                await self.submit(move)
                return
            except Refusal:
                self._bots.forget(seat, level)
                return
            except Unavailable:
                await asyncio.sleep(self._services.timings.retry)
