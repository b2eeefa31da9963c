"""Formulas in a normal form that the provers share.

Terms are interned and their commutative parts sorted by content, so a subtree that was only reordered is the very
same object. A test of one fact against constants becomes a `bound` or an `in`, which decision diagrams can hold.

    yes/no   const  var  not  and  or  bound(x, c, strict)  in(x, members)  le(sum)  same(x, y)
    numeric  const  var  sum(c, (term, factor)…)  ite  mul  div  floor
    text     const  var  ite
    any      apply(function, args…)  maybe(present, value)

A `maybe` is a value that can be null. It stands only at the top of a term, and is taken apart before it is put to use.
"""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from hashlib import blake2b
from itertools import accumulate
from operator import attrgetter
from typing import Any
from weakref import WeakValueDictionary

from lawtest.graphs import postorder
from lawtest.rules.functions import FUNCTIONS, bounded, call
from lawtest.rules.model import NULL, Number, Type, Value
from lawtest.rules.values import exact

# How many branches a test is split into before it is left whole to Z3: many where one fact meets a table of
# constants, and few in other arithmetic, which splitting only makes harder for Z3.
_MAX_BRANCHES = 256
_MAX_ARITHMETIC_BRANCHES = 6
_MAX_SPLIT_CONSTANTS = 32  # past this, tables of constants are compared value by value

ARITHMETIC, FUNCTION = 1, 2
_HARDNESS = {"le": ARITHMETIC, "same": ARITHMETIC, "apply": FUNCTION}


class Term:
    """One formula. Build it with the functions of this module."""

    __slots__ = ("__weakref__", "args", "branches", "data", "digest", "hard", "inputs", "op", "type")

    def __init__(self, op: str, type_: Type, args: tuple[Term, ...], data: Any) -> None:
        self.op = op
        self.type = type_
        self.args = args
        self.data = data
        own = op if data is None else f"{op} {type_} {data!r}"
        self.digest: bytes = blake2b(b"".join([own.encode(), *map(_digest, args)]), digest_size=16).digest()
        self.hard: int = max([_HARDNESS.get(op, 0), *map(_hard, args)])  # whether it needs Z3, and for what
        # Of a value: how many branches its conditions give, and up to two of the facts that those branches use.
        self.branches: int = 1
        self.inputs: frozenset[bytes] = frozenset()
        if type_ != "boolean":
            values = args[1:] if op in ("ite", "maybe") else args
            counts = [value.branches for value in values]
            self.branches = min(sum(counts) if op == "ite" else math.prod(counts), _MAX_BRANCHES + 1)
            inputs = {self.digest} if op in ("var", "apply") else {name for value in values for name in value.inputs}
            self.inputs = frozenset(sorted(inputs)[:2])

    def __repr__(self) -> str:
        return f"{self.op}({', '.join(map(repr, [*self.args, *([] if self.data is None else [self.data])]))})"


Case = Mapping[Term, Value]  # a variable that is left out is false, zero or empty
_digest, _hard = attrgetter("digest"), attrgetter("hard")
arguments: Callable[[Term], tuple[Term, ...]] = attrgetter("args")
_interned: WeakValueDictionary[tuple[Any, ...], Term] = WeakValueDictionary()


def _make(op: str, type_: Type, args: tuple[Term, ...] = (), data: Any = None) -> Term:
    key = op, type_, args, data
    return _interned.get(key) or _interned.setdefault(key, Term(*key))


def const(value: Value) -> Term:
    """A constant."""
    if value is NULL:
        return null("boolean")
    if isinstance(value, bool | str):
        return _make("const", "boolean" if isinstance(value, bool) else "text", data=value)
    return _make("const", "integer" if value.denominator == 1 else "number", data=exact(value))


TRUE, FALSE, ZERO = const(True), const(False), const(0)


def var(name: str, type_: Type = "boolean") -> Term:
    """A variable. A date is a whole number of days."""
    return _make("var", "integer" if type_ == "date" else type_, data=name)


def maybe(present: Term, value: Term) -> Term:
    """The value where `present` holds, and null elsewhere."""
    return value if present is TRUE else _make("maybe", value.type, (present, value))


def null(type_: Type) -> Term:
    """Null, in place of a value of this type."""
    return maybe(FALSE, FALSE if type_ == "boolean" else const("") if type_ == "text" else ZERO)


def present(term: Term) -> Term:
    """The cases in which a term is not null."""
    return term.args[0] if term.op == "maybe" else TRUE


