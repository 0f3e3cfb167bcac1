"""Words a key from the page's texts, so that the page and Python share every sentence."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from html import escape
from pathlib import Path

WEB = Path(__file__).parents[1] / "web"
ENGLISH = "en"

_GAP = re.compile(r"\{(\w+)\}")


@cache
def languages() -> list[str]:
    """List the codes of the languages that the page speaks."""
    return sorted(path.stem for path in WEB.glob("shell/texts/*.json"))


def texts(language: str = ENGLISH) -> Mapping[str, str]:
    """Return a language's texts by key, or the English ones if there is no such language."""
    return _read_texts(language if language in languages() else ENGLISH)


@cache
def _read_texts(language: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for path in WEB.glob(f"**/texts/**/{language}.json"):
        found |= json.loads(path.read_bytes())
    return found


def say(key: str, language: str = ENGLISH, /, **values: object) -> str:
    """Fill each `{gap}` of a key's text, as the page's `t` does.

    With a `count` among the values, `key.one` or `key.other` is used where it exists. The text
    `grammar.singular` lists the counts that take `key.one`, which in French include 0.

    >>> say("topdog.count.bone", count=2)
    '2 bones'
    >>> say("topdog.log.die", "de", name="Ada", pips=4)
    'Ada würfelt eine 4.'
    """
    known = texts(language)
    is_singular = str(values.get("count")) in known["grammar.singular"].split("|")
    by_count = f"{key}.one" if is_singular else f"{key}.other"
    text = known[by_count if "count" in values and by_count in known else key]
    return _GAP.sub(lambda gap: str(values[gap[1]]), text)


def with_splash_texts(page: str) -> str:
    """Fill each `{{splash.NAME}}` of the page in every language, since no script may run there."""
    english_first = sorted(languages(), key=lambda language: language != ENGLISH)

    def paragraphs(gap: re.Match[str]) -> str:
        return "".join(
            f'<p lang="{code}">{escape(say(gap[1], code))}</p>' for code in english_first
        )

    return re.sub(r"\{\{(splash\.[\w-]+)\}\}", paragraphs, page)


@dataclass(frozen=True)
class Message:
    """A sentence that is not worded yet, so that each reader gets it in their own language."""

    key: str
    values: Mapping[str, object] = field(default_factory=dict)
    # Where in a file it applies: at an edition's key, such as "paw.bone", or in a row.
    place: str = ""
    row: int | None = None

    @property
    def code(self) -> str:
        """Give the key's last part, by which programs tell messages apart."""
        return self.key.rpartition(".")[2]

    def __str__(self) -> str:
        sentence = say(self.key, **self.values)
        where = say("workshop.row", row=self.row) if self.row else self.place
        return f"{where}: {sentence}" if where else sentence


def listed(words: Sequence[str], last: str = "and") -> str:
    """Join words in English, as in "a, b and c"."""
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def counted(count: int, thing: str) -> str:
    """Count things in English, as in "1 bone" or "2 bones"."""
    return f"{count} {thing}" if count == 1 else f"{count} {thing}s"
