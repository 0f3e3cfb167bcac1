"""Top Dog's review and hints."""

from playmat.core.coach import Coach
from playmat.games.topdog.review.hints import hint
from playmat.games.topdog.review.reviewer import TopDogReviewer
from playmat.games.topdog.review.sentences import tell

COACH = Coach(
    new_reviewer=TopDogReviewer,
    hint=hint,
    unit="turn",
    tell=tell,
    praising_remarks=frozenset({"deal", "park-trades", "loops"}),
)
