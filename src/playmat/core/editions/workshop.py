"""What a game offers to people who make an edition of their own."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from playmat.core.wording import Message

E = TypeVar("E")

_MOST_FOR_FIRST_TO_FAIR = 1.3


def finding(code: str, **values: object) -> Message:
    """Name something poor about a valid edition."""
    return Message(f"workshop.finding.{code}", values)


@dataclass(frozen=True, kw_only=True)
class SampleGames:
    """How the games that bots played on an edition went. A share is one of all those games."""

    players: int
    mean_rounds: float
    median_rounds: int
    p95_rounds: int
    ending_shares: Mapping[str, float]
    first_player_share: float
    # The low end of that share's interval, so that luck is not taken for a fault.
    first_player_low: float
    # By the names of the game's figures: the mean, and the share in which it was not zero.
    means: Mapping[str, float]
    shares: Mapping[str, float]


def first_player_findings(sample: SampleGames) -> list[Message]:
    if sample.first_player_low <= _MOST_FOR_FIRST_TO_FAIR / sample.players:
        return []
    percent, fair = round(100 * sample.first_player_share), round(100 / sample.players)
    return [finding("first-player", percent=percent, fair=fair)]


@dataclass(frozen=True, kw_only=True)
class Workshop(Generic[E]):
    # An edition's keys. They tell which game a file is for.
    keys: tuple[str, ...]
    # Writes TOML with comments for whoever edits it.
    export: Callable[[E], str]
    # Says what an edition has, as in "40 spaces and a goal of 3".
    describe: Callable[[E], str]
    findings: Callable[[E, SampleGames], list[Message]]
    # For each ending, the key of the text that tells its share.
    endings: Mapping[str, str]
    # Tells in a few sentences how such games feel, to open the simulator's report.
    feel: Callable[[SampleGames], list[str]] | None = None
