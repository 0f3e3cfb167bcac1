"""The calls with which our own page runs a table. They may change in any release."""

from collections.abc import Callable

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from playmat.server.context import address_of, context_of, find_table, visit
from playmat.server.messages import answer, read_json
from playmat.server.routes.bodies import Pace
from playmat.server.routes.invitations import has_key
from playmat.tables import managing
from playmat.tables.codes import device_of, new_token
from playmat.tables.refusals import Refusal
from playmat.tables.roster import Roster
from playmat.tables.seating import Wish
from playmat.tables.steps import Step


class NewBot(Struct):
    level: str = managing.DEFAULT_LEVEL
    name: str | None = None
    piece: str | None = None


class NewClaim(Struct):
    seat: int


class Consent(Struct):
    allow: bool


class NewPace(Struct):
    pace: Pace


class Phrase(Struct):
    seat: int
    phrase: str


async def _manage(request: Request, ask: Callable[..., Roster], *arguments: object) -> Response:
    """Store the roster that `ask` returns, and answer with the device's new snapshot."""
    table, device = await visit(request)
    context_of(request).limits.settings.spend(device or address_of(request))
    await table.change(lambda: Step(ask(table, device, *arguments)))
    return answer(table.snapshots.of(device))


async def open_seat(request: Request) -> Response:
    return await _manage(request, managing.open_seat, _number(request, "seat"))


async def seat_bot(request: Request) -> Response:
    body = await read_json(request, NewBot)
    wish = Wish(body.name, body.piece, bot=body.level)
    return await _manage(request, managing.seat_bot, _number(request, "seat"), wish)


async def start_early(request: Request) -> Response:
    return await _manage(request, managing.start_early)


async def take_back(request: Request) -> Response:
    return await _manage(request, managing.take_back, _number(request, "seat"))


async def claim(request: Request) -> Response:
    body = await read_json(request, NewClaim)
    table = await find_table(request, None)
    context_of(request).limits.seats.spend(address_of(request))
    token = new_token()
    await table.change(lambda: Step(managing.claim(table, device_of(token), body.seat)))
    return answer({"token": token, "id": table.roster.claims_made})


async def answer_claim(request: Request) -> Response:
    body = await read_json(request, Consent)
    return await _manage(request, managing.answer_claim, _number(request, "id"), body.allow)


async def replace_host(request: Request) -> Response:
    """For the computer's owner, whose browser has lost its token to a change of port."""
    if not has_key(request):
        raise Refusal(403, "not-owner", "Only the browser that Playmat opened can do that.")
    table = await find_table(request, None)
    token = new_token()
    device = device_of(token)
    await table.change(lambda: Step(managing.replace_host(table, device)))
    table.audience.asked(device)
    return answer({"token": token})


async def set_pace(request: Request) -> Response:
    body = await read_json(request, NewPace)
    return await _manage(request, managing.set_pace, body.pace)


async def skip(request: Request) -> Response:
    return await _manage(request, managing.skip_to_scoring)


async def say(request: Request) -> Response:
    body = await read_json(request, Phrase)
    table, device = await visit(request)
    managing.check_phrase(table, device, body.seat, body.phrase)
    context = context_of(request)
    context.limits.phrases.spend(device)
    context.hall.say(table, body.seat, body.phrase)
    return answer({})


async def rematch(request: Request) -> Response:
    table, device = await visit(request)
    managing.require_member(table, device)
    context = context_of(request)
    if not table.roster.next:
        context.limits.tables.spend(address_of(request))
    return answer({"code": await context.hall.rematch(table)})


async def delete(request: Request) -> Response:
    table, device = await visit(request)
    managing.require_host(table, device, "Only the host can delete the table.")
    await context_of(request).hall.delete(table)
    return answer({})


def _number(request: Request, name: str) -> int:
    """A number from the path, or -1, which no seat or claim has."""
    written: str = request.path_params[name]
    return int(written) if written.isdecimal() and len(written) < 10 else -1


routes = [
    Route("/ui/tables/{code}", delete, methods=["DELETE"]),
    Route("/ui/tables/{code}/seats/{seat}", open_seat, methods=["DELETE"]),
    Route("/ui/tables/{code}/seats/{seat}/bot", seat_bot, methods=["POST"]),
    Route("/ui/tables/{code}/seats/{seat}/back", take_back, methods=["POST"]),
    Route("/ui/tables/{code}/start", start_early, methods=["POST"]),
    Route("/ui/tables/{code}/host", replace_host, methods=["POST"]),
    Route("/ui/tables/{code}/claims", claim, methods=["POST"]),
    Route("/ui/tables/{code}/claims/{id}", answer_claim, methods=["POST"]),
    Route("/ui/tables/{code}/pace", set_pace, methods=["POST"]),
    Route("/ui/tables/{code}/skip", skip, methods=["POST"]),
    Route("/ui/tables/{code}/phrases", say, methods=["POST"]),
    Route("/ui/tables/{code}/rematch", rematch, methods=["POST"]),
]
