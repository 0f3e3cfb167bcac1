"""Top Dog's hints and review."""

from collections.abc import Sequence

from playmat.core.analysis import Analysis
from playmat.core.game import Guidance
from playmat.core.seat import Seat
from playmat.core.state import Json
from playmat.core.wording import say
from playmat.games.topdog.review.adviser import highlight, hint
from playmat.games.topdog.review.reviewer import TopDogReviewer
from playmat.games.topdog.rules import guidance, view
from playmat.games.topdog.rules.state import TopDogState


def guidance_with_highlight(state: TopDogState) -> Guidance:
    """Say what the deciding seat can't do, what is risky, and what to highlight."""
    shown = highlight(Seat(view, state, state.turn))
    advised = shown.lines[0] if shown else None
    return {
        "blocked": guidance.blocked(state),
        "risky": {line: risk for line, risk in guidance.risky(state).items() if line != advised},
        "highlight": shown.as_json() if shown else None,
    }


def _tell(finding: Json, _names: Sequence[str]) -> str:
    tokens = {
        key: say(f"topdog.a.{finding[key]}") for key in ("token", "wanted") if finding.get(key)
    }
    return say(f"topdog.review.{finding['kind']}", count=finding.get("missing"), **tokens)


def _tell_praise(praise: Json, names: Sequence[str]) -> str:
    values = {**praise, "name": names[praise["seat"]]}
    if "partner" in praise:
        values["other"] = names[praise["partner"]]
    if token := praise.get("token"):
        values["token"] = say(f"topdog.a.{token}")
        values["tokens"] = say(f"topdog.count.{token}", count=praise.get("count", 1))
    return say(f"topdog.praise.{praise['kind']}", **values)


ANALYSIS = Analysis(
    new_reviewer=TopDogReviewer,
    hint=hint,
    unit="turn",
    tell=_tell,
    tell_praise=_tell_praise,
    praised_decisions=frozenset({"deal", "park-trades", "loops"}),
)
