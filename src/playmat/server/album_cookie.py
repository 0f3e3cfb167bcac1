"""The cookie by which a browser finds its album again.

Safari clears what a site's scripts have stored after seven days without a visit, but keeps a cookie
that the server has set. Every port of a host gets the cookie, so it can list games and never play.
"""

import re

from starlette.requests import Request
from starlette.responses import Response

from playmat.server.context import context_of
from playmat.tables.codes import new_token

NAME = "playmat-album"
# Browsers keep no cookie for longer.
_SECONDS = 400 * 24 * 3600
_OURS = re.compile("[0-9a-f]{48}")


def secret_for(request: Request, has_games: bool) -> str | None:
    """Return the cookie's value, or a new one. A browser with nothing to keep gets none."""
    sent = request.cookies.get(NAME, "")
    if _OURS.fullmatch(sent):
        return sent
    return new_token() if has_games else None


def renew(request: Request, response: Response, secret: str) -> None:
    response.set_cookie(
        NAME,
        secret,
        max_age=_SECONDS,
        path=f"{context_of(request).settings.base_path}/ui",
        secure=request.url.scheme == "https",
        httponly=True,
        samesite="strict",
    )
