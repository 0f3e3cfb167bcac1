"""Accepts connections for uvicorn, and closes those that never send a whole request head.

uvicorn times only the silence after an answer, and stops that timer at the next byte. And on
Windows, asyncio's own server stops listening for good when a client aborts while it is being
accepted (https://github.com/python/cpython/issues/93821). The selector loop is no way out of
that, since on Windows it fails beyond 512 sockets.
"""

import asyncio
import socket
from collections.abc import Callable
from typing import Any

from starlette.types import ASGIApp, Receive, Scope, Send

HEADER_SECONDS = 30
UNREAD_SECONDS = 30
_RETRY_SECONDS = 0.02

# Makes a connection's HTTP protocol, which must add the dict to each request's ASGI state.
ProtocolFactory = Callable[[dict[str, Any]], asyncio.Protocol]


class _HeaderDeadline:
    """Closes one connection once the app has had no request from it for `HEADER_SECONDS`."""

    def __init__(self) -> None:
        self._transport: asyncio.BaseTransport | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._requests = 0

    def watch(self, transport: asyncio.BaseTransport) -> None:
        self._transport = transport
        self._start_if_idle()

    def request_began(self) -> None:
        self._requests += 1
        if self._timer:
            self._timer.cancel()

    def request_ended(self) -> None:
        self._requests -= 1
        self._start_if_idle()

    def _start_if_idle(self) -> None:
        if self._transport and not self._requests and not self._transport.is_closing():
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(HEADER_SECONDS, self._transport.close)


class PauseHeaderDeadline:
    """ASGI middleware that keeps a connection open while a request or a WebSocket is using it."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        deadline: _HeaderDeadline = scope["state"]["header_deadline"]
        deadline.request_began()
        try:
            await self._app(scope, receive, send)
        finally:
            deadline.request_ended()


async def accept_connections(listener: socket.socket, new_protocol: ProtocolFactory) -> None:
    """Serve the listening socket until this is cancelled, and then close it."""
    loop = asyncio.get_running_loop()
    listener.setblocking(False)
    with listener:
        async with asyncio.TaskGroup() as connecting:
            while True:
                try:
                    connection, _ = await loop.sock_accept(listener)
                except OSError:  # The client has aborted, or the process is out of files.
                    await asyncio.sleep(_RETRY_SECONDS)
                else:
                    connecting.create_task(_connect(connection, new_protocol))


async def _connect(connection: socket.socket, new_protocol: ProtocolFactory) -> None:
    deadline = _HeaderDeadline()
    try:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        # Closing waits until all has been sent, so a client that never reads would stay for ever.
        if hasattr(socket, "TCP_USER_TIMEOUT"):
            connection.setsockopt(
                socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNREAD_SECONDS * 1000
            )
        transport, _ = await asyncio.get_running_loop().connect_accepted_socket(
            lambda: new_protocol({"header_deadline": deadline}), connection
        )
    except OSError:  # The client has gone already.
        connection.close()
    else:
        deadline.watch(transport)
