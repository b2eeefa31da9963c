"""Values as people type them, and as lawtest shows them."""

from __future__ import annotations

import datetime
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction

from lawtest.errors import LawtestError, suggest
from lawtest.rules.model import NULL, Fact, Null, Number, Type, Value

Shown = bool | int | Fraction | str | datetime.date | Null

NO_RULE = "no rule applies"  # the null of a table
OUT_OF_SCOPE = "out of scope"  # the outcome of a case that a version does not admit
CENT = Fraction(1, 100)  # the step from a threshold to the amount beside it
EPOCH = datetime.date(2020, 1, 1).toordinal()  # near today, so that a date which a solver leaves at zero is plausible
FIRST_DAY, LAST_DAY = 1 - EPOCH, datetime.date.max.toordinal() - EPOCH
_AS_THEY_ARE = bool, str, Null
_BOOLEANS = dict.fromkeys(("true", "yes", "y", "t", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "n", "f", "off", "0"), False
)
_PLAIN = re.compile(r"[-+]?(\d{1,100}(\.\d{0,100})?|\.\d{1,100})([eE][-+]?\d{1,2})?|[-+]?\d{1,100}/[1-9]\d{0,100}")
_GROUPED = re.compile(r"([-+]?[1-9]\d{0,2}([,. '])(?:\d{2,3}\2)*\d{3})(?:(?!\2)[.,](\d+))?")
_DECORATION = str.maketrans({"−": "-", "\xa0": " ", "\u202f": " ", "’": "'", "€": "", "$": "", "£": ""})
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")


def read_value(raw: object, fact: Fact, decimal_comma: bool = False) -> Value:
    """A value of the fact's type. Ranges are not checked: a case outside them is out of scope, not malformed."""
    value: Value | None
    if fact.type == "boolean":
        value = raw if isinstance(raw, bool) else _BOOLEANS.get(raw.strip().lower()) if isinstance(raw, str) else None
    elif isinstance(raw, bool):
        value = None
    elif fact.type == "text":
        value = _choice(str(raw), fact) if isinstance(raw, str | int | Decimal) else None
    elif fact.type == "date":
        ordinal = raw.toordinal() if isinstance(raw, datetime.date) else read_date(str(raw))
        value = None if ordinal is None else ordinal - EPOCH
    else:
        value = read_number(str(raw), decimal_comma)
        if fact.type == "integer" and not isinstance(value, int):
            value = None
    if value is None:
        expected = {"boolean": "true or false", "integer": "a whole number", "text": "text"}
        found = str(raw).lower() if isinstance(raw, bool) else f'"{str(raw)[:80]}"'
        raise LawtestError(f'"{fact.name}" must be {expected.get(fact.type, f"a {fact.type}")}, not {found}')
    return value


def clean(text: str) -> str:
    """Text as it is compared: without space around it, and with accents in one Unicode form."""
    return unicodedata.normalize("NFC", text.strip())


def _choice(text: str, fact: Fact) -> str:
    if fact.nulls:
        return text
    text = clean(text)
    if fact.choices is None or text in fact.choices:
        return text
    alike = [choice for choice in fact.choices if choice.casefold() == text.casefold()]
    return alike[0] if len(alike) == 1 else text


def out_of_range(value: Value, fact: Fact) -> str | None:
    """Why the fact cannot have this value, if it cannot."""
    if value is NULL:
        return None if fact.nullable else f'"{fact.name}" cannot be null'
    if isinstance(value, str):
        if fact.choices is not None and value not in fact.choices:
            return f'"{fact.name}" cannot be "{value}"{suggest(value, fact.choices)}'
    elif fact.min is not None and value < fact.min:
        return f'"{fact.name}" is {spell(value, fact.type)}, below its minimum of {spell(fact.min, fact.type)}'
    elif fact.max is not None and value > fact.max:
        return f'"{fact.name}" is {spell(value, fact.type)}, above its maximum of {spell(fact.max, fact.type)}'
    return None


def first_out_of_range(given: Iterable[tuple[Value, Fact]]) -> str | None:
    """The first reason why one of these facts cannot have its value."""
    return next(filter(None, (out_of_range(value, fact) for value, fact in given)), None)


