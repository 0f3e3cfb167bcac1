"""What each audience is shown. Everything is built up here, so a new field starts out secret.

docs/formats.md explains each key.
"""

from collections.abc import Iterable
from typing import NotRequired, TypedDict

from msgspec import to_builtins

from playmat.core.events import End, Event, Setup
from playmat.core.help import help_as_json
from playmat.core.state import MAX_ROUNDS, Json
from playmat.games.spion.rules.board import (
    ENEMY_AGENT_POINTS,
    MOVES_PER_CAPTURE,
    OWN_AGENT_POINTS,
    TRAIL_POINTS,
    Card,
)
from playmat.games.spion.rules.events import Drop, Look, Take
from playmat.games.spion.rules.state import Phase, SpionState


class SetupView(TypedDict):
    colours: list[str]
    spaces: list[str]
    name: str
    columns: int
    rows: int
    gaps: list[str]
    colours_in_play: list[str]
    agents: int
    trails: int
    capture_cards: int
    moves_per_capture: int
    points: dict[str, int]
    max_rounds: int
    most_players: int
    help: list[Json | None]


class Face(TypedDict):
    colour: str
    kind: str


class ScoredFace(Face):
    points: int


class Marks(TypedDict):
    seat: int | None
    looked: list[str]
    taken: list[str]
    moved: list[list[str]]


class Seen(TypedDict):
    """The cards that one seat has looked at: their spaces, and their places in each pile."""

    cards: list[str]
    piles: list[list[int]]


class PlayerView(TypedDict):
    colour: str
    capture_cards: int
    pile_size: int
    retired: bool
    out: bool
    pile: NotRequired[list[ScoredFace]]
    score: NotRequired[int]
    seen: NotRequired[Seen]


class View(TypedDict):
    seat: int | None
    turn: int | None
    round: int
    last_round: int | None
    phase: Phase
    cards: list[str]
    faces: dict[str, Face]
    lifted: str | None
    moves_left: int
    marks: Marks
    players: list[PlayerView]
    looks_left: int
    notes: NotRequired[dict[str, Face]]


def setup(state: SpionState) -> SetupView:
    edition = state.edition
    return {
        "colours": list(state.colours),
        "spaces": list(edition.spaces),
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
        "help": [help_as_json(given) for given in state.help],
    }


def shows_secret(state: SpionState) -> bool:
    return state.phase in ("second-look", "looking")


def view(state: SpionState, seat: int | None) -> View:
    table = _table(state, seat)
    if state.result:
        _turn_face_up(state, table)
    elif seat == state.seat and shows_secret(state):
        table["faces"] = _faces(state, state.looked)
    if seat is not None and state.help[seat].notes:
        table["notes"] = _faces(state, [one for one in state.board if one in state.noted[seat]])
    return table


def face_up(state: SpionState) -> View:
    table = _table(state, None)
    _turn_face_up(state, table)
    for seat, player in enumerate(table["players"]):
        player["seen"] = _seen_by(state, seat)
    return table


def _seen_by(state: SpionState, seat: int) -> Seen:
    spaces: set[str] = set()
    piles: list[list[bool]] = [[] for _ in state.piles]
    for event in state.events:
        if isinstance(event, Look) and event.seat == seat:
            spaces.add(event.space)
        elif isinstance(event, Take):
            piles[event.seat].append(event.space in spaces)
            spaces.discard(event.space)
        elif isinstance(event, Drop) and event.origin in spaces:
            spaces.remove(event.origin)
            spaces.add(event.space)
    return {
        "cards": [space for space in state.board if space in spaces],
        "piles": [[place for place, is_seen in enumerate(pile) if is_seen] for pile in piles],
    }


def _table(state: SpionState, seat: int | None) -> View:
    capturing = state.phase in ("taking", "lifted", "moving")
    return {
        "seat": seat,
        "turn": state.turn,
        "round": state.round,
        "last_round": state.last_round,
        "phase": state.phase,
        "cards": list(state.board),
        "faces": {},
        "lifted": state.lifted[0] if state.lifted else None,
        "looks_left": state.looks_left(),
        "moves_left": MOVES_PER_CAPTURE - len(state.moved) if capturing else 0,
        "marks": {
            "seat": state.marked_by,
            "looked": list(state.looked),
            "taken": list(state.taken),
            "moved": [[origin, target] for origin, target in state.moved],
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


def _face(card: Card) -> Face:
    return {"colour": card.colour, "kind": card.kind}


def _faces(state: SpionState, spaces: Iterable[str]) -> dict[str, Face]:
    return {space: _face(state.board[space]) for space in spaces}


def _turn_face_up(state: SpionState, table: View) -> None:
    table["faces"] = _faces(state, state.board)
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
    seen: Json = to_builtins(event)
    if isinstance(event, Setup):
        seen.update(setup(state))
    elif isinstance(event, End) and state.result:
        seen.update(state.result.as_json())
    return seen


def forget(state: SpionState, entries: list[Json]) -> None:
    """Take the spaces out of all but the log's last round, so that players must remember."""
    if state.result:
        return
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
