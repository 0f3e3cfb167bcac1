"""What can be wrong with any game's edition. A mistake has a code, so the page can translate it."""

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
    "no-flag": "must be true or false, not {value}.",
    "unknown-base": "there is no built-in edition {value}. Use one of {known}.",
    "missing-key": "the key '{key}' is missing.",
    "misplaced-key": "'{key}' doesn't belong here. Move it above the first [heading].",
    "misspelt-key": "there is no key {value}. Did you mean '{meant}'?",
    "unknown-key": "there is no key {value}. Use one of {known}.",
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
    sentence: str  # In English, with a gap for each value.

    def __str__(self) -> str:
        sentence = self.sentence.format_map(self.values)
        return f"{self.place}: {sentence}" if self.place else sentence


def mistake(place: str, code: str, **values: str | int) -> Mistake:
    return Mistake(place, code, values, SENTENCES[code])


class EditionMistakes(BadEdition):
    def __init__(self, *mistakes: Mistake) -> None:
        super().__init__(*map(str, mistakes))
        # Pickle makes an error anew from its args.
        self.args = self.mistakes = mistakes
