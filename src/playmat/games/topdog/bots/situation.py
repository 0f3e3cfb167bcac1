"""What a seat sees at one decision, in the terms that the bots think in."""

from dataclasses import dataclass, replace
from math import ceil
from typing import Self

from playmat.core.seat import Seat
from playmat.core.state import Json
from playmat.games.topdog.bots.board import BONE, KINDS, Board, Tokens, read_board
from playmat.games.topdog.rules.kinds import LONGEST_ROLL, SWAP_PRICE, TOKENS

# A bot remembers this many events for each dog, which is about ten rounds.
MEMORY = 40


def as_tokens(by_token: dict[str, int]) -> Tokens:
    return (by_token["bone"], by_token["diamond"], by_token["heart"])


def plus(tokens: Tokens, kind: int, count: int = 1) -> Tokens:
    return (*tokens[:kind], tokens[kind] + count, *tokens[kind + 1 :])


@dataclass(slots=True)
class Dog:
    board: Board
    seat: int
    place: str
    # Where its next walk starts: in a building, that is the building's exit.
    space: int
    tokens: Tokens
    park_cards: int
    choice_cards: int
    steal_cards: int
    door_cards: Tokens
    passed_sign: bool

    @property
    def lacking(self) -> Tokens:
        goal = self.board.goal
        return tuple([goal - count if count < goal else 0 for count in self.tokens])

    @property
    def spare(self) -> Tokens:
        goal = self.board.goal
        return tuple([count - goal if count > goal else 0 for count in self.tokens])

    @property
    def missing(self) -> int:
        return sum(self.lacking)

    @property
    def pairs(self) -> int:
        """Count the swaps that its spare tokens would pay for."""
        return sum(count // SWAP_PRICE for count in self.spare)

    @property
    def score(self) -> int:
        return sum(self.tokens)

    @property
    def fewest_turns(self) -> int:
        """Count its turns to the centre, if it rolls nothing but sixes."""
        return ceil((self.board.centre - self.space) / LONGEST_ROLL)

    @property
    def keeps_cards(self) -> bool:
        return self.choice_cards + self.steal_cards + sum(self.door_cards) > 0

    @property
    def can_meet(self) -> bool:
        """Say whether it is in the park, or has what it takes to go there."""
        may_go = self.park_cards > 0 and self.passed_sign and self.place != "waiting"
        return self.place == "park" or may_go

    def given(self, kind: int, count: int = 1) -> Self:
        return replace(self, tokens=plus(self.tokens, kind, count))

    def in_park(self) -> Self:
        """Return the dog as it would be in the park, having paid a card to get there."""
        cards = max(self.park_cards - (self.place != "park"), 0)
        return replace(self, place="park", space=self.board.exits["park"], park_cards=cards)


class Situation:
    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self._recent_events: list[Json] = []
        self.moves = seat.legal_moves()
        self.view = view = seat.view()
        self.phase: str = view["phase"]
        self.round: int = view["round"]
        self.is_last_round: bool = view["round"] == view["last_round"]
        self.board = board = read_board(seat.setup(), view)
        self.warden = as_tokens(view["warden"])
        self.dogs = [_read_dog(board, number, dog) for number, dog in enumerate(view["dogs"])]
        self.me = self.dogs[view["seat"]]
        self.rivals = [dog for dog in self.dogs if dog is not self.me]

    def recent_events(self) -> list[Json]:
        """Return what the seat remembers. Few decisions need it, so it is fetched on demand."""
        if not self._recent_events:
            self._recent_events = self._seat.history(-MEMORY * len(self.dogs))
        return self._recent_events

    def kinds(self, verb: str) -> list[int]:
        """List the kinds for which `VERB TOKEN` is legal."""
        return [kind for kind in KINDS if f"{verb} {TOKENS[kind]}" in self.moves]

    def rivals_to(self, verb: str) -> list[Dog]:
        """List the rivals for whom `VERB SEAT` is legal."""
        return [dog for dog in self.rivals if f"{verb} {dog.seat}" in self.moves]

    def in_paw_deck(self, card: str) -> int:
        """Count that card in the deck and in the discards, which come round again."""
        deck = self.view["paw"]
        return int(deck["cards"][card] + deck["discards"][card])

    @property
    def bones_to_steal(self) -> int:
        return sum(dog.tokens[BONE] for dog in self.rivals)

    @property
    def wins_by_waiting(self) -> bool:
        return all(dog.place == "waiting" and dog.score < self.me.score for dog in self.rivals)

    @property
    def door_odds(self) -> list[float]:
        """Give the chance that the next Doggy Door card shows each kind."""
        door = self.view["door"]
        cards = as_tokens(door["cards"])
        if not any(cards):
            cards = as_tokens(door["discards"])
        return [count / (sum(cards) or 1) for count in cards]


def _read_dog(board: Board, seat: int, seen: Json) -> Dog:
    cards = seen["cards"]
    place: str = seen["place"]
    return Dog(
        board=board,
        seat=seat,
        place=place,
        space=board.exits[place] if place in board.exits else seen["space"],
        tokens=as_tokens(seen["tokens"]),
        park_cards=cards["park"],
        choice_cards=cards["choice"],
        steal_cards=cards["steal"],
        door_cards=as_tokens(seen["door_cards"]),
        passed_sign=seen["passed_sign"],
    )
