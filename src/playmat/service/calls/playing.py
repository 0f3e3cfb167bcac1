"""Looking at a table, and moving at it."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct

from playmat.core.record import Record
from playmat.core.state import Json
from playmat.service.service import Visit
from playmat.tables.refusals import Refusal, not_allowed, not_started
from playmat.tables.state import checks
from playmat.tables.state.moves import Play
from playmat.tables.state.snapshots import Snapshot

# Players of every game may send these pictures, as they do its phrases.
REACTIONS = ("applause", "laugh", "oh-no", "wow", "love", "thinking")


class Moves(Struct):
    version: int
    moves: list[str]


class HistoryStart(Struct):
    start: Annotated[str, Meta(pattern=r"^[0-9]{1,9}$")] = "0"


class Phrase(Struct):
    seat: int
    phrase: str


async def snapshot(visit: Visit) -> Snapshot:
    return visit.table.snapshot(visit.device)


async def setup(visit: Visit) -> Mapping[str, Any]:
    if visit.state.match is None:
        raise not_started()
    return visit.state.match.seat(None).setup()


async def history(visit: Visit, query: HistoryStart) -> Json:
    """List all that a program's seat has witnessed. People have to remember it."""
    roster, match = visit.state.roster, visit.state.match
    seats = [seat for seat in roster.seats_of(visit.device) if roster.chairs[seat].program]
    if not seats:
        raise not_allowed("Only a seat that has joined as a program gets its history.")
    if match is None:
        raise not_started()
    return {"history": match.seat(seats[0]).history(int(query.start))}


async def play(visit: Visit, body: Moves) -> Snapshot:
    events = await visit.table.submit(Play(visit.device, body.version, body.moves))
    return visit.table.snapshot(visit.device, events, since=body.version)


async def preview(visit: Visit, body: Moves) -> Snapshot:
    fork = Play(visit.device, body.version, body.moves).preview(visit.state)
    return visit.table.snapshot(visit.device, fork.public_events(), preview=fork)


async def record(visit: Visit) -> Json:
    state = visit.state
    if state.match is None or not state.is_over:
        raise Refusal("not-over")
    if state.roster.own_edition and visit.device != state.roster.host and not visit.caller.is_owner:
        raise not_allowed("Only the host gets this record: it has every answer.")
    return Record.of(state.match).as_json()


async def say(visit: Visit, body: Phrase) -> Json:
    checks.require_holder(visit.state, visit.device, body.seat)
    if body.phrase not in (*REACTIONS, *visit.state.game.phrases):
        raise Refusal("bad-request", "That is not one of this game's phrases.")
    visit.service.limits.phrases.spend(visit.device)
    visit.service.tables.say(visit.table, body.seat, body.phrase)
    return {}
