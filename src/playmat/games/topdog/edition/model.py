"""An edition is Top Dog's board, decks and questions."""

import os
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from math import ceil
from pathlib import Path
from sys import intern
from typing import Any, Self

import msgspec

from playmat.core.errors import BadEdition, quoted
from playmat.core.files import read_text
from playmat.core.game import EditionSource
from playmat.core.questions import MAX_JSON_BYTES
from playmat.core.state import Json
from playmat.core.toml import parse_edition_text
from playmat.core.wording import listed
from playmat.games.topdog.edition.checks import find_mistakes
from playmat.games.topdog.edition.mistakes import EditionMistakes, mistake
from playmat.games.topdog.rules.kinds import LANDMARKS, PAW_CARDS, TOKENS

BUILT_IN = ("standard", "quick", "lesson")
# Comments, or UTF-16, make a file much larger than the edition in it.
MAX_FILE_BYTES = 8 * 2**20


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    choices: tuple[str, ...]
    answer: int
    translations: Mapping[str, tuple[str, tuple[str, ...]]]


@dataclass(frozen=True, eq=False, repr=False, slots=True, weakref_slot=True)
class Edition:
    name: str
    goal: int
    path: tuple[str, ...]
    arrow_to: int
    supply: Mapping[str, int]
    paw: Mapping[str, int]
    door: Mapping[str, int]
    questions: tuple[Question, ...]
    json: bytes

    # Worked out once, because every walk and draw needs them.
    landmarks: Mapping[str, int]
    arrow: int
    park_sign: int
    centre: int
    question_lines: tuple[str, ...]

    def data(self) -> Json:
        """A copy of the edition as it was written, to change or to save."""
        written: Json = msgspec.json.decode(self.json)
        return written

    def __deepcopy__(self, _memo: object) -> Self:
        return self


def load_edition(source: EditionSource) -> Edition:
    """An edition from a built-in name, a path or a dict. None is the standard one."""
    if source is None:
        return _built_in(BUILT_IN[0])
    if isinstance(source, Edition):
        return source
    if isinstance(source, str) and source in BUILT_IN:
        return _built_in(source)
    if isinstance(source, str | os.PathLike):
        if not os.path.lexists(source) and not Path(source).suffix:
            raise BadEdition(
                f"There is no edition or file {quoted(os.fspath(source))}. "
                f"The built-in editions are {listed(BUILT_IN)}."
            )
        return parse_edition(read_text(source, MAX_FILE_BYTES, BadEdition))
    return check_edition(source)


def parse_edition(text: str) -> Edition:
    return check_edition(parse_edition_text(text))


def check_edition(data: Any) -> Edition:
    if mistakes := find_mistakes(data):
        raise EditionMistakes(*mistakes)
    json = msgspec.json.encode(data, enc_hook=_as_built_in_type)
    if len(json) > MAX_JSON_BYTES:
        sizes = {"size": ceil(len(json) / 1024), "limit": MAX_JSON_BYTES // 1024}
        raise EditionMistakes(mistake("", "too-large", **sizes))
    data = msgspec.json.decode(json)  # Now it holds none of the caller's own types.
    path = tuple(map(intern, data["path"]))
    questions = tuple(map(_question, data.get("questions", ())))
    return Edition(
        name=data["name"],
        goal=data["goal"],
        path=path,
        arrow_to=data["arrow_to"],
        supply=_counts(data["supply"], TOKENS),
        paw=_counts(data["paw"], PAW_CARDS),
        door=_counts(data.get("door", {}), TOKENS),
        questions=questions,
        json=json,
        landmarks={landmark: path.index(landmark) for landmark in LANDMARKS},
        arrow=path.index("arrow"),
        park_sign=path.index("park-sign"),
        centre=len(path) - 1,
        question_lines=tuple(f"question {index}" for index in range(len(questions))),
    )


def _as_built_in_type(value: Any) -> Any:
    """A board that a program made may hold NumPy's strings, or mappings that are no dict."""
    if isinstance(value, str):
        return str.__str__(value)
    return dict(value)


def _counts(written: Mapping[str, int], kinds: tuple[str, ...]) -> dict[str, int]:
    return {kind: written.get(kind, 0) for kind in kinds}


def _question(written: Mapping[str, Any]) -> Question:
    translations = {
        language: (translation["text"], tuple(translation["choices"]))
        for language, translation in written.get("translations", {}).items()
    }
    return Question(written["text"], tuple(written["choices"]), written["answer"], translations)


@cache
def _built_in(name: str) -> Edition:
    """The built-in editions share one list of questions."""
    return check_edition({**_packaged(name), **_packaged("questions")})


@cache
def _packaged(name: str) -> Json:
    file = files("playmat.games.topdog.edition") / "built_in" / f"{name}.toml"
    return tomllib.loads(file.read_text(encoding="utf-8"))
