"""`playmat serve`: starts the server, says where it is, and opens the browser."""

import io
import ipaddress
import re
import sys
import threading
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Annotated

from typer import Option

from playmat.core.errors import PlaymatError, quoted

if TYPE_CHECKING:
    from playmat.server.network import Network
    from playmat.server.settings import Settings
    from playmat.server.tunnel import Tunnel

_BASE_PATH = re.compile(r"(/[\w~-][\w.~-]*)*", re.ASCII)
_PUBLIC_URL = re.compile(r"(https?://(?:[\w.-]+|\[[0-9a-f:]+\])(?::\d{1,5})?)(/.*)?", re.A | re.I)


def serve(
    host: Annotated[
        str | None, Option(metavar="ADDRESS", help="Where to listen.  [default: 127.0.0.1]")
    ] = None,
    port: Annotated[
        int | None, Option(min=0, max=65535, help="[default: 8765, or the next free one]")
    ] = None,
    lan: Annotated[bool, Option("--lan", help="Let in phones on the home network.")] = False,
    share: Annotated[
        bool, Option("--share", help="Invite players from far away, through cloudflared.")
    ] = False,
    qr_address: Annotated[
        str | None,
        Option(metavar="ADDRESS", help="The address of this computer that phones should use."),
    ] = None,
    db: Annotated[
        str | None,
        Option(
            metavar="FILE_OR_URL",
            help="An SQLite file or a postgresql:// URL.  [default: in your data folder]",
        ),
    ] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Don't open the browser.")] = False,
    base_path: Annotated[
        str | None, Option(metavar="/PREFIX", help="Serve under this path, behind a proxy.")
    ] = None,
    public_url: Annotated[
        str | None, Option(metavar="URL", help="Where people reach the server through a proxy.")
    ] = None,
    trust_proxy: Annotated[
        list[str] | None,
        Option(
            metavar="ADDRESS",
            help="A proxy, or a network of them, whose X-Forwarded-For is believed. "
            "May be repeated.  [default: this machine, with --public-url or --base-path]",
        ),
    ] = None,
    keep_days: Annotated[
        int | None,
        Option(min=1, max=36500, help="Delete tables and classes unchanged for this many days."),
    ] = None,
    max_storage: Annotated[
        float,
        Option(min=0, metavar="GB", help="Refuse new tables while the database holds more."),
    ] = 10,
    no_rate_limits: Annotated[bool, Option("--no-rate-limits", help="For load tests.")] = False,
) -> None:
    """Start a table, and open it in the browser."""
    public_origin, base_path = _read_addresses(public_url, base_path)
    if qr_address and (public_origin or host not in (None, "0.0.0.0", "::", qr_address)):
        raise PlaymatError("--host or --public-url already decides what --qr-address would.")
    if share and public_origin:
        raise PlaymatError("With --public-url everybody can reach Playmat, so leave out --share.")
    proxies = tuple(map(_read_proxy, trust_proxy or ()))
    if not proxies and (public_origin or base_path):
        proxies = ("127.0.0.1", "::1")

    import platformdirs

    from playmat.server.settings import Settings

    if db is None:
        db = str(platformdirs.user_data_path("playmat", appauthor=False) / "playmat.sqlite3")
    settings = Settings(
        db=db,
        host=host or "127.0.0.1",
        lan=lan,
        share=share,
        port=port,
        base_path=base_path,
        public_origin=public_origin,
        trusted_proxies=proxies,
        rate_limits=not no_rate_limits,
        keep_days=keep_days,
        max_storage=max_storage,
    )
    _run(settings, qr_address, browser=not no_browser)


def _run(settings: "Settings", qr_address: str | None, browser: bool) -> None:
    import logging

    from playmat.server.network import Network
    from playmat.server.running import Server
    from playmat.store.sql import SqlStore, open_database

    logging.basicConfig(format="%(asctime)s %(message)s")
    network = Network(settings.host, settings.port, qr_address=qr_address)
    store = SqlStore(open_database(settings.db))

    def on_ready() -> None:
        print(welcome(settings, network), flush=True)
        if browser:
            _open_browser(f"{network.own_origin}{settings.base_path}/#key={network.key}")

    tell = partial(_tell_of_tunnel, settings.base_path)
    Server(settings, store, network, on_ready, on_tunnel_change=tell).run_until_stopped()


