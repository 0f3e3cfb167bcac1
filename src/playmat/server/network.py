"""Where the server listens, and how phones can reach it."""

import errno
import ipaddress
import os
import re
import secrets
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import ifaddr

from playmat.core.errors import PlaymatError, quoted
from playmat.server.settings import USUAL_PORT

_PRIVATE = [ipaddress.ip_network(one) for one in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# Tunnels, containers and virtual machines have private addresses too. Linux and macOS tell them by
# how a short name begins, and Windows by a word in a description.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|tap|wg|zt|feth|ppp|ipsec|cscotun|gpd)"
    r"|virtual|vmware|hyper-v|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|nordlynx"
    r"|anyconnect|fortinet|wan miniport|bluetooth|\btap\b",
    re.IGNORECASE,
)
# These virtual adapters are the computer's own hotspot, or stand for its real network card.
_NEARBY = re.compile(r"^bridge|wi-fi direct|hosted network|hyper-v", re.IGNORECASE)

# The addresses that answer some of the same local requests as each key does.
_OVERLAPPING = {
    "0.0.0.0": ["127.0.0.1"],
    "127.0.0.1": ["0.0.0.0"],
    "::": ["::1", "127.0.0.1", "0.0.0.0"],
    "::1": ["::"],
}


class Address(NamedTuple):
    ip: str
    # Whether it is on a network at home or at school, and not on the internet or a VPN.
    is_home: bool


def machine_addresses() -> list[Address]:
    """List this machine's addresses, the one that phones most likely reach first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if not isinstance(ip.ip, str):  # An IPv6 address is nothing to type on a phone.
                continue
            address = ipaddress.ip_address(ip.ip)
            if address.is_loopback or address.is_link_local or address.is_unspecified:
                continue
            # On Windows, the first name is the driver's, and the second the connection's.
            names = (adapter.nice_name, ip.nice_name)
            is_virtual = any(map(_VIRTUAL.search, names))
            # A link with room for only two ends is a tunnel, whatever it is called.
            is_home = (
                any(address in network for network in _PRIVATE)
                and ip.network_prefix < 30
                and (not is_virtual or any(map(_NEARBY.search, names)))
            )
            rank = (not is_home, is_virtual, address not in _PRIVATE[0])
            ranked.append((rank, Address(ip.ip, is_home)))
    return [address for _, address in sorted(ranked)]


def is_this_machine_only(host: str) -> bool:
    """Say whether the name or address means another machine to every machine that uses it."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


class Network:
    """The listening socket and its addresses. `qr_address` is the one to offer phones first."""

    def __init__(
        self,
        host: str,
        port: int | None,
        addresses: Callable[[], list[Address]] = machine_addresses,
        qr_address: str | None = None,
    ) -> None:
        known = [address.ip for address in addresses()]
        if qr_address is not None and qr_address not in known:
            raise PlaymatError(
                f"--qr-address {quoted(qr_address)} is not an address of this computer. "
                f"It has {', '.join(known) or 'none on any network'}."
            )
        self._addresses = addresses
        self._qr_address = qr_address
        self.socket = _listen_somewhere(host, port)
        self._bound, self.port = self.socket.getsockname()[:2]
        self._everywhere = ipaddress.ip_address(self._bound).is_unspecified
        self._let_in_at: set[str] = set()
        # Only the browser that Playmat itself opens is given this, and can let phones in.
        self.key = secrets.token_urlsafe(16)

    @property
    def own_origin(self) -> str:
        """Return the origin at which a browser on this machine reaches the server."""
        loopback = "::1" if ":" in self._bound else "127.0.0.1"
        return origin(loopback if self._everywhere else self._bound, self.port)

    def phone_origins(self) -> list[str]:
        """List the origins for other devices, the likeliest first, or none if they are shut out."""
        if self._everywhere:
            addresses = [address.ip for address in self._addresses()]
        elif is_this_machine_only(self._bound):
            addresses = [ip for ip, _ in self._addresses() if ip in self._let_in_at]
        else:
            addresses = [self._bound]
        chosen_first = sorted(addresses, key=lambda address: address != self._qr_address)
        return [origin(address, self.port) for address in chosen_first]

    def has_key(self, key: str) -> bool:
        return secrets.compare_digest(key.encode(), self.key.encode())

    def let_phones_in(self) -> list[socket.socket]:
        """Listen on the home network too, and return the sockets that are yet to be served.

        A public or a VPN's address is left out, unless the user has named it as `qr_address`.
        """
        if not ipaddress.ip_address(self._bound).is_loopback:
            return []
        sockets = []
        for ip, is_home in self._addresses():
            if (is_home or ip == self._qr_address) and ip not in self._let_in_at:
                with suppress(OSError):  # An adapter may be down.
                    sockets.append(_listen(ip, self.port))
                    self._let_in_at.add(ip)
        return sockets


def _listen_somewhere(host: str, port: int | None) -> socket.socket:
    # The next few come first, since a browser remembers its games by the port.
    *preferred, last = [*range(USUAL_PORT, USUAL_PORT + 20), 0] if port is None else [port]
    try:
        for candidate in preferred:
            with suppress(OSError):
                return _listen(host, candidate)
        return _listen(host, last)
    except (socket.gaierror, UnicodeError):
        raise PlaymatError(f"There is no host {quoted(host)}. Check --host.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PlaymatError(f"Port {port} is taken. Choose another with --port.") from None
        cause = os.strerror(error.errno or errno.EINVAL)
        raise PlaymatError(f"Can't listen on {quoted(host)}, port {last}: {cause}.") from None


def _listen(host: str, port: int) -> socket.socket:
    # IPv4 comes first, if the name has both.
    family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
    if port and sys.platform != "linux":
        _check_overlapping(address[0], port)
    both = host == "::" and socket.has_dualstack_ipv6()
    return socket.create_server(address[:2], family=family, backlog=2048, dualstack_ipv6=both)


def _check_overlapping(address: str, port: int) -> None:
    """Raise EADDRINUSE if another program has the port on an overlapping address.

    Linux does so itself. Windows and macOS let 0.0.0.0 and 127.0.0.1 have different owners, and
    then the browser that Playmat opens would reach one program, and the phones another.
    """
    for other in _OVERLAPPING.get(address, []):
        with socket.socket(socket.AF_INET6 if ":" in other else socket.AF_INET) as probe:
            if os.name == "posix":  # Connections that a restart left behind don't hold the port.
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, True)
            try:
                probe.bind((other, port))
            except OSError as error:
                if error.errno == errno.EADDRINUSE:
                    raise
