"""What each audience is shown. Everything is built up here, so a new field starts out secret."""

from collections.abc import Iterable
from itertools import compress

from msgspec import to_builtins

from playmat.core.events import End, Event, Setup
from playmat.core.state import MAX_ROUNDS, Json
from playmat.games.spion.rules.board import (
    ENEMY_AGENT_POINTS,
    GRID,
    MOVES_PER_CAPTURE,
    OWN_AGENT_POINTS,
    TRAIL_POINTS,
    Card,
)
from playmat.games.spion.rules.events import Done, Look
from playmat.games.spion.rules.shapes import Face, SetupView, View
from playmat.games.spion.rules.state import SpionState


def setup(state: SpionState) -> SetupView:
    edition = state.edition
    return {
        "colours": list(state.colours),
        "spaces": [GRID[space] for space in edition.spaces],
        "name": edition.name,
        "columns": edition.columns,
        "rows": edition.rows,
        "gaps": list(edition.gaps),
        "colours_in_play": edition.colours_in_play(state.colours),
        "agents": edition.agents,
        "trails": edition.trails,
        "capture_cards": edition.capture_cards,
        "moves_per_capture": MOVES_PER_CAPTURE,
        "points": {"enemy": ENEMY_AGENT_POINTS, "own": OWN_AGENT_POINTS, "trail": TRAIL_POINTS},
        "max_rounds": MAX_ROUNDS,
        "most_players": edition.most_players,
        "help": [dict(given) or None for given in state.help],
    }


def shows_secret(state: SpionState) -> bool:
    return state.phase in ("second-look", "looking")


def view(state: SpionState, seat: int | None) -> View:
    table = _table(state, seat)
    if state.result:
        _turn_face_up(state, table)
    elif seat == state.seat and shows_secret(state):
        table["faces"] = _faces(state, state.looked)
    if seat in state.noted:
        table["notes"] = _faces(state, sorted(state.noted[seat]))
    return table


def reveal(state: SpionState) -> View:
    table = _table(state, None)
    _turn_face_up(state, table)
    return table


def _table(state: SpionState, seat: int | None) -> View:
    capturing = state.phase in ("taking", "lifted", "moving")
    table: View = {
        "seat": seat,
        "turn": state.turn,
        "round": state.round,
        "last_round": state.last_round,
        "phase": state.phase,
        "cards": list(compress(GRID, state.board)),
        "faces": {},
        "lifted": GRID[state.lifted[0]] if state.lifted else None,
        "moves_left": MOVES_PER_CAPTURE - len(state.moved) if capturing else 0,
        "marks": {
            "seat": state.marked_by,
            "looked": [GRID[space] for space in state.looked],
            "taken": [GRID[space] for space in state.taken] if state.taken else [],
            "moved": [[GRID[old], GRID[new]] for old, new in state.moved] if state.moved else [],
        },
        "players": [
            {
                "colour": colour,
                "capture_cards": state.capture_cards[number],
                "pile_size": len(state.piles[number]),
                "retired": state.retired[number],
                "out": state.is_out(number),
            }
            for number, colour in enumerate(state.colours)
        ],
    }
    if any(state.help):
        table["looks_left"] = _looks_left(state)
    return table


def _looks_left(state: SpionState) -> int:
    if state.phase not in ("start", "second-look"):
        return 0
    looks = min(state.looks_per_turn[state.seat], len(state.filled))
    return looks if state.phase == "start" else looks - len(state.looked)


def _face(card: Card) -> Face:
    return {"colour": card.colour, "kind": card.kind}


def _faces(state: SpionState, spaces: Iterable[int]) -> dict[str, Face]:
    return {GRID[space]: _face(card) for space in spaces if (card := state.board[space])}


def _turn_face_up(state: SpionState, table: View) -> None:
    table["faces"] = _faces(state, range(len(GRID)))
    for seat, player in enumerate(table["players"]):
        colour = state.colours[seat]
        player["pile"] = [
            {"colour": card.colour, "kind": card.kind, "points": card.points_for(colour)}
            for card in state.piles[seat]
        ]
        player["score"] = state.score(seat)


def witness(state: SpionState, event: Event, seat: int | None) -> Json:
    if isinstance(event, Look):
        look: Json = {"type": "look", "seat": event.seat, "space": event.space}
        if event.seat == seat:
            look["face"] = _face(event.card)
        return look
    if isinstance(event, Done):  # Every turn ends with one, and `to_builtins` is slower.
        return {"type": "done", "seat": event.seat}
    seen: Json = to_builtins(event)
    if isinstance(event, Setup):
        seen.update(setup(state))
    elif isinstance(event, End) and state.result:
        seen.update(state.result.as_json())
    return seen


def log(state: SpionState) -> list[Json]:
    """The public past. Until the end only the last round names spaces, so players must remember."""
    entries = [witness(state, event, None) for event in state.events]
    if state.result:
        return entries
    seats_in_last_round = {state.seat} if state.phase != "start" else set()
    for index in reversed(range(len(entries))):
        entry = entries[index]
        if entry["type"] not in ("done", "retire"):
            continue
        # A seat that is out keeps no turn in the last round for long: another seat repeats first.
        if entry["seat"] in seats_in_last_round:
            for older in entries[:index]:
                older.pop("space", None)
                older.pop("from", None)
            break
        seats_in_last_round.add(entry["seat"])
    return entries
