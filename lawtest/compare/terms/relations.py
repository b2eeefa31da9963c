"""Tests of order, of equality and of membership."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Iterable
from fractions import Fraction
from itertools import accumulate

from lawtest.compare.terms.arithmetic import linear, minus, split
from lawtest.compare.terms.core import FALSE, MAX_BRANCHES, TRUE, ZERO, Term, const, make
from lawtest.compare.terms.logic import and_, choices, ite, not_, or_, present, value_of
from lawtest.rules.model import Number
from lawtest.rules.values import exact

# How many branches a test is split into before it is left whole to Z3: all that are counted where one fact meets a
# table of constants, and few in other arithmetic, which splitting only makes harder for Z3.
_MAX_ARITHMETIC_BRANCHES = 6
_MAX_SPLIT_CONSTANTS = 32  # past this, tables of constants are compared value by value


def bound(term: Term, limit: Number, strict: bool = False) -> Term:
    """`term < limit` if strict, and else `term <= limit`."""
    if term.type == "integer":
        limit, strict = math.ceil(limit) - 1 if strict else math.floor(limit), False
    if term.op == "var":
        return make("bound", "boolean", (term,), (exact(limit), strict))
    if term.op == "floor":
        return less(term.args[0], const(limit + 1))
    return less(term, const(limit)) if strict else at_most(term, const(limit))


def at_most(a: Term, b: Term) -> Term:
    """`a <= b`."""
    if a.op == "var" and b.op == "const":
        return bound(a, b.data)
    if a.op == "const" and b.op == "var":
        return not_(bound(b, a.data, strict=True))
    return not_positive(minus(a, b))


def less(a: Term, b: Term) -> Term:
    """`a < b`."""
    return not_(at_most(b, a))


def not_positive(term: Term) -> Term:
    """`term <= 0`."""
    constant, parts = linear(term)
    if not parts:
        return const(constant <= 0)
    if len(parts) == 1 and parts[0][0].op in ("var", "floor"):
        part, factor = parts[0]
        limit = Fraction(-constant, factor)
        return bound(part, limit) if factor > 0 else not_(bound(part, limit, strict=True))
    if not term.inputs and term.branches > _MAX_SPLIT_CONSTANTS and (by_value := _by_value(constant, parts)):
        return by_value
    is_threshold = len(term.inputs) < 2 and all(part.op == "var" or not part.inputs for part, _ in parts)
    small = term.branches <= (MAX_BRANCHES if is_threshold else _MAX_ARITHMETIC_BRANCHES)
    if len(term.inputs) > 1 and (len(parts) > 1 or parts[0][0].op != "ite" or parts[0][0].hard):
        small = False  # no branch would come down to one fact
    return (split(term, not_positive) if small else None) or make("le", "boolean", (term,))


def _by_value(constant: Number, parts: list[tuple[Term, Number]]) -> Term | None:
    """`sum <= 0` for one or two tables of constants, in a size that grows with their rows and not with the product."""
    if len(parts) > 2:
        return None
    tables = [(choices(part), factor) for part, factor in [*parts, (ZERO, 1)][:2]]
    if any(value.op != "const" for picks, _ in tables for value in picks):
        return None
    first, second = (
        sorted(((value.data * factor, guard) for value, guard in picks.items()), key=lambda pick: pick[0])
        for picks, factor in tables
    )
    amounts = [amount for amount, _ in second]
    up_to = list(accumulate((guard for _, guard in second), or_, initial=FALSE))
    up_to[-1] = TRUE
    return or_(*(and_(guard, up_to[bisect_right(amounts, -constant - amount)]) for amount, guard in first))


def among(term: Term, members: Iterable[str]) -> Term:
    """Whether a text is one of `members`."""
    wanted = set(members)
    if term.op == "const" or not wanted:
        return const(term.data in wanted)
    if term.op in ("var", "apply"):
        return make("in", "boolean", (term,), tuple(sorted(wanted)))
    return or_(*(and_(guard, among(value, wanted)) for value, guard in choices(term).items()))


def equal(a: Term, b: Term) -> Term:
    """`a == b`, for terms of one kind. Null equals null, and nothing else."""
    if a is b:
        return TRUE
    if a.op == "maybe" or b.op == "maybe":
        both = and_(present(a), present(b))
        same = FALSE if both is FALSE else equal(value_of(a), value_of(b))
        return or_(and_(both, same), not_(or_(present(a), present(b))))
    if a.type == "boolean":
        return ite(a, b, not_(b))
    if a.type != "text":
        return and_(at_most(a, b), at_most(b, a))
    others = choices(b)
    open_ = {value: guard for value, guard in others.items() if value.op != "const"}
    ways = []
    for value, guard in choices(a).items():
        candidates = others if value.op != "const" else open_ | {value: others.get(value, FALSE)}
        ways += [and_(guard, other_guard, _same(value, other)) for other, other_guard in candidates.items()]
    return or_(*ways)


def _same(a: Term, b: Term) -> Term:
    a, b = sorted((a, b), key=lambda term: (term.op == "const", term.digest))
    return among(a, [b.data]) if b.op == "const" else TRUE if a is b else make("same", "boolean", (a, b))
