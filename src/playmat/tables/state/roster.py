"""Who sits where. A roster never changes: each command makes a new one, which is stored as JSON."""

from collections.abc import Sequence
from dataclasses import replace as replace_field
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from playmat.core.help import with_pack
from playmat.core.players import Pieces, Player, distinct_names, seat_players
from playmat.core.state import Json

DEFAULT_PACE = 1.0
MAX_PACE = 10.0
MAX_TIME_LIMIT = 24 * 60


class Chair(Struct, frozen=True, omit_defaults=True):
    """A seat at a table: a person's, a bot's, or open."""

    name: str | None = None
    piece: str | None = None
    device: str | None = None
    bot: str | None = None
    # The level of the bot that plays for the person.
    stand_in: str | None = None
    # The person is back, and has the seat as soon as the stand-in is shown no secret.
    returning: bool = False
    # What makes the game easier here, as the game has checked it. An open seat may have some.
    help: Json | None = None
    # The host has chosen that help, or none, at this table, which outranks an earlier choice.
    help_chosen: bool = False
    # The device is somebody's program. Everybody is shown that, since it gets its seat's history.
    program: bool = False
    # The person can't read yet, so their device speaks. It changes nothing in the game.
    pre_reader: bool = False

    @property
    def is_open(self) -> bool:
        return self.name is None

    @property
    def level(self) -> str | None:
        """The level of the bot that decides here, if one does."""
        return self.bot or self.stand_in

    def help_step(self, steps: Sequence[object]) -> int | None:
        """Say which of the game's steps the help is. None is help that a program chose freely."""
        step = with_pack(self.help, None)
        return steps.index(step) if step in steps else None


class Claim(Struct, frozen=True):
    """A new device's request for a person's seat."""

    id: int
    seat: int
    device: str
    # The request is also for the other seats of the device that holds this one.
    together: bool = False


class Roster(Struct, frozen=True, omit_defaults=True):
    host: str
    chairs: tuple[Chair, ...]
    pace: float
    # Whether the host brought questions, whose answers must be kept from the guests.
    own_edition: bool = False
    # A full table waits for the host, who may have to move some help first.
    host_starts: bool = False
    # The seats move up as play begins, so that the player who is drawn sits first.
    draws_first: bool = False
    claims: tuple[Claim, ...] = ()
    claims_made: int = 0
    skipping: bool = False
    # The codes of the rematch, and of the table whose rematch this is.
    next: str | None = None
    previous: str | None = None
    # How many seats everybody has moved up since the first game of a run was set up.
    rotation: int = 0
    # Why the game counts in no tally: it had "hints", or was "retried" from another.
    marks: tuple[str, ...] = ()
    # The minutes of play before the last round, and when they are up, in seconds since 1970.
    time_limit: float | None = None
    last_round_at: float | None = None
    # When the game ended, in seconds since 1970.
    ended_at: float = 0
    # The class that owns the table. Its teacher is the host, and the players only play.
    class_code: str | None = None

    @property
    def is_ready(self) -> bool:
        """Whether play can begin."""
        return not (self.host_starts or any(chair.is_open for chair in self.chairs))

    def members(self) -> set[str]:
        """Return the host's device, and those with a seat."""
        return {self.host, *(chair.device for chair in self.chairs if chair.device)}

    def devices(self) -> set[str]:
        """Return the devices whose token counts here: the members, and those with a claim."""
        return self.members() | {claim.device for claim in self.claims}

    def seats_of(self, device: str | None) -> list[int]:
        return [seat for seat, chair in enumerate(self.chairs) if device and chair.device == device]

    def claim_of(self, device: str | None) -> Claim | None:
        return next((claim for claim in self.claims if claim.device == device), None)

    def seats_asked(self, claim: Claim) -> list[int]:
        return self.seats_of(self.chairs[claim.seat].device) if claim.together else [claim.seat]

    def beginning_with(self, seat: int) -> Self:
        """Move everybody up until that seat is the first. A claim moves with its seat."""
        count = len(self.chairs)
        return replace(
            self,
            chairs=(*self.chairs[seat:], *self.chairs[:seat]),
            claims=tuple(replace(claim, seat=(claim.seat - seat) % count) for claim in self.claims),
            rotation=(self.rotation + seat) % count,
        )

    def without_claims(self, *, seat: int | None = None, device: str | None = None) -> Self:
        kept = (claim for claim in self.claims if claim.seat != seat and claim.device != device)
        return replace(self, claims=tuple(kept))

    def with_chair(self, seat: int, chair: Chair) -> Self:
        return replace(self, chairs=(*self.chairs[:seat], chair, *self.chairs[seat + 1 :]))

    def with_chair_changed(self, seat: int, **changes: Any) -> Self:
        return self.with_chair(seat, replace(self.chairs[seat], **changes))

    def players(self, pieces: Pieces) -> tuple[Player, ...]:
        """Return the players as the game's record has them."""
        written = [
            {"name": chair.name, pieces.key: chair.piece, "help": chair.help}
            for chair in self.chairs
        ]
        return seat_players(written, pieces)


def as_shown(players: Sequence[Player], pieces: Pieces, rotation: int = 0) -> list[Player]:
    """Give players names that tell them apart, and a piece each, for the page to show."""
    written = [{"name": one.name, pieces.key: one.piece, "help": one.help} for one in players]
    seated = seat_players(written, replace_field(pieces, required=True))
    # Equal names are numbered by their seats in the first game, so a rematch doesn't swap them.
    names = [player.name for player in seated]
    names = distinct_names(names[-rotation:] + names[:-rotation])
    names = names[rotation:] + names[:rotation]
    return [replace_field(player, name=name) for name, player in zip(names, seated, strict=True)]
