"""Sums, products, quotients, rounding and functions."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any

from lawtest.compare.terms.core import MAX_BRANCHES, ZERO, Term, by_digest, const, make
from lawtest.compare.terms.logic import ite
from lawtest.rules.functions import FUNCTIONS, bounded, call
from lawtest.rules.model import NULL, Number
from lawtest.rules.values import exact


def linear(term: Term) -> tuple[Number, list[tuple[Term, Number]]]:
    """A numeric term as a constant and its other terms, each with its factor."""
    if term.op == "const":
        return term.data, []
    if term.op == "sum":
        return term.data[0], list(zip(term.args, term.data[1:], strict=True))
    return 0, [(term, 1)]


def weighted(parts: Iterable[tuple[Term, Number]], constant: Number = 0) -> Term:
    """The sum of terms, each times its factor."""
    factors: dict[Term, Number] = {}
    for term, factor in parts:
        offset, inner = linear(term)
        if offset:
            constant += offset * factor
        for part, weight in inner:
            factors[part] = factors.get(part, 0) + weight * factor
    args = tuple(sorted((part for part, factor in factors.items() if factor), key=by_digest))
    data = tuple(exact(bounded(number)) for number in (constant, *(factors[part] for part in args)))
    if not args:
        return const(constant)
    if data == (0, 1):
        return args[0]
    whole = all(isinstance(number, int) for number in data) and all(part.type == "integer" for part in args)
    return make("sum", "integer" if whole else "number", args, data)


def minus(a: Term, b: Term) -> Term:
    """The difference."""
    return weighted([(a, 1), (b, -1)])


def split(term: Term, function: Callable[[Term], Term]) -> Term | None:
    """`function` of each branch of the term's first `ite`, if it has one."""
    constant, parts = linear(term)
    for index, (part, factor) in enumerate(parts):
        if part.op == "ite":
            rest = parts[:index] + parts[index + 1 :]
            test, *branches = part.args
            return ite(test, *(function(weighted([*rest, (branch, factor)], constant)) for branch in branches))
    return None


def _is_table(term: Term) -> bool:
    """Whether a term only picks among a few constants, which keeps a product with it linear."""
    return not term.inputs and term.branches <= MAX_BRANCHES


def mul(a: Term, b: Term) -> Term:
    """The product."""
    a, b = sorted((a, b), key=lambda term: (bool(term.inputs), term.branches, term.digest))
    if a.op == "const":
        return weighted([(b, a.data)])
    branched = split(a, lambda factor: mul(factor, b)) if _is_table(a) else None
    return branched or make("mul", a.type if a.type == b.type else "number", (a, b))


def div(a: Term, b: Term) -> Term:
    """The quotient, taken as zero where `b` is. Whether that can happen is checked apart."""
    if b.op == "const":
        return weighted([(a, Fraction(1, b.data))]) if b.data else ZERO
    branched = split(b, lambda divisor: div(a, divisor)) if _is_table(b) else None
    return branched or make("div", "number", (a, b))


def floor(term: Term) -> Term:
    """The greatest whole number that is not above the term."""
    if term.type == "integer":
        return term
    if term.op == "const":
        return const(math.floor(term.data))
    constant, parts = linear(term)
    if whole := [(part, factor) for part, factor in parts if part.type == "integer" and isinstance(factor, int)]:
        return weighted([*whole, (floor(weighted([part for part in parts if part not in whole], constant)), 1)])
    return (split(term, floor) if _is_table(term) else None) or make("floor", "integer", (term,))


def apply(function: str, *args: Term) -> Term:
    """A function of `rules.functions`. "has NAME" is whether a partial one is not null."""
    type_ = "boolean" if function not in FUNCTIONS else FUNCTIONS[function].gives
    if all(arg.op == "const" for arg in args):
        return const(applied(function, [arg.data for arg in args]))
    return make("apply", "integer" if type_ == "date" else type_, args, function)


def applied(function: str, values: list[Any]) -> Any:
    """The value of an `apply`, which is zero where the function is null."""
    result = call(function.removeprefix("has "), *values)
    return result is not NULL if function not in FUNCTIONS else 0 if result is NULL else result
