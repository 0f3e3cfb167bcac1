"""A server under test, as a process of its own on loopback, and its tables."""

import asyncio
import json
import socket
import subprocess
import time
from http.client import HTTPConnection

import msgspec
import psutil
from websockets.asyncio.client import connect

HOST = "127.0.0.1"
PATIENCE = 60


class ServerProcess:
    """A subclass gives `name`, `command()` and `open_table(phones)`."""

    environment = None

    def __init__(self):
        with socket.create_server((HOST, 0)) as probe:
            self.port = probe.getsockname()[1]
        self.tables = []

    async def __aenter__(self):
        self.start()
        return self

    async def __aexit__(self, *_):
        self.kill()
        await asyncio.gather(*(table.leave() for table in self.tables))

    def start(self):
        self.process = psutil.Popen(self.command(), env=self.environment, stdout=subprocess.DEVNULL)
        deadline = time.monotonic() + PATIENCE
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                socket.create_connection((HOST, self.port)).close()
                return
            except ConnectionRefusedError:
                time.sleep(0.05)
        self.kill()
        raise SystemExit(f"{self.name} did not start.")

    def kill(self):
        if self.process.poll() is None:
            self.process.kill()
        self.process.wait()

    def cpu_seconds(self):
        times = self.process.cpu_times()
        return times.user + times.system

    def resident_bytes(self):
        return self.process.memory_info().rss

    async def open_tables(self, count, phones=2):
        tables = [await self.open_table(phones) for _ in range(count)]
        self.tables += tables
        return tables

    def call(self, path, body=None, method="GET", headers=()):
        connection = HTTPConnection(HOST, self.port, timeout=PATIENCE)
        try:
            if body is None:
                connection.request(method, path, headers=dict(headers))
            else:
                headers = {"Content-Type": "application/json"}
                connection.request("POST", path, msgspec.json.encode(body), headers)
            answer = connection.getresponse()
            content = answer.read()
        finally:
            connection.close()
        if answer.status >= 400:
            raise RuntimeError(f"{self.name} refused {path}: {content!r}")
        return json.loads(content)

    async def connect(self, path):
        # Compression is offered, as a browser offers it. The server decides.
        return await connect(
            f"ws://{HOST}:{self.port}{path}", proxy=None, ping_interval=None, open_timeout=PATIENCE
        )
