"""Puts the routes together, and answers every error in one shape."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp

from playmat.core.errors import PlaymatError
from playmat.server.context import Context
from playmat.server.guard import Guard
from playmat.server.messages import error_answer
from playmat.server.routes import invitations, lookups, pages, private, public, workshop
from playmat.server.routes.live import live
from playmat.tables.refusals import Refusal


def build_app(context: Context) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[dict[str, Context]]:
        try:
            async with context.hall.running(context.settings.keep_days):
                yield {"context": context}
        finally:
            context.uploads.close()
            context.debriefs.close()
            context.hall.store.close()

    modules = (public, pages, private, lookups, invitations, workshop)
    app = Starlette(
        routes=[route for module in modules for route in module.routes],
        exception_handlers={PlaymatError: _refuse, HTTPException: _no_route, Exception: _own_fault},
        lifespan=lifespan,
    )
    # Its redirects name the host that the proxy asked for, which a browser can't reach.
    app.router.redirect_slashes = False
    return Guard(app, live, context.settings)


async def _refuse(_request: Request, error: Exception) -> Response:
    assert isinstance(error, PlaymatError)
    return error_answer(error)


async def _no_route(_request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    if error.status_code != 405:
        return error_answer(Refusal(404, "not-found", "There is nothing at this address."))
    response = error_answer(Refusal(405, "bad-method", "This address takes another method."))
    response.headers.update(error.headers or {})
    return response


async def _own_fault(_request: Request, _error: Exception) -> Response:
    return error_answer(Refusal(500, "server-fault", "Playmat has a fault. Its log says more."))
