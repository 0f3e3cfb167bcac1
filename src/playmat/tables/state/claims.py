"""The commands that pass a seat, or the host's role, to a new device."""

from msgspec import Struct
from msgspec.structs import replace

from playmat.tables.refusals import Refusal, claim_is_gone, not_allowed
from playmat.tables.state import checks
from playmat.tables.state.commands import DEFAULT_LEVEL
from playmat.tables.state.roster import Claim, Roster
from playmat.tables.state.table import Table

# Older claims are dropped, so that strangers can neither bury the host nor block a real one.
MAX_CLAIMS = 6


class MakeClaim(Struct, frozen=True):
    """Ask for a person's seat. Asking again changes nothing."""

    device: str
    seat: int
    together: bool = False

    def plan(self, table: Table) -> Roster:
        checks.refuse_in_class(table)
        holder = checks.chair_at(table, self.seat).device
        if not holder:
            raise Refusal("not-found", "No person sits there.")
        earlier = table.roster.claim_of(self.device)
        is_repeated = earlier and (earlier.seat, earlier.together) == (self.seat, self.together)
        if holder == self.device or is_repeated:
            return table.roster
        roster = table.roster.without_claims(device=self.device)
        made = Claim(roster.claims_made + 1, self.seat, self.device, self.together)
        return replace(roster, claims=(*roster.claims, made)[-MAX_CLAIMS:], claims_made=made.id)


class WithdrawClaim(Struct, frozen=True):
    device: str | None
    claim_id: int

    def plan(self, table: Table) -> Roster:
        if _find_claim(table, self.claim_id).device != self.device:
            raise not_allowed("Only the device that asked can withdraw its request.")
        return table.roster.without_claims(device=self.device)


class AnswerClaim(Struct, frozen=True):
    device: str | None
    claim_id: int
    allow: bool

    def plan(self, table: Table) -> Roster:
        checks.require_manager(table, self.device)
        roster = table.roster
        claim = _find_claim(table, self.claim_id)
        if not self.allow:
            return roster.without_claims(device=claim.device)
        if roster.next:  # The device is about to ask at the rematch.
            raise claim_is_gone()
        seats = roster.seats_asked(claim)
        # The role moves with the host's last seat. The host gets the answers to their own
        # questions, so no guest may appoint one there.
        may_appoint = self.device == roster.host or not roster.own_edition
        if may_appoint and seats == roster.seats_of(roster.host):
            roster = replace(roster, host=claim.device)
        return _hand_over(table, roster, seats, claim.device)


class ReplaceHost(Struct, frozen=True):
    """Give the role and seats of a host who has gone to the computer's owner."""

    device: str

    def plan(self, table: Table) -> Roster:
        checks.refuse_in_class(table)
        if not table.is_unattended:
            raise Refusal("not-away")
        roster = table.roster
        seats = roster.seats_of(roster.host)
        return _hand_over(table, replace(roster, host=self.device), seats, self.device)


def seat_in_rematch(table: Table, seat: int, rematch: Table) -> int:
    """Find the seat that a player has in the next game, where the seats may have moved up."""
    name = checks.chair_at(table, seat).name
    piece = table.roster.players(table.game.pieces)[seat].piece
    for number, chair in enumerate(rematch.roster.chairs):
        if (chair.name, chair.piece) == (name, piece):
            return number
    raise Refusal("not-found", "No person sits there.")


def _find_claim(table: Table, claim_id: int) -> Claim:
    for claim in table.roster.claims:
        if claim.id == claim_id:
            return claim
    raise claim_is_gone()


def _hand_over(table: Table, roster: Roster, seats: list[int], device: str) -> Roster:
    for seat in seats:
        # A seat passes by way of a stand-in, which keeps it only if it is in mid-look.
        level = roster.chairs[seat].stand_in or DEFAULT_LEVEL
        by_stand_in = {"stand_in": level, "returning": True} if table.match else {}
        roster = roster.with_chair_changed(seat, device=device, program=False, **by_stand_in)
        roster = roster.without_claims(seat=seat)
    return replace(roster, skipping=False)
