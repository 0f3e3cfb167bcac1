"""One socket's bytes, on both event loops, against a device that speaks only when told to."""

import asyncio
import json
import socket
import sys
from contextlib import closing

import pytest
from websockets.client import ClientProtocol
from websockets.frames import Opcode
from websockets.server import ServerProtocol
from websockets.uri import parse_uri

from playmat.games import GAMES
from playmat.server import wire as wire_module
from playmat.server.limits import Limits
from playmat.server.routes.live import Connection
from playmat.server.wire import HungUp, Wire
from playmat.store.store import Store, open_database
from playmat.tables import moves
from playmat.tables.hall import Hall
from playmat.tables.seating import Wish
from playmat.tables.timings import Timings
from tests.support.client import soon

pytestmark = pytest.mark.anyio

MAX_MESSAGE = 1000
BULK = b"x" * 2**16


@pytest.fixture(params=["asyncio"] if sys.platform == "win32" else ["asyncio", "uvloop"])
def anyio_backend(request):
    return "asyncio", {"use_uvloop": request.param == "uvloop"}


class Phone(ClientProtocol):
    def __init__(self, line):
        super().__init__(parse_uri("ws://localhost/"), max_size=None)
        self.line = line
        self.unread = []

    async def flush(self):
        await asyncio.get_running_loop().sock_sendall(self.line, b"".join(self.data_to_send()))

    async def next(self):
        """The next frame, or None when the server has hung up."""
        while not self.unread:
            data = await asyncio.get_running_loop().sock_recv(self.line, 2**16)
            if not data:
                return None
            self.receive_data(data)
            self.unread = self.events_received()
        return self.unread.pop(0)


@pytest.fixture
async def ends(monkeypatch):
    """A wire and its phone, after the handshake. No pulse comes by itself."""
    monkeypatch.setattr(wire_module, "SECONDS_PER_PULSE", 3600)
    near, far = socket.socketpair()
    far.setblocking(False)
    phone, protocol = Phone(far), ServerProtocol(max_size=MAX_MESSAGE)
    phone.send_request(phone.connect())
    protocol.receive_data(b"".join(phone.data_to_send()))
    loop = asyncio.get_running_loop()
    transport, _ = await loop.connect_accepted_socket(asyncio.Protocol, near)
    wire = Wire(transport, protocol, protocol.accept(*protocol.events_received()))
    wire.accept()
    assert (await phone.next()).status_code == 101
    yield wire, phone, transport
    far.close()
    transport.abort()
    await wire.gone


async def congest(wire):
    sent = 0
    while not wire.is_congested:
        wire.send(BULK)
        sent += 1
        await asyncio.sleep(0)
    return sent


async def test_a_message_in_fragments_comes_whole_and_a_ping_between_them_is_answered(ends):
    wire, phone, _ = ends
    text = "Größe".encode()
    phone.send_text(text[:3], fin=False)
    phone.send_ping(b"there?")
    phone.send_continuation(text[3:], fin=True)
    phone.send_binary(b"\xff")
    await phone.flush()
    assert [await wire.receive(), await wire.receive()] == [text, b"\xff"]
    pong = await phone.next()
    assert (pong.opcode, pong.data) == (Opcode.PONG, b"there?")


@pytest.mark.parametrize(("text", "code"), [(b"\xff", 1007), (b" " * (MAX_MESSAGE + 1), 1009)])
async def test_text_that_is_broken_or_too_large_ends_the_socket(ends, text, code):
    wire, phone, _ = ends
    phone.send_text(text)
    await phone.flush()
    with pytest.raises(HungUp):
        await wire.receive()
    await phone.next()
    assert (phone.close_rcvd.code, await phone.next()) == (code, None)


async def test_the_last_words_before_a_phone_hangs_up_still_count(ends):
    wire, phone, _ = ends
    phone.send_text(b"roll")
    phone.send_close(1001)
    await phone.flush()
    assert await wire.receive() == b"roll"
    wire.send(b"too late")
    with pytest.raises(HungUp):
        await wire.receive()
    assert (await phone.next()).opcode is Opcode.CLOSE
    assert await phone.next() is None


async def test_a_phone_that_does_not_read_is_not_heard_until_it_does(ends):
    wire, phone, transport = ends
    drained = []
    wire.on_drained = lambda: drained.append(wire.is_congested)
    sent = await congest(wire)
    phone.send_text(b"roll")
    await phone.flush()
    receiving = asyncio.create_task(wire.receive())
    await asyncio.sleep(0)
    assert not transport.is_reading()

    for _ in range(sent):
        assert (await phone.next()).data == BULK
    assert await receiving == b"roll"
    assert drained == [False]


async def test_a_table_plays_on_past_a_phone_that_does_not_read(ends, tmp_path):
    wire, phone, _ = ends
    with closing(Store(open_database(str(tmp_path / "db")))) as store:
        hall = Hall(store, Timings())
        table = await hall.open(GAMES["spion"], [Wish("Ada"), Wish("Ben")], None, 0, "host")
        running = asyncio.create_task(Connection(wire, Limits(True), "", table, None).run())
        assert json.loads((await phone.next()).data)["version"] == 0
        sent = await congest(wire)
        for version, line in enumerate(["look a1", "look b1", "done"]):
            await moves.play(table, "host", version, [line])

        *_, newest = [await phone.next() for _ in range(sent + 1)]
        snapshot = json.loads(newest.data)
        assert (snapshot["since"], snapshot["version"]) == (0, 3)
        phone.line.close()
        with pytest.raises(HungUp):
            await running
        assert table.audience.watchers == []


async def test_a_flood_waits_in_the_network_and_none_of_it_is_lost(ends):
    wire, phone, transport = ends
    messages = [b"%999d" % number for number in range(2000)]
    for message in messages:
        phone.send_text(message)
    flooding = asyncio.create_task(phone.flush())
    assert await wire.receive() == messages[0]
    await soon(lambda: not transport.is_reading())
    assert not flooding.done()
    assert [await wire.receive() for _ in messages[1:]] == messages[1:]


async def test_a_silent_phone_is_pinged_and_then_given_up(ends):
    wire, phone, transport = ends
    receiving = asyncio.create_task(wire.receive())

    async def two_pulses_bring_a_ping():
        wire._feel_pulse()
        wire._feel_pulse()
        assert (await phone.next()).opcode is Opcode.PING

    await two_pulses_bring_a_ping()
    await phone.flush()
    await soon(lambda: wire._silent_pulses == 0)
    await two_pulses_bring_a_ping()
    assert not transport.is_closing()
    wire._feel_pulse()
    with pytest.raises(HungUp):
        await receiving
