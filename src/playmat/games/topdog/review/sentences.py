"""The review in English, for the terminal. The page has its own texts."""

from collections.abc import Sequence

from playmat.core.state import Json
from playmat.core.wording import counted

SENTENCES = {
    "spare-token": "Took a spare {token}, while a {wanted} was still lacking.",
    "wrong-token": "Took a {token}, where a {wanted} would have helped more.",
    "no-theft": "Passed up a bone.",
    "kept-card": "Kept a card when there was little time left to play it.",
    "went-onward": "Went past the arrow, {tokens} short of a full set.",
    "needless-loop": "Took the loop, although going on was likely to be quicker.",
    "missed-park": "Rolled, although the park was the quicker way.",
    "needless-park": "Went to the park, although rolling was likely to be quicker.",
    "left-park": "Left the park a turn too soon.",
    "idled-in-park": "Stayed in the park with nothing to gain.",
    "gave-up": "Waited at the centre, although a park card gave another chance.",
    "poor-trade": "Chose a poor trade.",
    "missed-trade": "Passed up a good trade.",
    "good-trade": "Judged a trade well.",
    "good-park": "Went to the park at the right time.",
    "good-token": "Picked the {token}, which helped most.",
    "good-onward": "Went past the arrow at the right time.",
    "good-loop": "Took the loop for the {tokens} still lacking.",
    "kept-going": "Kept going to the end.",
}


def tell(finding: Json, _names: Sequence[str]) -> str:
    tokens = counted(finding.get("missing", 0), "token")
    return SENTENCES[finding["kind"]].format_map({**finding, "tokens": tokens})
