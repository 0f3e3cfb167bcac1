"""A class on the service in the test's own event loop, with a real database."""

import json
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import count
from random import Random

from playmat.classes.live.registry import ClassRegistry
from playmat.service.limits import Limits
from playmat.service.protocol.router import Request, answer
from playmat.service.service import Caller, Service
from playmat.store.class_sql import SqlClassStore
from playmat.store.sql import SqlStore, open_database
from playmat.tables.live.registry import TableRegistry
from playmat.tables.timings import Timings
from tests.support.service import Client

WORDS = [
    {"text": f"Word {n}", "choices": [f"right {n}", f"wrong {n}", f"worse {n}"], "answer": 0}
    for n in range(30)
]
LESSON = {"base": "lesson", "name": "Unit 3", "questions": WORDS}
RIGHT, WRONG = "answer 0", "answer 1"


@asynccontextmanager
async def school(place, limits=False, clock=time.time, keep_days=None, **timings):
    """A client of a service with classes. `place` is a file or a PostgreSQL URL."""
    store, seeds = SqlStore(open_database(str(place))), count()
    tables = TableRegistry(store, None, Timings(**timings), lambda: Random(next(seeds)), clock)
    service = Service(tables, Limits(limits), classes=ClassRegistry(SqlClassStore(store), tables))
    try:
        async with service.running(keep_days):
            yield Client(service)
    finally:
        store.close()


async def open_class(client, *devices, edition=LESSON, start=False, **more):
    """Each of `devices` is the names of its pupils, with spaces between them."""
    opened = await client.ask("POST", "/api/classes", {"edition": edition, **more})
    lesson = Lesson(client, opened["code"], opened["token"])
    for names in devices:
        await lesson.join(names)
    if start:
        await lesson.ask("POST", "api/start")
    return lesson


@dataclass
class Lesson:
    client: Client
    code: str
    teacher: str
    # By pupil's name.
    tokens: dict = field(default_factory=dict)

    def through(self, client):
        return Lesson(client, self.code, self.teacher, self.tokens)

    async def call(self, method, path, body=None, token=None, **more):
        """`path` is as in "api/start" or "ui/pupils/1". `token=""` is a visitor."""
        area, _, rest = path.partition("/")
        url = f"/{area}/classes/{self.code}/{rest}".rstrip("/")
        token = self.teacher if token is None else token or None
        return await self.client.call(method, url, body, token, **more)

    async def ask(self, *arguments, **options):
        status, body = await self.call(*arguments, **options)
        assert status == 200, body
        return body

    async def refusal(self, *arguments, **options):
        status, body = await self.call(*arguments, **options)
        return status, body.get("error")

    async def join(self, names, **more):
        joined = await self.ask("POST", "api/join", {"names": names.split(), **more}, token="")
        self.tokens.update(dict.fromkeys(names.split(), joined["token"]))
        return joined["token"]

    async def arrive(self, names):
        """Types the names into the page of a new device, and returns its token."""
        return (await self.ask("POST", "ui/pupils", {"names": names.split()}, token=""))["token"]

    async def come_back(self, names):
        """The pupils, who are away, go to a new device. The teacher says that it is them."""
        token = await self.arrive(names)
        [claim] = (await self.overview())["claims"]
        pupils = [next(iter(name["pupils"]), None) for name in claim["names"]]
        await self.ask("POST", f"ui/claims/{claim['id']}", {"pupils": pupils})
        self.tokens.update(dict.fromkeys(names.split(), token))
        return token

    async def overview(self):
        return await self.ask("GET", "ui")

    async def seating(self):
        return [table["names"] for table in (await self.ask("GET", "api"))["tables"]]

    async def ids(self, name):
        """The ids of the pupil and of their device."""
        devices = (await self.overview())["devices"]
        return next((p["id"], d["id"]) for d in devices for p in d["pupils"] if p["name"] == name)

    async def table_of(self, name):
        return (await self.ask("GET", "api", token=self.tokens[name]))["table"]

    async def look(self, name):
        """The table's snapshot on that pupil's device."""
        return await self.client.look(await self.table_of(name), self.tokens[name])

    async def play(self, name, **options):
        """Play at that pupil's table."""
        code = await self.table_of(name)
        return await play(self.client, code, self.tokens, watcher=self.teacher, **options)

    async def finish(self, name):
        await self.client.ask(
            "POST", f"api/{await self.table_of(name)}/last-round", {}, self.teacher
        )
        return await self.play(name)


async def play(
    client, code, tokens, answers=None, choose=lambda name, question: RIGHT, watcher=None
):
    """Play for the people, until the end or so many answers. Returns those as the report would."""
    given = []
    while (
        len(given) != answers and (public := await client.look(code, watcher))["turn"] is not None
    ):
        seat = public["seats"][public["turn"]]
        if seat["bot"] or seat["stand_in"]:
            await hurry_bot(client, code)
            continue
        name = seat["name"]
        own = await client.look(code, tokens[name])
        line, question = own["legal"][0], own["view"]["question"]
        if "roll" in own["legal"]:
            line = "roll"
        if question:
            line = choose(name, question["text"])
            text = question["choices"][int(line[-1])] if line.startswith("answer") else ""
            right = line in (RIGHT, "right")
            given.append(
                {"pupil": name, "question": question["text"], "given": text, "right": right}
            )
        move = {"version": own["version"], "moves": [line]}
        await client.ask("POST", f"api/{code}/moves", move, tokens[name])
    return given


async def hurry_bot(client, code):
    """Let a bot move now, and not at the pace of a class."""
    await (await client.service.tables.find(code))._play_bot()


async def download(client, path, token, **query):
    answered = await answer(client.service, Request("GET", path, Caller(token), query=query))
    assert answered.status == 200, json.loads(answered.content)
    return answered.content
