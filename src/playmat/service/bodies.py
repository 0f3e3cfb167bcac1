"""The shapes that several calls share, and reading JSON into one. Further keys are ignored."""

from typing import Annotated, Any, TypeVar

import msgspec

from playmat.core.errors import PlaymatError
from playmat.core.files import MAX_NESTING, parse_json
from playmat.tables.refusals import Refusal
from playmat.tables.state.roster import MAX_PACE

Body = TypeVar("Body")
Pace = Annotated[float, msgspec.Meta(ge=0, le=MAX_PACE)]
# A device's own random text, with which its request for a seat is safe to repeat.
RetryKey = Annotated[str, msgspec.Meta(min_length=16, max_length=128)]

MAX_BODY = 2**20


class Language(msgspec.Struct):
    language: str = "en"


class Download(msgspec.Struct, frozen=True):
    content: bytes
    media_type: str


def too_large(limit: int) -> Refusal:
    return Refusal("too-large", f"That is too large. The limit is {limit // 2**20} MB.")


def decode(content: bytes, shape: type[Body]) -> Body:
    """Read JSON into a shape. An empty body counts as an empty object."""
    if len(content) > MAX_BODY:
        raise too_large(MAX_BODY)
    if content.count(b"[") + content.count(b"{") <= MAX_NESTING:
        try:
            return msgspec.json.decode(content or b"{}", type=shape)
        except (msgspec.MsgspecError, UnicodeError):
            pass  # The slow way below says what is wrong.
    try:
        text = content.decode("utf-8-sig")
    except UnicodeError:
        raise Refusal("bad-request", "The request is not UTF-8 text.") from None
    return convert(parse_json(text, "The request", PlaymatError), shape)


def convert(value: Any, shape: type[Body]) -> Body:
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        cause = str(error).replace("`$.", "`").replace(" - at ", " at ").replace("`", "'")
        raise Refusal("bad-request", f"The request is malformed: {cause[:200]}.") from None
