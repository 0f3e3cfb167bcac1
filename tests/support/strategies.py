"""Hypothesis strategies for any match that the rules allow."""

from hypothesis import strategies as st

import playmat
from playmat.games.topdog.rules.kinds import COMMON_SPACES, LANDMARKS, PAW_CARDS, TOKENS
from tests.support.games import QUESTIONS

seeds = st.integers(0, 2**32)


def _counts(kinds, low, high):
    return st.fixed_dictionaries({kind: st.integers(low, high) for kind in kinds})


@st.composite
def editions(draw):
    """Small boards and decks, so that supplies and decks do run out."""
    common = draw(
        st.lists(st.sampled_from([*COMMON_SPACES, "paw", "paw"]), min_size=4, max_size=30)
    )
    path = ["start", *draw(st.permutations([*common, *LANDMARKS])), "centre"]
    goal = draw(st.integers(1, 3))
    return {
        "name": "Any",
        "goal": goal,
        "path": path,
        "arrow_to": draw(st.integers(0, path.index("arrow") - 1)),
        "supply": draw(_counts(TOKENS, goal, 8)),
        "paw": {**draw(_counts(PAW_CARDS, 0, 3)), "park": draw(st.integers(6, 8))},
        "door": draw(_counts(TOKENS, 0, 2)),
        "questions": QUESTIONS,
    }


@st.composite
def matches(draw, game):
    edition = draw(st.none() | editions()) if game == "topdog" else None
    return playmat.new_match(game, draw(st.integers(2, 6)), draw(seeds), edition)
