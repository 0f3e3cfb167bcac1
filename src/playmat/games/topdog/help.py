"""The help that a dog may get: easy questions or a pack of its own, and a head start."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle, islice
from math import ceil

from msgspec import field

from playmat.core.errors import BadSetup, quoted
from playmat.core.help import BaseHelp, HelpRules, pack_of, read_count, read_flag, read_table
from playmat.core.state import Json
from playmat.core.wording import listed
from playmat.games.topdog.edition.model import Edition, with_packs
from playmat.games.topdog.edition.packs import PACKS
from playmat.games.topdog.rules.kinds import TOKENS

_PRINTED_GOAL = 5
# With fewer easy questions, a child would get the same ones over and over.
_FEWEST_EASY = 8
_SCARCEST_FIRST = ("diamond", "heart", "bone")
_BONE_FIRST = ("bone", "diamond", "heart")


class Help(BaseHelp, frozen=True):
    # How many of each token the dog begins with.
    head_start: dict[str, int] = field(default_factory=dict)
    easy: bool = False
    pack: str | None = None


def _read(written: object, edition: Edition) -> Help:
    asked = read_table(written, "help", ("head_start", "easy", "pack"))
    tokens = read_table(asked.get("head_start", {}), "head start", TOKENS)
    head_start = {
        token: count
        for token in TOKENS
        if (count := read_count(tokens.get(token, 0), f"head_start.{token}", 0, edition.goal))
    }
    wants_easy = read_flag(asked.get("easy", False), "easy")
    pack = asked.get("pack")
    if pack not in (None, *PACKS):
        raise BadSetup(f"There is no pack {quoted(pack)}. Choose {listed(list(PACKS), 'or')}.")
    return Help(head_start, easy=wants_easy and bool(edition.easy_lines), pack=pack)


def _edition_for(edition: Edition, helps: Sequence[Json | None]) -> Edition:
    packs = frozenset(filter(None, map(pack_of, helps)))
    return with_packs(edition, packs) if packs else edition


def _steps(edition: Edition) -> list[Help]:
    steps = []
    count = 0
    for tokens, easy in _ladder(edition):
        # Easy questions do nothing for a dog with a pack, so every step adds a token.
        count = max(count + 1, ceil(tokens * edition.goal / _PRINTED_GOAL))
        # Easy questions and a diamond would be too large a first step on a short board.
        head_start = Counter(islice(cycle(_BONE_FIRST if easy else _SCARCEST_FIRST), count))
        steps.append(_read({"head_start": head_start, "easy": easy}, edition))
    return steps


def _ladder(edition: Edition) -> tuple[tuple[int, bool], ...]:
    """List each step's tokens with the printed goal, and whether it has easy questions."""
    questions = edition.paw["question"]
    has_easy = len(edition.easy_lines) >= _FEWEST_EASY and questions > 0
    # In a quiz, easy questions fill the set so surely that tokens would add nothing after them.
    is_quiz = questions > sum(edition.paw.values()) / 2
    if has_easy and not is_quiz:
        return (1, True), (3, True), (6, True)
    return (2, False), (4, False), (6, has_easy)


HELP = HelpRules(read=_read, steps=_steps, packs=tuple(PACKS), edition_for=_edition_for)
