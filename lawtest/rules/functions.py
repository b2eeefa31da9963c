"""What the functions on text and dates mean, and powers: all that is not linear arithmetic or logic."""

from __future__ import annotations

import calendar
import datetime
import decimal
from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple

from lawtest.errors import LawtestError
from lawtest.rules.model import NULL, Null, Number, Type
from lawtest.rules.values import EPOCH, exact

EXACT_POWERS = 16  # whole exponents up to this size are exact; other powers have 34 digits, as in FEEL
_DIGITS = decimal.Context(prec=34, Emax=1_000, Emin=-1_000, traps=[decimal.InvalidOperation, decimal.Overflow])
_MOST_BITS = 12_000  # Python will not spell a number that is much longer
_MOST_CHARACTERS = 1_000_000
_ERA = 146_097  # days in 400 years, after which the calendar repeats; so no year is out of reach


class Function(NamedTuple):
    """The types of the arguments and of the result. A `partial` function is null for some arguments."""

    takes: tuple[Type, ...]
    gives: Type
    usage: str
    meaning: Callable[..., Any]
    partial: bool = False


def bounded(number: Number) -> Number:
    """A number, refused if it is too long. A few definitions that each square the last would fill any memory."""
    if max(number.numerator.bit_length(), number.denominator.bit_length()) > _MOST_BITS:
        raise LawtestError("a number grows to too many digits")
    return number


def _concat(first: str, second: str) -> str:
    if len(first) + len(second) > _MOST_CHARACTERS:
        raise LawtestError(f"a text grows past the limit of {_MOST_CHARACTERS:,} characters")
    return first + second


def _civil(day: int) -> tuple[int, int, int]:
    eras, rest = divmod(day + EPOCH - 1, _ERA)
    date = datetime.date.fromordinal(rest + 1)
    return date.year + 400 * eras, date.month, date.day


def _date(year: Number, month: Number, day: Number) -> int | Null:
    eras, rest = divmod(year - 1, 400)
    try:
        return datetime.date(*map(exact, (rest + 1, month, day))).toordinal() + int(eras) * _ERA - EPOCH  # type: ignore[arg-type]
    except (ValueError, TypeError, OverflowError):
        return NULL


def _add_months(start: int, months: int) -> int | Null:
    year, month, day = _civil(start)
    year, month = divmod(12 * year + month - 1 + months, 12)
    return _date(year, month + 1, min(day, calendar.monthrange(2000 + year % 400, month + 1)[1]))


def _months_between(start: int, end: int) -> int:
    if end < start:
        return -_months_between(end, start)
    before, after = _civil(start), _civil(end)
    return 12 * (after[0] - before[0]) + after[1] - before[1] - (after[2] < before[2])


def _years_between(start: int, end: int) -> int:
    return int(Fraction(_months_between(start, end), 12))


def _power(base: Number, exponent: Number) -> Number | Null:
    if not base and exponent <= 0:
        return NULL if exponent else 1
    if exponent.denominator == 1 and abs(exponent.numerator) <= EXACT_POWERS:
        return exact(bounded(Fraction(base) ** exponent.numerator))
    try:
        return exact(Fraction(_DIGITS.power(*(_DIGITS.divide(x.numerator, x.denominator) for x in (base, exponent)))))
    except decimal.DecimalException:
        return NULL


def _substring(text: str, start: int, length: int) -> str:
    return text[start : start + length] if start >= 0 and length > 0 else ""


FUNCTIONS: dict[str, Function] = {
    "power": Function(("number", "number"), "number", "x, 2", _power, partial=True),
    "concat": Function(("text", "text"), "text", '"a", "b"', _concat),
    "length": Function(("text",), "integer", "name", len),
    "contains": Function(("text", "text"), "boolean", 'name, "a"', str.__contains__),
    "starts_with": Function(("text", "text"), "boolean", 'name, "a"', str.startswith),
    "ends_with": Function(("text", "text"), "boolean", 'name, "a"', str.endswith),
    "find": Function(("text", "text"), "integer", 'name, "a"', str.find),
    "upper": Function(("text",), "text", "name", str.upper),
    "lower": Function(("text",), "text", "name", str.lower),
    "substring": Function(("text", "integer", "integer"), "text", "name, 0, 2", _substring),
    "year": Function(("date",), "integer", "born", lambda day: _civil(day)[0]),
    "month": Function(("date",), "integer", "born", lambda day: _civil(day)[1]),
    "day": Function(("date",), "integer", "born", lambda day: _civil(day)[2]),
    "date": Function(("number", "number", "number"), "date", '"2026-01-01"', _date, partial=True),
    "add_months": Function(("date", "integer"), "date", "born, 12", _add_months),
    "months_between": Function(("date", "date"), "integer", "born, today", _months_between),
    "years_between": Function(("date", "date"), "integer", "born, today", _years_between),
}


def call(name: str, *args: Any) -> Any:
    """A function's value on arguments that are not null."""
    return FUNCTIONS[name].meaning(*(exact(arg) if isinstance(arg, Fraction) else arg for arg in args))
