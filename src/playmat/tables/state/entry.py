"""A table in a few words, for an album. It holds nothing that a spectator isn't shown."""

from playmat.core.players import Player
from playmat.core.state import Json
from playmat.tables.state.table import Table


def entry_of(table: Table) -> Json:
    roster, match = table.roster, table.match
    if match:
        players = table.shown_players()
    else:
        players = [Player(chair.name or "", chair.piece) for chair in roster.chairs]
    result = match.state.result if match else None
    return {
        "game": table.game.name,
        "status": table.status,
        "seats": [
            {
                "name": player.name or None,
                "piece": player.piece,
                "bot": chair.bot,
                "stand_in": chair.stand_in,
            }
            for chair, player in zip(roster.chairs, players, strict=True)
        ],
        "scores": result.scores if result else [],
        "winners": result.winners if result else [],
        "marks": roster.marks,
    }
