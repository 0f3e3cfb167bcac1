"""Playmat's server, started as a host would start it, and played through its public API."""

import json
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import msgspec

from benchmarks.server.process import ServerProcess
from benchmarks.server.table import Table
from playmat.games.topdog.edition.model import EDITIONS

# How much the phones like each kind of move; any other counts 1. It is roughly people's mix.
USUAL = {"look": 10, "take": 3, "retire": 0, "roll": 10, "onward": 0, "wait": 0}
# Spies who never capture and dogs that never get a heart play on to the round limit.
ENDLESS = {**USUAL, "capture": 0, "park": 0, "take heart": 0, "choice heart": 0, "keep": 0}


def endless_edition():
    edition = EDITIONS.load("standard").data()
    edition["paw"]["heart"] = 0
    edition["supply"] = {"bone": 999, "diamond": 999, "heart": 999}
    return edition


class Snapshot(msgspec.Struct):
    version: int | None = None
    legal: list[str] = []
    result: dict | None = None
    error: str | None = None


class Playmat(ServerProcess):
    def __init__(self, game, endless=False, database=None, rate_limits=False, programs=False):
        super().__init__()
        self.name = f"Playmat, {game}{', programs' if programs else ''}"
        # A person's seat is sent guidance, as the page needs it. A program's is not.
        self.programs = programs
        self.game = game
        self.flags = [] if rate_limits else ["--no-rate-limits"]
        self.tastes = ENDLESS if endless else USUAL
        self.extras = {"edition": endless_edition()} if endless and game == "topdog" else {}
        self.folder = TemporaryDirectory(prefix="playmat-benchmark-")
        self.database = database or Path(self.folder.name) / "tables.db"
        self.dice = Random(0)

    async def __aexit__(self, *details):
        await super().__aexit__(*details)
        self.folder.cleanup()

    def command(self):
        options = ["--port", str(self.port), "--db", self.database, *self.flags]
        return [sys.executable, "-m", "playmat", "serve", "--no-browser", *options]

    async def open_table(self, phones):
        hosts = [] if self.programs else [{"name": "Host"}]
        seats = hosts + [{"open": True}] * (phones - len(hosts))
        opened = self.call("/api/tables", {"game": self.game, "seats": seats, **self.extras})
        path = f"/api/tables/{opened['code']}"
        devices = [opened] if hosts else []
        while len(devices) < phones:
            guest = {"name": f"Guest {len(devices)}", "program": self.programs}
            devices.append(self.call(f"{path}/join", guest))
        sockets = []
        for device in devices:
            sockets.append(await self.connect(f"{path}/live"))
            await sockets[-1].send(json.dumps({"token": device["token"]}))
        return await PlaymatTable(sockets, path, self.tastes, self.dice, opened["token"]).ready()

    async def close_tables(self):
        while self.tables:
            table = self.tables.pop()
            await table.leave()
            self.call(
                table.path, method="DELETE", headers={"Authorization": f"Bearer {table.token}"}
            )

    def stored_version(self, table):
        return self.call(table.path)["version"]


class PlaymatTable(Table):
    def __init__(self, sockets, path, tastes, dice, token=None):
        super().__init__(sockets)
        self.path = path
        self.token = token
        self.tastes = tastes
        self.dice = dice

    async def read(self, seat, message):
        snapshot = msgspec.json.decode(message, type=Snapshot)
        if snapshot.error:
            raise RuntimeError(f"A move was refused: {message}")
        if snapshot.version != self.version:
            return
        if snapshot.legal:
            self.mover, self.legal = seat, snapshot.legal
        self.over = snapshot.result is not None
        self.told(seat, snapshot.version)

    async def send_move(self):
        body = {"version": self.version - 1, "moves": [self.choose()]}
        await self.sockets[self.mover].send(msgspec.json.encode(body), text=True)

    def choose(self):
        by_kind = {}
        for line in self.legal:
            if self.tastes.get(line) != 0:
                by_kind.setdefault(line.partition(" ")[0], []).append(line)
        weights = [self.tastes.get(kind, 1) for kind in by_kind]
        if not any(weights):
            return self.dice.choice(self.legal)
        [lines] = self.dice.choices(list(by_kind.values()), weights)
        return self.dice.choice(lines)
