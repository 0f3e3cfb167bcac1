"""Puts the routes together, and answers every error in one shape."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Router
from starlette.types import ASGIApp, Receive, Scope, Send

from playmat.core.errors import PlaymatError
from playmat.server.context import Context, as_response
from playmat.server.guard import Guard
from playmat.server.routes import calls, invitations, live, pages
from playmat.service.protocol.router import bad_method, not_found, refused
from playmat.tables.refusals import Refusal


def build_app(context: Context) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[dict[str, Context]]:
        async with context.service.running(context.settings.keep_days):
            yield {"context": context}

    app = Starlette(
        routes=[*invitations.routes, *calls.routes, *pages.routes],
        exception_handlers={PlaymatError: _refuse, HTTPException: _no_route, Exception: _own_fault},
        lifespan=lifespan,
    )
    # Its redirects name the host that the proxy asked for, which a browser can't reach.
    app.router.redirect_slashes = False
    # A socket sends its own errors, so its messages needn't pass through the handlers for them.
    sockets = Router(live.routes)

    async def dispatch(scope: Scope, receive: Receive, send: Send) -> None:
        await (sockets if scope["type"] == "websocket" else app)(scope, receive, send)

    return Guard(dispatch, context.settings)


async def _refuse(_request: Request, error: Exception) -> Response:
    assert isinstance(error, PlaymatError)
    answer = refused(error)
    if answer.status == 408:  # The rest of the body isn't waited for.
        answer.headers["connection"] = "close"
    return as_response(answer)


async def _no_route(_request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    allowed = (error.headers or {}).get("Allow")
    return as_response(refused(bad_method(allowed) if allowed else not_found()))


async def _own_fault(_request: Request, _error: Exception) -> Response:
    return as_response(refused(Refusal("server-fault", "Playmat has a fault. Its log says more.")))
