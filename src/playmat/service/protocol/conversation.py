"""A table's socket: snapshots go out as the table changes, and moves come in."""

import asyncio
from contextlib import nullcontext, suppress
from dataclasses import replace
from typing import Annotated, Any, Protocol

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.json import encode

from playmat.core.errors import PlaymatError
from playmat.core.state import Json
from playmat.service.bodies import decode
from playmat.service.calls.playing import setup
from playmat.service.calls.replays import log
from playmat.service.limits import MOVE_BYTES, too_many
from playmat.service.protocol.router import describe
from playmat.service.service import Caller, ClassVisit, Service, Visit
from playmat.tables.refusals import Refusal, bad_token
from playmat.tables.state.moves import Play

SECONDS_TO_GREET = 10
# A flood is read slowly, which pushes it back to its sender and lets the other tables play.
SECONDS_BETWEEN_FLOOD = 0.002


class HungUp(Exception):
    """The socket has been closed, by either side."""


class Socket(Protocol):
    async def receive(self) -> bytes:
        """Wait for the next message. Raises HungUp once either side has closed the socket."""

    async def send(self, text: bytes) -> None:
        """Send JSON, unless the socket is closed. This waits for a device that is slow to read."""

    async def close(self, code: int) -> None: ...


class Greeting(Struct):
    token: str | None = None
    # This is private to the page: the screen is a TV that speaks for the room.
    speaks: bool = False
    # So is this: it wants what a board needs besides a snapshot, which saves it two round trips.
    opening: bool = False


class Message(Struct):
    """Moves, or a ping. An `id` comes back with the answer."""

    version: int | None = None
    moves: list[str] | None = None
    kind: str | None = None
    id: int | Annotated[str, Meta(max_length=64)] | UnsetType = UNSET


async def converse(
    service: Service, socket: Socket, code: str, caller: Caller | None = None
) -> None:
    """Serve an open socket for the table with that code, until either side closes it."""
    caller = caller or Caller()
    try:
        with suppress(HungUp), service.limits.socket(caller.address):
            greeting = await _greeting(socket)
            visit = await service.visit(replace(caller, token=greeting.token), code)
            if greeting.opening and visit.state.match:
                await socket.send(encode(await _opening(visit)))
            with visit.table.audience.speaking_tv() if greeting.speaks else nullcontext():
                await Conversation(visit, socket).run()
    except PlaymatError as error:
        await _hang_up(socket, error)


async def _greeting(socket: Socket) -> Greeting:
    try:
        async with asyncio.timeout(SECONDS_TO_GREET):
            return decode(await socket.receive(), Greeting)
    except TimeoutError:
        raise Refusal("bad-request", 'Send {"token": …} first, or {} to watch.') from None


async def _opening(visit: Visit) -> Json:
    """Give the setup and, before the first decision, the log of what led up to it."""
    first_log = await log(visit) if visit.state.version == 0 else None
    return {"kind": "opening", "setup": await setup(visit), "log": first_log}


class Conversation:
    """Serves one socket. A device that doesn't read holds up only itself."""

    def __init__(self, visit: Visit, socket: Socket) -> None:
        self._socket = socket
        self._in_class = visit.in_class
        self._table = visit.table
        self._limits = visit.service.limits
        self._address = visit.caller.address
        self._key = object()  # The limits remember this after the conversation has ended.
        self._watcher = visit.table.audience.watch(visit.device, socket.send)

    async def run(self) -> None:
        listening, ended = asyncio.create_task(self._listen()), self._watcher.ended
        checking = self._in_class and asyncio.create_task(self._stay_in(self._in_class))
        try:
            either: list[asyncio.Future[Any]] = [listening, ended]
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
            if ended.done():
                await _hang_up(self._socket, ended.result())
            await listening  # It may be storing a move, and ends now that the socket is closed.
        finally:
            listening.cancel()
            if checking:
                checking.cancel()
            self._table.audience.leave(self._watcher)

    async def _stay_in(self, visit: ClassVisit) -> None:
        """Hang up on a device that has left the class. A table notices only those at its seats."""
        while visit.state.register.has_member(visit.key):
            await asyncio.sleep(visit.service.tables.services.timings.heal)
            with suppress(PlaymatError):  # The table itself tells of a deleted class.
                await visit.live.read_news()
        self._watcher.end(bad_token())

    async def _listen(self) -> None:
        while True:
            reply = await self._act_on(await self._socket.receive())
            if reply and not self._watcher.add(encode(reply)):
                raise too_many("unread answers", 10)

    async def _act_on(self, content: bytes) -> Json | None:
        """Carry out a message, and return the reply for its sender alone, if there is one."""
        echo: Json = {}
        try:
            message = decode(content, Message)
            if message.id is not UNSET:
                echo["id"] = message.id
            self._limits.messages.spend(self._address)
            if message.kind == "ping":
                reply: Json = {"kind": "pong"}
            elif message.version is None or message.moves is None:
                raise Refusal("bad-request", "Send 'version' and 'moves'.")
            else:
                self._limits.idle_talk.check(self._key)
                self._limits.changes.spend(self._address, MOVE_BYTES)
                await self._table.submit(Play(self._watcher.device, message.version, message.moves))
                return {"kind": "ack", **echo} if echo else None
        except PlaymatError as error:
            reply = _error(error)
        try:
            self._limits.idle_talk.spend(self._key)
        except Refusal as refusal:
            reply = _error(refusal)
            await asyncio.sleep(SECONDS_BETWEEN_FLOOD)
        return {**reply, **echo}


def _error(error: PlaymatError) -> Json:
    status, body = describe(error)
    return {"kind": "error", "status": status, **body}


async def _hang_up(socket: Socket, error: PlaymatError) -> None:
    message = _error(error)
    await socket.send(encode(message))
    await socket.close(4000 + message["status"])
