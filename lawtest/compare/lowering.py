"""Expressions as terms."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from functools import partial, reduce

from lawtest.compare import terms as t
from lawtest.compare.tables import choose, table_term
from lawtest.compare.terms import FALSE, TRUE, ZERO, Term
from lawtest.graphs import postorder
from lawtest.rules.functions import EXACT_POWERS, FUNCTIONS
from lawtest.rules.model import NULL, Expr, Node, Subject
from lawtest.rules.values import FIRST_DAY, LAST_DAY


def lower(expr: Expr, term_of: Callable[[Subject], Term], done: dict[Expr, Term] | None = None) -> Term:
    """The term of an expression, given those of the facts and nodes in it. `done` keeps those of its parts."""
    op = expr.op
    if op in ("fact", "node"):
        return term_of(expr.atom)
    if op == "const":
        return t.null(expr.type) if expr.atom is NULL else t.const(expr.atom)
    done = {} if done is None else done
    if expr not in done:
        args = [done.get(arg) or lower(arg, term_of, done) for arg in expr.args]
        if op == "table":
            done[expr] = table_term(expr.atom, args, _OPERATIONS)
        elif op in _NULL_AWARE:
            done[expr] = _NULL_AWARE[op](*args)
        elif all(arg.op != "maybe" for arg in args):
            done[expr] = _OPERATIONS[op](*args)
        else:
            result = _OPERATIONS[op](*map(t.value_of, args))
            done[expr] = t.maybe(t.and_(*map(t.present, (*args, result))), t.value_of(result))
        if expr.type == "boolean" and expr.args and expr.args[0].type == "date":
            done[expr] = _within_calendar(done[expr], args)
    return done[expr]


def _within_calendar(test: Term, dates: list[Term]) -> Term:
    """A test of dates, given that no fact lies before the first day or after the last, which often means "no end"."""
    if not any(day.op == "const" and day.data in (FIRST_DAY, LAST_DAY) for day in dates):
        return test
    facts = set(map(t.value_of, dates))
    limits = {x: x.data[0] for x in postorder([test], t.operands) if x.op == "bound" and x.args[0] in facts}
    return t.substitute(
        test, {x: t.const(day >= LAST_DAY) for x, day in limits.items() if not FIRST_DAY <= day < LAST_DAY}
    )


def undefined(expr: Expr, term_of: Callable[[Expr], Term], undefined_at: Callable[[Node], Term]) -> Term:
    """The cases in which plain evaluation of an expression comes to a division by zero."""
    op = expr.op
    if op == "node":
        return undefined_at(expr.atom)
    gaps = [undefined(arg, term_of, undefined_at) for arg in expr.args]
    if op not in DIVISIONS and all(gap is FALSE for gap in gaps):
        return FALSE
    args = list(map(term_of, expr.args))
    if op in ("if", "table"):
        tests = list(map(t.holds, args[:-1:2]))
        if op == "table" and not expr.atom.in_order:
            reached = map(t.and_, [*tests, t.not_(t.or_(*tests))], [*gaps[1::2], gaps[-1]])
            return t.or_(*gaps[:-1:2], *reached)
        result = gaps[-1]
        for index in reversed(range(len(tests))):
            result = t.or_(gaps[2 * index], t.ite(tests[index], gaps[2 * index + 1], result))
        return result
    if op == "default":
        result = FALSE
        for gap, arg in zip(gaps[::-1], args[::-1], strict=True):
            result = t.or_(gap, t.and_(t.not_(t.present(arg)), result))
        return result
    if op in ("and", "or"):
        deciding = (t.and_(t.not_(gap), t.holds(t.signed(x, op == "or"))) for gap, x in zip(gaps, args, strict=True))
        return t.and_(t.or_(*gaps), t.not_(t.or_(*deciding)))
    return t.or_(*gaps, t.and_(t.present(args[0]), t.equal(args[1], ZERO)) if op in DIVISIONS else FALSE)


def _junction(settling: bool, *args: Term) -> Term:
    """Three-valued `or` if `settling` is true, and else `and`."""
    join = t.or_ if settling else t.and_
    if all(arg.op != "maybe" for arg in args):
        return join(*args)
    settled = t.or_(*(t.holds(t.signed(arg, settling)) for arg in args))
    return t.maybe(t.or_(settled, t.and_(*map(t.present, args))), t.signed(settled, settling))


def _default(*args: Term) -> Term:
    return choose(list(map(t.present, args[:-1])), [*map(t.value_of, args[:-1]), args[-1]])


def _function(name: str, *args: Term) -> Term:
    total = not FUNCTIONS[name].partial or (name == "date" and _is_surely_a_day(*args))
    return t.maybe(TRUE if total else t.apply(f"has {name}", *args), t.apply(name, *args))


def _is_surely_a_day(year: Term, month: Term, day: Term) -> bool:
    is_month = (month.op, month.data) == ("apply", "month") or (month.op == "const" and month.data in range(1, 13))
    return year.type == "integer" and is_month and day.op == "const" and day.data in range(1, 29)


def _power(base: Term, exponent: Term) -> Term:
    if base.op == "const" or (exponent.op, exponent.type) != ("const", "integer") or abs(exponent.data) > EXACT_POWERS:
        return _function("power", base, exponent)
    product = reduce(t.mul, [base] * abs(exponent.data), t.const(1))
    return product if exponent.data >= 0 else t.maybe(t.not_(t.equal(base, ZERO)), t.div(t.const(1), product))


def _negative(term: Term) -> Term:
    return t.minus(ZERO, term)


def _extreme(args: tuple[Term, ...], least: bool) -> Term:
    result, *rest = sorted(args, key=lambda arg: arg.digest)
    for arg in rest:
        result = t.ite(t.at_most(result, arg), *((result, arg) if least else (arg, result)))
    return result


def _member(subject: Term, *members: Term) -> Term:
    if subject.type == "text" and all(member.op == "const" for member in members):
        return t.among(subject, (member.data for member in members))
    return t.or_(*(t.equal(subject, member) for member in members))


def _round(term: Term, places: Term = ZERO) -> Term:
    scale = Fraction(10) ** places.data
    if t.weighted([(term, scale)]).type == "integer":
        return term
    up, down = (t.floor(t.weighted([(term, sign * scale)], Fraction(1, 2))) for sign in (1, -1))
    return t.ite(t.at_most(ZERO, term), t.weighted([(up, 1 / scale)]), t.weighted([(down, -1 / scale)]))


def _brackets(amount: Term, *rows: Term) -> Term:
    bounds, rates = rows[::2], rows[1::2]
    if any(bound.op != "const" for bound in bounds) or [b.data for b in bounds] != sorted(b.data for b in bounds):
        tops = [*(_extreme((amount, bound), least=True) for bound in bounds[1:]), amount]
        widths = (_extreme((ZERO, t.minus(top, bound)), least=False) for top, bound in zip(tops, bounds, strict=True))
        return t.weighted((t.mul(rate, width), 1) for rate, width in zip(rates, widths, strict=True))
    # With rising constants, one branch a bracket is enough.
    branches, due = [t.at_most(amount, bounds[0]), ZERO], ZERO
    for bound, rate, top in zip(bounds, rates, [*bounds[1:], None], strict=True):
        branches += [t.at_most(amount, top)] if top else []
        branches.append(t.weighted([(due, 1), (t.mul(rate, t.minus(amount, bound)), 1)]))
        due = t.weighted([(due, 1), (rate, top.data - bound.data)]) if top else due
    return choose(branches[:-1:2], [*branches[1::2], branches[-1]])


DIVISIONS = "/", "modulo"
_NULL_AWARE: dict[str, Callable[..., Term]] = {
    "and": partial(_junction, False),
    "or": partial(_junction, True),
    "not": t.not_,
    "if": lambda *args: choose(list(map(t.holds, args[:-1:2])), [*args[1::2], args[-1]]),
    "is null": lambda arg: t.not_(t.present(arg)),
    "default": _default,
}
_OPERATIONS: dict[str, Callable[..., Term]] = {
    **{name: partial(_function, name) for name in FUNCTIONS},
    "power": _power,
    "modulo": lambda a, b: t.minus(a, t.mul(b, t.floor(t.div(a, b)))),
    "<": t.less,
    "<=": t.at_most,
    ">": lambda a, b: t.less(b, a),
    ">=": lambda a, b: t.at_most(b, a),
    "==": t.equal,
    "!=": lambda a, b: t.not_(t.equal(a, b)),
    "in": _member,
    "+": lambda *args: t.weighted((arg, 1) for arg in args),
    "neg": _negative,
    "*": t.mul,
    "/": t.div,
    "min": lambda *args: _extreme(args, least=True),
    "max": lambda *args: _extreme(args, least=False),
    "abs": lambda arg: _extreme((arg, _negative(arg)), least=False),
    "floor": t.floor,
    "ceil": lambda arg: _negative(t.floor(_negative(arg))),
    "round": _round,
    "brackets": _brackets,
}
