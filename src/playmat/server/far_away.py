"""What a request may do that has come through the tunnel. All that isn't listed is refused."""

import re

from starlette.types import Scope

# Only the tunnel's own listener puts this key into a connection's state.
TUNNEL_NAME = "tunnel_name"

_PART = "[^/]+"
_API = f"/api/tables/{_PART}"
_UI = f"/ui/tables/{_PART}"
_ALLOWED = {
    "GET": [
        f"/|/t/{_PART}|/static-{_PART}/.+|/healthz|/ui/catalogue|/ui/codes/{_PART}",
        f"{_API}(/(setup|history|record|live))?",
        f"{_UI}/(invitation|log|replay|missed)",
    ],
    "POST": [
        f"{_API}/(join|moves|preview|last-round)",
        f"{_UI}/(start|pace|skip|phrases|hint|rematch|claims|claims/{_PART})",
        f"{_UI}/seats/{_PART}/(bot|back|help|pre-reader)",
        # Without the album's cookie, this tells only of the tables whose tokens it is sent.
        "/ui/remembered",
    ],
    "DELETE": [f"{_UI}/(seats|claims)/{_PART}"],
}
_PATTERNS = {method: re.compile("|".join(paths)) for method, paths in _ALLOWED.items()}


def tunnel_name(scope: Scope) -> str | None:
    """Return the tunnel's host name if the request has come through it."""
    name: str | None = scope.get("state", {}).get(TUNNEL_NAME)
    return name


def is_allowed(scope: Scope) -> bool:
    method = scope.get("method", "GET")  # A socket has none.
    pattern = _PATTERNS.get("GET" if method == "HEAD" else method)
    path, base_path = scope["path"], scope["root_path"]
    if path.startswith(f"{base_path}/"):
        path = path.removeprefix(base_path)
    return bool(pattern and pattern.fullmatch(path))
