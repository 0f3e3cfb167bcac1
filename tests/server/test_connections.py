import asyncio
import json
import select
import socket
from contextlib import suppress

import httpx
import psutil
import pytest
from websockets.sync.client import connect

from playmat.server.connections import accept_connections
from tests.support.client import ADA, BEN, BOT, OPEN, PATIENCE, Socket, until
from tests.support.command import playmat_after, serving
from tests.support.games import edition

HEALTH = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n"


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    impatient = playmat_after("from playmat.server import connections as c; c.HEADER_SECONDS = 1")
    with serving(tmp_path_factory.mktemp("server"), impatient) as url:
        yield url


def connection_to(url):
    return socket.create_connection(("127.0.0.1", httpx.URL(url).port), PATIENCE)


def read_until_closed(connection):
    with connection, connection.makefile("rb") as stream:
        return stream.read()


def test_connections_without_a_whole_request_head_are_closed(url):
    silent, unfinished, second_unfinished = (connection_to(url) for _ in range(3))
    unfinished.sendall(HEALTH)
    second_unfinished.sendall(HEALTH + b"\r\n")
    assert second_unfinished.recv(12) == b"HTTP/1.1 200"
    second_unfinished.sendall(HEALTH)
    assert read_until_closed(silent) == read_until_closed(unfinished) == b""
    assert b"HTTP/1.1" not in read_until_closed(second_unfinished)


def test_trickling_headers_does_not_put_off_the_deadline(url):
    with connection_to(url) as connection, suppress(ConnectionError):
        connection.sendall(HEALTH + b"X-Slow: ")
        for _ in range(PATIENCE * 10):
            if select.select([connection], [], [], 0.1)[0]:
                assert connection.recv(1) == b""
                return
            connection.sendall(b"z")
        pytest.fail("The connection is still open.")


@pytest.mark.parametrize(("size", "statuses"), [(60_000, {200}), (70_000, {400, 431})])
def test_headers_are_refused_from_64_kb_on(url, size, statuses):
    answer = httpx.get(f"{url}/healthz", headers={"X-Long": "z" * size}, trust_env=False)
    assert answer.status_code in statuses


def test_a_head_with_no_end_is_cut_off_long_before_its_deadline(server):
    with connection_to(server.url) as connection, pytest.raises(ConnectionError):
        connection.sendall(HEALTH + b"X-Long: " + b"z" * 2**25)


def test_a_socket_and_a_slow_body_outlast_the_deadline(url):
    setup = {"game": "spion", "seats": [ADA, BEN]}
    table = httpx.post(f"{url}/api/tables", json=setup, trust_env=False).json()
    body = json.dumps(setup).encode()
    with connect(f"ws{url[4:]}/api/tables/{table['code']}/live", proxy=None) as connection:
        phone = Socket(connection)
        phone.send(token=table["token"])
        version = phone.snapshot()["version"]
        upload = connection_to(url)
        upload.sendall(
            b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n"
            b"Content-Type: application/json\r\nContent-Length: %d\r\n\r\n" % len(body)
        )
        read_until_closed(connection_to(url))  # This younger connection's deadline has passed.
        upload.sendall(body)
        assert read_until_closed(upload).startswith(b"HTTP/1.1 201")
        phone.send(version=version, moves=["retire"])
        assert phone.snapshot(lambda snapshot: snapshot["version"] > version)["turn"] == 1


def test_listening_goes_on_after_a_client_aborts_while_it_is_accepted():
    class Greeter(asyncio.Protocol):
        def connection_made(self, transport):
            transport.write(b"hello")
            transport.close()

    async def greeting(listener):
        loop = asyncio.get_running_loop()
        accept = loop.sock_accept

        async def fail_as_windows_does(_listener):
            loop.sock_accept = accept
            raise OSError(22, "The specified network name is no longer available")

        loop.sock_accept = fail_as_windows_does
        accepting = asyncio.create_task(accept_connections(listener, lambda _: Greeter()))
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        try:
            return await asyncio.wait_for(reader.read(), PATIENCE)
        finally:
            writer.close()
            accepting.cancel()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        assert asyncio.run(greeting(listener)) == b"hello"


@pytest.mark.skipif(not hasattr(socket, "TCP_USER_TIMEOUT"), reason="Only Linux has the option.")
def test_a_client_that_never_reads_is_dropped(tmp_path):
    impatient = playmat_after("from playmat.server import connections as c; c.UNREAD_SECONDS = 1")
    question = {"text": "?" * 800_000, "choices": ["a", "b"], "answer": 0}
    own = edition("start" + " paw" * 200, paw={"question": 1, "park": 6}, questions=[question])
    setup = {"game": "topdog", "seats": [BOT, OPEN], "edition": own, "pace": 0}
    with serving(tmp_path, impatient) as url:
        code, token = httpx.post(f"{url}/api/tables", json=setup, trust_env=False).json().values()
        address = f"ws{url[4:]}/api/tables/{code}/live"
        with connect(address, proxy=None, max_queue=1, max_size=None, close_timeout=0) as stuck:
            Socket(stuck).send()
            stuck.recv()
            host = {"Authorization": f"Bearer {token}"}
            httpx.post(f"{url}/ui/tables/{code}/seats/1/bot", headers=host, trust_env=False)
            client = stuck.local_address
            until(lambda: all(other.raddr != client for other in psutil.net_connections()))
