"""Excel shows numbers and dates in its computer's language, which the file doesn't record."""

from dataclasses import dataclass

from playmat.questions.words import BY_LANGUAGE


@dataclass(frozen=True)
class Locale:
    point: str
    thousands: str
    true: str
    false: str
    short_date: str
    long_date: str
    months: list[str]
    weekdays: list[str]
    # The last byte of the number by which a cell's format may name the language.
    number: str


def _locale(texts: dict[str, str]) -> Locale:
    excel = {key.removeprefix("reader.excel."): text for key, text in texts.items()}
    return Locale(
        point=excel["point"],
        thousands=excel["thousands"],
        true=excel["true"],
        false=excel["false"],
        # English speakers disagree on 1/2/2026, so their short date is one that none can misread.
        short_date=excel["short-date"],
        long_date=excel["long-date"],
        months=excel["months"].split("|"),
        weekdays=excel["weekdays"].split("|"),
        number=excel["id"],
    )


LOCALES = {language: _locale(texts) for language, texts in BY_LANGUAGE.items()}
