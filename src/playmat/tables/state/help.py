"""Help for one seat: giving it, and evening up a lopsided game."""

from collections.abc import Mapping

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from playmat.core.editions.loading import Edition
from playmat.core.errors import BadSetup, quoted
from playmat.core.game import Game
from playmat.core.help import pack_of, with_pack
from playmat.core.state import Json
from playmat.tables.refusals import Refusal, not_allowed
from playmat.tables.state import checks
from playmat.tables.state.roster import Chair, Roster
from playmat.tables.state.table import Table

# A game is lopsided if somebody is behind by this many points, and by this share of the best score.
LOPSIDED_POINTS = 4
LOPSIDED_SHARE = 1 / 3


class HelpRequest(Struct, frozen=True):
    """Help as a record has it, or the number of one of the steps that the game offers."""

    help: object = None
    help_step: int | None = None
    # A pack, or null for none. Either this or the step can change while the other stays.
    pack: str | UnsetType | None = UNSET

    def given_to(self, chair: Chair, game: Game, edition: Edition) -> Chair:
        """Return the chair with this help. An empty request is no choice, and changes nothing."""
        if self.help is not None or self.help_step is not None:
            given = self.checked(game, edition)
            if self.help is None:
                given = with_pack(given, pack_of(chair.help))
            chair = replace(chair, help=given, help_chosen=True)
        if self.pack is not UNSET:
            given = with_pack(chair.help, self.pack)
            chair = replace(chair, help=given and game.check_help(given, edition))
        return chair

    def checked(self, game: Game, edition: Edition) -> Json | None:
        if self.help_step is None:
            return None if self.help is None else game.check_help(self.help, edition)
        if self.help is not None:
            raise BadSetup("A seat has 'help' or 'help_step', not both.")
        steps = game.help_steps(edition)
        if self.help_step not in range(len(steps)):
            raise BadSetup(
                f"The steps of help are 0 to {len(steps) - 1}, not {quoted(self.help_step)}."
            )
        return steps[self.help_step]


class GiveHelp(Struct, frozen=True):
    """Change a seat's help in the lobby. Once the host has, only the host starts the game."""

    device: str | None
    seat: int
    request: HelpRequest

    def plan(self, table: Table) -> Roster:
        roster, pack = table.roster, self.request.pack
        is_guests = self.device != roster.host and checks.holds(table, self.device, self.seat)
        if is_guests and pack is not UNSET and self.request == HelpRequest(pack=pack):
            roster = with_own_pack(table, roster, self.seat, pack)
        else:
            helped = with_help(table, self.device, {self.seat: self.request})
            roster = replace(helped, host_starts=True)
        if table.match:
            raise Refusal("already-started", "Play has begun, so help can't be changed.")
        return roster


def with_own_pack(table: Table, roster: Roster, seat: int, pack: str | None) -> Roster:
    """Let a guest choose their pack, unless that would dodge questions that the host brought."""
    if roster.own_edition:
        raise not_allowed("The host brought questions, so only the host gives packs.")
    chair = HelpRequest(pack=pack).given_to(roster.chairs[seat], table.game, table.edition)
    return roster.with_chair(seat, chair)


def with_help(table: Table, device: str | None, requests: Mapping[int, HelpRequest]) -> Roster:
    """Return the table's roster with other help for these seats."""
    roster = table.roster
    for seat, request in requests.items():
        if device != roster.host:
            raise not_allowed("Only the host gives help.")
        chair = request.given_to(checks.chair_at(table, seat), table.game, table.edition)
        roster = roster.with_chair(seat, chair)
    return roster


def evening_up(table: Table) -> Json | None:
    """Name the seat whose help should change after a lopsided game, and its next step."""
    result = table.match.result if table.match else None
    if result is None:
        return None
    scores, winner = result.scores, result.winners[0]
    people = [seat for seat, chair in enumerate(table.roster.chairs) if not chair.bot]
    # The winner is measured against the other people, or against the bots if there is none.
    rivals = [seat for seat in people if seat != winner] or range(len(scores))
    last = min(rivals, key=scores.__getitem__)
    if scores[winner] - scores[last] < max(LOPSIDED_POINTS, scores[winner] * LOPSIDED_SHARE):
        return None
    steps = table.game.help_steps(table.edition)
    ahead, behind = (table.roster.chairs[seat].help_step(steps) for seat in (winner, last))
    if ahead is None or behind is None:
        return None
    if ahead > behind:
        return {"seat": winner, "step": ahead - 1}
    if last in people and behind + 1 < len(steps):
        return {"seat": last, "step": behind + 1}
    return None
