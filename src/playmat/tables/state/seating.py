"""Taking seats, before play begins."""

from collections.abc import Iterable, Sequence, Set

from msgspec import Struct
from msgspec.structs import replace

from playmat.core.appearance import appearance, legible
from playmat.core.bot import check_level
from playmat.core.errors import BadSetup
from playmat.core.game import Game
from playmat.core.players import check_name, seat_players
from playmat.core.state import MIN_PLAYERS
from playmat.tables.refusals import Refusal
from playmat.tables.state.roster import Chair, Roster

# These need no translation.
_BOT_NAMES = ("Robo", "Pixel", "Turbo", "Gizmo", "Chip", "Nano")


class SeatRequest(Struct, frozen=True):
    """What somebody asked a seat to be."""

    name: str | None = None
    piece: str | None = None
    bot: str | None = None
    open: bool = False
    pre_reader: bool = False


def first_chairs(game: Game, requests: Sequence[SeatRequest], host: str) -> tuple[Chair, ...]:
    seat_players(len(requests), game.pieces)  # Refuses too few or too many.
    names = [request.name for request in requests]
    chairs = []
    for request in requests:
        is_somebody = request.name is not None or request.bot is not None
        if request.open == is_somebody or (request.open and request.piece is not None):
            raise BadSetup('A seat is {"name": "Ada"}, {"bot": "casual"} or {"open": true}.')
        chairs.append(Chair() if request.open else _chair(game, request, host, names))
        names.append(chairs[-1].name)
    seat_players([{"name": "?", game.pieces.key: chair.piece} for chair in chairs], game.pieces)
    return tuple(chairs)


def sit_down(
    game: Game, roster: Roster, seat: int, request: SeatRequest, device: str | None
) -> Roster:
    chair = _chair(game, request, device, [chair.name for chair in roster.chairs])
    if not roster.chairs[seat].is_open:
        raise Refusal("seat-taken")
    if chair.piece and any(other.piece == chair.piece for other in roster.chairs):
        raise Refusal("piece-taken", f"Somebody else has that {game.pieces.key}.")
    if device:  # What the host chose for an open seat was meant for a person, and not for a bot.
        kept = roster.chairs[seat]
        chair = replace(chair, help=kept.help, help_chosen=kept.help_chosen)
    return roster.with_chair(seat, chair)


def first_open_seat(roster: Roster) -> int:
    for seat, chair in enumerate(roster.chairs):
        if chair.is_open:
            return seat
    raise Refusal("table-full")


def without_open_seats(roster: Roster) -> Roster:
    """Drop the open seats. The others move up, and a claim moves with its seat."""
    taken = [seat for seat, chair in enumerate(roster.chairs) if not chair.is_open]
    if len(taken) < MIN_PLAYERS:
        raise Refusal("too-few", f"A game needs at least {MIN_PLAYERS} players.")
    return replace(
        roster,
        chairs=tuple(roster.chairs[seat] for seat in taken),
        claims=tuple(replace(claim, seat=taken.index(claim.seat)) for claim in roster.claims),
    )


def for_rematch(game: Game, roster: Roster, code: str, away: Set[str]) -> Roster:
    """Seat everybody for another game, with their device, their piece and their help."""
    for device in roster.members() - away:
        roster = with_player_back(roster, device)
    chairs = []
    for chair, player in zip(roster.chairs, roster.players(game.pieces), strict=True):
        stand_in = None if chair.returning else chair.stand_in
        again = replace(chair, piece=player.piece, stand_in=stand_in, returning=False)
        # A program ends with its game, so its seat waits for it to be started again.
        chairs.append(Chair() if chair.program else again)
    rematch = Roster(
        roster.host,
        tuple(chairs),
        roster.pace,
        roster.own_edition,
        previous=code,
        rotation=roster.rotation,
        time_limit=roster.time_limit,
    )
    return rematch.beginning_with(1) if game.seat_zero_begins else rematch


def with_player_back(roster: Roster, device: str | None) -> Roster:
    """End the stand-ins of a device that is here, and at which nobody plays.

    Where somebody does, the device says nothing about the others who shared it.
    """
    seats = roster.seats_of(device)
    if all(roster.chairs[seat].stand_in for seat in seats):
        for seat in seats:
            roster = replace(roster.with_chair_changed(seat, returning=True), skipping=False)
    return roster


def _chair(
    game: Game, request: SeatRequest, device: str | None, names: Sequence[str | None]
) -> Chair:
    game.pieces.check(request.piece)
    if request.bot is None:
        name = checked_name(request.name)
        return Chair(name, request.piece, device=device, pre_reader=request.pre_reader)
    name = bot_name(names) if request.name is None else checked_name(request.name)
    check_level(request.bot)
    return Chair(name, request.piece, bot=request.bot)


def bot_name(taken: Iterable[str | None]) -> str:
    """Pick a name for a bot that looks like none of these."""
    looks = {appearance(name) for name in taken if name}
    return next((name for name in _BOT_NAMES if appearance(name) not in looks), _BOT_NAMES[0])


def checked_name(written: str | None) -> str:
    """Check a new name. It must show as it is written, which a stored one needn't."""
    try:
        name = check_name(written)
    except BadSetup as error:
        raise Refusal("bad-name", str(error)) from None
    if legible(name) != name or not appearance(name):
        raise Refusal(
            "bad-name", "The name has a pile of accents, or a character that can't be shown."
        )
    return name
