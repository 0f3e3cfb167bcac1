"""Opening tables, finding them again, playing again, and deleting them."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Annotated

from msgspec import Meta, Struct

from playmat.core.bot import check_level
from playmat.core.editions.loading import Edition
from playmat.core.record import new_record
from playmat.core.state import Json
from playmat.games import find_game
from playmat.service.bodies import Pace, convert
from playmat.service.calls.seats import read_seat_request
from playmat.service.service import Caller, Service, Visit
from playmat.store.protocol import Unavailable
from playmat.tables.codes import device_of, new_token
from playmat.tables.refusals import Refusal, not_allowed
from playmat.tables.state import checks, seating
from playmat.tables.state.commands import Arrive, LinkRematch
from playmat.tables.state.help import HelpRequest, with_help
from playmat.tables.state.roster import DEFAULT_PACE, MAX_TIME_LIMIT, Roster


class NewTable(Struct):
    game: str
    # The game says how many may play. This only keeps an absurd list from being looked through.
    seats: Annotated[list[Json], Meta(max_length=100)]
    edition: str | Json | None = None
    pace: Pace | None = None
    time_limit: Annotated[float, Meta(gt=0, le=MAX_TIME_LIMIT)] | None = None
    # These two are private to the page. `Roster` says what they mean.
    host_starts: bool = False
    draws_first: bool = False


class Rematch(Struct):
    # Other help than last time, by the seats of the finished game.
    help: dict[int, HelpRequest] = {}
    # Other levels for the bots, by the levels that they had.
    levels: dict[str, str] = {}


class Place(Struct):
    code: str
    token: str | None = None


async def health(service: Service, _caller: Caller) -> Json:
    await service.tables.store.check()
    return {"ok": True}


async def open_table(service: Service, caller: Caller, body: NewTable) -> Json:
    game = find_game(body.game)
    requests = [read_seat_request(game, seat) for seat in body.seats]
    service.limits.tables.spend(caller.address)
    token = new_token()
    host = device_of(token)
    chairs = seating.first_chairs(game, requests, host)
    edition = await service.tables.editions.requested(game, body.edition)
    new_record(game, len(chairs), edition)  # Refuses more seats than the edition has.
    if any(chair.bot for chair in chairs):
        game.check_bots(edition)
    helps = [convert(seat, HelpRequest) for seat in body.seats]
    roster = Roster(
        host,
        tuple(
            asked.given_to(chair, game, edition) for chair, asked in zip(chairs, helps, strict=True)
        ),
        DEFAULT_PACE if body.pace is None else body.pace,
        own_edition=_brings_questions(body.edition),
        host_starts=body.host_starts,
        draws_first=body.draws_first and game.seat_zero_begins,
        time_limit=body.time_limit,
    )
    table = await service.tables.create(game, edition, roster)
    table.audience.asked(host)
    return {"code": table.state.code, "token": token}


def _brings_questions(edition: str | Json | None) -> bool:
    """Say whether the host wrote the questions. Those of a pack are no secret."""
    questions = edition.get("questions") if isinstance(edition, dict) else None
    return isinstance(questions, list) and bool(questions)


async def sum_up(
    service: Service,
    caller: Caller,
    places: list[Place],
    summary: Callable[[Service, Place], Awaitable[Json | None]],
) -> dict[str, Json | None]:
    """Sum up a device's places, without counting it as present or spending its wrong codes.

    A wrong token gets the same answer as a wrong code, so a guess learns nothing.
    """
    summaries: dict[str, Json | None] = {}
    for place in places:
        if place.token is None and not caller.is_owner:
            continue
        service.limits.messages.spend(caller.address)
        service.limits.lost_tables.check(caller.address)
        with suppress(Unavailable):  # The device keeps what is missing from the answer.
            summaries[place.code] = await summary(service, place)
            if summaries[place.code] is None:
                service.limits.lost_tables.spend(caller.address)
    return summaries


async def rematch(visit: Visit, body: Rematch) -> Json:
    """Open the next game's table. Everybody who asks gets the same one."""
    tables, state = visit.service.tables, visit.state
    checks.refuse_in_class(state)
    checks.require_member(state, visit.device)
    if not state.is_over:
        raise Refusal("not-over")
    earlier = with_help(state, visit.device, body.help)
    if body.levels:
        earlier = _with_levels(earlier, visit.device, body.levels)
    known = state.roster.next
    if table := await tables.find_if_any(known):
        if not table.state.is_over:
            await table.submit(Arrive(visit.device))
        return {"code": known}
    return await open_next_table(visit, earlier, state.edition, replacing=known)


def _with_levels(roster: Roster, device: str | None, levels: dict[str, str]) -> Roster:
    if device != roster.host:
        raise not_allowed("Only the host can change a bot's level.")
    for seat, chair in enumerate(roster.chairs):
        if chair.bot in levels:
            check_level(levels[chair.bot])
            roster = roster.with_chair_changed(seat, bot=levels[chair.bot])
    return roster


async def open_next_table(
    visit: Visit, earlier: Roster, edition: Edition, replacing: str | None
) -> Json:
    """Seat the players of `earlier` at a new table, and link it in place of `replacing`."""
    tables, state = visit.service.tables, visit.state
    visit.service.limits.tables.spend(visit.caller.address)
    roster = seating.for_rematch(state.game, earlier, state.code, state.attendance.away)
    for seat, chair in enumerate(roster.chairs):
        if chair.help:  # Fewer questions may leave no easy one.
            roster = roster.with_chair_changed(
                seat, help=state.game.check_help(chair.help, edition)
            )
    new = await tables.create(state.game, edition, roster)
    new.audience.carry_over_absences(visit.table.audience)
    await visit.table.submit(LinkRematch(replacing, new.state.code))
    code = state.roster.next
    if code != new.state.code:  # Somebody else asked at the same moment.
        await tables.delete(new.state.code)
    return {"code": code}


async def delete(visit: Visit) -> Json:
    tables, roster = visit.service.tables, visit.state.roster
    if visit.device != roster.host:
        raise not_allowed("Only the host can delete the table.")
    await tables.delete(visit.state.code)
    # If this fails, `rematch` still finds out that the link leads nowhere.
    with suppress(Refusal, Unavailable):
        if previous := await tables.find_if_any(roster.previous):
            await previous.submit(LinkRematch(visit.state.code, None))
    return {}
