"""The links that bring a phone to a table or class, and what the owner's key allows."""

from itertools import groupby

import segno
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from playmat.core.state import Json
from playmat.server.context import as_response, caller_of, context_of
from playmat.server.guard import split_host
from playmat.server.network import is_this_machine_only
from playmat.server.tunnel import SYSTEM
from playmat.service.protocol.router import encoded
from playmat.tables.refusals import Refusal, not_allowed


async def invitation(request: Request) -> Response:
    visit = await context_of(request).service.visit(caller_of(request), request.path_params["code"])
    # A class stays in its room.
    tunnel_origin = None if visit.in_class else context_of(request).tunnel.origin
    return _invitation(request, "t", visit.state.code, tunnel_origin)


async def class_invitation(request: Request) -> Response:
    service, code = context_of(request).service, request.path_params["code"]
    visit = await service.visit_class(caller_of(request), code)
    return _invitation(request, "c", visit.state.code)


def _invitation(
    request: Request, page: str, code: str, tunnel_origin: str | None = None
) -> Response:
    origins = _origins_for_phones(request)
    # The page remembers the host's choice, which may be from another network by now.
    chosen = request.query_params.get("address")
    place = origins.index(chosen) if chosen in origins else 0
    path = f"{context_of(request).settings.base_path}/{page}/{code}"
    far_link = tunnel_origin and tunnel_origin + path
    link = origins[place] + path if origins else far_link
    invited = {
        "code": code,
        "reachable": link is not None,
        "link": link,
        "far_link": far_link,
        "qr": link and qr_picture(link),
        "next_address": origins[(place + 1) % len(origins)] if len(origins) > 1 else None,
        "can_let_in": not origins and caller_of(request).is_owner,
    }
    return as_response(encoded(invited))


async def check_key(request: Request) -> Response:
    return as_response(encoded({"is_owner": caller_of(request).is_owner}))


async def let_phones_in(request: Request) -> Response:
    if not caller_of(request).is_owner:
        raise not_allowed("Only the browser that Playmat opened can let phones in.")
    context = context_of(request)
    context.let_phones_in()
    if not context.network.phone_origins():
        raise Refusal("no-network", "This computer isn't on a home network. Join the Wi-Fi first.")
    return as_response(encoded({}))


async def sharing(request: Request) -> Response:
    """Start the tunnel with POST or end it with DELETE, and say how it is."""
    if not caller_of(request).is_owner:
        raise Refusal("not-owner")
    context = context_of(request)
    if context.settings.public_origin:  # Everybody can reach such a server as it is.
        return as_response(encoded(None))
    if request.method == "POST":
        context.tunnel.start()
    elif request.method == "DELETE":
        await context.tunnel.stop()
    tunnel = context.tunnel
    return as_response(
        encoded({"status": tunnel.status, "origin": tunnel.origin, "system": SYSTEM})
    )


def _origins_for_phones(request: Request) -> list[str]:
    """List the origins that the link may have. There are several only where it is a guess."""
    context = context_of(request)
    if caller_of(request).is_far_away:  # The home network's addresses stay at home.
        return []
    if context.settings.public_origin:
        return [context.settings.public_origin]
    # An address that has worked for this device, perhaps through a proxy, beats any guess.
    host = request.headers.get("host", "")
    name, _ = split_host(host)
    if name and not is_this_machine_only(name):
        return [f"{request.scope['scheme']}://{host}"]
    return context.network.phone_origins()


def qr_picture(link: str) -> Json:
    """Draw the dark squares as an SVG path, in a box that includes the light margin."""
    rows = list(segno.make_qr(link, error="m").matrix_iter(border=4))
    strokes = []
    for y, row in enumerate(rows):
        x = 0
        for is_dark, squares in groupby(row):
            width = len(list(squares))
            if is_dark:
                strokes.append(f"M{x} {y}h{width}v1h-{width}z")
            x += width
    return {"size": len(rows), "path": "".join(strokes)}


routes = [
    Route("/ui/tables/{code}/invitation", invitation),
    Route("/ui/classes/{code}/invitation", class_invitation),
    Route("/ui/owner", check_key),
    Route("/ui/lan", let_phones_in, methods=["POST"]),
    Route("/ui/sharing", sharing, methods=["GET", "POST", "DELETE"]),
]