def value_of(term: Term) -> Term:
    """A term's value where it is not null."""
    return term.args[1] if term.op == "maybe" else term


def holds(term: Term) -> Term:
    """The cases in which a condition is true, and neither false nor null."""
    return and_(*term.args) if term.op == "maybe" else term


def apply(function: str, *args: Term) -> Term:
    """A function of `rules.functions`. "has NAME" is whether a partial one is not null."""
    type_ = "boolean" if function not in FUNCTIONS else FUNCTIONS[function].gives
    if all(arg.op == "const" for arg in args):
        return const(applied(function, [arg.data for arg in args]))
    return _make("apply", "integer" if type_ == "date" else type_, args, function)


def applied(function: str, values: list[Any]) -> Any:
    """The value of an `apply`, which is zero where the function is null."""
    result = call(function.removeprefix("has "), *values)
    return result is not NULL if function not in FUNCTIONS else 0 if result is NULL else result


def not_(term: Term) -> Term:
    """The negation."""
    if term.op == "maybe":
        return maybe(term.args[0], not_(term.args[1]))
    if term.op == "const":
        return FALSE if term.data else TRUE
    return term.args[0] if term.op == "not" else _make("not", "boolean", (term,))


def atom_of(literal: Term) -> Term:
    """A term without its negation."""
    return literal.args[0] if literal.op == "not" else literal


def signed(term: Term, holds: object) -> Term:
    """The term if `holds`, and else its negation."""
    return term if holds else not_(term)


def _junction(op: str, terms: Iterable[Term], neutral: Term, absorbing: Term) -> Term:
    # Nested junctions are not flattened, so that a named condition stays recognizable.
    parts = set(terms)
    parts.discard(neutral)
    if absorbing in parts or any(part.op == "not" and part.args[0] in parts for part in parts):
        return absorbing
    if len(parts) < 2:
        return parts.pop() if parts else neutral
    return _make(op, "boolean", tuple(sorted(parts, key=_digest)))


def and_(*terms: Term) -> Term:
    """The conjunction."""
    return _junction("and", terms, TRUE, FALSE)


def or_(*terms: Term) -> Term:
    """The disjunction."""
    return _junction("or", terms, FALSE, TRUE)


def ite(test: Term, then: Term, otherwise: Term) -> Term:
    """`then if test else otherwise`."""
    if test is TRUE or then is otherwise:
        return then
    if test is FALSE:
        return otherwise
    if then.type == "boolean":
        return or_(and_(test, then), and_(not_(test), otherwise))
    return _make("ite", then.type if then.type == otherwise.type else "number", (test, then, otherwise))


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
    args = tuple(sorted((part for part, factor in factors.items() if factor), key=_digest))
    data = tuple(exact(bounded(number)) for number in (constant, *(factors[part] for part in args)))
    if not args:
        return const(constant)
    if data == (0, 1):
        return args[0]
    whole = all(isinstance(number, int) for number in data) and all(part.type == "integer" for part in args)
    return _make("sum", "integer" if whole else "number", args, data)


def minus(a: Term, b: Term) -> Term:
    """The difference."""
    return weighted([(a, 1), (b, -1)])


def _split(term: Term, function: Callable[[Term], Term]) -> Term | None:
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
    return not term.inputs and term.branches <= _MAX_BRANCHES


def mul(a: Term, b: Term) -> Term:
    """The product."""
    a, b = sorted((a, b), key=lambda term: (bool(term.inputs), term.branches, term.digest))
    if a.op == "const":
        return weighted([(b, a.data)])
    split = _split(a, lambda factor: mul(factor, b)) if _is_table(a) else None
    return split or _make("mul", a.type if a.type == b.type else "number", (a, b))


def div(a: Term, b: Term) -> Term:
    """The quotient, taken as zero where `b` is. Whether that can happen is checked apart."""
    if b.op == "const":
        return weighted([(a, Fraction(1, b.data))]) if b.data else ZERO
    split = _split(b, lambda divisor: div(a, divisor)) if _is_table(b) else None
    return split or _make("div", "number", (a, b))


def floor(term: Term) -> Term:
    """The greatest whole number that is not above the term."""
    if term.type == "integer":
        return term
    if term.op == "const":
        return const(math.floor(term.data))
    constant, parts = linear(term)
    if whole := [(part, factor) for part, factor in parts if part.type == "integer" and isinstance(factor, int)]:
        return weighted([*whole, (floor(weighted([part for part in parts if part not in whole], constant)), 1)])
    return (_split(term, floor) if _is_table(term) else None) or _make("floor", "integer", (term,))


