"""A proxy on loopback that delays a server's answers, and counts the round trips.

Answers are held back, and all are delivered together. That happens after the delay, but never while
the browser or the server is still at work, so a busy machine changes the time and not the count.
A new connection costs one round trip, as TCP's handshake does. Bandwidth has no limit.
"""

import os
import select
import socket
import threading
import time
from contextlib import suppress
from pathlib import Path

DELAY = 0.15
# For this long, nothing may have had work to do.
_QUIET = 0.04


class SlowLink:
    def __init__(self, server_port):
        self.round_trips = 0
        # While this is set, no answer arrives.
        self.is_stalled = False
        self._server_port = server_port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._new_clients = []
        self._server_of = {}
        self._client_of = {}
        self._held = []
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._stop.set()
        self._thread.join()
        for one in (self._listener, *self._new_clients, *self._server_of, *self._client_of):
            one.close()

    def _run(self):
        due = time.monotonic()
        while not self._stop.is_set():
            readable, _, _ = select.select(
                [self._listener, *self._server_of, *self._client_of], [], [], 0.01
            )
            for source in readable:
                self._read(source)
            now = time.monotonic()
            if self.is_stalled or not (self._held or self._new_clients):
                due = now + DELAY
            elif readable or (now > due - _QUIET and _is_working(os.getpid())):
                due = max(due, now + _QUIET)
            elif now > due:
                self._deliver()

    def _read(self, source):
        if source is self._listener:
            self._new_clients.append(source.accept()[0])
            return
        data = b""
        with suppress(OSError):
            data = source.recv(1 << 20)
        is_request = source in self._server_of
        others = self._server_of if is_request else self._client_of
        target = others[source] if data else others.pop(source)
        if is_request:
            _send(target, data)
        else:
            self._held.append((target, data))

    def _deliver(self):
        self.round_trips += 1
        for client, data in self._held:
            _send(client, data)
        for client in self._new_clients:
            server = socket.create_connection(("127.0.0.1", self._server_port))
            for end in (client, server):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._server_of[client], self._client_of[server] = server, client
        self._held, self._new_clients = [], []


def _send(target, data):
    """Pass on data, or the end of it."""
    with suppress(OSError):
        if data:
            target.sendall(data)
        else:
            target.shutdown(socket.SHUT_WR)


def _is_working(pid):
    """Say whether another thread of this process or its descendants wants the CPU or the disk."""
    with suppress(OSError):
        for thread in Path(f"/proc/{pid}/task").iterdir():
            state = (thread / "stat").read_text().rpartition(") ")[2][0]
            if state in "RD" and int(thread.name) != threading.get_native_id():
                return True
            if any(map(_is_working, (thread / "children").read_text().split())):
                return True
    return False
