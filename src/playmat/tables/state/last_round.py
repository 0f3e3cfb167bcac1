"""The commands that call the last round."""

from msgspec import Struct

from playmat.tables.refusals import Refusal
from playmat.tables.state import checks
from playmat.tables.state.roster import Roster
from playmat.tables.state.table import LastRoundCall, Table


class CallLastRound(Struct, frozen=True):
    device: str | None

    def plan(self, table: Table) -> LastRoundCall:
        checks.require_manager(table, self.device)
        checks.require_play(table)
        if table.is_last_round_called:
            raise Refusal("already-called")
        return LastRoundCall()


class TimeIsUp(Struct, frozen=True):
    """Call the last round, unless somebody has done so or the game has ended meanwhile."""

    def plan(self, table: Table) -> Roster | LastRoundCall:
        return LastRoundCall() if table.time_left == 0 else table.roster
