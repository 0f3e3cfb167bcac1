"""Hints and second tries, which are for practising against bots. Either marks its game."""

from msgspec import Struct
from msgspec.structs import replace

from playmat.core.record import Record
from playmat.core.state import CHANCE
from playmat.tables.refusals import Refusal, not_allowed
from playmat.tables.state import checks
from playmat.tables.state.commands import DEFAULT_LEVEL
from playmat.tables.state.roster import Chair, Roster
from playmat.tables.state.table import Table

HINTS = "hints"
RETRIED = "retried"


def may_hint(table: Table, device: str | None) -> bool:
    """Say whether the device is that of one person who plays against bots, outside a class."""
    people = [chair.device for chair in table.roster.chairs if not chair.bot]
    return device is not None and people == [device] and not table.roster.class_code


def require_hints(table: Table, device: str | None) -> None:
    checks.require_play(table)
    if not may_hint(table, device):
        raise not_allowed("Hints are for one person who plays against bots.")
    if not table.decides(device):
        raise not_allowed("Only the player whose turn it is gets a hint.")


class MarkHinted(Struct, frozen=True):
    def plan(self, table: Table) -> Roster:
        roster = table.roster
        return roster if HINTS in roster.marks else replace(roster, marks=(*roster.marks, HINTS))


def may_retry(table: Table, device: str | None) -> bool:
    """Say whether the device may try again. It would host, and so get every answer."""
    roster = table.roster
    is_trusted = device == roster.host or not roster.own_edition
    suits_bots = not (roster.class_code or table.edition.needs_people)
    return bool(roster.seats_of(device)) and is_trusted and suits_bots


def roster_for_retry(table: Table, device: str | None, seat: int, host: str) -> Roster:
    """Make a roster with the same seats and help, and a bot for every other person."""
    checks.require_holder(table, device, seat)
    if not may_retry(table, device):
        raise not_allowed("This game can't be played again against bots from this device.")
    roster = table.roster
    chairs = tuple(
        Chair(chair.name, chair.piece, device=host, help=chair.help, pre_reader=chair.pre_reader)
        if number == seat
        else Chair(chair.name, chair.piece, bot=chair.bot or DEFAULT_LEVEL, help=chair.help)
        for number, chair in enumerate(roster.chairs)
    )
    return Roster(
        host, chairs, roster.pace, roster.own_edition, rotation=roster.rotation, marks=(RETRIED,)
    )


def opening_for_retry(table: Table, seat: int, count: int) -> list[str]:
    """Return the game's first `count` lines, and the chance that followed them."""
    if table.match is None or not table.is_over:
        raise Refusal("not-over")
    record = Record.of(table.match)
    for played, state in enumerate(record.steps()):
        if played < count or state.turn == CHANCE:
            continue
        if state.turn is not None and not state.is_out(seat):
            return list(record.moves[:played])
        break
    raise not_allowed("That player had nothing more to decide by then.")
