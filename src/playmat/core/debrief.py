"""A finished game, turn by turn with everything face up, and some kind words on it."""

from bisect import bisect_left
from operator import itemgetter

from playmat.core.errors import BadRecord
from playmat.core.record import Record
from playmat.core.state import CHANCE, Json


def debrief(record: Record) -> Json:
    game = record.game
    frames: list[Json] = []
    told = 0
    for state in record.steps():
        if state.turn == CHANCE:
            continue
        if frames and state.turns_passed == frames[-1]["turns_passed"] and not state.result:
            continue
        events = [game.witness(state, event, None) for event in state.events[told:]]
        told = len(state.events)
        frames.append(
            {"turns_passed": state.turns_passed, "view": game.reveal(state), "events": events}
        )
    if state.result is None:
        raise BadRecord("This game isn't over yet, so its cards stay face down.")
    return {
        "game": game.name,
        "players": [{"name": player.name, "piece": player.piece} for player in record.players],
        "setup": game.setup(state),
        "frames": frames,
        "result": state.result.as_json(),
        "remarks": [
            {**remark, "frame": _frame_of(remark["turns_passed"], frames)}
            for remark in game.remarks(record.steps())
        ],
    }


def _frame_of(turns_passed: int | None, frames: list[Json]) -> int | None:
    """A frame shows the table after a turn, so a turn is in the frame after the one it began in."""
    if turns_passed is None:
        return None
    return bisect_left(frames, turns_passed, key=itemgetter("turns_passed")) + 1
