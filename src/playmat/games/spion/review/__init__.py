"""Spion's hints and review."""

from collections.abc import Sequence

from playmat.core.coach import Coach
from playmat.core.state import Json
from playmat.core.wording import listed, say
from playmat.games.spion.review.hints import hint
from playmat.games.spion.review.reviewer import SpionReviewer


def _tell(finding: Json, names: Sequence[str]) -> str:
    values: Json = {key: finding[key] for key in ("count", "percent") if key in finding}
    values |= {key: listed(finding[key]) for key in ("spaces", "meant") if key in finding}
    if finding.get("rival") is not None:
        values["rival"] = names[finding["rival"]]
    return say(f"spion.review.{finding['kind']}", **values)


COACH = Coach(
    new_reviewer=SpionReviewer,
    hint=hint,
    unit="point",
    tell=_tell,
    praising_remarks=frozenset({"best-capture", "took-lead", "kept-track", "good-nose"}),
)
