"""What a person can say about a file, where the reader would otherwise decide or ask."""

from dataclasses import dataclass, field
from typing import Literal

# What a column holds. A choice may be right or wrong, and a kind is a type of question.
# "also" holds further right answers, which are never lent to that question as wrong ones.
Role = Literal["question", "answer", "wrong", "choice", "also", "easy", "kind", "media", "unused"]
# How the answer column names the right choice. An index counts from 0, and a position from 1.
# A separate answer is not among the choices, which are then all wrong.
AnswerKey = Literal["text", "letter", "position", "index", "separate"]
# A person picks one of these where the encoding was detected wrongly.
Encoding = Literal[
    "utf-8", "mac-roman", "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256",
    "cp1257", "cp932", "cp949", "cp950", "gb18030",
]  # fmt: skip


@dataclass(frozen=True, kw_only=True)
class Options:
    language: str = "en"  # In which Excel showed numbers and dates.
    sheet: str | None = None
    heading: bool | None = None  # Whether the first row holds headings.
    # By heading or by letter. With a dollar sign, as in "$B", it is always the letter.
    columns: dict[str, Role] = field(default_factory=dict)
    key: AnswerKey | None = None
    separator: str | None = None
    encoding: Encoding | None = None
    # The languages in which a question's "text" and its "choices" are read aloud.
    voices: dict[str, str] = field(default_factory=dict)
