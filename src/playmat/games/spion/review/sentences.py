"""The review in English, for the terminal. The page has its own texts."""

from collections.abc import Sequence

from playmat.core.state import Json
from playmat.core.wording import counted, listed

SENTENCES = {
    "took-unseen": "Took {spaces} unseen, with a chance of {percent}% for an enemy agent.",
    "took-bad": "Took {spaces}, which an earlier look had shown to be no enemy agent.",
    "neighbour": "Took {spaces}, next to the agent on {meant}.",
    "swapped": "Took {spaces}, from where {rival} had moved the agent away.",
    "lost-track": "Left the agent that {rival} had moved to {spaces}.",
    "left-agent": "Left {agents} lying, seen before on {spaces}.",
    "looked-again": "Looked at {spaces} again, with cards still unseen.",
    "captured-early": "Spent a capture card on {agents}, with many more to find.",
    "captured-nothing": "Spent a capture card before finding an agent.",
    "captured-late": "Looked on, although {rival} had seen some of the catch on {spaces}.",
    "missed-last-turn": "Looked in the last turn, and left {agents} on {spaces}.",
    "retired-with-agents": "Retired, and left {agents} seen on {spaces}.",
    "retired-early": "Retired with about {agents} still hidden.",
    "followed-move": "Followed the agent that {rival} moved, and caught it on {spaces}.",
    "good-odds": "Took {spaces} unseen, with the odds in favour.",
    "in-time": "Caught {agents} before {rival} could.",
    "clean-capture": "Remembered {agents}, and took no wrong card.",
    "searched": "Searched {cards}.",
    "joined-in": "Joined the hunt.",
}


def tell(finding: Json, names: Sequence[str]) -> str:
    count, rival = finding.get("count", 0), finding.get("rival")
    return SENTENCES[finding["kind"]].format(
        spaces=listed(finding.get("spaces", ())),
        meant=listed(finding.get("meant", ())),
        agents=counted(count, "agent"),
        cards=counted(count, "card"),
        percent=finding.get("percent"),
        rival=None if rival is None else names[rival],
    )
