"""Between what people type and the move notation."""

from collections.abc import Sequence
from itertools import groupby

_MOST_LISTED = 6


def understand(typed: str, legal: Sequence[str]) -> str:
    """Find the line that was meant: in any letter case, by its end alone, or by Enter alone."""
    line = " ".join(typed.lower().split())
    if not line:
        return obvious(legal) or line
    if line in legal:
        return line
    endings = [move for move in legal if move.endswith(f" {line}")]
    return endings[0] if len(endings) == 1 else line


def obvious(legal: Sequence[str]) -> str | None:
    """Return the move that Enter plays, if there is one."""
    if len(legal) == 1:
        return legal[0]
    return "roll" if "roll" in legal else None


def summary(legal: Sequence[str]) -> str:
    """Sum up the legal moves, as in "look a1..h8 | capture | take bone/heart"."""
    parts = []
    for verb, lines in groupby(legal, key=lambda line: line.partition(" ")[0]):
        endings = [line.partition(" ")[2] for line in lines]
        shown = (
            "/".join(endings) if len(endings) <= _MOST_LISTED else f"{endings[0]}..{endings[-1]}"
        )
        parts.append(f"{verb} {shown}".rstrip())
    return " | ".join(parts)
