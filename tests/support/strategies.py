"""Hypothesis strategies for any match that the rules allow."""

from hypothesis import assume
from hypothesis import strategies as st

import playmat
from playmat.games import GAMES
from playmat.games.spion.edition.checks import spaces_of
from playmat.games.topdog.rules.kinds import COMMON_SPACES, LANDMARKS, PAW_CARDS, TOKENS
from tests.support.games import QUESTIONS, play_randomly, with_help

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
def topdog_editions(draw):
    questions = [{**question, "easy": draw(st.booleans())} for question in QUESTIONS]
    flags = {"practice": draw(st.booleans()), "spoken": draw(st.booleans())}
    return {**draw(editions()), "questions": questions, **flags}


@st.composite
def spion_editions(draw):
    columns, rows = draw(st.integers(3, 8)), draw(st.integers(3, 8))
    board = spaces_of(columns, rows)
    colours = draw(st.integers(2, min(6, len(board) // 2)))
    each = draw(st.integers(2, len(board) // colours))
    # Taking every card must score below 0.
    fitting = [n for n in range(1, each) if 3 * n * (colours - 2) < 2 * (each - n) * colours]
    assume(fitting)
    agents = draw(st.sampled_from(fitting))
    return {
        "name": "Any",
        "columns": columns,
        "rows": rows,
        "gaps": draw(st.permutations(board))[colours * each :],
        "colours": colours,
        "agents": agents,
        "trails": each - agents,
        "capture_cards": draw(st.integers(1, 5)),
    }


_EDITIONS = {"spion": spion_editions(), "topdog": topdog_editions()}
_HELP = {
    "spion": st.fixed_dictionaries({"looks": st.integers(2, 4), "notes": st.booleans()}),
    "topdog": st.fixed_dictionaries({"head_start": _counts(TOKENS, 0, 1), "easy": st.booleans()}),
}


@st.composite
def matches(draw, game):
    """Any edition and help. In some matches the last round has been called."""
    rules = GAMES[game]
    edition = rules.editions.load(draw(st.sampled_from(rules.editions.names) | _EDITIONS[game]))
    helps = draw(st.lists(st.none() | _HELP[game], min_size=2, max_size=edition.most_players))
    match = playmat.new_match(game, with_help(*helps), draw(seeds), edition)
    if draw(st.integers(0, 4)) == 4:
        play_randomly(match, draw(seeds), decisions=draw(st.integers(0, 40)))
        if match.turn is not None:
            match.call_last_round()
    return match
