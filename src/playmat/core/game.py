"""What a game tells the rest of Playmat, so that nothing else branches on its name."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from random import Random
from typing import Any, Generic

from typing_extensions import TypeVar

from playmat.core.bot import Bot
from playmat.core.coach import Coach
from playmat.core.editions.loading import Edition, EditionSource
from playmat.core.editions.workshop import Workshop
from playmat.core.encoding import Encoding
from playmat.core.errors import BadSetup, quoted
from playmat.core.events import Event
from playmat.core.players import Pieces, Player
from playmat.core.quiz import Quiz
from playmat.core.state import Json, State
from playmat.core.text import TextForm

__all__ = ["Edition", "EditionSource", "Game", "minutes_for"]

# A guess at a family's pace, with the time that dice, walks and cards take on screen.
SECONDS_A_TURN = 15


# A game's own state and edition. Code that serves every game writes a bare `Game`.
S = TypeVar("S", bound=State, default=Any)
E = TypeVar("E", bound=Edition, default=Edition)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Game(Generic[S, E]):
    """A game as a bundle of functions on its own state and edition."""

    name: str
    title: str
    pieces: Pieces
    # The first words of the moves that reveal nothing, and so may be composed and sent together.
    drafts: frozenset[str]
    # The set phrases that players may send each other.
    phrases: tuple[str, ...] = ()
    # Whether a rematch must move everybody on a seat for another player to begin.
    seat_zero_begins: bool

    # The names of the built-in editions, the default first.
    editions: tuple[str, ...]
    load_edition: Callable[[EditionSource], E]
    # Checks the whole edition of a record or of the store, which is never a name or a path.
    restore_edition: Callable[[Any], E]
    # Whether a record or a stored table may name no edition, and then has the default one.
    edition_optional: bool = False
    workshop: Workshop[E]
    # None if the game asks no questions.
    quiz: Quiz[S, E] | None = None
    # The median turns among casual bots, by the number of players and a built-in edition's name.
    typical_turns: Callable[[int, str], int]

    # Checks a player's help, and returns it without what changes nothing. None is no help.
    check_help: Callable[[object, E], Json | None]
    # What the set-up offers a seat, from no help to much.
    help_steps: Callable[[E], list[Json | None]]

    begin: Callable[[Sequence[Player], E], S]
    # Applies a line that is among the state's options.
    play: Callable[[S, str], None]
    # Says in a sentence why a line is not among them.
    why_not: Callable[[S, str], str]
    # For the deciding seat: {"blocked": {first word: reason}, "risky": {line: reason}}.
    advice: Callable[[S], Json]
    # Whether that seat will never decide again.
    is_out: Callable[[S, int], bool]

    # What is public and fixed for the whole game.
    setup: Callable[[S], Mapping[str, Any]]
    # What a seat sees now, whether or not it decides. None is a spectator.
    view: Callable[[S, int | None], Mapping[str, Any]]
    # The view with everything face up, for looking back on a finished game.
    reveal: Callable[[S], Mapping[str, Any]]
    # An event as that seat witnessed it.
    witness: Callable[[S, Event, int | None], Json]
    # The past as a person may be reminded of it.
    log: Callable[[S], list[Json]]
    # Whether the deciding seat is being shown something that nobody else may see.
    shows_secret: Callable[[S], bool]

    new_bot: Callable[[str, Random, E], Bot]
    # A finished game's own counts, by name, for the simulator to average.
    figures: Callable[[S], dict[str, float]]
    # Kind words on a finished game, from its state before the first line and after each.
    remarks: Callable[[Iterable[S]], list[Json]]
    coach: Coach

    text: TextForm
    encoding: Encoding[E]

    @property
    def takes_questions(self) -> bool:
        return self.workshop.with_questions is not None

    def is_draft(self, line: str) -> bool:
        return line.partition(" ")[0] in self.drafts

    def check_bots(self, edition: E) -> None:
        """Refuse an edition that bots or agents can't take a seat in."""
        if edition.needs_people:
            raise BadSetup(
                f"The edition {quoted(edition.name)} has spoken questions, and bots can't hear or "
                "speak. Play it with people only, or switch 'spoken' off."
            )

    def minutes(self, players: int, edition: str | None = None) -> int:
        """How long a family usually takes for a built-in edition."""
        return minutes_for(self.typical_turns(players, edition or self.editions[0]))


def minutes_for(turns: int) -> int:
    """The time that so many turns take, rounded up. From ten minutes on it goes in fives."""
    minutes = turns * SECONDS_A_TURN / 60
    return ceil(minutes) if minutes < 10 else 5 * ceil(minutes / 5)
