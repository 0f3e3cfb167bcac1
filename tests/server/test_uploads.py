"""Slow and stalled uploads hold up nobody, and hold no memory for long."""

import asyncio
import os
import socket
import threading
import time
from contextlib import AsyncExitStack
from functools import partial
from types import SimpleNamespace

import psutil
import pytest
from starlette.requests import Request

from playmat.games import QUIZ_GAME
from playmat.server import bodies, workers
from playmat.server.routes import calls
from playmat.server.workers import worker_threads
from playmat.service.calls import workshop
from playmat.tables.refusals import Refusal
from tests.support.client import PATIENCE, soon
from tests.support.server import Server
from tests.support.service import running_service


def upload(content, more_body=False, **scope):
    """A request, and the queue from which it receives."""
    queue = asyncio.Queue()
    queue.put_nowait({"type": "http.request", "body": content, "more_body": more_body})
    usual = {"type": "http", "method": "POST", "headers": [], "query_string": b""}
    return Request(usual | scope, queue.get), queue


def test_a_body_that_stalls_is_refused_and_its_connection_closed(tmp_path):
    with (
        Server(tmp_path, timings={"body": 0.2}) as server,
        socket.create_connection(("127.0.0.1", server.port), timeout=10) as connection,
    ):
        connection.sendall(b"POST /ui/replay HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{")
        assert connection.makefile("rb").read().startswith(b"HTTP/1.1 408")


@pytest.mark.anyio
async def test_bodies_under_way_cannot_fill_the_memory_or_crowd_out_a_move(monkeypatch):
    large = bytes(2**20 + bodies.UNCOUNTED_BYTES)
    monkeypatch.setattr(bodies, "MAX_HELD_BYTES", 2 * 2**20)
    reader = bodies.BodyReader(PATIENCE)

    async def read(content, more_body=False):
        async with reader.read(upload(content, more_body)[0], len(large)) as body:
            return body

    async with AsyncExitStack() as stack:
        await stack.enter_async_context(reader.read(upload(large)[0], len(large)))
        stalled = asyncio.create_task(read(large, more_body=True))
        await asyncio.sleep(0)
        with pytest.raises(Refusal, match="Too many uploads"):
            await read(large)
        assert await read(b"{}") == b"{}"
        stalled.cancel()
        await asyncio.wait([stalled])
        assert await read(large) == large


@pytest.mark.anyio
async def test_an_edition_check_lets_questions_past_and_stops_when_its_client_goes(monkeypatch):
    begun, stopped = threading.Event(), threading.Event()

    def endless_verdict(_edition, stop):
        begun.set()
        for _ in range(PATIENCE * 100):
            if stop():
                return stopped.set()
            stopped.wait(0.01)

    monkeypatch.setattr(workshop, "verdict", endless_verdict)
    async with running_service(workers=worker_threads()) as client:
        context = SimpleNamespace(
            service=client.service,
            bodies=bodies.BodyReader(PATIENCE),
            network=SimpleNamespace(has_key=bool),
        )
        request, queue = upload(QUIZ_GAME.editions.load(None).json, state={"context": context})
        checking = asyncio.create_task(calls.call("/ui/edition", request))
        await soon(begun.is_set)
        assert "problems" in await client.ask("POST", "/ui/questions", b"dog,Hund\ncat,Katze\n")
        assert not checking.done()

        queue.put_nowait({"type": "http.disconnect"})
        with pytest.raises(Refusal, match="cut off"):
            await checking
        await soon(stopped.is_set)


@pytest.mark.slow
@pytest.mark.anyio
@pytest.mark.parametrize("ending", ["its sender goes", "its time is up"])
async def test_a_slow_file_holds_up_no_other_and_its_process_is_ended(monkeypatch, ending):
    run = workers.Processes()
    reader = await run(os.getpid)
    with monkeypatch.context() as patch:
        patch.setattr(workers, "SECONDS_PER_UPLOAD", 0.5 if ending == "its time is up" else 60)
        slow = asyncio.create_task(run(partial(time.sleep, 60)))
        await asyncio.sleep(0)
    assert await run(os.getpid) != reader
    if ending == "its sender goes":
        slow.cancel()
    with pytest.raises((Refusal, asyncio.CancelledError)):
        await slow
    await soon(lambda: not psutil.pid_exists(reader))
