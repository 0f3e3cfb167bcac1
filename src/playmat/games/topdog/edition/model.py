"""An edition is Top Dog's board, decks and questions."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, Self

import msgspec

from playmat.core.editions.checks import mistake, refuse_mistakes
from playmat.core.editions.loading import Editions, as_json
from playmat.core.errors import BadEdition
from playmat.core.quiz import MAX_QUESTIONS
from playmat.core.state import MAX_PLAYERS, Json
from playmat.games.topdog.edition.checks import REQUIRED, check_pack, find_mistakes
from playmat.games.topdog.edition.packs import PACKS, pack_questions
from playmat.games.topdog.rules.kinds import LANDMARKS, PAW_CARDS, TOKENS

BUILT_IN = ("standard", "quick", "lesson")
# Even the largest edition has room for all the packs that its players may add.
_BYTES_FOR_PACKS = 300 * 1024


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    choices: tuple[str, ...]
    answer: int
    translations: Mapping[str, tuple[str, tuple[str, ...]]]
    easy: bool = False
    # The language of the "text" and of the "choices", for the voice that reads them out.
    languages: Mapping[str, str] | None = None
    picture: str | None = None
    # One for each choice, or none at all.
    pictures: tuple[str, ...] = ()
    pack: str | None = None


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
    practice: bool
    spoken: bool
    json: bytes

    # Worked out once, because every walk and draw needs them.
    landmarks: Mapping[str, int]
    arrow: int
    park_sign: int
    centre: int
    question_lines: tuple[str, ...]
    # The lines of each deck of questions, by its pack. None is the ordinary one.
    decks: Mapping[str | None, tuple[str, ...]]
    easy_lines: frozenset[str]

    most_players = MAX_PLAYERS

    @property
    def needs_people(self) -> bool:
        return self.spoken

    @property
    def needs_format_2(self) -> bool:
        return self.practice or self.spoken or any(self.decks)

    def data(self) -> Json:
        """Copy the edition as it was written, to change or to save."""
        written: Json = msgspec.json.decode(self.json)
        return written

    def __deepcopy__(self, _memo: object) -> Self:
        return self


def check_edition(data: Any) -> Edition:
    refuse_mistakes(data, REQUIRED, find_mistakes)
    has_packs = any("pack" in question for question in data.get("questions", ()))
    json = as_json(data, _BYTES_FOR_PACKS if has_packs else 0)
    data = msgspec.json.decode(json)  # Now it holds none of the caller's own types.
    path = tuple(data["path"])
    questions = tuple(map(_question, data.get("questions", ())))
    lines = tuple(f"question {index}" for index in range(len(questions)))
    by_line = dict(zip(lines, questions, strict=True))
    decks = {
        pack: tuple(line for line, one in by_line.items() if one.pack == pack)
        for pack in {question.pack for question in questions}
    }
    return Edition(
        name=data["name"],
        goal=data["goal"],
        path=path,
        arrow_to=data["arrow_to"],
        supply=_counts(data["supply"], TOKENS),
        paw=_counts(data["paw"], PAW_CARDS),
        door=_counts(data.get("door", {}), TOKENS),
        questions=questions,
        practice=data.get("practice", False),
        spoken=data.get("spoken", False),
        json=json,
        landmarks={landmark: path.index(landmark) for landmark in LANDMARKS},
        arrow=path.index("arrow"),
        park_sign=path.index("park-sign"),
        centre=len(path) - 1,
        question_lines=lines,
        decks=decks,
        easy_lines=frozenset(line for line in decks.get(None, ()) if by_line[line].easy),
    )


def _check_new(data: Any) -> Edition:
    questions = data.get("questions") if isinstance(data, Mapping) else None
    if isinstance(questions, str):
        if unknown := [*check_pack("questions", questions)]:
            raise BadEdition(*unknown)
        data = {**data, "questions": pack_questions(questions)}
    elif isinstance(questions, list | tuple) and len(questions) > MAX_QUESTIONS:
        count = len(questions)
        raise BadEdition(mistake("questions", "long-list", count=count, limit=MAX_QUESTIONS))
    return check_edition(data)


@lru_cache(maxsize=16)
def with_packs(edition: Edition, names: frozenset[str]) -> Edition:
    """Add the questions of those of these packs that the edition doesn't hold yet."""
    data = edition.data()
    added = [
        {**question, "pack": name}
        for name in PACKS
        if name in names and name not in edition.decks
        for question in pack_questions(name)
    ]
    questions = [*data.get("questions", ()), *added]
    return check_edition({**data, "questions": questions}) if added else edition


@cache
def questions_of_pack(name: str) -> tuple[Question, ...]:
    return tuple(map(_question, pack_questions(name)))


def _for_bots(edition: Edition) -> Edition:
    """Switch spoken questions off, since bots can't hear or speak."""
    return check_edition({**edition.data(), "spoken": False}) if edition.spoken else edition


def _counts(written: Mapping[str, int], kinds: tuple[str, ...]) -> dict[str, int]:
    return {kind: written.get(kind, 0) for kind in kinds}


def _question(written: Mapping[str, Any]) -> Question:
    translations = {
        language: (translation["text"], tuple(translation["choices"]))
        for language, translation in written.get("translations", {}).items()
    }
    return Question(
        written["text"],
        tuple(written["choices"]),
        written["answer"],
        translations,
        written.get("easy", False),
        written.get("languages"),
        written.get("picture"),
        tuple(written.get("pictures", ())),
        written.get("pack"),
    )


@cache
def _built_in(name: str) -> Edition:
    """Load a built-in edition. They all share one list of questions."""
    return check_edition({**_packaged(name), **_packaged("questions")})


@cache
def _packaged(name: str) -> Json:
    file = files("playmat.games.topdog.edition") / "built_in" / f"{name}.toml"
    return tomllib.loads(file.read_text(encoding="utf-8"))


EDITIONS = Editions(
    edition_type=Edition,
    names=BUILT_IN,
    built_in=_built_in,
    check=check_edition,
    check_new=_check_new,
    typical_turns={
        "standard": {2: 54, 3: 78, 4: 96, 5: 120, 6: 138},
        "quick": {2: 28, 3: 39, 4: 49, 5: 60, 6: 69},
        "lesson": {2: 28, 3: 40, 4: 50, 5: 61, 6: 73},
    },
    for_bots=_for_bots,
)