def bound(term: Term, limit: Number, strict: bool = False) -> Term:
    """`term < limit` if strict, and else `term <= limit`."""
    if term.type == "integer":
        limit, strict = math.ceil(limit) - 1 if strict else math.floor(limit), False
    if term.op == "var":
        return _make("bound", "boolean", (term,), (exact(limit), strict))
    if term.op == "floor":
        return less(term.args[0], const(limit + 1))
    return less(term, const(limit)) if strict else at_most(term, const(limit))


def at_most(a: Term, b: Term) -> Term:
    """`a <= b`."""
    if a.op == "var" and b.op == "const":
        return bound(a, b.data)
    if a.op == "const" and b.op == "var":
        return not_(bound(b, a.data, strict=True))
    return _not_positive(minus(a, b))


def less(a: Term, b: Term) -> Term:
    """`a < b`."""
    return not_(at_most(b, a))


def _not_positive(term: Term) -> Term:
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
    small = term.branches <= (_MAX_BRANCHES if is_threshold else _MAX_ARITHMETIC_BRANCHES)
    if len(term.inputs) > 1 and (len(parts) > 1 or parts[0][0].op != "ite" or parts[0][0].hard):
        small = False  # no branch would come down to one fact
    return (_split(term, _not_positive) if small else None) or _make("le", "boolean", (term,))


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


@lru_cache(maxsize=8)
def choices(term: Term) -> Mapping[Term, Term]:
    """Each term that nested `ite`s can pick, with the condition under which they do."""
    term = value_of(term)
    guards: dict[Term, list[Term]] = {term: [TRUE]}
    picked = {}
    for part in reversed(postorder([term], lambda part: part.args[1:] if part.op == "ite" else ())):
        guard = or_(*guards[part])
        if part.op == "ite":
            test, then, otherwise = part.args
            guards.setdefault(then, []).append(and_(guard, test))
            guards.setdefault(otherwise, []).append(and_(guard, not_(test)))
        else:
            picked[part] = guard
    return picked


def among(term: Term, members: Iterable[str]) -> Term:
    """Whether a text is one of `members`."""
    wanted = set(members)
    if term.op == "const" or not wanted:
        return const(term.data in wanted)
    if term.op in ("var", "apply"):
        return _make("in", "boolean", (term,), tuple(sorted(wanted)))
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
    return among(a, [b.data]) if b.op == "const" else TRUE if a is b else _make("same", "boolean", (a, b))


def rebuild(term: Term, args: list[Term]) -> Term:
    """The same operation on other arguments."""
    match term.op:
        case "sum":
            return weighted(zip(args, term.data[1:], strict=True), term.data[0])
        case "bound":
            return bound(args[0], *term.data)
        case "in":
            return among(args[0], term.data)
        case "apply":
            return apply(term.data, *args)
    return _BUILDERS[term.op](*args) if args else term


_BUILDERS: dict[str, Callable[..., Term]] = {
    "not": not_,
    "and": and_,
    "or": or_,
    "le": _not_positive,
    "same": equal,
    "ite": ite,
    "mul": mul,
    "div": div,
    "floor": floor,
    "maybe": maybe,
}


def substitute(term: Term, replacements: Mapping[Term, Term]) -> Term:
    """The term with some of its parts replaced."""
    return rewrite(term, dict(replacements))


def rewrite(term: Term, done: dict[Term, Term]) -> Term:
    """`substitute`, which adds all that it works out to the replacements, so that they can serve again."""

    def live(part: Term) -> tuple[Term, ...]:
        if part.op == "ite" and part.args[0].op == "in" and (test := rewrite(part.args[0], done)).op == "const":
            return (part.args[1 if test.data else 2],)
        return part.args

    for part in postorder([term], live, done):
        args = [done[arg] for arg in live(part)]
        done[part] = (
            args[0] if len(args) < len(part.args) else part if tuple(args) == part.args else rebuild(part, args)
        )
    return done[term]


def operands(term: Term) -> tuple[Term, ...]:
    """The yes/no terms that a term which is not `hard` is made of."""
    return () if term.op in ("bound", "in") else term.args


def variables(*terms: Term) -> list[Term]:
    """The variables in the terms."""
    return [part for part in postorder(terms, arguments) if part.op == "var"]
