"""The commands that pass a seat, or the host's role, to a new device."""

from msgspec import Struct
from msgspec.structs import replace

from playmat.tables.refusals import Refusal, claim_is_gone
from playmat.tables.state import checks, seating
from playmat.tables.state.commands import DEFAULT_LEVEL
from playmat.tables.state.roster import Claim, Roster
from playmat.tables.state.table import Table

# Older claims are dropped, so that strangers can neither bury the host nor block a real one.
MAX_CLAIMS = 6


class MakeClaim(Struct, frozen=True):
    """Ask for a person's seat. Asking again changes nothing."""

    device: str
    seat: int

    def plan(self, table: Table) -> Roster:
        checks.refuse_in_class(table)
        holder = checks.chair_at(table, self.seat).device
        if not holder:
            raise Refusal("not-found", "No person sits there.")
        earlier = table.roster.claim_of(self.device)
        if holder == self.device or (earlier and earlier.seat == self.seat):
            return table.roster
        roster = table.roster.without_claims(device=self.device)
        made = Claim(roster.claims_made + 1, self.seat, self.device)
        return replace(roster, claims=(*roster.claims, made)[-MAX_CLAIMS:], claims_made=made.id)


class WithdrawClaim(Struct, frozen=True):
    device: str | None
    claim_id: int

    def plan(self, table: Table) -> Roster:
        if _find_claim(table, self.claim_id).device != self.device:
            raise Refusal("not-allowed", "Only the device that asked can withdraw its request.")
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
        if self._is_the_hosts(roster, claim):
            roster = replace(roster, host=claim.device)
        return _hand_over(table, roster, claim.seat, claim.device)

    def _is_the_hosts(self, roster: Roster, claim: Claim) -> bool:
        """Whether the claim is the host's own, from a new device."""
        seats = roster.seats_of(roster.host)
        if self.device == roster.host:
            return seats == [claim.seat]  # With more seats, the old device is still in use.
        # The host gets the answers to their own questions, so no guest may appoint one there.
        return claim.seat in seats and not roster.own_edition


class ReplaceHost(Struct, frozen=True):
    """Give the host's role and seats to a new device. The caller has checked its right to them."""

    device: str

    def plan(self, table: Table) -> Roster:
        checks.refuse_in_class(table)
        roster = table.roster
        for seat in roster.seats_of(roster.host):
            roster = _hand_over(table, roster, seat, self.device)
        return replace(roster, host=self.device)


class RepeatHandOver(Struct, frozen=True):
    """Do at a rematch what was done between two rosters of the table before it."""

    # The device that allowed it there.
    device: str | None
    before: Roster
    after: Roster

    def plan(self, table: Table) -> Roster:
        roster = table.roster
        chairs = zip(self.before.chairs, self.after.chairs, strict=True)
        for earlier_seat, (old, new) in enumerate(chairs):
            seat = (earlier_seat - seating.rematch_shift(table.game)) % len(roster.chairs)
            has_passed = roster.chairs[seat].device == old.device != new.device
            if has_passed and new.device and self._may_replace(table, old.device):
                roster = _hand_over(table, roster, seat, new.device)
        has_passed = roster.host == self.before.host != self.after.host
        if has_passed and self._may_replace(table, roster.host):
            roster = replace(roster, host=self.after.host)
        return roster

    def _may_replace(self, table: Table, holder: str | None) -> bool:
        """A guest who stays behind manages the old table, but can't oust whoever plays here."""
        is_absent_guest = holder in table.attendance.away and holder != table.roster.host
        return is_absent_guest or table.manages(self.device)


def _find_claim(table: Table, claim_id: int) -> Claim:
    for claim in table.roster.claims:
        if claim.id == claim_id:
            return claim
    raise claim_is_gone()


def _hand_over(table: Table, roster: Roster, seat: int, device: str) -> Roster:
    # The seat passes by way of a stand-in, which keeps it only if it is in mid-look.
    level = roster.chairs[seat].stand_in or DEFAULT_LEVEL
    by_stand_in = {"stand_in": level, "returning": True} if table.match else {}
    roster = roster.with_chair_changed(seat, device=device, program=False, **by_stand_in)
    return replace(roster.without_claims(seat=seat), skipping=False)
