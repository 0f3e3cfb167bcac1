"""Shows a date, a time or a duration as Excel does."""

import re
from datetime import date, datetime, time, timedelta

from playmat.questions.files.format_codes import Tokens, choose_section, literal
from playmat.questions.locales import LOCALES, Locale

_DAY_ZERO = datetime(1899, 12, 30)
_FIELD = re.compile(r"y+|m+|d+|h+|s+|\[(?:h+|m+|s+)\]", re.IGNORECASE)
_SECONDS = {"h": 3600, "m": 60, "s": 1}
# A code may name its language by a number or by a tag, as in [$-407] or [$-de-DE].
_LANGUAGES = {
    language: re.compile(rf"\[\$-([0-9a-f]*{locale.number}|{language}-.*)\]", re.IGNORECASE)
    for language, locale in LOCALES.items()
}
_SYSTEM_DATE = ("[$-f800]", "[$-x-sysdate]")


def show_date(value: date | time | timedelta, code: str, locale: Locale) -> str:
    tokens, _ = choose_section(
        locale.long_date if code.lower().startswith(_SYSTEM_DATE) else code, 1
    )
    for language, mark in _LANGUAGES.items():
        if any(map(mark.fullmatch, tokens)):
            locale = LOCALES[language]
    moment = _as_datetime(value)
    if "0" not in tokens:  # No fractions of a second are shown.
        moment = (moment + timedelta(seconds=0.5)).replace(microsecond=0)
    elapsed = moment - _DAY_ZERO

    twelve_hours = any(token.lower() in ("am/pm", "a/p") for token in tokens)
    decimals = iter(f"{moment.microsecond:06}")
    shown = []
    for index, token in enumerate(tokens):
        field = token.lower()
        if field in ("am/pm", "a/p"):
            shown.append(token.split("/")[moment.hour >= 12])
        elif not _FIELD.fullmatch(field):
            shown.append(next(decimals, "0") if field == "0" else literal(token))
        elif field.startswith("["):
            shown.append(f"{elapsed.total_seconds() // _SECONDS[field[1]]:0{len(field) - 2}.0f}")
        elif field[0] in "hs" or _is_minutes(tokens, index):
            hour = (moment.hour % 12 or 12) if twelve_hours else moment.hour
            count = {"h": hour, "m": moment.minute, "s": moment.second}[field[0]]
            shown.append(str(count).zfill(len(field)))
        else:
            shown.append(_calendar_field(field, moment, locale))
    return "".join(shown)


def _as_datetime(value: date | time | timedelta) -> datetime:
    if isinstance(value, timedelta):
        return _DAY_ZERO + value
    if isinstance(value, time):
        return datetime.combine(_DAY_ZERO, value)
    return value if isinstance(value, datetime) else datetime.combine(value, time())


def _is_minutes(tokens: Tokens, index: int) -> bool:
    """Say whether an m means minutes, as it does after hours or before seconds."""
    if tokens[index].lower() not in ("m", "mm"):
        return False
    before = next(filter(_FIELD.fullmatch, reversed(tokens[:index])), "")
    after = next(filter(_FIELD.fullmatch, tokens[index + 1 :]), "")
    return "h" in before.lower() or "s" in after.lower()


def _calendar_field(field: str, moment: datetime, locale: Locale) -> str:
    if field[0] == "y":
        return str(moment.year) if len(field) > 2 else f"{moment.year % 100:02}"
    if len(field) <= 2:
        return str(moment.month if field[0] == "m" else moment.day).zfill(len(field))
    name = locale.months[moment.month - 1] if field[0] == "m" else locale.weekdays[moment.weekday()]
    return name[:3] if len(field) == 3 else name
