"""What can happen in Top Dog. An event's fields are the keys of its JSON."""

from typing import Literal

from playmat.core.events import SeatEvent
from playmat.games.topdog.rules.kinds import Place

Source = Literal[
    "space", "steal-bone", "pup-cup", "paw", "clinic", "spa", "choice", "question", "swap", "door"
]
Theft = Literal["space", "card"]


class OpeningDie(SeatEvent, frozen=True):
    pips: int


class Begin(SeatEvent, frozen=True):
    """This dog won the opening rolls."""


class Die(SeatEvent, frozen=True):
    pips: int


class Walk(SeatEvent, frozen=True, rename={"origin": "from"}):
    origin: int
    to: int


class Loop(SeatEvent, frozen=True, rename={"origin": "from"}):
    origin: int
    to: int


class Onward(SeatEvent, frozen=True):
    """The dog walks on past the arrow."""


class Gain(SeatEvent, frozen=True):
    token: str
    source: Source


class RunOut(SeatEvent, frozen=True):
    token: str | None


class Steal(SeatEvent, frozen=True):
    victim: int
    source: Theft


class Skip(SeatEvent, frozen=True):
    """The dog chooses not to steal."""


class Paw(SeatEvent, frozen=True):
    card: str


class NoCard(SeatEvent, frozen=True):
    """The paw deck and its discards are empty."""


class Keep(SeatEvent, frozen=True):
    card: Literal["choice", "steal", "door"]


class Question(SeatEvent, frozen=True, omit_defaults=True):
    index: int
    repeat: bool = False


class Answer(SeatEvent, frozen=True):
    index: int
    # None if the answer was spoken.
    choice: int | None
    answer: int
    right: bool


class Send(SeatEvent, frozen=True):
    building: Place


class Exit(SeatEvent, frozen=True):
    building: Place
    to: int


class Stuck(SeatEvent, frozen=True):
    """The dog stays in the dog house."""


class Stay(SeatEvent, frozen=True):
    """The dog stays in the park."""


class Swap(SeatEvent, frozen=True):
    paid: str
    got: str


class Buy(SeatEvent, frozen=True):
    paid: str


class Door(SeatEvent, frozen=True):
    token: str


class Offer(SeatEvent, frozen=True):
    to: int


class Give(SeatEvent, frozen=True):
    token: str


class Ask(SeatEvent, frozen=True):
    token: str


class Propose(SeatEvent, frozen=True):
    to: int
    give: dict[str, int]
    ask: dict[str, int]


class Accept(SeatEvent, frozen=True, rename={"proposer": "from"}):
    proposer: int
    give: dict[str, int]
    ask: dict[str, int]


class Decline(SeatEvent, frozen=True, rename={"proposer": "from"}):
    proposer: int
    give: dict[str, int]
    ask: dict[str, int]


class Arrive(SeatEvent, frozen=True):
    complete: bool


class Wait(SeatEvent, frozen=True):
    """The dog waits at the centre for good."""
