"""The shapes of the JSON that Spion shows. docs/formats.md explains each key."""

from typing import NotRequired, TypedDict

from playmat.core.state import Json
from playmat.games.spion.rules.state import Phase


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


class PlayerView(TypedDict):
    colour: str
    capture_cards: int
    pile_size: int
    retired: bool
    out: bool
    pile: NotRequired[list[ScoredFace]]
    score: NotRequired[int]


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
    looks_left: NotRequired[int]
    notes: NotRequired[dict[str, Face]]
