"""Excel shows numbers and dates in its computer's language, which the file doesn't record."""

from dataclasses import dataclass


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


def _words(text: str) -> list[str]:
    return text.split()


LOCALES = {
    "en": Locale(
        point=".",
        thousands=",",
        true="TRUE",
        false="FALSE",
        # English speakers disagree on 1/2/2026, and none can misread this.
        short_date="yyyy-mm-dd",
        long_date="dddd, d mmmm yyyy",
        months=_words(
            "January February March April May June July August September October November December"
        ),
        weekdays=_words("Monday Tuesday Wednesday Thursday Friday Saturday Sunday"),
    ),
    "de": Locale(
        point=",",
        thousands=".",
        true="WAHR",
        false="FALSCH",
        short_date="dd.mm.yyyy",
        long_date="dddd, d. mmmm yyyy",
        months=_words(
            "Januar Februar März April Mai Juni Juli August September Oktober November Dezember"
        ),
        weekdays=_words("Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag"),
    ),
}