def _tell_of_tunnel(base_path: str, tunnel: "Tunnel") -> None:
    from playmat.cli.output import plain
    from playmat.core.wording import say
    from playmat.server.tunnel import SYSTEM

    again = f"To try again, tap “{say('sharing.invite')}” at a table, or restart with --share."
    said = f"cloudflared's last line: {plain(tunnel.last_line[:300])}" if tunnel.last_line else ""
    lines = {
        "off": ["Sharing has ended."],
        "missing": [say("sharing.missing"), say(f"sharing.install.{SYSTEM}"), again],
        "starting": [say("sharing.cloudflare"), say("sharing.starting")],
        "on": [
            f"Sharing is on, at {tunnel.origin}{base_path}/",
            "Open a table on this computer, and send its link.",
        ],
        "stalled": [say("sharing.stalled")],
        "failed": [say("sharing.failed"), said, again],
    }[tunnel.status]
    # The tunnel must end even if the terminal has gone.
    with suppress(OSError):
        print("\n".join(filter(None, lines)), flush=True)


def welcome(settings: "Settings", network: "Network") -> str:
    from playmat.server.settings import USUAL_PORT

    lines = []
    if settings.port is None and network.port != USUAL_PORT:
        lines.append(f"Port {USUAL_PORT} is taken, so Playmat uses port {network.port}.")
    lines.append(f"Playmat is ready at {network.own_origin}{settings.base_path}/")
    origins = [settings.public_origin] if settings.public_origin else network.phone_origins()
    links = [f"{origin}{settings.base_path}/" for origin in origins]
    if links:
        lines.append(f"Phones can join at {' or '.join(links)}")
        if settings.lan:
            lines.append(_qr_code(links[0]))
            if len(links) > 1:
                lines.append("This QR code is for the first address. --qr-address picks another.")
    elif settings.lan:
        lines.append(
            "Phones can't join until this computer is on a home network. "
            "To use a public or a VPN's address, name it with --qr-address."
        )
    elif not settings.share:
        lines.append("Phones can't join yet. To let them in, start Playmat with --lan.")
    lines.append("Press Ctrl-C to stop. Every game is saved.")
    return "\n".join(lines)


def _qr_code(link: str) -> str:
    import segno

    drawing = io.StringIO()
    # Half blocks make it a quarter of the size, where the terminal has them.
    compact = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make_qr(link).terminal(drawing, compact=compact, border=2)
    return drawing.getvalue().rstrip("\n")


def _open_browser(url: str) -> None:
    import webbrowser

    # Some browsers don't return until they are closed.
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def _read_addresses(public_url: str | None, base_path: str | None) -> tuple[str | None, str]:
    """Return the public origin and the base path. A public URL with a path gives both."""
    origin, public_path = None, ""
    if public_url is not None:
        found = _PUBLIC_URL.fullmatch(public_url)
        if not found:
            raise PlaymatError(
                f"--public-url is as in https://games.example.org, not {quoted(public_url)}."
            )
        origin, public_path = found[1].lower(), _read_path(found[2] or "")
        # A browser leaves the usual port out of its Origin header.
        origin = origin.removesuffix(":443" if origin.startswith("https") else ":80")
    path = public_path if base_path is None else _read_path(base_path)
    if public_path and public_path != path:
        raise PlaymatError("--public-url and --base-path name different paths.")
    return origin, path


def _read_path(written: str) -> str:
    path = f"/{written.strip('/')}".rstrip("/")
    if not _BASE_PATH.fullmatch(path):
        raise PlaymatError(
            f"A base path has letters, digits and dashes, as in /games, not {quoted(written)}."
        )
    return path


def _read_proxy(written: str) -> str:
    try:
        return str(ipaddress.ip_network(written, strict=False))
    except ValueError:
        raise PlaymatError(
            f"--trust-proxy is an address or a network, as in 10.0.0.0/24, not {quoted(written)}."
        ) from None
