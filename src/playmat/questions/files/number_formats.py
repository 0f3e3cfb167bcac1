"""Shows a number as Excel does: 7 as 007, and 0.25 as 25% or 1/4."""

from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from math import isfinite

from playmat.questions.files.format_codes import Tokens, choose_section, literal
from playmat.questions.locales import Locale

# What each place for a digit shows when the number has none for it.
_PLACES = {"0": "0", "#": "", "?": ""}


def show_number(number: float, code: str, locale: Locale) -> str:
    if not isfinite(number):
        return "#NUM!"
    tokens, negative = choose_section(code, number)
    size = _typed(abs(number)).scaleb(2 * tokens.count("%"))
    if not _places(tokens):
        whole = general(float(size), locale)
        shown = "".join(whole if t.lower() in ("general", "@") else literal(t) for t in tokens)
    elif "/" in tokens and _places(tokens[: tokens.index("/")]):
        shown = _fraction(size, tokens)
    else:
        shown = _scientific(size, tokens, locale) or _decimal(size, tokens, locale)
    return f"-{shown}" if negative and any(digit in shown for digit in "123456789") else shown


def general(number: float, locale: Locale) -> str:
    typed = _typed(number)
    return format(typed, "f" if -10 < typed.adjusted() < 21 else "E").replace(".", locale.point)


def _typed(number: float) -> Decimal:
    """Round to Excel's 15 digits, which hides that 0.1 + 0.2 isn't quite 0.3."""
    return Decimal(f"{number:.15g}")


def _places(tokens: Tokens) -> list[int]:
    return [index for index, token in enumerate(tokens) if token in _PLACES]


def _decimal(size: Decimal, tokens: Tokens, locale: Locale) -> str:
    # A comma between digits groups them. One after the last digit divides by a thousand.
    last = max(_places(tokens), default=0)
    grouped = "," in tokens[:last]
    while tokens[last + 1 : last + 2] == (",",):
        size, last = size.scaleb(-3), last + 1
    tokens = tuple(token for at, token in enumerate(tokens) if token != "," or at > last)

    point = tokens.index(".") if "." in tokens else len(tokens)
    before, after = tokens[:point], tokens[point + 1 :]
    decimals = len(_places(after))
    rounded = size.scaleb(decimals).to_integral_value(ROUND_HALF_UP).scaleb(-decimals)
    whole, _, fraction = f"{rounded:.{decimals}f}".partition(".")
    shown = _whole_digits(whole.lstrip("0"), before, locale.thousands if grouped else "")
    if point == len(tokens):
        return shown
    # With no decimals, the point is the full stop of a German "3."
    return shown + (locale.point if decimals else ".") + _decimals(fraction.rstrip("0"), after)


def _whole_digits(digits: str, tokens: Tokens, thousands: str) -> str:
    """Fill the places from the right. The first one takes all the digits that are left."""
    shown = [literal(token) for token in tokens]
    places = _places(tokens)
    if not places:
        return "".join(shown) + digits
    digits = digits.zfill(sum(tokens[place] == "0" for place in places))
    marked = [
        digit + (thousands if power and power % 3 == 0 else "")
        for power, digit in enumerate(reversed(digits))
    ]
    for power, place in enumerate(reversed(places)):
        end = None if place == places[0] else power + 1
        shown[place] = "".join(reversed(marked[power:end]))
    return "".join(shown)


def _decimals(digits: str, tokens: Tokens) -> str:
    left = iter(digits)
    return "".join(next(left, _PLACES[t]) if t in _PLACES else literal(t) for t in tokens)


def _scientific(size: Decimal, tokens: Tokens, locale: Locale) -> str | None:
    at = next((at for at, token in enumerate(tokens) if token.upper() in ("E+", "E-")), None)
    if at is None:
        return None
    mantissa, (letter, plus) = tokens[:at], (tokens[at][0], tokens[at][1])
    point = mantissa.index(".") if "." in mantissa else at
    step = len(_places(mantissa[:point])) or 1
    rounded = Decimal(f"{size:.{len(_places(mantissa[point:])) + step - 1}e}")
    power = rounded.adjusted() // step * step if size else 0
    sign = "-" if power < 0 else plus.strip("-")
    exponent = _whole_digits(str(abs(power)), tokens[at + 1 :], "")
    return _decimal(size.scaleb(-power), mantissa, locale) + letter + sign + exponent


def _fraction(size: Decimal, tokens: Tokens) -> str:
    slash = tokens.index("/")
    end = slash + 1
    while end < len(tokens) and (tokens[end] in _PLACES or tokens[end].isdecimal()):
        end += 1
    below = "".join(tokens[slash + 1 : end])
    if below.isdecimal() and int(below):
        denominator = int(below)
        numerator = int((size * denominator).to_integral_value(ROUND_HALF_UP))
    else:
        nearest = Fraction(size).limit_denominator(10 ** max(len(below), 1) - 1)
        numerator, denominator = nearest.as_integer_ratio()

    # A gap among the places before the slash sets the whole number apart, as in 1 1/2.
    places = _places(tokens[:slash])
    mixed = places[-1] - places[0] >= len(places)
    whole, rest = divmod(numerator, denominator) if mixed else (0, numerator)
    parts = [str(whole)] if whole or not rest else []
    if rest:
        parts.append(f"{rest}/{denominator}")
    before, after = tokens[: places[0]], tokens[end:]
    return "".join([*map(literal, before), " ".join(parts), *map(literal, after)])
