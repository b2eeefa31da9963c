"""FEEL's dates, and its durations in whole days or months."""

from __future__ import annotations

import datetime
import re
from collections.abc import Sequence
from dataclasses import replace

from lawtest.errors import LawtestError, suggest
from lawtest.formats.dmn import values as v
from lawtest.formats.dmn.operators import arithmetic, branch, compare, infix, number
from lawtest.formats.dmn.values import NULL, Code, Mistyped
from lawtest.rules.values import EPOCH

_MONTHS = re.compile(r"(-?)P(?=\d)(?:(\d{1,9})Y)?(?:(\d{1,9})M)?")
_DAYS = re.compile(r"(-?)P(\d{1,9})D")
DAY_NAMES = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTH_NAMES = ("January", "February", "March", "April", "May", "June", "July", "August", "September", "October")
MONTH_NAMES += ("November", "December")  # type: ignore[assignment]


def _spelt(code: Code, function: str) -> str:
    if isinstance(text := v.constant(v.want(code, "text")), str):
        return text
    raise LawtestError(f"{function}(…) of text that is not constant is not supported: `{code.text[:100]}`")


def date(code: Code) -> Code:
    """`date(…)` of one value."""
    if code.kind in (None, "date", "null"):
        return v.want(code, "date")
    if code.kind == "text" and (slot := code.slot) and not slot.overridden:
        slot.kind = slot.guess = "date"  # text that is no date gives null, as an absent input does
        return replace(code, known="date")
    text = _spelt(code, "date")
    if not re.fullmatch(r"(?!0000)[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        raise LawtestError(f'the date "{text}" is not supported; write it as YYYY-MM-DD')
    try:
        return v.literal(datetime.date.fromisoformat(text).toordinal() - EPOCH, "date")
    except ValueError:
        raise Mistyped(f'there is no day "{text}"') from None


def date_from(year: Code, month: Code, day: Code) -> Code:
    """`date(year, month, day)`."""
    return replace(v.call("date", "date", year, month, day), nullable=True)


def duration(code: Code) -> Code:
    """`duration(…)`."""
    if code.kind == "null":
        return NULL
    text = _spelt(code, "duration")
    if found := _MONTHS.fullmatch(text):
        return v.literal(int(f"{found[1]}1") * (12 * int(found[2] or 0) + int(found[3] or 0)), "months")
    if found := _DAYS.fullmatch(text):
        return v.literal(int(found[1] + found[2]), "days")
    raise LawtestError(f'the duration "{text}" is not supported; only whole days, or years and months, are')


def at_literal(text: str) -> Code:
    """`@"…"`."""
    if ":" in text:
        raise LawtestError(f'the time of day in @"{text}" is not supported')
    return (duration if "P" in text else date)(v.literal(text, "text"))


def weekday(day: Code) -> Code:
    """From 1 for Monday."""
    since = arithmetic(day, "-", date(v.literal("2024-01-01", "text")))
    return arithmetic(v.call("number", "modulo", since, number(7), whole=True), "+", number(1))


def day_of_year(day: Code) -> Code:
    """From 1."""
    since = arithmetic(day, "-", date_from(part(day, "year"), number(1), number(1)))
    return arithmetic(part(since, "days"), "+", number(1))


def named(position: Code, names: Sequence[str]) -> Code:
    """The name of a day or a month."""
    result = NULL
    for index, name in reversed(list(enumerate(names, 1))):
        result = branch(compare(position, "=", number(index)), v.literal(name, "text"), result)
    return result


def truncated(code: Code) -> Code:
    """A number without its fraction."""
    if code.whole:
        return code
    down, up = (v.call("number", name, code, whole=True) for name in ("floor", "ceil"))
    return branch(compare(code, ">=", number(0)), down, up)


def part(code: Code, name: str) -> Code:
    """A property of a date or a duration."""
    amount = replace(code, known="number")
    match code.kind, name:
        case "null", _:
            return NULL
        case "date", "year" | "month" | "day":
            return v.call("number", name, code, whole=True)
        case "date", "weekday":
            return weekday(code)
        case "days", "days":
            return amount
        case "months", "years" | "months":
            years = truncated(infix("number", amount, "/", number(12), v.PRODUCT))
            if code.binding == v.ATOM and code.text.startswith("months_between("):  # an age, which reads better so
                years = replace(amount, text=code.text.replace("months", "years", 1))
            return years if name == "years" else arithmetic(amount, "-", arithmetic(number(12), "*", years))
    known = {"date": ["year", "month", "day", "weekday"], "days": ["days"], "months": ["years", "months"]}
    hint = suggest(name, known.get(code.kind or "", []))
    raise LawtestError(f'"{name}" is not supported as a property of {v.describe(code)}: `{code.text[:100]}`{hint}')
