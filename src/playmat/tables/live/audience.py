"""The devices around a table: who is listening, and who is away."""

import asyncio
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.json import encode

from playmat.core.state import Json
from playmat.tables.live.notices import Notices, Present
from playmat.tables.live.presence import TV, Presence
from playmat.tables.live.watcher import Send, Watcher
from playmat.tables.refusals import Refusal, bad_token
from playmat.tables.state.snapshots import Snapshots
from playmat.tables.state.table import Attendance, Table
from playmat.tables.timings import Timings


class Audience:
    """Tells the watchers of changes, and keeps the table's `attendance` up to date."""

    def __init__(self, table: Table, notices: Notices, timings: Timings) -> None:
        self._table = table
        self._notices = notices
        self._timings = timings
        self._timer: asyncio.TimerHandle | None = None
        self._closed = False
        self.snapshots = Snapshots(table)
        self.watchers: list[Watcher] = []
        self.used_at = self.moved_at = time.monotonic()
        self._presence = Presence(timings, self.used_at)

    def has_a_player(self) -> bool:
        """Say whether a person with a seat is there."""
        away = self._table.attendance.away
        return any(chair.device and chair.device not in away for chair in self._table.roster.chairs)

    def watch(self, device: str | None, send: Send) -> Watcher:
        watcher = Watcher(self.snapshots, device, self._table.version, send)
        self.watchers.append(watcher)
        if device:
            self._presence.connected(device)
            self.check_presence()
        watcher.send_what_is_due()
        return watcher

    def leave(self, watcher: Watcher) -> None:
        self.watchers.remove(watcher)
        watcher.stop_sending()
        self.used_at = time.monotonic()
        if watcher.device and not self._closed:
            self._presence.disconnected(watcher.device, self.used_at)
            self.check_presence()

    @contextmanager
    def speaking_tv(self) -> Iterator[None]:
        """Tell the phones meanwhile that a TV speaks, so that they don't double it."""
        self._presence.connected(TV)
        self.check_presence()
        try:
            yield
        finally:
            self._presence.disconnected(TV, time.monotonic())
            if not self._closed:
                self.check_presence()

    def asked(self, device: str | None) -> None:
        """Note a request, since a device that only polls is there too."""
        if device:
            now = time.monotonic()
            was_leaving = self._presence.here_until(device) < now + self._timings.lease / 2
            self._presence.asked(device, now)
            if was_leaving:
                self.check_presence()

    def carry_over_absences(self, earlier: "Audience") -> None:
        for device in earlier._table.attendance.away:
            self._presence.carry_over(device, earlier._presence)
        self.check_presence()

    def tell(self, events: list[Json], since: int) -> None:
        for watcher in self.watchers:
            watcher.tell(self._table.version, events, since)

    def say(self, seat: int, phrase: str) -> None:
        message = encode({"kind": "phrase", "seat": seat, "phrase": phrase})
        for watcher in self.watchers:
            watcher.add(message)

    def roster_changed(self) -> None:
        """Send away who has lost their place. The caller tells the others."""
        devices = self._table.roster.devices()
        for watcher in self.watchers:
            if watcher.device and watcher.device not in devices:
                watcher.end(bad_token())
        self._take_attendance(quietly=True)

    def check_presence(self, asks: bool = False) -> None:
        """Tell the other servers who is at this one, and see who is away or slow to move."""
        if self._notices.are_carried:
            seconds = self._presence.report({*self._table.roster.devices(), TV}, time.monotonic())
            if seconds or asks:
                self._notices.send(Present(self._table.code, seconds, asks))
        self._take_attendance()

    def hear(self, server: str, notice: Present) -> None:
        self._presence.hear(server, notice.seconds, time.monotonic())
        if notice.asks:
            self.check_presence()
        else:
            self._take_attendance()

    def close(self, reason: Refusal) -> None:
        self._closed = True
        self._cancel_timer()
        for watcher in self.watchers:
            watcher.end(reason)

    def _take_attendance(self, quietly: bool = False) -> None:
        """Work out who is away, and look again when that would next change by itself."""
        table, now = self._table, time.monotonic()
        until = {device: self._presence.here_until(device) for device in table.roster.members()}
        away = frozenset(device for device, moment in until.items() if moment <= now)
        # Pupils never take over from their teacher.
        host_wait = math.inf if table.roster.class_code else self._timings.host_wait
        takeover_at = until[table.roster.host] + host_wait
        is_late = table.turn is not None and now - self.moved_at > self._timings.stall
        tv_until = self._presence.tv_until()
        attendance = Attendance(
            away=away,
            takeover_at=takeover_at if table.roster.host in away and host_wait < math.inf else None,
            host_is_gone=takeover_at <= now,
            stalled_version=table.version if is_late else None,
            tv_speaks=now < tv_until,
        )
        is_news = _as_seen(attendance, table) != _as_seen(table.attendance, table)
        table.attendance = attendance
        if is_news and not quietly:
            self.tell([], table.version)

        self._cancel_timer()
        changes = (*until.values(), takeover_at, tv_until)
        moments = [moment for moment in changes if now < moment < math.inf]
        if moments and not self._closed:
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(min(moments) - now + 0.005, self._take_attendance)

    def _cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None


def _as_seen(attendance: Attendance, table: Table) -> tuple[object, ...]:
    """Return the parts of an attendance whose change is worth a snapshot."""
    is_stalled = attendance.stalled_version == table.version
    return attendance.away, attendance.host_is_gone, is_stalled, attendance.tv_speaks
