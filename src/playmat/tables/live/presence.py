"""Which devices are at a table, on this server or another."""

import math
from collections.abc import Mapping

from playmat.tables.timings import Timings

# All screens that speak for the room count as this one device, with a token or without.
TV = "tv"


class Presence:
    """Knows until when each device counts as being here. The caller has the clock."""

    __slots__ = ("_assumed", "_elsewhere", "_sockets", "_timings", "_until")

    def __init__(self, timings: Timings, now: float) -> None:
        self._timings = timings
        self._sockets: dict[str, int] = {}
        self._until: dict[str, float] = {}
        self._elsewhere: dict[str, dict[str, float]] = {}
        # After a restart nobody is known, and everybody gets a moment to come back.
        self._assumed = now + timings.grace

    def here_until(self, device: str) -> float:
        return self._known_until(device, self._assumed)

    def tv_until(self) -> float:
        """Say until when a TV is there. Unlike a player, it is never assumed to be."""
        return self._known_until(TV, -math.inf)

    def _known_until(self, device: str, default: float) -> float:
        if device in self._sockets:
            return math.inf
        known = (self._until, *self._elsewhere.values())
        return max((until[device] for until in known if device in until), default=default)

    def asked(self, device: str, now: float) -> None:
        self._until[device] = now + self._timings.lease

    def connected(self, device: str) -> None:
        self._sockets[device] = self._sockets.get(device, 0) + 1

    def disconnected(self, device: str, now: float) -> None:
        self._until[device] = now + self._timings.grace
        self._sockets[device] -= 1
        if not self._sockets[device]:
            del self._sockets[device]

    def carry_over(self, device: str, earlier: "Presence") -> None:
        """Count a device as gone for as long as it has been gone from an earlier table."""
        self._until[device] = earlier.here_until(device)

    def report(self, devices: set[str], now: float) -> dict[str, float]:
        """Give other servers our times in seconds from now, since their clocks differ."""
        seconds = {device: until - now for device, until in self._until.items()}
        seconds.update(dict.fromkeys(self._sockets, self._timings.lease))
        return {device: round(seconds[device], 2) for device in devices if device in seconds}

    def hear(self, server: str, report: Mapping[str, float], now: float) -> None:
        self._elsewhere[server] = {device: now + seconds for device, seconds in report.items()}
