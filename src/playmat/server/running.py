"""Runs the app on uvicorn."""

import asyncio
import logging
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random, SystemRandom
from typing import Any

import uvicorn

from playmat.classes.live.registry import ClassRegistry
from playmat.server.app import build_app
from playmat.server.bodies import BodyReader
from playmat.server.connections import HEADER_SECONDS, PauseHeaderDeadline, accept_connections
from playmat.server.context import Context
from playmat.server.far_away import TUNNEL_NAME
from playmat.server.guard import MAX_HEAD_BYTES
from playmat.server.network import Network
from playmat.server.process import collect_garbage, tune_process
from playmat.server.settings import Settings
from playmat.server.tunnel import Tunnel
from playmat.server.workers import worker_threads
from playmat.service.albums import Albums
from playmat.service.bodies import MAX_BODY
from playmat.service.limits import Limits
from playmat.service.service import Service
from playmat.store.album_sql import SqlAlbumStore
from playmat.store.class_sql import SqlClassStore
from playmat.store.sql import SqlStore
from playmat.tables.live.registry import TableRegistry

SECONDS_BETWEEN_NETWORK_CHECKS = 5


class Server(uvicorn.Server):
    def __init__(
        self,
        settings: Settings,
        store: SqlStore,
        network: Network,
        on_ready: Callable[[], None],
        new_dice: Callable[[], Random] = SystemRandom,
        on_tunnel_change: Callable[[Tunnel], None] = lambda _tunnel: None,
    ) -> None:
        self._network = network
        self._lets_phones_in = settings.lan
        self._shares_at_start = settings.share
        self._tunnel = Tunnel(self._serve_tunnel, settings.timings, on_tunnel_change)
        self._on_ready = on_ready
        self._chores: list[asyncio.Task[None]] = []
        self._store = store
        tables = TableRegistry(store, worker_threads(), settings.timings, new_dice)
        classes = ClassRegistry(SqlClassStore(store), tables)
        albums = Albums(SqlAlbumStore(store), tables, is_at_home=settings.public_origin is None)
        is_full = partial(store.holds_more_than, settings.max_storage * 2**30)
        limits = Limits(settings.rate_limits, is_full)
        service = Service(tables, limits, classes=classes, albums=albums)
        bodies = BodyReader(settings.timings.body)
        context = Context(settings, service, network, self._tunnel, bodies, self._let_phones_in)
        config = uvicorn.Config(
            PauseHeaderDeadline(build_app(context)),
            lifespan="on",
            # Of uvicorn's parsers, only h11 stops reading a request's head that has no end.
            http="h11",
            h11_max_incomplete_event_size=MAX_HEAD_BYTES,
            ws="websockets-sansio",
            # Up to here, a message that is too large gets its error, and the socket stays open.
            ws_max_size=2 * MAX_BODY,
            # Compression would cost each socket more memory than its table takes.
            ws_per_message_deflate=False,
            ws_ping_interval=20,
            ws_ping_timeout=10,
            forwarded_allow_ips=list(settings.trusted_proxies),
            server_header=False,
            access_log=False,
            log_config=None,
            log_level=logging.ERROR,
            timeout_keep_alive=HEADER_SECONDS,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)

    def run_until_stopped(self) -> None:
        tune_process()
        with suppress(KeyboardInterrupt):
            self.run(sockets=[])  # `_serve_on` does the listening.

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._serve_on(self._network.socket)
        if self._lets_phones_in:
            self._let_phones_in()
        self._chores.append(asyncio.create_task(self._follow_network()))
        self._chores.append(asyncio.create_task(collect_garbage()))
        self._on_ready()
        if self._shares_at_start:
            self._tunnel.start()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for task in self._chores:
            task.cancel()
        await self._tunnel.stop()
        await super().shutdown(sockets)
        self._store.close()

    def _let_phones_in(self) -> None:
        self._lets_phones_in = True
        for listener in self._network.let_phones_in():
            self._serve_on(listener)

    async def _follow_network(self) -> None:
        """Listen on each new address, since a laptop may join the Wi-Fi after Playmat started."""
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_NETWORK_CHECKS)
            if self._lets_phones_in:
                self._let_phones_in()

    def _serve_on(self, listener: socket.socket) -> None:
        accepting = accept_connections(listener, self._new_protocol)
        self._chores.append(asyncio.create_task(accepting))

    async def _serve_tunnel(self, listener: socket.socket, name: str) -> None:
        await accept_connections(
            listener, lambda state: self._new_protocol({**state, TUNNEL_NAME: name})
        )

    def _new_protocol(self, connection_state: dict[str, Any]) -> asyncio.Protocol:
        """Build what uvicorn would for a connection, since its own listener has no deadline."""
        protocol: Callable[..., asyncio.Protocol] = self.config.http_protocol_class
        state = {**self.lifespan.state, **connection_state}
        return protocol(config=self.config, server_state=self.server_state, app_state=state)
