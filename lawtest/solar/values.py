"""The three sorts of value, as canonical text and as the whole numbers that inference computes with."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import Literal, NamedTuple

from lawtest.errors import LawtestError
from lawtest.rules.values import read_date, read_number

Sort = Literal["text", "number", "date"]
Stored = int | str

DATATYPES: dict[str, Sort] = {
    "decimal": "number",
    "integer": "number",
    "date": "date",
    "string": "text",
    "boolean": "text",
}
# Numbers are whole millionths, so that they are exact. A date is its day number, so that `Day + 1` is the next day.
UNIT = 10**6
LARGEST = 10**12


@lru_cache(maxsize=2**14)
def store(text: str, sort: Sort) -> Stored:
    """A value as inference holds it."""
    if sort == "text":
        return text
    if sort == "date":
        if (day := read_date(text)) is None:
            raise LawtestError(f'"{text}" is not a date written as YYYY-MM-DD')
        return day * UNIT
    if (number := read_number(text)) is None:
        raise LawtestError(f'"{text}" is not a number')
    if -LARGEST < number < LARGEST and (number * UNIT).denominator == 1:
        return int(number * UNIT)
    raise LawtestError(f"{text} is out of range: numbers have at most 12 digits and 6 decimal places")


@lru_cache(maxsize=2**14)
def show(value: Stored, sort: Sort) -> str:
    """The one spelling of a stored value."""
    if isinstance(value, str):
        return value
    return _day(value).isoformat() if sort == "date" else f"{(Decimal(value) / UNIT).normalize():f}"


def _whole(value: int) -> int:
    if value % UNIT:
        raise LawtestError(f"a date cannot be made from the fraction {show(value, 'number')}")
    return value // UNIT


def _day(value: int) -> date:
    if not 1 <= _whole(value) <= date.max.toordinal():
        raise LawtestError("a date falls outside the years 1 to 9999")
    return date.fromordinal(value // UNIT)


def _date(year: int, month: int, day: int) -> int:
    return store(f"{_whole(year):04}-{_whole(month):02}-{_whole(day):02}", "date")  # type: ignore[return-value]


def _add_years(value: int, years: int) -> int:
    day = _day(value)
    # Counting on from the first of the month takes 29 February to 1 March in a common year.
    return _date(day.year * UNIT + years, day.month * UNIT, UNIT) + (day.day - 1) * UNIT


def _in_range(value: int) -> int:
    if abs(value) >= LARGEST * UNIT:
        raise LawtestError("a result has more than 12 digits")
    return value


def _multiply(left: int, right: int) -> int:
    if left * right % UNIT:
        raise LawtestError("a product has more than 6 decimal places")
    return _in_range(left * right // UNIT)


class Function(NamedTuple):
    """What a rule may compute. Each signature is the sorts of the arguments, then that of the result."""

    compute: Callable[..., int]
    signatures: tuple[tuple[Sort, ...], ...]


_NUMBERS: tuple[Sort, ...] = ("number", "number", "number")
_SHIFT: tuple[Sort, ...] = ("date", "number", "date")
FUNCTIONS = {
    "plus": Function(lambda left, right: _in_range(left + right), (_NUMBERS, _SHIFT)),
    "minus": Function(lambda left, right: _in_range(left - right), (_NUMBERS, _SHIFT, ("date", "date", "number"))),
    "times": Function(_multiply, (_NUMBERS,)),
    "min": Function(min, (_NUMBERS, ("date", "date", "date"))),
    "max": Function(max, (_NUMBERS, ("date", "date", "date"))),
    "date": Function(_date, (("number", "number", "number", "date"),)),
    "year": Function(lambda value: _day(value).year * UNIT, (("date", "number"),)),
    "week": Function(lambda value: value - _whole(value) % 7 * UNIT, (("date", "date"),)),  # its Sunday
    "add_years": Function(_add_years, (_SHIFT,)),
}
