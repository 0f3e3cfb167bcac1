"""Limits on rates and on storage, which a class of 36 devices behind one address never meets."""

import ipaddress
import math
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Hashable, Iterator
from contextlib import contextmanager

from playmat.tables.refusals import Refusal

MAX_SOCKETS = 500
_MAX_KEYS = 50_000
_DAY = 24 * 3600
MB = 2**20
# About what the store takes for a move, for a change of seats, and for a table on a usual edition.
MOVE_BYTES = 50
CHANGE_BYTES = 1000
TABLE_BYTES = 50_000


def too_many(what: str, seconds: int) -> Refusal:
    message = f"Too many {what}. Wait a moment, and try again."
    return Refusal("too-many", message, retry_after=seconds)


class Limit:
    """Allows each key `burst` at once, and after that `per_minute`."""

    def __init__(
        self,
        what: str,
        burst: float,
        per_minute: float,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._what = what
        self.burst = burst
        self.per_minute = per_minute
        self._cost = 60 / per_minute
        self._credit = (burst - 1) * self._cost
        self._clock = clock
        # The time at which all that a key has spent is forgiven.
        self._clear_at: dict[Hashable, float] = {}

    def check(self, key: Hashable) -> None:
        """Refuse if the key has nothing left to spend."""
        if key in self._clear_at:
            wait = self._clear_at[key] - self._credit - self._clock()
            if wait > 1e-6:
                raise too_many(self._what, math.ceil(wait))

    def spend(self, key: Hashable, amount: int = 1) -> None:
        self.check(key)
        now = self._clock()
        # The key goes back in at the end, so that the first is always the one unused for longest.
        self._clear_at[key] = max(self._clear_at.pop(key, now), now) + self._cost * amount
        if len(self._clear_at) > _MAX_KEYS:
            self._clear_at = dict(list(self._clear_at.items())[_MAX_KEYS // 2 :])


class Quota:
    """Lets each address store `at_once` bytes, and after that `per_day`."""

    def __init__(
        self, at_once: float, per_day: int, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._bytes = Limit("bytes", at_once, per_day * 60 / _DAY, clock)

    def spend(self, address: str, size: int) -> None:
        try:
            self._bytes.spend(address, size)
        except Refusal as refusal:
            raise Refusal("address-full", **refusal.details) from None


class Limits:
    def __init__(self, enabled: bool, is_full: Callable[[], Awaitable[bool]] | None = None) -> None:
        """Set the limits. `is_full` says whether the store holds all that its owner allows."""

        def limit(what: str, burst: int, per_minute: int) -> Limit:
            return Limit(what, burst if enabled else math.inf, per_minute)

        # For each address:
        self.tables = limit("new tables", 120, 20)
        self.wrong_codes = limit("wrong codes", 120, 20)
        self.lost_tables = limit("tables that are gone", 1200, 120)
        self.seats = limit("requests for a seat", 240, 60)
        self.uploads = limit("uploads", 120, 30)
        self.replays = limit("replays", 240, 60)
        self.messages = limit("messages", 3000, 30_000)
        # For each socket, whatever is not a stored move:
        self.idle_talk = limit("messages", 120, 600)
        # For each device:
        self.phrases = limit("phrases", 10, 30)
        self.settings = limit("changes to the table", 60, 60)
        self.class_changes = limit("changes to the class", 240, 120)
        self.reports = limit("reports", 60, 60)
        # These are apart, so that games go on when their address can open no more.
        self.opened = Quota(256 * MB if enabled else math.inf, 128 * MB)
        self.changes = Quota(128 * MB if enabled else math.inf, 64 * MB)
        self.copies = Quota(128 * MB if enabled else math.inf, 64 * MB)
        self._is_full = is_full
        self._max_sockets = MAX_SOCKETS if enabled else math.inf
        self._sockets: Counter[str] = Counter()

    async def require_room(self) -> None:
        """Refuse something new while the store is full. Nothing is deleted to make room."""
        if self._is_full and await self._is_full():
            raise Refusal("server-full")

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self._sockets[address] >= self._max_sockets:
            raise too_many("open connections", 10)
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]


def address_key(host: str) -> str:
    """Count an IPv6 network as one address, since a household can pick any address in its own."""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
