"""Who may do what at a table, and when."""

from playmat.tables.refusals import Refusal, not_allowed, not_started
from playmat.tables.state.roster import Chair
from playmat.tables.state.table import Table


def chair_at(table: Table, seat: int) -> Chair:
    if seat not in range(len(table.roster.chairs)):
        raise Refusal("not-found", "There is no such seat.")
    return table.roster.chairs[seat]


def holds(table: Table, device: str | None, seat: int) -> bool:
    return chair_at(table, seat).device == device and device is not None


def require_holder(table: Table, device: str | None, seat: int) -> None:
    if not holds(table, device, seat):
        raise not_allowed("That is not this device's seat.")


def require_manager(table: Table, device: str | None) -> None:
    if not table.manages(device):
        if table.roster.class_code:
            raise not_allowed("Only the teacher can do that.")
        raise not_allowed("Only the host can do that, or a player once the host has been away.")


def require_member(table: Table, device: str | None) -> None:
    if device not in table.roster.members():
        raise not_allowed("Only the host and the players can do that.")
    if table.roster.class_code:
        require_manager(table, device)


def refuse_in_class(table: Table) -> None:
    if table.roster.class_code:
        raise not_allowed("This table belongs to a class. Its teacher does that, for the class.")


def require_play(table: Table) -> None:
    if table.match is None:
        raise not_started()
    if table.is_over:
        raise Refusal("game-over")
