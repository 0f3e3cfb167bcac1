"""What a game tells the rest of Playmat, so that nothing else branches on its name."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NotRequired, TypedDict

from typing_extensions import TypeVar

from playmat.core.analysis import Analysis
from playmat.core.bot import Bot, RandomBot
from playmat.core.editions.loading import Edition, Editions
from playmat.core.editions.workshop import Workshop
from playmat.core.encoding import Encoding
from playmat.core.errors import BadSetup, quoted
from playmat.core.events import Event
from playmat.core.help import HelpRules, help_as_json
from playmat.core.players import Pieces, Player
from playmat.core.quiz import Quiz
from playmat.core.state import Json, State
from playmat.core.text import PLAIN_TEXT, TextForm
from playmat.core.tutorial import Tutorial
from playmat.core.wording import listed

# A game's own state and edition. Code that serves every game writes a bare `Game`.
S = TypeVar("S", bound=State, default=Any)
E = TypeVar("E", bound=Edition, default=Edition)
Part = TypeVar("Part")


class Guidance(TypedDict):
    """What the deciding seat is told about its moves. Each reason is the key of a text."""

    # By a move that belongs to this decision but can't be made, or by its first word.
    blocked: dict[str, str]
    # By a legal line that can't be made good.
    risky: dict[str, str]
    # The hint that the page points out unasked, or None where the choice is open.
    highlight: NotRequired[Json | None]


def name_the_options(state: State, _line: str) -> str:
    lines = [f"'{option}'" for option in state.options]
    return f"Play {listed(lines, 'or')}."


# The defaults have names, since a match can be pickled and a lambda can't.
def _no_secret(_state: State) -> bool:
    return False


def _no_guidance(_state: State) -> Guidance:
    return {"blocked": {}, "risky": {}}


def _random_bot(_level: str, dice: Random, _edition: Edition) -> Bot:
    return RandomBot(dice)


def _no_figures(_state: State) -> dict[str, float]:
    return {}


def _no_praises(_states: Iterable[State]) -> list[Json]:
    return []


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Game(Generic[S, E]):
    """A game as a bundle of functions on its own state and edition.

    It needs its rules and views. All that follows them has a default.
    """

    name: str
    title: str
    pieces: Pieces
    editions: Editions[E]

    begin: Callable[[Sequence[Player], E], S]
    # Applies a line that is among the state's options.
    play: Callable[[S, str], None]

    # What is public and fixed for the whole game.
    setup: Callable[[S], Mapping[str, Any]]
    # What a seat sees now, whether or not it decides. None is a spectator.
    view: Callable[[S, int | None], Mapping[str, Any]]
    # An event as that seat witnessed it.
    witness: Callable[[S, Event, int | None], Json]

    # Whether the deciding seat is being shown something that nobody else may see.
    shows_secret: Callable[[S], bool] = _no_secret
    # The view with everything face up, if a spectator's view hides anything.
    face_up: Callable[[S], Mapping[str, Any]] | None = None
    # Takes out of a log's entries what players must remember for themselves.
    forget: Callable[[S, list[Json]], None] | None = None

    # Says in a sentence why a line is not among the options.
    why_not: Callable[[S, str], str] = name_the_options
    guidance: Callable[[S], Guidance] = _no_guidance
    # The first words of the moves that reveal nothing, and so may be composed and sent together.
    drafts: frozenset[str] = frozenset()
    # The set phrases that players may send each other.
    phrases: tuple[str, ...] = ()
    # Whether a rematch must move everybody on a seat for another player to begin.
    seat_zero_begins: bool = True
    # The types of the events that the page shows in under half a second, and not a whole one.
    brief_events: frozenset[str] = frozenset()

    new_bot: Callable[[str, Random, E], Bot] = _random_bot
    # A finished game's own counts, by name, for the simulator to average.
    figures: Callable[[S], dict[str, float]] = _no_figures
    # Kind words on a finished game, from its state before the first line and after each.
    praises: Callable[[Iterable[S]], list[Json]] = _no_praises
    text: TextForm = PLAIN_TEXT
    help: HelpRules[E] | None = None
    workshop: Workshop[E] | None = None
    quiz: Quiz[S, E] | None = None
    analysis: Analysis | None = None
    encoding: Encoding[E] | None = None
    tutorial: Callable[[], Tutorial] | None = None

    def require(self, part: Part | None, name: str) -> Part:
        """Return an optional part of the game, or refuse what can't be done without it."""
        if part is None:
            raise BadSetup(f"{self.title} has no {name}.")
        return part

    def is_draft(self, line: str) -> bool:
        return line.partition(" ")[0] in self.drafts

    def reveal(self, state: S) -> Mapping[str, Any]:
        """Show everything face up, for looking back on a finished game."""
        return self.face_up(state) if self.face_up else self.view(state, None)

    def log(self, state: S) -> list[Json]:
        """List the public past, as far as a person may be reminded of it."""
        entries = [self.witness(state, event, None) for event in state.events]
        if self.forget:
            self.forget(state, entries)
        return entries

    def check_help(self, written: object, edition: E) -> Json | None:
        """Check a player's help, and return it as a record has it."""
        return help_as_json(self.require(self.help, "help").read(written, edition))

    def help_steps(self, edition: E) -> list[Json | None]:
        """List what the set-up offers a seat, from no help to much, as a record has it."""
        steps = self.help.steps(edition) if self.help else []
        return [None, *map(help_as_json, steps)]

    @property
    def packs(self) -> tuple[str, ...]:
        return self.help.packs if self.help else ()

    def edition_for(self, players: Sequence[Player], edition: E) -> E:
        """Return the edition of these players' match, which holds the questions of their packs."""
        helps = [player.help for player in players]
        return self.help.edition_for(edition, helps) if self.help else edition

    def check_bots(self, edition: E) -> None:
        """Refuse an edition that bots or agents can't take a seat in."""
        if edition.needs_people:
            raise BadSetup(
                f"The edition {quoted(edition.name)} has spoken questions, and bots can't hear or "
                "speak. Play it with people only, or switch 'spoken' off."
            )
