"""A real server process on loopback, and short ways to talk to it.

Run as a program, this file is that process. It differs from `playmat serve` in what no flag may
offer: seeded dice, short waits, and a second loopback address in place of the home network.
"""

import asyncio
import json
import subprocess
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

# Stands for this machine's address on the home network.
LAN_ADDRESS = "127.0.0.2"


class Server:
    def __init__(
        self,
        folder,
        *,
        seed=1,
        db=None,
        base_path="",
        public_origin=None,
        lan=False,
        rate_limits=False,
        timings=None,
        port=0,
    ):
        self.db = str(db or Path(folder) / "playmat.sqlite3")
        self.port = port
        self.process = None
        self.http = None
        self._log = Path(folder) / f"server-{id(self)}.log"
        self._options = {
            "seed": seed,
            "timings": timings or {},
            "settings": {
                "db": self.db,
                "lan": lan,
                "base_path": base_path,
                "public_origin": public_origin,
                "rate_limits": rate_limits,
                "trusted_proxies": ["127.0.0.1"],
            },
        }

    def __enter__(self):
        return self.start()

    def __exit__(self, kind, *_):
        self.kill()
        if kind is None:
            assert "Traceback" not in self.log(), self.log()

    def start(self):
        """Returns when it is ready. After `kill`, it comes back on the same port and database."""
        import httpx

        options = json.dumps({**self._options, "port": self.port})
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-P", __file__, options],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        ready = self.process.stdout.readline()
        assert ready, f"The server didn't start:\n{self.log()}"
        self.port, self.key = json.loads(ready)
        self.url = f"http://127.0.0.1:{self.port}{self._options['settings']['base_path']}"
        self.http = httpx.Client(base_url=self.url, timeout=30, trust_env=False, verify=False)
        return self

    def kill(self):
        """kill -9."""
        if self.process:
            self.process.kill()
            self.process.communicate()
            self.process = None

    def log(self):
        return self._log.read_text(encoding="utf-8")

    def open_table(self, game, seats, **more):
        answer = self.http.post("/api/tables", json={"game": game, "seats": seats, **more})
        assert answer.status_code == 201, answer.text
        code, token = answer.json()["code"], answer.json()["token"]
        tokens = [token if "name" in seat and "bot" not in seat else None for seat in seats]
        return Table(self, code, token, tokens)

    def store_table(self, record, seats=None, pace=0, own_edition=False, pre_readers=()):
        """A table at a record. Each of `seats` is "host", "guest" or a bot's level."""
        from concurrent.futures import ThreadPoolExecutor

        # In a thread, since Playwright keeps an event loop running in this one.
        with ThreadPoolExecutor(1) as thread:
            stored = _store_table(self.db, record, seats, pace, own_edition, pre_readers)
            return Table(self, *thread.submit(asyncio.run, stored).result())


@dataclass
class Table:
    server: Server
    code: str
    # The host's.
    token: str
    # By seat. None for a bot or an open seat.
    tokens: list = field(default_factory=list)

    @property
    def url(self):
        return f"{self.server.url}/t/{self.code}"

    def at(self, server):
        """The same table, through another server."""
        return Table(server, self.code, self.token, self.tokens)

    def call(self, method, path, body=None, token=None):
        """The raw answer. `path` is as in "api/moves" or "ui/pace". `token=""` is a spectator."""
        area, _, rest = path.partition("/")
        url = f"/{area}/tables/{self.code}/{rest}".rstrip("/")
        token = self.token if token is None else token
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return self.server.http.request(method, url, json=body, headers=headers)

    def ask(self, method, path, body=None, token=None):
        """As `call`, for what must succeed."""
        answer = self.call(method, path, body, token)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def snapshot(self, token=None):
        return self.ask("GET", "api", token=token)

    def play(self, *moves, token=None):
        version = self.snapshot(token)["version"]
        return self.ask("POST", "api/moves", {"version": version, "moves": moves}, token)

    def join(self, name, **more):
        """Returns the guest's token."""
        joined = self.ask("POST", "api/join", {"name": name, **more}, token="")
        self.tokens[joined["seat"]] = joined["token"]
        return joined["token"]


async def _store_table(db, written, seats, pace, own_edition, pre_readers):
    import msgspec

    from playmat.api import read_record
    from playmat.core.state import CHANCE
    from playmat.store.protocol import Change
    from playmat.store.sql import SqlStore, open_database
    from playmat.tables.codes import device_of, new_code, new_token
    from playmat.tables.live.editions import as_stored
    from playmat.tables.state.roster import Chair, Roster

    record = read_record(written)
    host = new_token()
    tokens, chairs = [], []
    for player, kind in zip(record.players, seats or ["host"] * len(record.players), strict=True):
        token = {"host": host, "guest": new_token()}.get(kind)
        tokens.append(token)
        device, bot = (device_of(token), None) if token else (None, kind)
        chairs.append(Chair(player.name, player.piece, device, bot, help=player.help))
    roster = Roster(device_of(host), tuple(chairs), pace, own_edition, ended_at=time.time())
    for seat in pre_readers:
        roster = roster.with_chair_changed(seat, pre_reader=True)
    decisions = sum([state.turn != CHANCE for state in record.steps()][:-1])
    lines = "\n".join(record.resume(Random(0)).moves)
    first = Change(0, decisions, lines, msgspec.json.encode(roster).decode())

    code = new_code()
    store = SqlStore(open_database(db))
    try:
        edition = as_stored(record.edition)
        assert await store.create(code, record.game.name, edition, first)
    finally:
        store.close()
    return code, host, tokens


def _serve(options):
    import logging
    import os
    import threading

    from playmat.server.network import Address, Network
    from playmat.server.running import Server as Running
    from playmat.server.settings import Settings
    from playmat.store.sql import SqlStore, open_database
    from playmat.tables.timings import Timings

    def end_with_the_test():
        sys.stdin.read()
        os._exit(0)

    def seeded_dice():
        """The same for every table, so that no test's dice depend on the tests before it."""
        return Random(f"{options['seed']} 0")

    def say_ready():
        print(json.dumps([network.port, network.key]), flush=True)

    if lag_seed := os.environ.get("PLAYMAT_LAG"):
        sys.path.append(str(Path(__file__).parents[2]))
        from tests.support.lag import add_lag

        add_lag(lag_seed)
    threading.Thread(target=end_with_the_test, daemon=True).start()
    logging.basicConfig()
    settings = Settings(**options["settings"], timings=Timings(**options["timings"]))
    network = Network("127.0.0.1", options["port"], lambda: [Address(LAN_ADDRESS, is_home=True)])
    store = SqlStore(open_database(settings.db))
    Running(settings, store, network, say_ready, seeded_dice).run_until_stopped()


if __name__ == "__main__":
    _serve(json.loads(sys.argv[1]))
