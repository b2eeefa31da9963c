"""FEEL's built-in functions, where lawtest's language can state them exactly."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial, reduce
from typing import NamedTuple

from lawtest.errors import LawtestError, nearest
from lawtest.formats.dmn import operators as o
from lawtest.formats.dmn import temporal
from lawtest.formats.dmn import values as v
from lawtest.formats.dmn.operators import arithmetic, branch, compare, number
from lawtest.formats.dmn.values import NULL, Code, Items, Kind, Mistyped, Value
from lawtest.rules.values import exact

MAX_SCALE = 30
_ZERO, _ONE, _TWO, _HALF = number(0), number(1), number(2), number(Fraction(1, 2))


class Signature(NamedTuple):
    """The parameters by name and kind, where None takes any kind. Null for one of a kind makes the result null."""

    parameters: Mapping[str, Kind | None]
    translate: Callable[..., Code]


def _direct(kind: Kind, name: str, whole: bool = False) -> Callable[..., Code]:
    return partial(v.call, kind, name, whole=whole)


_floor, _ceiling, _length, _find = (_direct("number", name, True) for name in ("floor", "ceil", "length", "find"))


def _modulo(dividend: Code, divisor: Code) -> Code:
    return o.unless_zero(divisor, v.call("number", "modulo", dividend, divisor, whole=dividend.whole and divisor.whole))


def _abs(code: Code) -> Code:
    code = code if code.kind in ("days", "months") else v.want(code, "number")
    return v.call(code.kind, "abs", code, whole=code.whole)


def _rounded(mode: str, n: Code, scale: Code = _ZERO) -> Code:
    places = v.constant(scale)
    if not isinstance(places, int) or abs(places) > MAX_SCALE:
        raise LawtestError(f"rounding is supported to a constant, whole scale of up to {MAX_SCALE} places")
    factor = number(exact(Fraction(10) ** places))
    scaled = arithmetic(n, "*", factor) if places else n

    def nearest_to(code: Code) -> Code:
        return v.call("number", "round", code, *[number(places)] * bool(places), whole=not places)

    def towards(whole: Callable[[Code], Code]) -> Code:
        return arithmetic(whole(scaled), "/", factor) if places else whole(scaled)

    if mode in ("floor", "ceiling"):
        return towards(_floor if mode == "floor" else _ceiling)
    if mode == "up":
        return branch(compare(n, ">=", _ZERO), towards(_ceiling), towards(_floor))
    if mode == "down":
        return towards(temporal.truncated)
    if mode == "half up":
        return nearest_to(n)
    even = arithmetic(_TWO, "*", nearest_to(arithmetic(n, "/", _TWO)))
    tie = compare(_modulo(scaled, _ONE), "=", _HALF)
    return branch(tie, even if mode == "half even" else towards(temporal.truncated), nearest_to(n))


def _substring(text: Code, start: Code, length: Code | None = None) -> Code:
    if length is not None and length.kind == "null":
        raise LawtestError("substring(…) with a length of null is not supported")
    start, size = temporal.truncated(start), _length(text)
    from_end = branch(compare(start, "<", _ZERO), arithmetic(size, "+", start), NULL)
    first = branch(compare(start, ">", _ZERO), arithmetic(start, "-", _ONE), from_end)
    first = number(known) if isinstance(known := v.constant(first), int) else first
    return v.call("text", "substring", text, first, temporal.truncated(v.want(length, "number")) if length else size)


def _before(text: Code, match: Code) -> Code:
    return v.call("text", "substring", text, _ZERO, _find(text, match))


def _after(text: Code, match: Code) -> Code:
    end = arithmetic(_find(text, match), "+", _length(match))
    start = branch(compare(_find(text, match), "<", _ZERO), _length(text), end)
    return v.call("text", "substring", text, start, _length(text))


def _string(code: Code) -> Code:
    if code.kind == "boolean":
        return branch(code, v.literal("true", "text"), branch(o.negation(code), v.literal("false", "text"), NULL))
    if code.kind not in (None, "text", "null"):
        raise LawtestError(f"string(…) of {v.describe(code)} is not supported")
    return v.guessed(code, "text")


def _get_or_else(value: Code, default: Code) -> Code:
    if o.is_null(value) is v.TRUE:
        return default
    codes = v.alike([value, default])[0]
    either = v.one_of(f"default({value.text}, {default.text})", v.ATOM, codes)
    return replace(either, nullable=value.nullable and default.nullable, among=None)


def _on_date(translate: Callable[..., Code]) -> list[Signature]:
    return [Signature({"date": "date"}, translate)]


def _rounding(mode: str, *arities: int) -> list[Signature]:
    return [Signature(dict.fromkeys(("n", "scale")[:arity], "number"), partial(_rounded, mode)) for arity in arities]


def _parity(rest: Code) -> list[Signature]:
    return [Signature({"number": "number"}, lambda n: o.infix("boolean", _modulo(n, _TWO), "==", rest, v.COMPARISON))]


_SCALAR: dict[str, list[Signature]] = {
    "not": [Signature({"negand": "boolean"}, o.negation)],
    "abs": [Signature({"n": None}, _abs)],
    "modulo": [Signature({"dividend": "number", "divisor": "number"}, _modulo)],
    "sqrt": [Signature({"number": "number"}, lambda n: arithmetic(n, "**", _HALF))],
    "odd": _parity(_ONE),
    "even": _parity(_ZERO),
    "decimal": _rounding("half even", 2),
    "floor": _rounding("floor", 1, 2),
    "ceiling": _rounding("ceiling", 1, 2),
    **{f"round {mode}": _rounding(mode, 1, 2) for mode in ("up", "down", "half up", "half down")},
    "string": [Signature({"from": None}, _string)],
    "string length": [Signature({"string": "text"}, _length)],
    "upper case": [Signature({"string": "text"}, _direct("text", "upper"))],
    "lower case": [Signature({"string": "text"}, _direct("text", "lower"))],
    **{
        name: [Signature({"string": "text", "match": "text"}, _direct("boolean", name.replace(" ", "_")))]
        for name in ("contains", "starts with", "ends with")
    },
    "substring before": [Signature({"string": "text", "match": "text"}, _before)],
    "substring after": [Signature({"string": "text", "match": "text"}, _after)],
    "substring": [
        Signature({"string": "text", "start position": "number"}, _substring),
        Signature({"string": "text", "start position": "number", "length": None}, _substring),
    ],
    "date": [
        Signature({"from": None}, temporal.date),
        Signature({"year": "number", "month": "number", "day": "number"}, temporal.date_from),
    ],
    "duration": [Signature({"from": "text"}, temporal.duration)],
    "years and months duration": [Signature({"from": "date", "to": "date"}, _direct("months", "months_between", True))],
    **{name: _on_date(partial(temporal.part, name=name)) for name in ("year", "month", "day")},
    "day of year": _on_date(temporal.day_of_year),
    "day of week": _on_date(lambda day: temporal.named(temporal.weekday(day), temporal.DAY_NAMES)),
    "month of year": _on_date(lambda day: temporal.named(temporal.part(day, "month"), temporal.MONTH_NAMES)),
    "get or else": [Signature({"value": None, "default": None}, _get_or_else)],
}


def _fold(sign: str, items: Sequence[Value]) -> Code:
    codes = [v.want(item, "number") for item in items]
    return reduce(lambda a, b: arithmetic(a, sign, b), codes) if codes else NULL


def _extreme(name: str, items: Sequence[Value]) -> Code:
    codes, kind = v.alike(items)
    if kind in ("text", "boolean"):
        raise LawtestError(f"{name}(…) of {v.NOUNS[kind]} is not supported")
    codes = [v.guessed(code, "number") for code in codes]
    if len(codes) < 2:
        return codes[0] if codes else NULL
    return v.call(kind or "number", name, *codes, whole=all(code.whole for code in codes))


_OVER_LISTS: dict[str, Callable[[Sequence[Value]], Code]] = {
    "min": partial(_extreme, "min"),
    "max": partial(_extreme, "max"),
    "sum": partial(_fold, "+"),
    "product": partial(_fold, "*"),
    "mean": lambda items: arithmetic(_fold("+", items), "/", number(len(items))),
    "all": partial(o.junction, "and"),
    "any": partial(o.junction, "or"),
}
_KNOWN = (*_SCALAR, *_OVER_LISTS, "count", "list contains", "today")
_TIMED = ("date and time", "time", "now")


def check_known(name: str) -> None:
    """Refuse a function that is not translated."""
    if name not in _KNOWN:
        close = nearest(name, _KNOWN, cutoff=0.85)
        why = (
            ": lawtest has dates, but no times of day" if name in _TIMED else f'; did you mean "{close}"?' * bool(close)
        )
        raise LawtestError(f'the function "{name}" is not supported{why}')


def built_in(name: str, args: Sequence[Value], named: Mapping[str, Value]) -> Code:
    """A call, with arguments by position or by name."""
    if name in _SCALAR:
        return _scalar_call(name, args, named)
    if named and list(named) != ["list"]:
        raise LawtestError(f"{name}(…) is not supported with these named arguments")
    match name, [*args, *named.values()]:
        case "count", [Items(items)]:
            return number(len(items))
        case "list contains", [Items(items), element] if all(isinstance(item, Code) for item in items):
            return o.satisfies(element, items)
        case _, [Items(items)] if name in _OVER_LISTS:
            return _OVER_LISTS[name](items)
        case _, [_, *_] as given if name in _OVER_LISTS:
            if len(given) == 1 and isinstance(only := given[0], Code) and only.untyped:
                raise LawtestError(f"`{only.text}` is an input that is a list, which is not supported")
            return _OVER_LISTS[name](given)
    raise LawtestError(f"{name}(…) is supported only on a list that is written out, such as [a, b]")


def _scalar_call(name: str, args: Sequence[Value], named: Mapping[str, Value]) -> Code:
    for parameters, translate in _SCALAR[name]:
        if named.keys() == parameters.keys() or len(args) == len(parameters):
            given = zip(args or [named[key] for key in parameters], parameters.values(), strict=True)
            codes = [(v.want(value, kind) if kind else v.scalar(value), kind) for value, kind in given]
            if any(kind and code.kind == "null" for code, kind in codes):
                return NULL
            return translate(*(code for code, _ in codes))
    usage = " or ".join(f"{name}({', '.join(signature.parameters)})" for signature in _SCALAR[name])
    raise (LawtestError if named else Mistyped)(f"these arguments do not fit {usage}")
