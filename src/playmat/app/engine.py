"""What `web/app/worker/` calls: the page's requests and sockets, as a server would take them."""

import asyncio
import logging
from collections.abc import Callable
from urllib.parse import parse_qsl, unquote, urlsplit

from playmat.app.backup import read_backup
from playmat.app.store import BrowserStore, Database
from playmat.core.errors import PlaymatError
from playmat.service.protocol import router
from playmat.service.protocol.conversation import HungUp, converse
from playmat.service.service import Caller, Service
from playmat.tables.live.registry import TableRegistry
from playmat.tables.refusals import Refusal

log = logging.getLogger("playmat")

# A WebSocket's code for a fault, after which the page connects again.
_FAULT = 1011


class PageSocket:
    """A table's socket, whose other end is the page."""

    def __init__(self, deliver: Callable[[str], None], hang_up: Callable[[int], None]) -> None:
        self._deliver = deliver
        self._hang_up = hang_up
        # None ends the conversation.
        self._incoming: asyncio.Queue[str | None] = asyncio.Queue()

    def put(self, text: str | None = None) -> None:
        """Take a message from the page. Without one, the page has closed the socket."""
        self._incoming.put_nowait(text)

    async def receive(self) -> bytes:
        text = await self._incoming.get()
        if text is None:
            raise HungUp
        return text.encode()

    async def send(self, text: bytes) -> None:
        self._deliver(text.decode())

    async def close(self, code: int) -> None:
        self.put(None)
        self._hang_up(code)


class Engine:
    def __init__(self, database: Database, broadcast: Callable[[str], None]) -> None:
        self.store = BrowserStore(database, broadcast)
        self._service = Service(TableRegistry(self.store))

    async def run(self) -> None:
        """Do the tables' housekeeping for as long as the worker lives."""
        async with self._service.tables.running():
            await asyncio.Event().wait()

    async def answer(
        self, method: str, target: str, token: str, body: bytes | memoryview
    ) -> tuple[int, str, bytes]:
        """Return the status, the media type and the content. `target` is a path with its query."""
        try:
            answer = await self._answer(method, target, Caller(token or None), bytes(body))
        except PlaymatError as error:
            answer = router.refused(error)
        except Exception:
            log.exception("A call failed.")
            answer = router.refused(Refusal("server-fault"))
        return answer.status, answer.headers["content-type"], answer.content

    async def _answer(self, method: str, target: str, caller: Caller, body: bytes) -> router.Answer:
        address = urlsplit(f"/{target}")
        if address.path == "/app/backup":
            return router.encoded(read_backup(body))
        query = dict(parse_qsl(address.query, keep_blank_values=True))
        request = router.Request(method, unquote(address.path), caller, body, query)
        return await router.answer(self._service, request)

    async def converse(self, socket: PageSocket, code: str) -> None:
        try:
            await converse(self._service, socket, code)
        except Exception:
            log.exception("A table's socket failed.")
            await socket.close(_FAULT)
