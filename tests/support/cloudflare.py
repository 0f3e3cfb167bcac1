"""A stand-in for Cloudflare on loopback: a `cloudflared` on the PATH, and a TLS proxy as its edge.

Run as a program, this file is that `cloudflared`. It logs as the real one does, and relays what
the edge sends it to its `--url`, with a delay. On SIGUSR1 it cuts every connection.
"""

import asyncio
import json
import os
import shlex
import signal
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

# No test needs it for longer, even if Playmat fails to end it.
_LIFETIME = 240
_EDGE = """*.trycloudflare.com {{
    tls internal
    reverse_proxy 127.0.0.1:{port} {{
        header_up CF-Connecting-IP {{remote_host}}
    }}
}}
"""


class Cloudflare:
    def __init__(self, folder):
        from tests.support.caddy import free_port

        self.folder = folder
        self.port = free_port()
        self.program = folder / "bin" / "cloudflared"
        self.program.parent.mkdir(parents=True)
        # The shell stays as its parent, as a package manager's wrapper may.
        command = shlex.join([sys.executable, "-I", "-S", __file__, str(folder)])
        self.program.write_text(f'#!/bin/sh\n{command} "$@"\nexit $?\n')
        self.program.chmod(0o755)
        self.path = f"{self.program.parent}{os.pathsep}{os.environ['PATH']}"
        self.will("work")

    def will(self, behaviour, delay=0):
        """The next one will "work", "fail", or stay "silent". `delay` is seconds each way."""
        plan = {"behaviour": behaviour, "delay": delay, "port": self.port}
        (self.folder / "plan.json").write_text(json.dumps(plan))

    def runs(self):
        """The `pid`, `arguments` and `variables` of each one that has been started."""
        log = self.folder / "runs.jsonl"
        return [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []

    def signal(self, number):
        os.kill(self.runs()[-1]["pid"], number)

    def is_running(self):
        import psutil

        for run in self.runs():
            with suppress(psutil.NoSuchProcess):
                if psutil.Process(run["pid"]).status() != psutil.STATUS_ZOMBIE:
                    return True
        return False

    @contextmanager
    def edge(self):
        """Yields the port that stands for 443 of every tunnel's name."""
        from tests.support.caddy import caddy

        with caddy(self.folder, _EDGE.format(port=self.port)) as port:
            yield port


def _log(message):
    print(f"2026-01-04T10:00:00Z INF {message}", file=sys.stderr, flush=True)


async def _relay(reader, writer, delay):
    with suppress(OSError):
        while data := await reader.read(2**16):
            await asyncio.sleep(delay)
            writer.write(data)
    writer.close()


async def _run_tunnel(plan, origin_port):
    writers = []

    async def connect(reader, writer):
        from_origin, to_origin = await asyncio.open_connection("127.0.0.1", origin_port)
        writers.extend([writer, to_origin])
        delay = plan["delay"]
        await asyncio.gather(_relay(reader, to_origin, delay), _relay(from_origin, writer, delay))

    async def say_ready(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(b"HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n")
        writer.close()

    def cut():
        while writers:
            writers.pop().transport.abort()

    asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, cut)
    await asyncio.start_server(connect, "127.0.0.1", plan["port"])
    metrics = await asyncio.start_server(say_ready, "127.0.0.1", 0)
    _log("|  Your quick Tunnel has been created! Visit it at:  |")
    _log(f"|  https://stand-in-{os.getpid()}.trycloudflare.com  |")
    _log(f"Starting metrics server on 127.0.0.1:{metrics.sockets[0].getsockname()[1]}/metrics")
    await asyncio.Event().wait()


def _cloudflared(folder, arguments):
    signal.alarm(_LIFETIME)
    plan = json.loads((folder / "plan.json").read_text())
    with (folder / "runs.jsonl").open("a") as log:
        run = {"pid": os.getpid(), "arguments": arguments, "variables": list(os.environ)}
        print(json.dumps(run), file=log)
    _log("These tunnels are subject to terms (https://www.cloudflare.com/website-terms/).")
    _log("Requesting new quick Tunnel on trycloudflare.com...")
    if plan["behaviour"] == "fail":
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": EOF')
    if plan["behaviour"] == "silent":
        signal.pause()
    url = arguments[arguments.index("--url") + 1]
    asyncio.run(_run_tunnel(plan, int(url.removeprefix("http://127.0.0.1:"))))


if __name__ == "__main__":
    _cloudflared(Path(sys.argv[1]), sys.argv[2:])
