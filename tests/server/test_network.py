import errno
import socket
from contextlib import ExitStack
from types import SimpleNamespace

import ifaddr
import pytest

from playmat import PlaymatError
from playmat.server.network import Address, Network, machine_addresses
from playmat.server.settings import USUAL_PORT


def adapter(description, *ips, connection=None, prefix=24):
    return ifaddr.Adapter(
        "", description, [ifaddr.IP(ip, prefix, connection or description) for ip in ips]
    )


def test_the_home_network_s_address_comes_first_and_no_socket_is_opened_to_find_it(monkeypatch):
    adapters = [
        adapter("lo", "127.0.0.1", ("::1", 0, 0)),
        adapter("docker0", "172.17.0.1"),
        adapter("eth0", "169.254.3.3", "10.0.0.5"),
        adapter("wlan0", "192.168.1.20"),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(socket, "socket", None)
    assert machine_addresses() == [
        ("192.168.1.20", True),
        ("10.0.0.5", True),
        ("172.17.0.1", False),
    ]


@pytest.mark.parametrize(
    ("description", "connection"),
    [
        ("Microsoft Wi-Fi Direct Virtual Adapter #2", "LAN-Verbindung* 10"),
        ("Hyper-V Virtual Ethernet Adapter", "vEthernet (WSL)"),
        ("VirtualBox Host-Only Ethernet Adapter", "Ethernet 2"),
        ("TAP-Windows Adapter V9", "Ethernet 3"),
        ("WireGuard Tunnel", "home"),
        ("Cisco AnyConnect Secure Mobility Client Virtual Miniport Adapter", "Ethernet 4"),
        ("WAN Miniport (IKEv2)", "School VPN"),
    ],
)
def test_on_windows_the_wi_fi_comes_before_hotspots_and_vpns(monkeypatch, description, connection):
    adapters = [
        adapter(description, "192.168.137.1", connection=connection),
        adapter("Intel(R) Wi-Fi 6 AX201 160MHz", "192.168.178.20", connection="WLAN"),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    is_nearby = "Wi-Fi Direct" in description or "Hyper-V" in description
    assert machine_addresses() == [("192.168.178.20", True), ("192.168.137.1", is_nearby)]


@pytest.fixture
def held(monkeypatch):
    """Sockets bind as on Windows and macOS, where only the very same address conflicts."""
    addresses = set()

    class LenientSocket(socket.socket):
        def bind(self, address):
            if address in addresses:
                raise OSError(errno.EADDRINUSE, "Address already in use")
            self.getsockname = lambda: address

        def listen(self, backlog):
            pass

    monkeypatch.setattr(socket, "socket", LenientSocket)
    monkeypatch.setattr("playmat.server.network.sys", SimpleNamespace(platform="darwin"))
    return addresses


@pytest.mark.parametrize(("ours", "theirs"), [("0.0.0.0", "127.0.0.1"), ("127.0.0.1", "0.0.0.0")])
def test_a_port_that_is_held_on_an_overlapping_address_is_taken(held, ours, theirs):
    held.add((theirs, USUAL_PORT))
    network = Network(ours, None)
    network.socket.close()
    assert network.port == USUAL_PORT + 1
    with pytest.raises(PlaymatError, match="is taken"):
        Network(ours, USUAL_PORT)


@pytest.mark.usefixtures("held")
def test_the_chosen_address_is_offered_first():
    addresses = [Address("10.0.0.1", True), Address("10.0.0.2", True)]
    network = Network("0.0.0.0", 80, lambda: addresses, qr_address="10.0.0.2")
    network.socket.close()
    assert network.phone_origins() == ["http://10.0.0.2:80", "http://10.0.0.1:80"]


ABROAD = [
    adapter("eth1", "93.184.216.34"),
    adapter("eth2", "100.64.0.7"),
    adapter("tun0", "10.8.0.2"),
    adapter("utun3", "192.168.200.2"),
    adapter("office", "10.9.0.2", prefix=32),
    adapter("PANGP Virtual Ethernet Adapter", "172.20.0.2"),
]


def let_in(network):
    """Return the addresses that the network begins to listen on."""
    with ExitStack() as stack:
        return [stack.enter_context(one).getsockname()[0] for one in network.let_phones_in()]


@pytest.mark.usefixtures("held")
def test_phones_are_let_in_on_the_home_network_alone_whenever_it_appears(monkeypatch):
    adapters = list(ABROAD)
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    network = Network("127.0.0.1", 80)
    network.socket.close()
    assert let_in(network) == network.phone_origins() == []

    adapters.append(adapter("wlan0", "192.168.1.20"))
    assert (let_in(network), let_in(network)) == (["192.168.1.20"], [])
    adapters[-1] = adapter("wlan0", "192.168.1.21")
    assert let_in(network) == ["192.168.1.21"]
    assert network.phone_origins() == ["http://192.168.1.21:80"]


@pytest.mark.usefixtures("held")
def test_another_address_is_listened_on_only_if_the_user_names_it(monkeypatch):
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: ABROAD)
    network = Network("127.0.0.1", 80, qr_address="10.8.0.2")
    network.socket.close()
    assert let_in(network) == ["10.8.0.2"]
