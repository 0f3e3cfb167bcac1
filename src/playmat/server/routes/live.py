"""The socket: snapshots go out as the table changes, and moves come in."""

import asyncio
import re
from contextlib import suppress
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.json import encode
from starlette.requests import HTTPConnection
from starlette.types import Scope

from playmat.core.errors import PlaymatError
from playmat.core.state import Json
from playmat.server.context import address_of, context_of, find_table
from playmat.server.limits import Limits
from playmat.server.messages import as_refusal, decode, error_body
from playmat.server.wire import HungUp, Wire
from playmat.tables import moves
from playmat.tables.codes import device_of
from playmat.tables.refusals import Refusal
from playmat.tables.table import Table

SECONDS_TO_GREET = 10
# A flood is read slowly, which pushes it back to its sender and lets the other tables play.
SECONDS_BETWEEN_FLOOD = 0.002
_PATH = re.compile(r"/api/tables/(?P<code>[^/]+)/live")


class Greeting(Struct):
    token: str | None = None


class Message(Struct):
    """Moves, or a ping. An `id` comes back with the answer."""

    version: int | None = None
    moves: list[str] | None = None
    kind: str | None = None
    id: int | Annotated[str, Meta(max_length=64)] | UnsetType = UNSET


async def live(scope: Scope) -> None:
    wire: Wire = scope["wire"]
    path = scope["path"]
    found = _PATH.fullmatch(path.removeprefix(scope["root_path"])) or _PATH.fullmatch(path)
    if not found:
        wire.refuse()
        return
    scope["path_params"] = found.groupdict()
    request = HTTPConnection(scope)
    limits, address = context_of(request).limits, address_of(request)
    wire.accept()
    with suppress(HungUp):
        try:
            with limits.socket(address):
                device = await _greeting(wire)
                table = await find_table(request, device)
                await Connection(wire, limits, address, table, device).run()
        except PlaymatError as error:
            _hang_up(wire, as_refusal(error))


async def _greeting(wire: Wire) -> str | None:
    try:
        async with asyncio.timeout(SECONDS_TO_GREET):
            content = await wire.receive()
    except TimeoutError:
        raise Refusal(422, "bad-request", 'Send {"token": …} first, or {} to watch.') from None
    token = decode(content, Greeting).token
    return None if token is None else device_of(token)


class Connection:
    """A device that doesn't read holds up only itself, and gets the newest snapshot later."""

    __slots__ = ("_address", "_key", "_limits", "_table", "_watcher", "_wire")

    def __init__(
        self, wire: Wire, limits: Limits, address: str, table: Table, device: str | None
    ) -> None:
        self._wire = wire
        self._limits = limits
        self._address = address
        self._key = object()  # For the limits, which remember it after the connection has gone.
        self._table = table
        self._watcher = table.audience.watch(device)

    async def run(self) -> None:
        self._watcher.on_news = self._wire.on_drained = self._pass_on_news
        try:
            self._flush()
            while True:
                if reply := await self._act_on(await self._wire.receive()):
                    self._flush()  # A move's snapshot comes before its ack.
                    self._wire.send(encode(reply))
        finally:
            self._watcher.on_news = self._wire.on_drained = None
            self._table.audience.leave(self._watcher)

    def _pass_on_news(self) -> None:
        if self._watcher.ended:
            _hang_up(self._wire, self._watcher.ended)
        elif not self._wire.is_congested:
            self._flush()

    def _flush(self) -> None:
        for message in self._watcher.take(self._table.snapshots):
            self._wire.send(message)

    async def _act_on(self, content: bytes) -> Json | None:
        """The reply for the sender alone, if there is one."""
        echo: Json = {}
        try:
            message = decode(content, Message)
            if message.id is not UNSET:
                echo["id"] = message.id
            self._limits.messages.spend(self._address)
            if message.kind == "ping":
                reply: Json = {"kind": "pong"}
            elif message.version is None or message.moves is None:
                raise Refusal(422, "bad-request", "Send 'version' and 'moves'.")
            else:
                self._limits.idle_talk.check(self._key)
                await moves.play(self._table, self._watcher.device, message.version, message.moves)
                return {"kind": "ack", **echo} if echo else None
        except PlaymatError as error:
            reply = _error(as_refusal(error))
        try:
            self._limits.idle_talk.spend(self._key)
        except Refusal as too_many:
            reply = _error(too_many)
            await asyncio.sleep(SECONDS_BETWEEN_FLOOD)
        return {**reply, **echo}


def _error(refusal: Refusal) -> Json:
    return {"kind": "error", "status": refusal.status, **error_body(refusal)}


def _hang_up(wire: Wire, refusal: Refusal) -> None:
    wire.send(encode(_error(refusal)))
    wire.close(4000 + refusal.status)
