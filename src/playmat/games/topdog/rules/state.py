"""The whole truth about a game of Top Dog."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, Self

from playmat.core.events import End, Event
from playmat.core.state import CHANCE, MAX_ROUNDS, Json, Result, shallow_copy
from playmat.games.topdog.edition.model import Edition
from playmat.games.topdog.rules.deck import Deck
from playmat.games.topdog.rules.kinds import Place
from playmat.games.topdog.rules.lines import DIE

Phase = Literal[
    # Chance is next.
    "opening-die",
    "die",
    "doghouse-die",
    "paw",
    "draw-question",
    "draw-door",
    # A seat decides.
    "turn",
    "roll-again",
    "arrow",
    "pup-cup",
    "steal-bone",
    "choice",
    "steal",
    "question",
    "reward",
    "door",
    "offer",
    "reply",
    "over",
    # The seat before the dog's says whether a spoken answer was right.
    "judge",
]


def no_tokens() -> dict[str, int]:
    return {"bone": 0, "diamond": 0, "heart": 0}


@dataclass(slots=True)
class Dog:
    place: Place = "path"
    # In a building, this is the last space that the dog stood on.
    space: int = 0
    tokens: dict[str, int] = field(default_factory=no_tokens)
    park_cards: int = 1
    choice_cards: int = 0
    steal_cards: int = 0
    # The token that each kept Doggy Door card shows.
    door_cards: list[str] = field(default_factory=list)
    passed_sign: bool = False
    # Whether it has begun a turn in the park since it last came.
    settled: bool = False
    # With `practice`, the questions that will come back, the next one first.
    missed: tuple[int, ...] = ()
    last_question: int | None = None
    # Whether its latest question is one that came back.
    repeats: bool = False

    def is_complete(self, goal: int) -> bool:
        tokens = self.tokens
        return tokens["bone"] >= goal and tokens["diamond"] >= goal and tokens["heart"] >= goal

    def copy(self) -> "Dog":
        return Dog(
            self.place,
            self.space,
            self.tokens.copy(),
            self.park_cards,
            self.choice_cards,
            self.steal_cards,
            self.door_cards.copy(),
            self.passed_sign,
            self.settled,
            self.missed,
            self.last_question,
            self.repeats,
        )


@dataclass(slots=True)
class Offer:
    to: int
    give: dict[str, int] = field(default_factory=no_tokens)
    ask: dict[str, int] = field(default_factory=no_tokens)


@dataclass(slots=True, eq=False, repr=False)
class TopDogState:
    edition: Edition
    # By seat, and empty for a dog without any.
    help: tuple[Json, ...]
    dogs: list[Dog]
    # The dog in `seat`, whose turn it is. While an offer is answered, another seat decides.
    dog: Dog
    warden: dict[str, int]
    paw: Deck
    door: Deck
    unasked: Sequence[str]
    events: list[Event]
    turn_limit: int

    seat: int = 0
    first_seat: int = 0
    phase: Phase = "opening-die"
    has_transacted: bool = False
    # Whether the dog has played its `roll`, `park`, `stay` or `wait`.
    has_moved: bool = False
    offers_made: int = 0
    die: int | None = None
    steps_left: int = 0
    question: int | None = None
    door_card: str | None = None
    offer: Offer | None = None

    turn: int | None = CHANCE
    options: Sequence[str] = DIE
    turns_passed: int = 0
    last_round: int | None = None
    result: Result | None = None

    @property
    def round(self) -> int:
        begun, last = self.turns_passed // len(self.dogs) + 1, self.last_round or MAX_ROUNDS
        return begun if begun < last else last

    def allows(self, line: str) -> bool:
        return line in self.options

    def is_out(self, seat: int) -> bool:
        """With spoken questions, a waiting dog still judges its neighbour."""
        return self.dogs[seat].place == "waiting" and not self.edition.spoken

    def ask(self, phase: Phase, options: Sequence[str]) -> None:
        """Let the dog decide. With no option, nothing is asked."""
        self.phase = phase
        self.options = options
        self.turn = self.seat

    def leave_to_chance(self, phase: Phase, options: Sequence[str]) -> None:
        self.phase = phase
        self.options = options
        self.turn = CHANCE

    def finish(self, result: Result) -> None:
        self.result = result
        self.events.append(End())
        self.phase = "over"
        self.turn = None

    def fork(self) -> Self:
        twin = shallow_copy(self)
        twin.dogs = [dog.copy() for dog in self.dogs]
        twin.dog = twin.dogs[self.seat]
        twin.warden = self.warden.copy()
        twin.paw = self.paw.copy()
        twin.door = self.door.copy()
        if self.turn == CHANCE:  # The options may be a deck's own list.
            twin.options = tuple(self.options)
        if offer := self.offer:
            twin.offer = Offer(offer.to, offer.give.copy(), offer.ask.copy())
        twin.events = []
        return twin
