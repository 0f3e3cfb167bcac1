"""What a device is told about a table."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Raw, Struct, field
from msgspec.json import encode
from msgspec.structs import replace

from playmat.core.errors import PlaymatError
from playmat.core.game import Guidance
from playmat.core.players import Player, distinct_names
from playmat.core.playthrough import Playthrough
from playmat.core.state import Json
from playmat.tables.state.commands import SeatBot
from playmat.tables.state.help import evening_up
from playmat.tables.state.practice import may_hint, may_retry
from playmat.tables.state.roster import Claim, Roster
from playmat.tables.state.table import Table


class You(Struct, frozen=True):
    seats: list[int]
    host: bool
    manages: bool
    # The seats into which this device may put a bot now.
    may_replace: list[int]
    may_hint: bool
    may_retry: bool
    claim: Json | None
    claims: list[Json]
    # The seconds until this player takes over from a host who is away.
    manages_in: int | None


class Snapshot(Struct, kw_only=True, gc=False):
    # These differ from move to move, or from device to device.
    version: int = 0
    since: int = 0
    events: Sequence[Json] = ()
    turn: int | None = None
    view: Mapping[str, Any] | None = None
    you: Raw | None = None
    only_bots: bool = False
    next: str | None = None
    legal: Sequence[str] = ()
    guidance: Guidance | None = None
    # By seat, for those of this device's seats that have any.
    notes: dict[int, Json] = {}
    time_left: int | None = None

    # These change only with the seating, and when the game ends.
    game: str
    edition: Raw
    status: str
    result: Json | None
    help_steps: Sequence[Json | None]
    even_up: Json | None
    pace: float
    time_limit: float | None
    stalled: bool
    unattended: bool
    tv_speaks: bool
    skipping: bool
    marks: Sequence[str]
    class_code: str | None = field(name="class")
    seats: Raw


class Snapshots:
    """Builds one table's snapshots, and keeps the parts that depend only on the seating."""

    def __init__(self, table: Table) -> None:
        self._table = table
        # The values that the kept parts were built from.
        self._seating: object = None
        self._template: Snapshot
        self._yous: dict[str | None, Raw] = {}

    def of(
        self,
        device: str | None,
        now: float,
        events: Sequence[Json] = (),
        since: int | None = None,
        preview: Playthrough | None = None,
    ) -> Snapshot:
        """Show the table, or a preview. `events` are what has happened since version `since`."""
        table = self._table
        countdown = table.attendance.seconds_to_takeover(now)
        seating = (table.roster, table.attendance, countdown, table.is_stalled, table.turn is None)
        if self._seating != seating:
            self._seating, self._template, self._yous = seating, _template(table), {}
        if device not in self._yous:
            self._yous[device] = Raw(encode(_you(table, device, countdown)))
        snapshot = replace(self._template)
        snapshot.version = table.version
        snapshot.since = table.version if since is None else since
        snapshot.events = events
        snapshot.you = self._yous[device]
        snapshot.only_bots = table.only_bots_are_playing()
        snapshot.next = table.rematch_for(device)
        match = preview or table.match
        if match is None:
            return snapshot

        state = match.state
        snapshot.turn = state.turn
        seat = state.turn if table.decides(device) else None
        snapshot.view = table.game.view(state, seat)
        if seat is not None:
            snapshot.legal = state.options
            # Only the page shows guidance, and a highlight can cost more than the rest of a move.
            if not table.roster.chairs[seat].program:
                snapshot.guidance = table.game.guidance(state)
        snapshot.notes = _notes(match, table.roster.seats_of(device))
        if (seconds := table.time_left) is not None:
            snapshot.time_left = math.ceil(seconds)
        return snapshot


def _template(table: Table) -> Snapshot:
    roster, edition, match = table.roster, table.edition, table.match
    result = match.result if match else None
    about = {"name": edition.name, "own": roster.own_edition, "needs_people": edition.needs_people}
    return Snapshot(
        game=table.game.name,
        edition=Raw(encode(about)),
        status=table.status,
        result=result.as_json() if result else None,
        help_steps=() if match else table.game.help_steps(edition),
        even_up=evening_up(table) if result and not roster.class_code else None,
        pace=roster.pace,
        time_limit=roster.time_limit,
        stalled=table.is_stalled,
        unattended=table.is_unattended,
        tv_speaks=table.attendance.tv_speaks,
        skipping=roster.skipping and not result,
        marks=roster.marks,
        class_code=roster.class_code,
        seats=Raw(encode(_seats(table))),
    )


def _notes(match: Playthrough, seats: list[int]) -> dict[int, Json]:
    views = {seat: match.game.view(match.state, seat) for seat in seats if match.players[seat].help}
    return {seat: view["notes"] for seat, view in views.items() if "notes" in view}


def _seats(table: Table) -> list[Json]:
    roster = table.roster
    chairs = roster.chairs
    steps = table.game.help_steps(table.edition)
    if table.match:
        players = table.shown_players()
    else:
        # Each open seat stands in under a name that nobody can have.
        names = distinct_names([chair.name or f"\0{n}" for n, chair in enumerate(chairs)])
        players = [Player(name, chair.piece) for name, chair in zip(names, chairs, strict=True)]
    return [
        {
            "name": None if chair.is_open else player.name,
            "piece": player.piece,
            "open": chair.is_open,
            "bot": chair.bot,
            "program": chair.program,
            "pre_reader": chair.pre_reader,
            "stand_in": chair.stand_in,
            "returning": chair.returning,
            "away": chair.device in table.attendance.away,
            "host": chair.device == roster.host,
            "help": chair.help,
            "help_step": chair.help_step(steps),
            "help_chosen": chair.help_chosen,
            "device_seats": roster.seats_of(chair.device),
        }
        for chair, player in zip(chairs, players, strict=True)
    ]


def _you(table: Table, device: str | None, countdown: int | None) -> You:
    roster = table.roster
    manages = table.manages(device)
    own = roster.claim_of(device)
    answerable = bool(roster.members() - table.attendance.away)
    seats = roster.seats_of(device)
    return You(
        seats=seats,
        manages_in=countdown if seats and not manages else None,
        host=device == roster.host,
        manages=manages,
        may_replace=[n for n in range(len(roster.chairs)) if _may_replace(table, device, n)],
        may_hint=may_hint(table, device),
        may_retry=may_retry(table, device),
        claim={**_claim(roster, own), "answerable": answerable} if own else None,
        claims=[_claim(roster, claim) for claim in roster.claims if manages and not roster.next],
    )


def _claim(roster: Roster, claim: Claim) -> Json:
    return {"id": claim.id, "seats": roster.seats_asked(claim)}


def _may_replace(table: Table, device: str | None, seat: int) -> bool:
    try:
        SeatBot(device, seat).plan(table)
    except PlaymatError:
        return False
    return not table.roster.chairs[seat].stand_in
