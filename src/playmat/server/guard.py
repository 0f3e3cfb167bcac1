"""Keeps pages from elsewhere from driving this server, and sets the headers of every answer."""

import ipaddress
import re
import socket
from functools import lru_cache

from starlette.datastructures import Headers
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from playmat.server import far_away
from playmat.server.context import as_response
from playmat.server.settings import Settings
from playmat.service.protocol.router import refused
from playmat.tables.refusals import Refusal, not_allowed

# A request's address and headers together.
MAX_HEAD_BYTES = 2**16

_HOST = re.compile(r"(?:\[([0-9a-f:.]{2,45})\]|([a-z0-9_.-]{1,253}))(?::([0-9]{1,5}))?")
# Nobody outside can register a name that ends like this, and point it at us.
_HOME_ENDINGS = (".localhost", ".local", ".home.arpa", ".internal", ".lan", ".fritz.box")
_POLICY = (
    "default-src 'self'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "connect-src 'self'{sockets}; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
# The page's own policies govern its parts, which hold no secret, and repeating them on each would
# swell the first load.
# A worker's script would need one of its own, but the served page has no worker.
_PAGE_PART = re.compile(r"/static-\w+/.*\.(js|css|json)$")
_NO_SNIFFING = (b"x-content-type-options", b"nosniff")
_POLICIES = [
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


def split_host(host: str) -> tuple[str, str | None]:
    """Return the name and port in a Host header. The name is empty if it is malformed."""
    found = _HOST.fullmatch(host.lower())
    return ((found[1] or found[2]).rstrip("."), found[3]) if found else ("", None)


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._base_path = settings.base_path
        self._public_origin = settings.public_origin
        public_name, _ = split_host((settings.public_origin or "").partition("://")[2])
        self._names = {socket.gethostname().lower(), settings.host.lower(), public_name} - {""}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        # Routes match with the base path or without it, so a proxy may pass it on or strip it.
        scope["root_path"] = self._base_path
        headers = Headers(scope=scope)
        host = headers.get("host", "localhost")
        refusal = _check_size(scope) or self._check(scope, host, headers) or _check_tunnel(scope)
        if scope["type"] == "websocket":
            await (WebSocketClose() if refusal else self._app)(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], _NO_SNIFFING]
                if message["status"] >= 400 or not _PAGE_PART.search(scope["path"]):
                    message["headers"] += [*_POLICIES, _policy_header("" if refusal else host)]
            await send(message)

        app = self._app
        if refusal:
            app = as_response(refused(refusal))
        elif scope["path"] == self._base_path:
            app = RedirectResponse(f"{self._base_path}/")
        await app(scope, receive, send_with_headers)

    def _check(self, scope: Scope, host: str, headers: Headers) -> Refusal | None:
        name, _ = split_host(host)
        if name not in (*self._names, far_away.tunnel_name(scope)) and not _is_local_name(name):
            return Refusal(
                "bad-host",
                "This server doesn't answer to that name. Its owner can add it with --public-url.",
            )
        origin = headers.get("origin")
        if origin is None or self._is_our_page(origin.lower(), host, headers):
            return None
        return Refusal(
            "bad-origin",
            "A page from another site can't use this server. A proxy must pass on the Host header.",
        )

    def _is_our_page(self, origin: str, host: str, headers: Headers) -> bool:
        if origin == self._public_origin:
            return True
        scheme, _, page_host = origin.partition("://")
        usual_port = {"http": "80", "https": "443"}.get(scheme)
        page_name, page_port = split_host(page_host)
        if not (usual_port and page_name):
            return False
        # A page from elsewhere can't add the second header, since we allow no cross-origin request.
        for ours in (host, headers.get("x-forwarded-host", "")):
            name, port = split_host(ours)
            # Many proxies leave the port out.
            if name == page_name and port in (None, page_port or usual_port):
                return True
        return False


def _check_size(scope: Scope) -> Refusal | None:
    """Refuse a large head that arrived in one piece. The parser stops only an unfinished one."""
    size = len(scope["raw_path"]) + len(scope["query_string"])
    size += sum(len(name) + len(value) for name, value in scope["headers"])
    if size <= MAX_HEAD_BYTES:
        return None
    return Refusal("headers-too-large", "The request's headers are too large. The limit is 64 KB.")


def _check_tunnel(scope: Scope) -> Refusal | None:
    if far_away.tunnel_name(scope) and not far_away.is_allowed(scope):
        return not_allowed("Through a shared link, you can only join a table and play at it.")
    return None


@lru_cache(maxsize=64)
def _is_local_name(name: str) -> bool:
    """Say whether no stranger can own the name, and so point a page of theirs at this server."""
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return bool(name) and ("." not in name or name.endswith(_HOME_ENDINGS))
    return True


@lru_cache(maxsize=64)
def _policy_header(host: str) -> tuple[bytes, bytes]:
    # Older Safari doesn't count a socket to the page's own host as 'self'.
    sockets = f" ws://{host} wss://{host}" if host and "[" not in host else ""
    return b"content-security-policy", _POLICY.format(sockets=sockets).encode()
