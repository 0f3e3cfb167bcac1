"""Spion's tutorial: look, remember, capture and score."""

from playmat.core.tutorial import Step, Tutorial

# On the junior board, every card lies by a picture that the tutorial can name.
_EDITION = {"base": "junior", "name": "Tutorial", "capture_cards": 1}
# The deal goes from a1 to e5. Each colour has two agents here, and false trails elsewhere.
_COLOURS_DEALT = {
    "1": "purple blue red green purple",
    "2": "red purple green blue red",
    "3": "green blue - purple red",
    "4": "red blue green purple blue",
    "5": "green purple red blue green",
}
_AGENTS = ("a1", "c1", "c2", "e3", "b4", "b5", "d5", "e5")


def tutorial() -> Tutorial:
    return Tutorial(
        edition=_EDITION,
        pieces=("red", "purple"),
        steps=[
            *_deal(),
            Step("look b4", "goal"),
            Step("look d4", "agent"),
            Step("done", "trail"),
            Step("look e5", "rival-looks"),
            Step("look a2"),
            Step("done"),
            Step("look e3", "look-again"),
            Step("look c2", "own-agent"),
            Step("done", "second-agent"),
            Step("capture", "rival-captures"),
            Step("take e5"),
            Step("take d1"),
            Step("done"),
            Step("capture", "capture"),
            Step("take b4", "take-first"),
            Step("take c2", "take-second"),
            Step("done", "finish"),
        ],
    )


def _deal() -> list[Step]:
    steps = []
    for rank, colours in _COLOURS_DEALT.items():
        for file, colour in zip("abcde", colours.split(), strict=True):
            if colour != "-":
                kind = "agent" if file + rank in _AGENTS else "trail"
                steps.append(Step(f"deal {file}{rank} {colour} {kind}"))
    return steps
