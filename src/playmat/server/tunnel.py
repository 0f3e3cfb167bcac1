"""Runs the host's own `cloudflared`, whose quick tunnel lets in players from far away."""

import asyncio
import http.client
import os
import re
import shutil
import signal
import socket
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing, suppress
from typing import Literal

from playmat.lab.workers.reaper import Reaper
from playmat.tables.timings import Timings

# A stalled tunnel keeps its address and may come back. One that has failed is gone.
Status = Literal["off", "missing", "starting", "on", "stalled", "failed"]

# The last part of the key of the text that says how to install cloudflared here.
SYSTEM = {"darwin": "macos", "win32": "windows"}.get(sys.platform, "linux")

_FLAGS = (
    # An update would be a download, and would restart cloudflared as a process that we don't know.
    "--no-autoupdate",
    # The rules in the user's own config.yml would beat --url, and publish whatever they lead to.
    *("--config", os.devnull),
    *("--metrics", "127.0.0.1:0"),
)
# A failed request for a tunnel names api.trycloudflare.com.
_ADDRESS = re.compile(r"https://((?!api\.)[a-z0-9-]+\.trycloudflare\.com)(?![\w.-])")
_METRICS_PORT = re.compile(r"metrics server on 127\.0\.0\.1:(\d+)")
_CHECKS_BEFORE_STALL = 5


class Tunnel:
    """`serve` answers on a listener, under the tunnel's host name, until it is cancelled."""

    def __init__(
        self,
        serve: Callable[[socket.socket, str], Awaitable[None]],
        timings: Timings,
        on_change: Callable[["Tunnel"], None],
    ) -> None:
        self.status: Status = "off"
        self.origin: str | None = None
        # When cloudflared ends, its last line gives the cause.
        self.last_line = ""
        self._serve = serve
        self._timings = timings
        self._on_change = on_change
        self._runs: set[asyncio.Task[None]] = set()

    def start(self) -> None:
        """Open a tunnel. One that works is left alone, since a new one has a new address."""
        if self.status in ("starting", "on"):
            return
        self._cancel()
        program = shutil.which("cloudflared")
        self.last_line = ""
        self._change("starting" if program else "missing")
        if program:
            run = asyncio.create_task(self._run(program))
            self._runs.add(run)
            run.add_done_callback(self._runs.discard)

    async def stop(self) -> None:
        """End the tunnel, and return when cloudflared has gone."""
        self._cancel()
        self._change("off")
        if self._runs:
            await asyncio.wait(self._runs)

    def _cancel(self) -> None:
        for run in self._runs:
            if not run.cancelling():
                run.cancel()

    def _change(self, status: Status, origin: str | None = None) -> None:
        if status != self.status:
            self.status, self.origin = status, origin
            self._on_change(self)

    async def _run(self, program: str) -> None:
        # The tunnel has a listener of its own, so no header decides what has come through it.
        try:
            with socket.create_server(("127.0.0.1", 0), backlog=512) as listener:
                async with _cloudflared(program, listener.getsockname()[1]) as log:
                    await self._follow(log, listener)
        except TimeoutError:
            pass
        except (OSError, ValueError) as error:  # It can't be run, or its log has an endless line.
            self.last_line = str(error)
        self._change("failed")

    async def _follow(self, log: asyncio.StreamReader, listener: socket.socket) -> None:
        """Act on cloudflared's log until that ends."""
        chores: list[asyncio.Future[None]] = []
        try:
            async with asyncio.timeout(self._timings.tunnel_start) as deadline:
                async for written in log:
                    self.last_line = line = written.decode(errors="replace").strip()
                    if self.status == "starting" and (found := _ADDRESS.search(line)):
                        deadline.reschedule(None)
                        chores.append(asyncio.ensure_future(self._serve(listener, found[1])))
                        self._change("on", found[0])
                    elif found := _METRICS_PORT.search(line):
                        chores.append(asyncio.create_task(self._watch(int(found[1]))))
        finally:
            for chore in chores:
                chore.cancel()
            await asyncio.gather(*chores, return_exceptions=True)

    async def _watch(self, metrics_port: int) -> None:
        """Keep asking whether cloudflared reaches Cloudflare. One that hangs logs nothing."""
        seconds = self._timings.tunnel_check
        failures = 0
        while True:
            is_ready = await asyncio.to_thread(_is_ready, metrics_port, seconds)
            failures = 0 if is_ready else failures + 1
            if self.origin:
                self._change("on" if failures < _CHECKS_BEFORE_STALL else "stalled", self.origin)
            await asyncio.sleep(seconds)


def _is_ready(metrics_port: int, patience: float) -> bool:
    with closing(http.client.HTTPConnection("127.0.0.1", metrics_port, patience)) as connection:
        try:
            connection.request("GET", "/ready")
            return connection.getresponse().status == 200
        except (OSError, http.client.HTTPException):
            return False


@asynccontextmanager
async def _cloudflared(program: str, port: int) -> AsyncIterator[asyncio.StreamReader]:
    """Yield the log of a cloudflared that ends with the block, or when Playmat is killed."""
    with closing(Reaper()) as reaper:
        process = await asyncio.create_subprocess_exec(
            *(program, "tunnel", "--url", f"http://127.0.0.1:{port}", *_FLAGS),
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            # These variables stand for flags, and would lead to the user's other tunnels.
            env={key: value for key, value in os.environ.items() if not key.startswith("TUNNEL_")},
            start_new_session=True,
        )
        # The negative id is the whole group, since the program on the PATH may be a wrapper.
        target = process.pid if sys.platform == "win32" else -process.pid
        try:
            reaper.watch(target)
            assert process.stdout
            yield process.stdout
        finally:
            # Asked politely, cloudflared would let the guests stay for another 30 seconds.
            with suppress(OSError):
                os.kill(target, signal.SIGTERM if sys.platform == "win32" else signal.SIGKILL)
            await process.wait()
