"""Spion's hints and review."""

from collections.abc import Sequence

from playmat.core.analysis import Analysis
from playmat.core.state import Json
from playmat.core.wording import counted, listed, say
from playmat.games.spion.review.hints import hint
from playmat.games.spion.review.reviewer import SpionReviewer


def _tell(finding: Json, names: Sequence[str]) -> str:
    values: Json = {key: finding[key] for key in ("count", "percent") if key in finding}
    values |= {key: listed(finding[key]) for key in ("spaces", "meant") if key in finding}
    if finding.get("rival") is not None:
        values["rival"] = names[finding["rival"]]
    return say(f"spion.review.{finding['kind']}", **values)


def _tell_praise(praise: Json, names: Sequence[str]) -> str:
    values: Json = {key: praise[key] for key in ("round", "count", "to") if key in praise}
    if "rival" in praise:
        values["rival"] = names[praise["rival"]]
    if "colour" in praise:
        values["agent"] = say(f"spion.an-agent.{praise['colour']}")
    if "points" in praise:
        values["points"] = counted(praise["points"], "point")
    name, space = names[praise["seat"]], listed(praise["spaces"][:1])
    return say(f"spion.praise.{praise['kind']}", name=name, space=space, **values)


ANALYSIS = Analysis(
    new_reviewer=SpionReviewer,
    hint=hint,
    unit="point",
    tell=_tell,
    tell_praise=_tell_praise,
    praised_decisions=frozenset({"best-capture", "took-lead", "kept-track", "good-nose"}),
)
