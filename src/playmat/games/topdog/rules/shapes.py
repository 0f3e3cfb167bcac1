"""The shapes of the JSON that Top Dog shows. docs/formats.md explains each key."""

from typing import NotRequired, TypedDict

from playmat.core.state import Json
from playmat.games.topdog.rules.kinds import Place
from playmat.games.topdog.rules.state import Phase

Counts = dict[str, int]
OfferView = TypedDict("OfferView", {"from": int, "to": int, "give": Counts, "ask": Counts})


class SetupView(TypedDict):
    players: int
    name: str
    goal: int
    path: list[str]
    arrow_to: int
    exits: dict[str, int]
    supply: Counts
    paw: Counts
    door: Counts
    questions: int
    swap_price: int
    offers_per_turn: int
    opening_pips: int
    max_rounds: int
    most_players: int
    practice: bool
    spoken: bool
    help: list[Json | None]


class DogView(TypedDict):
    place: Place
    space: int
    tokens: Counts
    complete: bool
    cards: Counts
    door_cards: Counts
    passed_sign: bool
    settled: bool


class DeckView(TypedDict):
    cards: Counts
    discards: Counts


class Wording(TypedDict):
    text: str
    choices: NotRequired[list[str]]


class QuestionView(Wording):
    index: int
    translations: dict[str, Wording]
    languages: NotRequired[dict[str, str]]
    easy: NotRequired[bool]
    repeat: NotRequired[bool]
    answer: NotRequired[int]


class View(TypedDict):
    seat: int | None
    turn: int | None
    active: int
    first: int
    round: int
    last_round: int | None
    phase: Phase
    goal: int
    dogs: list[DogView]
    warden: Counts
    paw: DeckView
    door: DeckView
    questions_left: int
    die: int | None
    steps_left: int
    has_transacted: bool
    offers_left: int
    question: QuestionView | None
    door_card: str | None
    offer: OfferView | None
