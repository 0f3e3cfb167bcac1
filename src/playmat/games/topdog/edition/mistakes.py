"""What can be wrong with an edition. Each mistake has a code, so that the page can translate it."""

from dataclasses import dataclass

from playmat.core.errors import BadEdition
from playmat.core.state import Json

SENTENCES = {
    "empty": "The edition is empty.",
    "too-deep": "The edition is nested too deeply.",
    "too-large": (
        "The edition takes {size} KB as JSON, and the limit is {limit} KB. "
        "Use fewer or shorter questions."
    ),
    "too-many": "There are more mistakes. Mend these, and check again.",
    "later-format": "{value} is from a later Playmat. Upgrade Playmat to play it.",
    # Keys and values.
    "no-table": "must be a table with the keys {keys}, not {value}.",
    "no-list": "must be a list, like {example}, not {value}.",
    "no-text": "must be text in quotes, not {value}.",
    "blank": "is empty.",
    "no-number": "must be a whole number from {low} to {high}, not {value}.",
    "quoted-number": "must be a number. Write {value} without quotes.",
    "missing-key": "the key '{key}' is missing.",
    "misplaced-key": "'{key}' doesn't belong here. Move it above the first [heading].",
    "misspelt-key": "there is no key {value}. Did you mean '{meant}'?",
    "unknown-key": "there is no key {value}. Use one of {known}.",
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
    # TOML that doesn't parse.
    "toml": "Line {line}, {text}, is not valid TOML.",
    "toml-cut-off": "The edition is not valid TOML. It may be cut off, or lack a quote or a ].",
    "toml-space": "Line {line}, {text}, holds a special space. Type a plain one.",
    "toml-curly": 'Line {line}, {text}, holds curly quotes. Use straight quotes: ".',
    "toml-fence": "Line {line}, {text}, is no part of an edition. Delete it.",
    "toml-colon": "Line {line}, {text}, has a colon. Write = after a key.",
    "toml-bare": 'Line {line}, {text}, is not valid TOML. Put text in quotes, like "this".',
    "toml-quote": "Line {line}, {text}, is not valid TOML. A quote is missing.",
    "toml-comma": "Line {line}, {text}, is not valid TOML. A comma or a ] is missing.",
    "toml-twice": "Line {line}, {text}, holds a key or a heading that is given twice.",
}


@dataclass(frozen=True)
class Mistake:
    place: str
    code: str
    values: Json

    def __str__(self) -> str:
        sentence = SENTENCES[self.code].format_map(self.values)
        return f"{self.place}: {sentence}" if self.place else sentence


def mistake(place: str, code: str, **values: str | int) -> Mistake:
    return Mistake(place, code, values)


class EditionMistakes(BadEdition):
    def __init__(self, *mistakes: Mistake) -> None:
        super().__init__(*map(str, mistakes))
        # Pickle makes an error anew from its args.
        self.args = self.mistakes = mistakes
