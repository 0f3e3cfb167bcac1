"""A class as the load generator sees it: a teacher and some tablets, all behind one address."""

import asyncio
import json
import time
from collections import defaultdict
from itertools import count
from random import Random

import httpx

from benchmarks.server.ours import USUAL, PlaymatTable
from benchmarks.server.process import HOST, PATIENCE

# The page asks no more often than this, in seconds.
POLL = 1.5
QUESTIONS = [
    {"text": f"Word {n}", "choices": [f"Meaning {n + m}" for m in range(4)], "answer": 0}
    for n in range(60)
]


class Lesson:
    """Any refusal, such as a 429, ends the run with an error."""

    def __init__(self, server):
        self.server = server
        edition = {"base": "lesson", "questions": QUESTIONS}
        opened = server.call("/api/classes", {"edition": edition})
        self.code, self.teacher = opened["code"], opened["token"]
        self.tokens = []
        self.http = httpx.AsyncClient(
            base_url=f"http://{HOST}:{server.port}", timeout=PATIENCE, trust_env=False
        )

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await self.http.aclose()

    async def call(self, method, path, token=None, body=None):
        """`path` is as in "api/start"."""
        area, _, rest = path.partition("/")
        url = f"/{area}/classes/{self.code}/{rest}".rstrip("/")
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        answer = await self.http.request(method, url, headers=headers, json=body)
        return answer.raise_for_status()

    async def gather(self, devices):
        """All of them join in the same moment, as the page does it."""

        async def join(number):
            await self.call("GET", "ui")
            joined = await self.call("POST", "api/join", body={"names": [f"Pupil {number}"]})
            self.tokens.append(joined.json()["token"])
            await self.call("GET", "ui", self.tokens[-1])

        await asyncio.gather(*map(join, range(devices)))

    async def start(self):
        """Returns the tables, once every device has its first snapshot."""
        await self.call("POST", "api/start", self.teacher)
        sockets = defaultdict(list)
        for token in self.tokens:
            path = f"/api/tables/{(await self.call('GET', 'api', token)).json()['table']}"
            sockets[path].append(await self.server.connect(f"{path}/live"))
            await sockets[path][-1].send(json.dumps({"token": token}))
        dice = Random(0)
        tables = [
            await PlaymatTable(own, path, USUAL, dice).ready() for path, own in sockets.items()
        ]
        self.server.tables += tables
        return tables

    async def poll(self, seconds):
        """Every device and the teacher ask for news. Returns the delays from when each was due."""
        start, dice, delays = time.perf_counter(), Random(0), []

        async def keep_asking(token):
            for due in count(start + dice.random() * POLL, POLL):
                if due > start + seconds:
                    return
                await asyncio.sleep(due - time.perf_counter())
                began = min(due, time.perf_counter())
                await self.call("GET", "ui", token)
                delays.append(time.perf_counter() - began)

        await asyncio.gather(*map(keep_asking, [self.teacher, *self.tokens]))
        return delays

    async def cost_of(self, path, times):
        """The server's CPU-seconds for one of the teacher's requests."""
        before = self.server.cpu_seconds()
        for _ in range(times):
            await self.call("GET", path, self.teacher)
        return (self.server.cpu_seconds() - before) / times
