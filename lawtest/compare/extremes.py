"""The largest value that an amount takes on some cases."""

from __future__ import annotations

import math
from fractions import Fraction
from typing import NamedTuple

from lawtest.compare import terms as t
from lawtest.compare.budget import Undecided
from lawtest.compare.rounding import has_rounding, without_rounding
from lawtest.compare.solver import Solver
from lawtest.compare.terms import Term
from lawtest.compare.valuation import Valuation
from lawtest.graphs import postorder
from lawtest.rules.model import Number
from lawtest.rules.values import exact

_HUGE = 10**15
_ESTIMATES = 12
_ROUNDS = 48 + _ESTIMATES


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
    """The least upper bound of the amount on the cases, of which `start` is one.

    It climbs from one linear piece to a better one. Z3's optimizer only ever sees a single piece, where it is quick
    and reliable, and the plain solver proves that no better one is left.
    """
    best = Largest(exact(start(amount)), "at least", start)
    if any(part.op == "apply" and part.args[0].type == "text" for part in postorder([amount], _amounts_in)):
        return best  # Z3 would spell out ever longer texts
    ceiling: Number | None = None
    estimates: list[int] = []
    try:
        case = (amount.inputs and solver.witness(cases, t.less(t.const(_HUGE), amount), plain=False)) or start
        for _ in range(_ROUNDS):
            top, is_exact = _top_of_piece(solver, amount, cases, case)
            if top == math.inf:
                return Largest(exact(start(amount)), "unbounded", start)
            if not (is_exact and isinstance(top, int | Fraction)):  # leap to an estimate, or else bisect
                if ceiling is None and case(amount) > _HUGE:
                    return Largest(exact(case(amount)), "at least", case)
                target = 4 * max(case(amount), 0) + 1 if ceiling is None else Fraction(case(amount) + ceiling, 2)
                if top is not None and estimates.count(math.floor(top)) < 2 and len(estimates) < _ESTIMATES:
                    estimates.append(target := math.floor(top))
                if target > case(amount):
                    leap = solver.witness(cases, t.at_most(t.const(target), amount))
                    case, ceiling = (leap, ceiling) if leap else (case, min(target, ceiling or target))
                top = case(amount)
            best = Largest(exact(case(amount)), "at least", case)
            better = solver.witness(cases, t.less(t.const(top), amount), plain=False)
            if better is None:
                return _at_top(solver, amount, cases, exact(top)) or best
            case = better
    except Undecided:
        pass
    return best


def _amounts_in(term: Term) -> list[Term]:
    return [arg for arg in term.args if arg.type != "boolean"]


def _top_of_piece(solver: Solver, amount: Term, cases: Term, case: Valuation) -> tuple[Number | float | None, bool]:
    """The supremum over the cases that take the same branches as this one, if it can be had, and if it is exact."""
    piece = case.piece(amount)
    if piece.op == "const":
        return piece.data, True
    literals = [literal for term in (cases, amount) for literal in case.reasons(term)]
    if has_rounding(t.and_(t.less(t.ZERO, piece), *literals)):
        # Rounding is beyond the optimizer, but it moves nothing far enough to bound what is unbounded without it.
        return solver.smt.supremum(without_rounding(piece), list(map(without_rounding, literals))), False
    top = solver.smt.supremum(piece, literals)
    return None if top is None or top < case(amount) else top, True


def _at_top(solver: Solver, amount: Term, cases: Term, top: Number) -> Largest | None:
    """A case at a proved upper bound, or else just under it, in whole numbers where that is near enough."""
    if reached := solver.witness(cases, t.at_most(t.const(top), amount)):
        return Largest(top, "reached", reached)
    if not solver.possible(cases, t.less(t.const(top - Fraction(1, _HUGE)), amount)):
        return None
    gaps = Fraction(1, 100), min(Fraction(1), Fraction(max(top, -top), 10))
    near = [case for gap in gaps if (case := solver.witness(cases, t.at_most(t.const(top - gap), amount)))]
    whole = (case for case in near if not any(isinstance(value, Fraction) for value in case.case.values()))
    return Largest(top, "approached", next(whole, near[0]))
