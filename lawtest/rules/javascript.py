"""How JavaScript reads a value where it wants another type, for the facts of a JsonLogic rule."""

from __future__ import annotations

import datetime
import json
import re
from contextlib import suppress
from fractions import Fraction
from typing import Any

from lawtest.rules.model import Number, Type, Value
from lawtest.rules.values import exact

_DECIMAL = re.compile(r"[-+]?([0-9]{1,100}\.?[0-9]{0,100}|\.[0-9]{1,100})([eE][-+]?[0-9]{1,2})?")


def to_number(text: str) -> Number | None:
    """`Number(text)` for decimals, and None for NaN."""
    text = text.strip() or "0"
    return exact(Fraction(text)) if _DECIMAL.fullmatch(text) else None


def is_date(value: object) -> bool:
    """Whether it is a date written so that its order as text is its order in time."""
    with suppress(ValueError):
        return isinstance(value, str) and datetime.date.fromisoformat(value).isoformat() == value
    return False


def coerced(raw: Any, type_: Type) -> Value | None:
    """A JSON value that is not of the type, or None where it has no reading that is safe."""
    if type_ == "boolean":
        return bool(raw) or isinstance(raw, dict)
    if type_ == "text":
        return json.dumps(raw, default=str)
    return to_number(raw) if isinstance(raw, str) and raw.strip() else int(raw) if isinstance(raw, bool) else None


def holds_member(whole: list[Any] | str, member: str) -> bool:
    """`whole.indexOf(member) >= 0`, for a member written as JSON."""
    try:
        wanted = json.loads(member, parse_float=Fraction)
    except ValueError:
        return False
    if isinstance(whole, str):
        return bool(whole) and (wanted if isinstance(wanted, str) else member) in whole
    return any(x == wanted and isinstance(x, bool) == isinstance(wanted, bool) for x in whole)
