"""Rounding, which repeats itself for ever along a fact, in forms that a solver can finish with."""

from __future__ import annotations

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import permutations

from lawtest.compare import terms as t
from lawtest.compare.terms import Term
from lawtest.graphs import postorder


def has_rounding(term: Term) -> bool:
    """Whether anything in the term is rounded."""
    return any(part.op == "floor" for part in postorder([term], t.arguments))


def without_rounding(term: Term) -> Term:
    """The term with each rounding replaced by what it takes off on average, so that `round` does nothing."""
    done: dict[Term, Term] = {}
    for part in postorder([term], t.arguments):
        args = [done[arg] for arg in part.args]
        if part.op == "floor":
            done[part] = t.weighted([(args[0], 1)], Fraction(-1, 2))
        else:
            done[part] = part if tuple(args) == part.args else t.rebuild(part, args)
    return done[term]


def rounds_branches(terms: Sequence[Term]) -> bool:
    """Whether anything rounded has branches, as a tax schedule does."""
    return any(part.op == "floor" and part.branches > 1 for part in postorder(terms, t.arguments))


def keeps_order(terms: Sequence[Term]) -> list[Term]:
    """That rounding never reverses the order of two numbers. It is always so, but Z3 finds out one value at a time."""
    floors = [part for part in postorder(terms, t.arguments) if part.op == "floor"][:12]
    return [t.or_(t.less(b.args[0], a.args[0]), t.at_most(a, b)) for a, b in permutations(floors, 2)]


def in_periods(terms: Sequence[Term]) -> list[Term]:
    """The same question, with each rounded quantity written as whole periods and a remainder.

    The periods move out of every `floor`, which leaves it finitely many values to try.
    """
    periods: dict[Term, int] = {}

    def note(term: Term, factor: Fraction) -> None:
        for part, weight in t.linear(term)[1]:
            if part.op == "floor":
                note(part.args[0], factor * weight)
            else:
                periods[part] = math.lcm(periods.get(part, 1), (factor * weight).denominator)

    for term in postorder(terms, t.arguments):
        if term.op == "floor":
            note(term.args[0], Fraction(1))
    done: dict[Term, Term] = {}
    ties = []
    for quantity, period in periods.items():
        name = f"{quantity.digest.hex()} {period}"
        whole, rest = t.var(f"periods of {name}", "integer"), t.var(f"rest of {name}", quantity.type)
        done[quantity] = t.weighted([(whole, period), (rest, 1)])
        ties += [t.at_most(t.ZERO, rest), t.less(rest, t.const(period))]
    split = dict(done)
    for quantity, value in split.items():
        ties.append(t.equal(t.rebuild(quantity, [t.rewrite(arg, done) for arg in quantity.args]), value))
    return [*(t.rewrite(term, done) for term in terms), *ties]
