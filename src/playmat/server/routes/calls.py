"""Passes HTTP requests to the service's router, with the cookie that names a browser's album.

Safari clears what a site's scripts have stored after seven days without a visit, but keeps a cookie
that the server has set. Every port of a host gets it, so it lists nothing that is being played.
"""

import asyncio
import re
from collections.abc import Coroutine
from dataclasses import replace
from functools import partial
from typing import Any

from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from playmat.server.context import as_response, caller_of, context_of
from playmat.service.protocol import router
from playmat.tables.codes import device_of, new_token
from playmat.tables.refusals import Refusal

_METHODS = ["GET", "POST", "DELETE"]
_COOKIE = "playmat-album"
_COOKIE_SECONDS = 400 * 24 * 3600  # Browsers keep no cookie for longer.


async def call(prefix: str, request: Request) -> Response:
    context = context_of(request)
    method = "GET" if request.method == "HEAD" else request.method
    path = prefix + request.path_params.get("rest", "")
    route, _ = router.find_route(method, path)
    async with context.bodies.read(request, route.max_body) as body:
        caller, secret = caller_of(request), None
        if route.uses_album and not caller.is_far_away:
            secret = _album_secret(request, has_games=bool(body) or caller.is_owner)
            caller = replace(caller, album=secret and device_of(secret))
        asked = router.Request(method, path, caller, body, request.query_params)
        answering = router.answer(context.service, asked)
        # Work on an upload stores nothing, so it is safe to give up at any point.
        if route.body is bytes:
            answering = _while_connected(request, answering)
        response = as_response(await answering)
    if secret:
        response.set_cookie(
            _COOKIE,
            secret,
            max_age=_COOKIE_SECONDS,
            path=f"{context.settings.base_path}/ui",
            secure=request.url.scheme == "https",
            httponly=True,
            samesite="strict",
        )
    return response


def _album_secret(request: Request, has_games: bool) -> str | None:
    """Return the cookie's value, or a new one. A browser with nothing to keep gets none."""
    sent = request.cookies.get(_COOKIE, "")
    if re.fullmatch("[0-9a-f]{48}", sent):
        return sent
    return new_token() if has_games else None


async def _while_connected(
    request: Request, answering: Coroutine[Any, Any, router.Answer]
) -> router.Answer:
    # Once the body has been read, the only thing left to receive is the client's leaving.
    work, leaving = asyncio.create_task(answering), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([work, leaving], return_when=asyncio.FIRST_COMPLETED)
        if not work.done():
            raise Refusal("bad-request", "The request was cut off.")
        return work.result()
    finally:
        work.cancel()
        leaving.cancel()


routes = [
    # Every load waits for this answer, and it has no secret that its size could give away.
    Route("/ui/catalogue", partial(call, "/ui/catalogue"), middleware=[Middleware(GZipMiddleware)]),
    Route("/api/{rest:path}", partial(call, "/api/"), methods=_METHODS),
    Route("/ui/{rest:path}", partial(call, "/ui/"), methods=_METHODS),
    Route("/healthz", partial(call, "/healthz")),
]
