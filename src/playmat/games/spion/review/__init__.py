"""Spion's review and hints."""

from playmat.core.coach import Coach
from playmat.games.spion.review.hints import hint
from playmat.games.spion.review.reviewer import SpionReviewer
from playmat.games.spion.review.sentences import tell

COACH = Coach(
    new_reviewer=SpionReviewer,
    hint=hint,
    unit="point",
    tell=tell,
    praising_remarks=frozenset({"best-capture", "took-lead", "kept-track", "good-nose"}),
)
