"""The largest value that an amount takes on some cases."""

from __future__ import annotations

import math
from fractions import Fraction
from typing import NamedTuple

from lawtest.compare import terms as t
from lawtest.compare.budget import Undecided
from lawtest.compare.solver import Solver
from lawtest.compare.terms import Term
from lawtest.compare.valuation import Valuation
from lawtest.rules.model import Number
from lawtest.rules.values import exact

_HUGE = 10**15
_ROUNDS = 48


class Largest(NamedTuple):
    """`bound` is "reached", "approached" (by cases ever nearer to it), "unbounded", or "at least" (not proved)."""

    amount: Number
    bound: str
    case: Valuation

    @property
    def rank(self) -> tuple[bool, Number]:
        """Larger is greater."""
        return self.bound == "unbounded", self.amount


def largest(solver: Solver, amount: Term, cases: Term, start: Valuation) -> Largest:
    """The least upper bound of the amount on the cases, of which `start` is one."""
    best = start
    try:
        if amount.inputs and (claimed := _optimized(solver, amount, cases, start)):
            return claimed
        ceiling: Number | None = None
        for _ in range(_ROUNDS):  # every answer is checked by the plain solver, so search with it alone
            better = solver.witness(cases, t.less(t.const(best(amount)), amount))
            if better is None:
                return Largest(exact(best(amount)), "reached", best)
            best = better
            if amount.inputs:
                if best(amount) > _HUGE:
                    break
                target = 4 * abs(best(amount)) + 1 if ceiling is None else Fraction(best(amount) + ceiling, 2)
                leap = solver.witness(cases, t.at_most(t.const(target), amount))
                best, ceiling = (leap, ceiling) if leap else (best, target)
    except Undecided:
        pass
    return Largest(exact(best(amount)), "at least", best)


def _optimized(solver: Solver, amount: Term, cases: Term, start: Valuation) -> Largest | None:
    """Z3's optimum, if the plain solver bears it out. Its optimizer can stop short at a strict inequality."""
    above = t.TRUE
    for _ in range(8):
        claim = solver.smt.supremum(amount, [cases, above])
        if claim is None:
            return None
        if isinstance(claim, float):
            far = claim == math.inf and solver.possible(cases, t.less(t.const(_HUGE), amount))
            return Largest(exact(start(amount)), "unbounded", start) if far else None
        above = t.less(t.const(claim), amount)
        if solver.possible(cases, above):
            continue
        if reached := solver.witness(cases, t.at_most(t.const(claim), amount)):
            return Largest(claim, "reached", reached)
        if solver.possible(cases, t.less(t.const(claim - Fraction(1, _HUGE)), amount)):
            gaps = Fraction(1, 100), min(Fraction(1), Fraction(max(claim, -claim), 10))
            near = [case for gap in gaps if (case := solver.witness(cases, t.at_most(t.const(claim - gap), amount)))]
            whole = (case for case in near if not any(isinstance(value, Fraction) for value in case.case.values()))
            return Largest(claim, "approached", next(whole, near[0]))
        return None
    return None
