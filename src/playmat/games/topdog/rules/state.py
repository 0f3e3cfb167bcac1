"""The whole truth about a game of Top Dog."""

from dataclasses import dataclass, field, replace
from typing import Literal

from playmat.core.state import CHANCE, Result, State
from playmat.games.topdog.edition.model import Edition
from playmat.games.topdog.help import Help
from playmat.games.topdog.rules.kinds import Place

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
        return replace(self, tokens=self.tokens.copy(), door_cards=self.door_cards.copy())


@dataclass(slots=True)
class Deck:
    """The paw cards, or the Doggy Door cards, counted by kind. They have no order to leak."""

    cards: dict[str, int]
    discards: dict[str, int]

    def can_be_drawn(self) -> bool:
        return any(self.cards.values()) or any(self.discards.values())

    def options(self, lines: dict[str, str]) -> list[str]:
        """List a line for each card. When the cards have run out, the discards become the deck."""
        if not any(self.cards.values()):
            self.cards, self.discards = self.discards, self.cards
        options: list[str] = []
        for kind, count in self.cards.items():
            options += [lines[kind]] * count
        return options

    def copy(self) -> "Deck":
        return Deck(self.cards.copy(), self.discards.copy())


@dataclass(slots=True)
class Offer:
    to: int
    give: dict[str, int] = field(default_factory=no_tokens)
    ask: dict[str, int] = field(default_factory=no_tokens)

    def copy(self) -> "Offer":
        return Offer(self.to, self.give.copy(), self.ask.copy())


@dataclass(kw_only=True, slots=True, eq=False, repr=False)
class TopDogState(State):
    edition: Edition
    # These two have an entry for every seat.
    help: tuple[Help, ...]
    dogs: list[Dog]
    warden: dict[str, int]
    paw: Deck
    door: Deck
    # The decks of questions by their pack, as the lines that draw them. None is the ordinary one.
    unasked: dict[str | None, list[str]]

    # Whose turn it is. Another seat decides while it answers an offer or judges an answer.
    dog: Dog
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
    # The line that drew the table's latest question, and the same while a draw leaves it out.
    asked_last: str | None = None
    left_out: str | None = None
    door_card: str | None = None
    offer: Offer | None = None

    def pass_to_next_dog(self) -> None:
        self.seat = (self.seat + 1) % self.seats
        self.dog = self.dogs[self.seat]

    def is_out(self, seat: int) -> bool:
        """Say whether a dog waits for good, and has no spoken answers left to judge."""
        return self.dogs[seat].place == "waiting" and not self.edition.spoken

    def was_once_legal(self, line: str) -> bool:
        return line == self.left_out

    def ask(self, phase: Phase, options: list[str]) -> None:
        """Let the dog decide. With no option, nothing is asked."""
        self.phase = phase
        self.options = options
        self.turn = self.seat

    def leave_to_chance(self, phase: Phase, options: list[str]) -> None:
        self.phase = phase
        self.options = options
        self.turn = CHANCE

    def end(self, result: Result) -> None:
        self.phase = "over"
        self.finish(result)

    def fork(self) -> "TopDogState":
        dogs = [dog.copy() for dog in self.dogs]
        return replace(
            self,
            events=[],
            dogs=dogs,
            dog=dogs[self.seat],
            warden=self.warden.copy(),
            paw=self.paw.copy(),
            door=self.door.copy(),
            unasked={pack: deck.copy() for pack, deck in self.unasked.items()},
            offer=self.offer.copy() if self.offer else None,
        )
