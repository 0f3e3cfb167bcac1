"""The help that a dog may get: easy questions, and tokens as a head start."""

from collections import Counter
from itertools import cycle, islice

from playmat.core.help import read_count, read_flag, read_table
from playmat.core.state import Json
from playmat.games.topdog.edition.model import Edition
from playmat.games.topdog.rules.kinds import TOKENS

# The share of a full set that each step gives. Easy questions make a step of their own.
_SHARES_WITH_EASY = (0, 0.15, 0.3)
_SHARES_WITHOUT_EASY = (0.1, 0.2, 0.35)
_SCARCEST_FIRST = ("diamond", "heart", "bone")


def check_help(written: object, edition: Edition) -> Json | None:
    asked = read_table(written, "help", ("head_start", "easy"))
    tokens = read_table(asked.get("head_start", {}), "head start", TOKENS)
    head_start = {
        token: count
        for token in TOKENS
        if (count := read_count(tokens.get(token, 0), f"head_start.{token}", 0, edition.goal))
    }
    given: Json = {"head_start": head_start} if head_start else {}
    if read_flag(asked.get("easy", False), "easy") and edition.easy_lines:
        given["easy"] = True
    return given or None


def help_steps(edition: Edition) -> list[Json | None]:
    easy = bool(edition.easy_lines and edition.paw["question"])
    steps: list[Json | None] = [None]
    count = -1 if easy else 0
    for share in _SHARES_WITH_EASY if easy else _SHARES_WITHOUT_EASY:
        count = max(count + 1, round(share * edition.goal * len(TOKENS)))
        head_start = Counter(islice(cycle(_SCARCEST_FIRST), count))
        steps.append(check_help({"head_start": head_start, "easy": easy}, edition))
    return steps
