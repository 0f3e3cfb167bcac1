"""Passes a WebSocket to the service's conversation."""

from starlette.routing import WebSocketRoute
from starlette.types import Message
from starlette.websockets import WebSocket, WebSocketDisconnect

from playmat.server.context import caller_of, context_of
from playmat.service.protocol.conversation import HungUp, converse
from playmat.service.protocol.routes import SOCKET_PATH


class LiveSocket:
    def __init__(self, websocket: WebSocket) -> None:
        self._websocket = websocket

    async def receive(self) -> bytes:
        message = await self._websocket.receive()
        if message["type"] == "websocket.disconnect":
            raise HungUp
        content: bytes = message.get("bytes") or (message.get("text") or "").encode()
        return content

    async def send(self, text: bytes) -> None:
        await self._send({"type": "websocket.send", "text": text.decode()})

    async def close(self, code: int) -> None:
        await self._send({"type": "websocket.close", "code": code})

    async def _send(self, message: Message) -> None:
        try:
            await self._websocket.send(message)
        # A socket that has been closed from this side, as for a missed ping, raises RuntimeError.
        except (WebSocketDisconnect, RuntimeError):
            raise HungUp from None


async def live(websocket: WebSocket) -> None:
    service, code = context_of(websocket).service, websocket.path_params["code"]
    await websocket.accept()
    await converse(service, LiveSocket(websocket), code, caller_of(websocket).address)


routes = [WebSocketRoute(SOCKET_PATH, live)]