def read_number(text: str, decimal_comma: bool = False) -> Number | None:
    """The exact number in `text`. Where a comma may be the decimal mark, 1,234 and 1.234 are refused as ambiguous."""
    if text.isdecimal() and len(text) < 100:
        return int(text)
    text = text.translate(_DECORATION).strip().replace("_", "")
    if text.endswith("%") and "%" not in text[:-1]:
        share = read_number(text[:-1], decimal_comma)
        return None if share is None else exact(Fraction(share, 100))
    if text.startswith("(") and text.endswith(")"):
        text = f"-{text[1:-1]}"
    if grouped := _GROUPED.fullmatch(text):
        whole, mark, decimals = grouped.groups()
        unclear = mark in ",." and whole.count(mark) == 1 and not decimals
        if unclear and decimal_comma:
            head, tail = whole.split(mark)
            raise LawtestError(f'"{text}" is ambiguous; write {head}{tail}, or {text}0 if it has decimals')
        if not (unclear and mark == "."):
            text = f"{whole.replace(mark, '')}.{decimals or ''}"
    text = text.replace(",", ".")
    return exact(Fraction(text)) if _PLAIN.fullmatch(text) else None


def read_date(text: str) -> int | None:
    """The ordinal of a date. Day and month may come in either order only where that is not ambiguous."""
    with suppress(ValueError):
        return datetime.date.fromisoformat(text).toordinal()
    day_only = re.sub(r"[T ]0?0:00(:00(\.0+)?)?Z?$", "", text.strip())
    parts = re.findall(r"\d{1,8}|[^\W\d]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", day_only.lower()))
    if len(parts) != 3 or not any(len(part) == 4 and part.isdecimal() for part in (parts[0], parts[2])):
        return None
    year_first = len(parts[0]) == 4 and parts[0].isdecimal()
    year, month, day = parts if year_first else reversed(parts)
    if day[:3] in _MONTHS:
        day, month = month, day
    try:
        if month[:3] in _MONTHS:
            month = str(_MONTHS.index(month[:3]) + 1)
        elif not year_first and "." not in day_only and int(day) != int(month):
            if max(int(day), int(month)) <= 12:
                raise LawtestError(f'the date "{text}" is ambiguous; write it as YYYY-MM-DD')
            month, day = sorted((month, day), key=int)
        return datetime.date(int(year), int(month), int(day)).toordinal()
    except ValueError:
        return None


def exact(number: Number) -> Number:
    """A whole number as an int."""
    return number.numerator if number.denominator == 1 else number


def show(value: Value, type_: Type) -> Shown:
    """A value as the Python API gives it."""
    if isinstance(value, _AS_THEY_ARE):
        return value
    if type_ == "date":
        if not FIRST_DAY <= value <= LAST_DAY:
            raise LawtestError('a date falls outside the years 1 to 9999; give the dates a "min" and a "max"')
        return datetime.date.fromordinal(int(value) + EPOCH)
    return exact(value)


def spell(value: Value | Shown, type_: Type = "number") -> str:
    """A value as exact text that reads back the same: a decimal where one is exact, and else a fraction."""
    shown = value if isinstance(value, datetime.date) else show(value, type_)
    if isinstance(shown, bool | Null):
        return repr(shown).lower()
    if isinstance(shown, Fraction):
        places = shown.denominator.bit_length()
        digits, rest = divmod(abs(shown.numerator) * 10**places, shown.denominator)
        if not rest:
            whole, decimals = divmod(digits, 10**places)
            return f"{'-' * (shown < 0)}{whole}.{decimals:0{places}}".rstrip("0")
    return str(shown)


def spell_ruling(outcome: Shown | None) -> str:
    """An outcome, where None is that of a case which the version does not admit."""
    return OUT_OF_SCOPE if outcome is None else spell(outcome)


def to_json(value: Shown) -> bool | int | float | str | None:
    """A value for JSON: a number where JSON readers keep it exact, and else its spelling."""
    if value is NULL:
        return None
    if isinstance(value, bool | int | str):
        return value
    if isinstance(value, Fraction) and abs(value) < 2**53 and Fraction(repr(float(value))) == value:
        return float(value)
    return spell(value)
