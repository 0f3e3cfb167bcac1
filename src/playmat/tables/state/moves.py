"""The commands that play moves or call the last round, and whose move counts."""

from collections.abc import Sequence

from msgspec import Struct

from playmat.core.errors import quoted
from playmat.core.playthrough import Playthrough
from playmat.core.wording import say
from playmat.tables.refusals import Refusal, not_started
from playmat.tables.state import checks
from playmat.tables.state.roster import Roster
from playmat.tables.state.table import LastRoundCall, Table


class Play(Struct, frozen=True):
    device: str | None
    version: int
    moves: list[str]

    def plan(self, table: Table) -> list[str]:
        self._check(table, drafts=self.moves[:-1])
        return self.moves

    def preview(self, table: Table) -> Playthrough:
        """Return a fork of the match after these moves, which must all be drafts."""
        self._check(table, drafts=self.moves)
        assert table.match
        return table.match.after(self.moves)

    def _check(self, table: Table, drafts: Sequence[str]) -> None:
        decides = table.decides(self.device)
        if not decides:
            table.admit(self.device)
        if not self.moves:
            raise Refusal("bad-request", "'moves' is empty. Send at least one move.")
        if self.version != table.version:
            raise Refusal(
                "stale-version",
                f"The table is at version {table.version}, not {quoted(self.version)}. "
                "Look at it again before you move.",
            )
        if not decides:
            raise Refusal("not-your-turn", _why_not_your_turn(table, self.device))
        # This comes before any line is tried, or a later refusal would give away a die or a card.
        for line in drafts:
            if not table.game.is_draft(line):
                raise Refusal(
                    "illegal-move",
                    f"{quoted(line)} is not a draft move, so it can only be sent as the last of "
                    "its list, and can't be previewed.",
                )


class BotMove(Struct, frozen=True):
    level: str
    version: int
    line: str

    def plan(self, table: Table) -> list[str]:
        if (table.version, table.level_to_move) != (self.version, self.level):
            raise Refusal("stale-version")
        return [self.line]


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


def _why_not_your_turn(table: Table, device: str | None) -> str:
    if table.match is None:
        return str(not_started())
    if table.is_over:
        return say("error.game-over")
    if device is None:
        return "A spectator can't move. Send your token."
    return "This device doesn't hold the seat that moves next."
