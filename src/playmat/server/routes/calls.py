"""Passes HTTP requests to the service's router."""

import asyncio
from collections.abc import Coroutine
from dataclasses import replace
from functools import partial
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from playmat.server import album_cookie
from playmat.server.context import as_response, caller_of, context_of
from playmat.service.protocol import router
from playmat.tables.codes import device_of
from playmat.tables.refusals import Refusal

_METHODS = ["GET", "POST", "DELETE"]


async def call(prefix: str, request: Request) -> Response:
    context = context_of(request)
    method = "GET" if request.method == "HEAD" else request.method
    path = prefix + request.path_params.get("rest", "")
    route, _ = router.find_route(method, path)
    async with context.bodies.read(request, route.max_body) as body:
        caller, secret = caller_of(request), None
        if route.uses_album:
            secret = album_cookie.secret_for(request, has_games=bool(body) or caller.is_owner)
            caller = replace(caller, album=secret and device_of(secret))
        asked = router.Request(method, path, caller, body, request.query_params)
        answering = router.answer(context.service, asked)
        # Work on an upload stores nothing, so it is safe to give up at any point.
        if route.body is bytes:
            answering = _while_connected(request, answering)
        response = as_response(await answering)
    if secret:
        album_cookie.renew(request, response, secret)
    return response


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
    Route("/api/{rest:path}", partial(call, "/api/"), methods=_METHODS),
    Route("/ui/{rest:path}", partial(call, "/ui/"), methods=_METHODS),
    Route("/healthz", partial(call, "/healthz")),
]
