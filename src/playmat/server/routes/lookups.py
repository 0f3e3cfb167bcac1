"""What our own page reads besides snapshots. These calls may change in any release."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from playmat.api import new_match
from playmat.core.bot import LEVELS
from playmat.core.debrief import debrief
from playmat.core.errors import BadRecord
from playmat.core.files import decode_text, parse_json
from playmat.core.game import Game
from playmat.core.players import MAX_NAME
from playmat.core.record import Record, parse_record
from playmat.core.state import MAX_PLAYERS, MIN_PLAYERS, Json
from playmat.games import GAMES
from playmat.server.context import address_of, context_of, heavy, visit
from playmat.server.messages import MAX_UPLOAD, answer, read_body
from playmat.server.routes.pages import languages
from playmat.tables.refusals import Refusal, not_over, not_started
from playmat.tables.roster import DEFAULT_PACE, MAX_PACE, as_shown

# An answer can be far larger than its record, since a question is repeated whenever it is drawn.
MAX_LOG_BYTES = 8 * 2**20
MAX_DEBRIEF_BYTES = 32 * 2**20
MAX_DEBRIEF_LINES = 100_000


async def catalogue(_request: Request) -> Response:
    return answer(
        {
            "games": [_described(game) for game in GAMES.values()],
            "levels": LEVELS,
            "languages": languages(),
            "players": {"min": MIN_PLAYERS, "max": MAX_PLAYERS},
            "max_name": MAX_NAME,
            "pace": {"default": DEFAULT_PACE, "max": MAX_PACE},
        }
    )


@cache
def _described(game: Game) -> Json:
    return {
        "name": game.name,
        "title": game.title,
        "piece_key": game.pieces.key,
        "pieces": game.pieces.names,
        "phrases": game.phrases,
        "editions": [
            {"name": name, "setup": new_match(game.name, 2, edition=name).seat(None).setup()}
            for name in game.editions
        ],
    }


async def setup(request: Request) -> Response:
    table, _ = await visit(request)
    if table.match is None:
        raise not_started()
    return answer(table.match.seat(None).setup())


async def log(request: Request) -> Response:
    table, _ = await visit(request)
    entries = table.game.log(table.match.state) if table.match else []
    newest = _as_many_as_fit(reversed(entries), MAX_LOG_BYTES)
    return answer({"version": table.version, "entries": newest[::-1]})


async def table_debrief(request: Request) -> Response:
    table, _ = await visit(request)
    if table.match is None or not table.is_over:
        raise not_over()
    record = Record(table.game, table.match.players, table.edition, table.match.moves)
    context = context_of(request)
    context.limits.debriefs.spend(address_of(request))
    return answer(await context.debriefs.do(_debrief, record))


async def uploaded_debrief(request: Request) -> Response:
    content = await read_body(request, MAX_UPLOAD)
    return answer(await heavy(request, _debrief_of_file, content))


def _debrief_of_file(content: bytes) -> bytes:
    with _usual_fault("unreadable"):
        written = parse_json(decode_text(content, BadRecord), "The record", BadRecord)
    with _usual_fault("not-a-record"):
        record = parse_record(written, GAMES)
    with _usual_fault("unfinished"):
        return _debrief(record)


@contextmanager
def _usual_fault(fault: str) -> Iterator[None]:
    """Refuses a bad record with a fault that the page can translate: its own, or else this one."""
    try:
        yield
    except BadRecord as error:
        details = {"fault": error.fault or fault, "values": error.values}
        raise Refusal(422, "bad-record", str(error), **details) from None


def _debrief(record: Record) -> bytes:
    too_long = Refusal(413, "too-large", "This game is too long to be shown.")
    if len(record.moves) > MAX_DEBRIEF_LINES:
        raise too_long
    told = debrief(record)
    frames = _as_many_as_fit(told["frames"], MAX_DEBRIEF_BYTES)
    if len(frames) < len(told["frames"]):
        raise too_long
    players = as_shown(record.players, record.game.pieces)
    return msgspec.json.encode({**told, "frames": frames, "players": players})


def _as_many_as_fit(items: Iterable[Json], room: int) -> list[msgspec.Raw]:
    fitting = []
    for encoded in map(msgspec.json.encode, items):
        room -= len(encoded)
        if room < 0:
            break
        fitting.append(msgspec.Raw(encoded))
    return fitting


routes = [
    Route("/ui/catalogue", catalogue),
    Route("/ui/debrief", uploaded_debrief, methods=["POST"]),
    Route("/ui/tables/{code}/setup", setup),
    Route("/ui/tables/{code}/log", log),
    Route("/ui/tables/{code}/debrief", table_debrief),
]
