"""The service in the test's own event loop, with no server, thread or database."""

import asyncio
import json
import time
from contextlib import asynccontextmanager
from random import Random

import pytest

from playmat.service.limits import Limits
from playmat.service.protocol.conversation import HungUp, converse
from playmat.service.protocol.router import Request, answer
from playmat.service.service import Caller, Service
from playmat.store.protocol import StoredTable
from playmat.tables.live.registry import TableRegistry
from playmat.tables.timings import Timings
from tests.support.client import PATIENCE


class MemoryStore:
    carries_notices = False

    def __init__(self):
        self.tables = {}
        self.editions = {}

    async def create(self, code, game, edition, first):
        if edition:
            self.editions[edition.id] = edition.json
        table = StoredTable(game, edition and edition.id, [first])
        return self.tables.setdefault(code, table) is table

    async def append(self, code, change):
        if self._revision(code) != change.revision - 1:
            return False
        self.tables[code].changes.append(change)
        return True

    async def load(self, code, start=0):
        table = self.tables.get(code)
        return table and table._replace(changes=table.changes[start:])

    async def edition(self, edition_id):
        return self.editions.get(edition_id)

    async def outdated(self, known):
        return [code for code, revision in known.items() if self._revision(code) != revision]

    async def delete(self, code):
        self.tables.pop(code, None)

    def listen(self, hear):
        """Nobody else uses this store."""

    def _revision(self, code):
        return len(self.tables[code].changes) - 1 if code in self.tables else None


class Client:
    """Makes the page's calls. A path with no slash in front is as in "ui/CODE/pace"."""

    def __init__(self, service):
        self.service = service

    async def call(self, method, path, body=None, token=None, is_owner=False):
        """Returns the status and the JSON."""
        if not path.startswith("/"):
            path = "/" + path.replace("/", "/tables/", 1)
        content = body if isinstance(body, bytes) else json.dumps(body or {}).encode()
        request = Request(method, path, Caller(token, is_owner=is_owner), content)
        answered = await answer(self.service, request)
        return answered.status, json.loads(answered.content)

    async def ask(self, *arguments, **options):
        """As `call`, for what must succeed."""
        status, body = await self.call(*arguments, **options)
        assert status < 300, body
        return body

    async def open(self, *seats, game="spion", **more):
        """Returns the code and the host's token."""
        opened = await self.ask("POST", "/api/tables", {"game": game, "seats": seats, **more})
        return opened["code"], opened["token"]

    async def join(self, code, name, **more):
        return (await self.ask("POST", f"api/{code}/join", {"name": name, **more}))["token"]

    async def look(self, code, token=None):
        return await self.ask("GET", f"api/{code}", token=token)

    async def play(self, code, token, *moves):
        body = {"version": (await self.look(code))["version"], "moves": moves}
        return await self.ask("POST", f"api/{code}/moves", body, token)

    @asynccontextmanager
    async def live(self, code, token=None, **greeting):
        socket = QueueSocket()
        socket.say(token=token, **greeting)
        talking = asyncio.create_task(converse(self.service, socket, code))
        yield socket
        await socket.close(1000)
        await talking


class QueueSocket:
    """Holds one unread message, so a test that doesn't read is a slow device."""

    def __init__(self):
        self._inbox = asyncio.Queue()
        self._outbox = asyncio.Queue(1)

    async def receive(self):
        if (message := await self._inbox.get()) is None:
            raise HungUp
        return message

    async def send(self, text):
        await self._outbox.put(text)

    async def close(self, code):
        self._inbox.put_nowait(None)

    def is_blocked(self):
        return self._outbox.full()

    def say(self, **message):
        self._inbox.put_nowait(json.dumps(message).encode())

    async def next(self, condition=lambda message: True):
        async with asyncio.timeout(PATIENCE):
            while not condition(message := json.loads(await self._outbox.get())):
                pass
        return message


@asynccontextmanager
async def running_service(
    store=None, workers=None, limits=False, clock=time.time, new_dice=lambda: Random(1), **timings
):
    store = store or MemoryStore()
    tables = TableRegistry(store, workers, Timings(**timings), new_dice, clock)
    async with tables.running():
        yield Client(Service(tables, Limits(limits)))


@pytest.fixture
def anyio_backend():
    """Playmat runs on asyncio. Without this, tests would also run on Trio where it is installed."""
    return "asyncio"
