"""What a device is told about a table."""

import math
from collections.abc import Sequence

from msgspec import Raw, Struct
from msgspec.json import encode
from msgspec.structs import replace

from playmat.core.players import Player, distinct_names
from playmat.core.playthrough import Playthrough
from playmat.core.state import Json
from playmat.tables.refusals import Refusal
from playmat.tables.state.commands import SeatBot
from playmat.tables.state.roster import as_shown
from playmat.tables.state.table import Table


class You(Struct, frozen=True):
    seats: list[int]
    host: bool
    manages: bool
    # The seats into which this device may put a bot now.
    may_replace: list[int]
    claim: Json | None
    claims: list[Json]
    # The seconds until this player takes over from a host who is away.
    manages_in: int | None = None


class Seating(Struct, frozen=True):
    """The parts of a snapshot that most moves leave as they are."""

    # Everything that the parts were built from, which says whether they still hold.
    source: tuple[object, ...]
    seats: Raw
    yous: dict[str | None, You]


class Snapshot(Struct, kw_only=True, gc=False):
    version: int
    since: int
    events: Sequence[Json]
    game: str
    edition: Json | None
    status: str
    turn: int | None
    legal: Sequence[str]
    view: Raw | None
    advice: Json | None
    result: Json | None
    pace: float
    only_bots: bool
    stalled: bool
    skipping: bool
    next: str | None
    seats: Raw
    you: You


class Snapshots:
    """Builds one table's snapshots. Devices that are shown the same part share it."""

    __slots__ = ("_seating", "_table", "_views", "_views_revision")

    def __init__(self, table: Table) -> None:
        self._table = table
        self._seating: Seating | None = None
        self._views: dict[int | None, Raw] = {}
        self._views_revision = -1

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
        roster, edition, game = table.roster, table.edition, table.game
        match = preview or table.match
        state = match.state if match else None
        result = state.result if state else None
        decides = table.decides(device)
        seat = state.turn if state and decides else None
        stalled = table.is_stalled
        seating = self._seating_now(stalled)
        return Snapshot(
            version=table.version,
            since=table.version if since is None else since,
            events=events,
            game=game.name,
            edition={"name": edition.name, "own": roster.own_edition} if edition else None,
            status="lobby" if state is None else "over" if result else "playing",
            turn=state.turn if state else None,
            legal=state.options if state and decides else (),
            view=_view(preview, seat) if preview else self._shared_view(seat),
            advice=game.advice(state) if state and decides else None,
            result=result.as_json() if result else None,
            pace=roster.pace,
            only_bots=table.only_bots_are_playing(),
            stalled=stalled,
            skipping=roster.skipping and not result,
            next=roster.next,
            seats=seating.seats,
            you=self._you(seating, device, now),
        )

    def _shared_view(self, seat: int | None) -> Raw | None:
        table = self._table
        if table.match is None:
            return None
        if self._views_revision != table.revision:
            self._views_revision, self._views = table.revision, {}
        if seat not in self._views:
            self._views[seat] = _view(table.match, seat)
        return self._views[seat]

    def _seating_now(self, stalled: bool) -> Seating:
        table = self._table
        source = (table.roster, table.attendance, stalled, table.turn is None)
        if self._seating is None or self._seating.source != source:
            self._seating = Seating(source, Raw(encode(_seats(table))), {})
        return self._seating

    def _you(self, seating: Seating, device: str | None, now: float) -> You:
        if device not in seating.yous:
            seating.yous[device] = _you(self._table, device)
        you = seating.yous[device]
        takeover_at = self._table.attendance.takeover_at
        if takeover_at is None or you.manages or not you.seats:
            return you
        return replace(you, manages_in=max(0, math.ceil(takeover_at - now)))


def _view(match: Playthrough, seat: int | None) -> Raw:
    return Raw(encode(match.game.view(match.state, seat)))


def _seats(table: Table) -> list[Json]:
    roster = table.roster
    chairs = roster.chairs
    if table.match:
        players = as_shown(table.match.players, table.game.pieces, roster.rotation)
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
            "stand_in": chair.stand_in,
            "returning": chair.returning,
            "away": chair.device in table.attendance.away,
            "host": chair.device == roster.host,
        }
        for chair, player in zip(chairs, players, strict=True)
    ]


def _you(table: Table, device: str | None) -> You:
    roster = table.roster
    manages = table.manages(device)
    own = roster.claim_of(device)
    answerable = bool(roster.members() - table.attendance.away)
    return You(
        seats=roster.seats_of(device),
        host=device == roster.host,
        manages=manages,
        may_replace=[n for n in range(len(roster.chairs)) if _may_replace(table, device, n)],
        claim={"id": own.id, "seat": own.seat, "answerable": answerable} if own else None,
        claims=[{"id": claim.id, "seat": claim.seat} for claim in roster.claims if manages],
    )


def _may_replace(table: Table, device: str | None, seat: int) -> bool:
    try:
        SeatBot(device, seat).plan(table)
    except Refusal:
        return False
    return not table.roster.chairs[seat].stand_in
