"""The functions on text and dates in Z3's terms.

Text is exact there. Dates are nearly so, and powers and letter case are opaque, so a model that uses them is checked.
"""

from __future__ import annotations

import ctypes
from collections.abc import Callable, Iterable, Iterator
from itertools import permutations
from typing import Any

import z3

from lawtest.compare.budget import Undecided
from lawtest.compare.terms import Term
from lawtest.rules.functions import call
from lawtest.rules.values import EPOCH

_LONGEST = 100_000
_OPAQUE = "power", "has power", "upper", "lower"
ON_TEXT: dict[str, Callable[..., Any]] = {
    "concat": z3.Concat,
    "length": z3.Length,
    "contains": z3.Contains,
    "find": z3.IndexOf,
    "starts_with": lambda text, part: z3.PrefixOf(part, text),
    "ends_with": lambda text, part: z3.SuffixOf(part, text),
    "substring": z3.SubString,
}


def string(text: str, context: Any) -> Any:
    """A text as Z3's string, with no escape read into it."""
    points = (ctypes.c_uint * len(text))(*map(ord, text))
    return z3.SeqRef(z3.Z3_mk_u32string(context.ref(), len(text), points), context)


def text_of(value: Any) -> str:
    """The text of a string in a model."""
    if not z3.is_string_value(value):
        parts = value.children()
        if value.decl().name().endswith("power"):
            if (times := int(parts[1].as_long())) > _LONGEST:
                raise Undecided(f"a case would need a text of more than {_LONGEST:,} characters")
            return text_of(parts[0]) * times
        return (
            "".join(map(text_of, parts)) if value.decl().kind() == z3.Z3_OP_SEQ_CONCAT else text_of(z3.simplify(value))
        )
    size = z3.Z3_get_string_length(value.ctx_ref(), value.ast)
    points = (ctypes.c_uint * size)()
    z3.Z3_get_string_contents(value.ctx_ref(), value.ast, size, points)
    return "".join(map(chr, points))


def meaning(term: Term, args: list[Any], sort: Any) -> tuple[Any, list[Any], list[Month]]:
    """An `apply` as a Z3 expression of that sort, the formulas that tie down its own variables, and its months."""
    name = term.data
    if name in ON_TEXT:
        return ON_TEXT[name](*args), [], []
    if name in _OPAQUE:
        args = [z3.ToReal(arg) if z3.is_int(arg) else arg for arg in args]
        return z3.Function(name, *(arg.sort() for arg in args), sort)(*args), [], []

    return _on_dates(term, args, sort.ctx)


def in_sequence(months: Iterable[Month]) -> Iterator[Any]:
    """That months follow each other without overlap, and that twelve of them make a year."""
    for a, b in permutations({month.name: month for month in months}.values(), 2):
        yield z3.Implies(a.count == b.count, z3.And(a.eve == b.eve, a.length == b.length))
        yield z3.Implies(a.count < b.count, a.eve + a.length <= b.eve)
        yield z3.Implies(a.count + 1 == b.count, a.eve + a.length == b.eve)
        year = b.eve - a.eve
        yield z3.Implies(a.count + 12 == b.count, z3.And(year >= z3.If(a.length == 29, 366, 365), year <= 366))


def _on_dates(term: Term, args: list[Any], context: Any) -> tuple[Any, list[Any], list[Month]]:
    name = term.data
    if name in ("date", "has date"):
        year, month, day = (arg if arg.is_int() else z3.ToInt(arg) for arg in args)
        inside = z3.And(month >= 1, month <= 12, day >= 1, *(z3.IsInt(arg) for arg in args if arg.is_real()))
        own = Month(term, context, "")
        exists = z3.And(inside, day <= own.length)
        value = z3.If(exists, own.eve + day, 0) if name == "date" else exists
        return value, [*own.ties, z3.Implies(inside, z3.And(own.year == year, own.month == month))], [own]
    months = [Month(arg, context, "holding") for arg in term.args[: 2 if name.endswith("between") else 1]]
    days = [arg - month.eve for arg, month in zip(args, months, strict=False)]
    ties = [tie for x, day in zip(months, days, strict=True) for tie in (*x.ties, day >= 1, day <= x.length)]
    if name == "add_months":
        own = Month(term, context, "")
        ties += [*own.ties, own.count == months[0].count + args[1]]
        return own.eve + z3.If(days[0] < own.length, days[0], own.length), ties, [*months, own]
    if name.endswith("between"):
        short = z3.If(args[0] <= args[1], z3.If(days[1] < days[0], -1, 0), z3.If(days[0] < days[1], 1, 0))
        whole = months[1].count - months[0].count + short
        return whole if name == "months_between" else z3.If(whole < 0, -(-whole / 12), whole / 12), ties, months
    return {"year": months[0].year, "month": months[0].month, "day": days[0]}[name], ties, months


class Month:
    """Some month, in variables of its own. `count` numbers it from March of the year 0, and `eve` is the day before it.

    Z3 gets lost in the rules for leap years, so it is told only what holds of any year, and `known` adds the rest.
    """

    def __init__(self, term: Term, context: Any, role: str) -> None:
        self.name = f"{role} {term.digest.hex()}"
        names = "count", "eve", "years", "months", "February"
        self.count, self.eve, years, months, self.length = (z3.Int(f"{x} {self.name}", context) for x in names)
        drift = 4_800 * (self.eve + 306 + EPOCH) - 146_097 * self.count  # from where an average month would start
        self.ties = [self.count == 12 * years + months, months >= 0, months <= 11, self.length >= 28, self.length <= 29]
        self.ties += [drift > -2 * 4_800, drift < 3 * 4_800]
        self.year, self.month = years + z3.If(months > 9, 1, 0), months + z3.If(months > 9, -9, 3)
        for index in range(11):
            self.length = z3.If(months == index, _eve(index + 1) - _eve(index), self.length)

    def known(self, counts: Iterable[int]) -> Iterator[Any]:
        """The calendar, should this be one of those months."""
        for count in counts:
            yield z3.Implies(
                self.count == count, z3.And(self.eve == _eve(count), self.length == _eve(count + 1) - _eve(count))
            )


def _eve(count: int) -> int:
    years, months = divmod(count + 2, 12)
    return int(call("date", years, months + 1, 1)) - 1
