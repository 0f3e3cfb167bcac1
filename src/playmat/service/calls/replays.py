"""A table's log, and the replay of a finished game."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial

from msgspec import Raw
from msgspec.json import encode

from playmat.core.errors import BadRecord
from playmat.core.files import decode_text, parse_json
from playmat.core.record import Record, parse_record
from playmat.core.replay import replay
from playmat.core.state import Json
from playmat.games import GAMES
from playmat.service.service import Caller, Service, Visit
from playmat.tables.refusals import Refusal
from playmat.tables.state.roster import as_shown

# An answer can be far larger than its record, since a question is repeated whenever it is drawn.
MAX_LOG_BYTES = 8 * 2**20
MAX_REPLAY_BYTES = 32 * 2**20
MAX_REPLAY_LINES = 100_000


async def log(visit: Visit) -> Json:
    state = visit.state
    entries = state.game.log(state.match.state) if state.match else []
    newest = _as_many_as_fit(reversed(entries), MAX_LOG_BYTES)
    return {"version": state.version, "entries": newest[::-1]}


async def table_replay(visit: Visit) -> Raw:
    service, state = visit.service, visit.state
    if state.match is None or not state.is_over:
        raise Refusal("not-over")
    service.limits.replays.spend(visit.caller.address)
    record = Record.of(state.match)
    work = partial(_replay, record, state.roster.rotation)
    # A deleted table's code may be used again, so the game is part of the key.
    key = (state.code, hash(record.moves), record.players)
    return Raw(await service.replays.get(key, lambda: service.tables.workers.replays(work)))


async def uploaded_replay(service: Service, caller: Caller, content: bytes) -> Raw:
    service.limits.uploads.spend(caller.address)
    return Raw(await service.tables.workers.uploads(partial(_replay_of_file, content)))


def _replay_of_file(content: bytes) -> bytes:
    with _usual_fault("unreadable"):
        written = parse_json(decode_text(content, BadRecord), "The record", BadRecord)
    with _usual_fault("not-a-record"):
        record = parse_record(written, GAMES)
    with _usual_fault("unfinished"):
        return _replay(record)


@contextmanager
def _usual_fault(fault: str) -> Iterator[None]:
    """Refuse a bad record with a fault that the page can translate: its own, or else this one."""
    try:
        yield
    except BadRecord as error:
        details = {"fault": error.fault or fault, "values": error.values}
        raise Refusal("bad-record", str(error), **details) from None


def _replay(record: Record, rotation: int = 0) -> bytes:
    if len(record.moves) <= MAX_REPLAY_LINES:
        told = replay(record)
        frames = _as_many_as_fit(told["frames"], MAX_REPLAY_BYTES)
        if len(frames) == len(told["frames"]):
            shown = as_shown(record.players, record.game.pieces, rotation)
            return encode({**told, "frames": frames, "players": shown})
    raise Refusal("too-large", "This game is too long to be shown.")


def _as_many_as_fit(items: Iterable[Json], room: int) -> list[Raw]:
    fitting = []
    for encoded in map(encode, items):
        room -= len(encoded)
        if room < 0:
            break
        fitting.append(Raw(encoded))
    return fitting
