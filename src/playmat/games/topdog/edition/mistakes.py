"""What can be wrong with a Top Dog edition, beside what can be wrong with any."""

from playmat.core.editions import mistakes
from playmat.core.editions.mistakes import EditionMistakes, Mistake

__all__ = ["SENTENCES", "EditionMistakes", "Mistake", "mistake"]

SENTENCES = {
    **mistakes.SENTENCES,
    # The board and the decks.
    "path-length": "has {length} spaces, and must have {low} to {high}.",
    "misspelt-space": "there is no space {value}. Did you mean '{meant}'?",
    "unknown-space": "there is no space {value}. Use one of {known}.",
    "no-start": "the first space must be 'start'.",
    "no-centre": "the last space must be 'centre'.",
    "stray-start": "'start' may only be the first space.",
    "stray-centre": "'centre' may only be the last space.",
    "no-landmark": "has no '{landmark}'. Add exactly one.",
    "second-landmark": "there is a '{landmark}' at path[{first}] already. Keep one.",
    "arrow-forwards": "must be smaller than {arrow}, the arrow's place in the path.",
    "small-supply": "is {supply}, and must be at least the goal of {goal}.",
    "few-park-cards": "must be at least {least}, since every dog starts with a park card.",
    # Questions.
    "no-questions": "there are none. Add some, or set paw.question to 0.",
    "choice-count": "must be a list of {low} to {high} texts.",
    "choice-twice": "{value} is given twice. Change one.",
    "no-such-choice": (
        "must be a whole number from 0 to {high}, not {value}. "
        "It is the right choice's place in the list, counted from 0."
    ),
    "no-language": "{value} is not a language code, like 'de'.",
    "other-choices": "must be the same {choices}, in the same order.",
}


def mistake(place: str, code: str, **values: str | int) -> Mistake:
    return Mistake(place, code, values, SENTENCES[code])
