"""Taking seats, handing them over, and running the table."""

from msgspec import Struct

from playmat.core.game import Game
from playmat.core.state import Json
from playmat.service.bodies import Pace, RetryKey, convert
from playmat.service.service import Visit
from playmat.tables.codes import device_of, new_token, token_for
from playmat.tables.refusals import Refusal
from playmat.tables.state import claims, commands
from playmat.tables.state.help import GiveHelp, HelpRequest
from playmat.tables.state.moves import CallLastRound
from playmat.tables.state.seating import SeatRequest
from playmat.tables.state.snapshots import Snapshot
from playmat.tables.state.table import Command


class JoinOptions(Struct):
    retry_key: RetryKey | None = None
    program: bool = False
    pack: str | None = None


class NewBot(Struct):
    level: str = commands.DEFAULT_LEVEL
    name: str | None = None
    piece: str | None = None


class NewClaim(Struct):
    seat: int
    together: bool = False
    retry_key: RetryKey | None = None


class Start(Struct):
    helped: list[int] = []


class Consent(Struct):
    allow: bool


class PreReader(Struct):
    on: bool


class NewPace(Struct):
    pace: Pace


def read_seat_request(game: Game, written: Json) -> SeatRequest:
    """Read what a seat is to be. Its piece may be named by the game's word, such as "colour"."""
    return convert({"piece": written.get(game.pieces.key), **written}, SeatRequest)


async def join(visit: Visit, body: Json) -> Json:
    visit.service.limits.seats.spend(visit.caller.address)
    asked = read_seat_request(visit.state.game, body)
    if asked.name is None:
        raise Refusal("bad-name", 'Give a name, as in {"name": "Ada"}.')
    options = convert(body, JoinOptions)
    token = token_for(visit.state.code, options.retry_key)
    device = device_of(token)
    request = SeatRequest(asked.name, asked.piece, pre_reader=asked.pre_reader)
    await visit.table.submit(commands.Join(device, request, options.program, options.pack))
    visit.table.audience.asked(device)
    return {"token": token, "seat": visit.state.roster.seats_of(device)[0]}


async def open_seat(visit: Visit, seat: int) -> Snapshot:
    return await _manage(visit, commands.OpenSeat(visit.device, seat))


async def seat_bot(visit: Visit, seat: int, body: NewBot) -> Snapshot:
    request = SeatRequest(body.name, body.piece, bot=body.level)
    return await _manage(visit, commands.SeatBot(visit.device, seat, request))


async def take_back(visit: Visit, seat: int) -> Snapshot:
    return await _manage(visit, commands.TakeBack(visit.device, seat))


async def give_help(visit: Visit, seat: int, body: HelpRequest) -> Snapshot:
    return await _manage(visit, GiveHelp(visit.device, seat, body))


async def set_pre_reader(visit: Visit, seat: int, body: PreReader) -> Snapshot:
    return await _manage(visit, commands.SetPreReader(visit.device, seat, body.on))


async def call_last_round(visit: Visit) -> Snapshot:
    _count_change(visit)
    events = await visit.table.submit(CallLastRound(visit.device))
    return visit.table.snapshot(visit.device, events, since=visit.state.version - 1)


async def start(visit: Visit, body: Start) -> Snapshot:
    return await _manage(visit, commands.Start(visit.device, body.helped))


async def set_pace(visit: Visit, body: NewPace) -> Snapshot:
    return await _manage(visit, commands.SetPace(visit.device, body.pace))


async def skip_to_scoring(visit: Visit) -> Snapshot:
    return await _manage(visit, commands.SkipToScoring(visit.device))


async def make_claim(visit: Visit, body: NewClaim) -> Json:
    """Ask for a person's seat, at the newest of the table's rematches, since the players are there.

    The answer has that table's `code`, and no `id` if the request has been granted already.
    """
    visit.service.limits.seats.spend(visit.caller.address)
    table, seat = visit.table, body.seat
    while rematch := await visit.service.tables.find_if_any(table.state.roster.next):
        if not table.state.rematch_for(None):
            raise Refusal("game-over")
        table, seat = rematch, claims.seat_in_rematch(table.state, seat, rematch.state)
    token = token_for(visit.state.code, body.retry_key)
    device = device_of(token)
    await table.submit(claims.MakeClaim(device, seat, body.together))
    if table is not visit.table and (outdated := visit.state.roster.claim_of(device)):
        await visit.table.submit(claims.WithdrawClaim(device, outdated.id))
    claim = table.state.roster.claim_of(device)
    return {"code": table.state.code, "token": token, "id": claim.id if claim else None}


async def withdraw_claim(visit: Visit, claim: int) -> Json:
    await _manage(visit, claims.WithdrawClaim(visit.device, claim))
    return {}


async def answer_claim(visit: Visit, claim: int, body: Consent) -> Snapshot:
    return await _manage(visit, claims.AnswerClaim(visit.device, claim, body.allow))


async def replace_host(visit: Visit) -> Json:
    """Make the computer's owner the host, whose browser lost its token to a change of port."""
    if not visit.caller.is_owner:
        raise Refusal("not-owner")
    token = new_token()
    device = device_of(token)
    await visit.table.submit(claims.ReplaceHost(device))
    visit.table.audience.asked(device)
    return {"token": token}


async def _manage(visit: Visit, command: Command) -> Snapshot:
    _count_change(visit)
    await visit.table.submit(command)
    return visit.table.snapshot(visit.device)


def _count_change(visit: Visit) -> None:
    visit.service.limits.settings.spend(visit.device or visit.caller.address)
