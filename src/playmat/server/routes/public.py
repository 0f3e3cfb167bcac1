"""The calls that other people's programs rely on."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from playmat.games import find_game
from playmat.server.context import address_of, context_of, find_table, visit
from playmat.server.messages import answer, decode, read_body, read_json
from playmat.server.routes.bodies import Moves, NewTable, read_wish
from playmat.tables import managing, moves
from playmat.tables.codes import device_of, new_token
from playmat.tables.refusals import Refusal, not_over
from playmat.tables.seating import Wish
from playmat.tables.steps import Step


async def health(request: Request) -> Response:
    await context_of(request).hall.store.check()
    return answer({"ok": True})


async def open_table(request: Request) -> Response:
    context = context_of(request)
    context.limits.tables.check(address_of(request))
    body = await read_json(request, NewTable)
    game = find_game(body.game)
    wishes = [read_wish(game, seat) for seat in body.seats]
    context.limits.tables.spend(address_of(request))
    token = new_token()
    table = await context.hall.open(
        game, wishes, body.edition, body.pace_or_default, device_of(token)
    )
    return answer({"code": table.code, "token": token}, 201)


async def join(request: Request) -> Response:
    written = await read_json(request, dict)
    table = await find_table(request, None)
    context_of(request).limits.seats.spend(address_of(request))
    asked = read_wish(table.game, written)
    if asked.name is None:
        raise Refusal(422, "bad-name", 'Give a name, as in {"name": "Ada"}.')
    token = new_token()
    device = device_of(token)
    await table.change(lambda: Step(managing.join(table, device, Wish(asked.name, asked.piece))))
    table.audience.asked(device)
    return answer({"token": token, "seat": table.roster.seats_of(device)[0]})


async def snapshot(request: Request) -> Response:
    table, device = await visit(request)
    return answer(table.snapshots.of(device))


async def play(request: Request) -> Response:
    content = await read_body(request)
    # No need to ask the store first: if the table is behind, storing the move finds that out.
    table, device = await visit(request, fresh=False)
    body = decode(content, Moves)
    events = await moves.play(table, device, body.version, body.moves)
    return answer(table.snapshots.of(device, events, since=body.version))


async def preview(request: Request) -> Response:
    content = await read_body(request)
    table, device = await visit(request)
    body = decode(content, Moves)
    return answer(moves.preview(table, device, body.version, body.moves))


async def record(request: Request) -> Response:
    table, device = await visit(request)
    if table.match is None or not table.is_over:
        raise not_over()
    if table.roster.own_edition:
        managing.require_host(table, device, "Only the host gets this record: it has every answer.")
    return answer(table.match.record())


routes = [
    Route("/api/tables/{code}/moves", play, methods=["POST"]),
    Route("/api/tables/{code}", snapshot),
    Route("/api/tables/{code}/preview", preview, methods=["POST"]),
    Route("/api/tables/{code}/join", join, methods=["POST"]),
    Route("/api/tables/{code}/record", record),
    Route("/api/tables", open_table, methods=["POST"]),
    Route("/healthz", health),
]
