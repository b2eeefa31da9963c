"""Values as lawtest's expressions, and the ways in which JavaScript turns one kind into another."""

from __future__ import annotations

import json
import re
from fractions import Fraction
from typing import Any, NamedTuple

from lawtest.errors import LawtestError
from lawtest.rules.expressions import MAX_LENGTH
from lawtest.rules.javascript import is_date, to_number
from lawtest.rules.values import spell

_NOUNS = {"boolean": "true or false", "number": "a number", "text": "text", "date": "a date"}


class Quotient(NamedTuple):
    """Where `zero` holds, a number is infinite with the sign of `sign`, or NaN if that is 0."""

    zero: str
    sign: str


class Val(NamedTuple):
    """An expression of one kind. It is null where JavaScript has `null` or, of a number, `nan`."""

    kind: str
    source: str
    null: bool = False
    nan: bool = False
    constant: Any = None
    quotient: Quotient | None = None

    @property
    def lacks(self) -> bool:
        """Whether the expression can be null."""
        return self.null or self.nan


NULL = Val("null", "null", null=True)
NAN = Val("number", "null", nan=True)


class Inexact(Exception):
    """What JavaScript does here cannot be stated. The message ends "is not supported …"."""


def constant(value: Any) -> Val:
    """A JSON scalar."""
    if value is None or isinstance(value, bool | str):
        kind = "boolean" if isinstance(value, bool) else "text"
        return NULL if value is None else Val(kind, json.dumps(value, ensure_ascii=False), constant=value)
    return Val("number", f"({spell(Fraction(value))})", constant=Fraction(value))


def built(kind: str, template: str, *parts: Val, **traits: Any) -> Val:
    """An expression over others, which is NaN where one of them is."""
    source = template.format(*(part.source for part in parts))
    if len(source) > MAX_LENGTH:
        raise LawtestError(f"the rule is longer than the limit of {MAX_LENGTH:,} characters, once written out")
    return Val(kind, f"({source})", nan=kind == "number" and any(part.nan for part in parts))._replace(**traits)


def test(template: str, *parts: Val, lacking: bool = False) -> str:
    """A condition on some values, which is `lacking` where one of them is null or NaN."""
    source = built("boolean", template, *parts).source
    return f"default({source}, {json.dumps(lacking)})" if any(part.lacks for part in parts) else source


def truth(value: Val) -> str:
    """Whether a value is truthy."""
    if value.kind == "null" or value.constant is not None:
        return json.dumps(bool(value.constant))
    if value.quotient:
        return f"({value.quotient.sign} != 0 if {value.quotient.zero} else {truth(value._replace(quotient=None))})"
    return test({"boolean": "{}", "number": "{} != 0", "text": '{} != ""', "date": "{} is not null"}[value.kind], value)


def number(value: Val, parsed: bool = False) -> Val:
    """As `Number(x)` has it, or `parseFloat(x)` if `parsed`."""
    if value.kind == "text" and value.constant is not None:
        text = re.match(r"\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?|", value.constant)[0] if parsed else value.constant  # type: ignore[index]
        if "Infinity" in value.constant or re.search(r"\d{90}|[eE][-+]?\d{3}|0[xXoObB]", value.constant):
            raise Inexact(f"on the text {value.source} as a number")
        found = None if parsed and not text else to_number(text)
        return NAN if found is None else constant(found)
    if value.kind in ("text", "date"):
        raise Inexact(f'on {_NOUNS[value.kind]} as a number; if a fact is one, say so under "facts"')
    if parsed:
        return value._replace(null=False, nan=value.lacks) if value.kind == "number" else NAN
    if value.kind == "null" or isinstance(value.constant, bool):
        return constant(int(bool(value.constant)))
    if value.kind == "boolean":
        return built("number", "1 if {} else 0", value)
    return built("number", "default({}, 0)", _told_apart(value)) if value.null else value


def text(value: Val, null: str) -> Val:
    """As `String(x)` has it, with this text for null."""
    if value.kind == "null" or value.constant is not None:
        if value.kind == "number" and not (value.constant.denominator == 1 and abs(value.constant) < 2**53):
            raise Inexact("on a fraction as text")
        return constant(null if value.kind == "null" else spell(value.constant))
    if value.kind not in ("text", "boolean"):
        raise Inexact(f"on {_NOUNS[value.kind]} as text")
    if value.kind == "boolean":
        return built("text", '{1} if {0} is null else "true" if {0} else "false"', value, constant(null))
    return built("text", "default({}, {})", value, constant(null)) if value.null else value


def dated(value: Val) -> Val:
    """A value that meets a date."""
    if is_date(value.constant):
        return Val("date", f"date({value.source})")
    if value.kind not in ("date", "null"):
        raise Inexact("between a date and anything but a date written as YYYY-MM-DD")
    return value


def alike(values: list[Val]) -> str:
    """The one kind of the values that a rule chooses among."""
    kinds = sorted({value.kind for value in values} - {"null"})
    if len(kinds) > 1:
        raise Inexact(f"where it gives {' in some cases and '.join(map(_NOUNS.__getitem__, kinds[:2]))} in others")
    return kinds[0] if kinds else "null"


def compare(op: str, a: Val, b: Val) -> str:
    """`<`, `<=`, `>`, `>=`, or `==` on two numbers."""
    if NAN in (a, b):
        return "false"
    if a.quotient and not b.quotient:
        beyond = {"<": "{} < 0", "<=": "{} < 0", "==": "false"}.get(op, "{} > 0").format(a.quotient.sign)
        beyond = test("{} and {} is not null" if b.nan else "{}", Val("boolean", beyond, nan=a.nan), b)
        return f"({beyond} if {a.quotient.zero} else {compare(op, a._replace(quotient=None), b)})"
    if b.quotient and not a.quotient:
        return compare(op.translate(str.maketrans("<>", "><")), b, a)
    return test(f"{{}} {op} {{}}", a, b)


def equal(a: Val, b: Val, strict: bool) -> str:
    """`===`, or else `==`."""
    if "null" in (a.kind, b.kind):
        return (
            " and ".join(f"{_told_apart(x).source} is null" if x.null else "false" for x in (a, b) if x != NULL)
            or "true"
        )
    if "date" in (a.kind, b.kind):
        a, b = dated(a), dated(b)
    both_null = f" or {equal(a, NULL, True)} and {equal(b, NULL, True)}" if a.null and b.null else ""
    if a.kind != b.kind and strict:
        return f"(false{both_null})"
    if a.kind != b.kind:  # null equals no number, so it is kept as it is
        a, b = (
            built("number", "null if {0} is null else 1 if {0} else 0", x, null=x.null)
            if x.kind == "boolean"
            else number(x, x.kind == "number")
            for x in (a, b)
        )
    return f"({compare('==', a, b)}{both_null})"


def _told_apart(value: Val) -> Val:
    if value.null and value.nan:
        raise Inexact("on a value that is null in some cases and NaN in others")
    return value
