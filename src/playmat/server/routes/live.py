"""Passes a WebSocket to the service's conversation."""

from contextlib import suppress

from starlette.requests import HTTPConnection
from starlette.routing import WebSocketRoute
from starlette.types import Receive, Scope, Send

from playmat.server.context import caller_of, context_of
from playmat.service.protocol.conversation import HungUp, converse
from playmat.service.protocol.routes import SOCKET_PATH

# Sending after a close raises ASGI's OSError, or uvicorn's RuntimeError.
_CLOSED = (OSError, RuntimeError)


class LiveSocket:
    def __init__(self, receive: Receive, send: Send) -> None:
        self._receive = receive
        self._send = send

    async def receive(self) -> bytes:
        message = await self._receive()
        if message["type"] == "websocket.disconnect":
            raise HungUp
        content: bytes = message.get("bytes") or (message.get("text") or "").encode()
        return content

    async def send(self, text: bytes) -> None:
        with suppress(*_CLOSED):
            await self._send({"type": "websocket.send", "text": text.decode()})

    async def close(self, code: int) -> None:
        with suppress(*_CLOSED):
            await self._send({"type": "websocket.close", "code": code})


class LiveEndpoint:
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection = HTTPConnection(scope)
        service, caller = context_of(connection).service, caller_of(connection)
        await receive()  # ASGI's first message only says that the client wants to connect.
        await send({"type": "websocket.accept"})
        await converse(service, LiveSocket(receive, send), connection.path_params["code"], caller)


routes = [WebSocketRoute(SOCKET_PATH, LiveEndpoint())]
