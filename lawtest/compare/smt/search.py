"""The search for a model."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import Any

import z3

from lawtest.compare.budget import Budget, Undecided
from lawtest.compare.rounding import in_periods, keeps_order, rounds_branches
from lawtest.compare.smt.guesses import dates_in, guesses, nonlinear, relaxed
from lawtest.compare.smt.translation import Translation, have_functions
from lawtest.compare.terms import FALSE, Term, and_, bound, const, equal, not_, or_, rewrite
from lawtest.compare.valuation import Valuation
from lawtest.errors import LawtestError

_REFINEMENTS = 12
_FIRST_GUESSES, _GUESSES = 4, 60


class Search:
    """Puts a question to Z3 in one form after another, until it is decided."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self.translation = Translation()
        self._refuted: set[Term] = set()  # questions that are split by a choice often share parts
        self._solver = z3.SimpleSolver(ctx=self.translation.context)
        self._solver.set("rlimit", budget.z3_query, "arith.propagate_eqs", False, "phase_selection", 0)

    def solve(self, terms: Sequence[Term], share: int = 1) -> Any:
        """The solver that holds a model of the terms, or None if they have none."""
        if (goal := and_(*terms)) in self._refuted:
            return None
        solver = self._check_nonlinear(terms, share) if nonlinear(terms) else self._check_as_stated(terms, share)
        if solver is None:
            self._refuted.add(goal)
        return solver

    def _check_nonlinear(self, terms: Sequence[Term], share: int) -> Any:
        """Linear stand-ins are tried first."""
        with suppress(Undecided):
            if self._linear.solve(relaxed(terms)) is None:
                return None
        untried = guesses(terms, _GUESSES)
        if (solver := self._guessed(terms, islice(untried, _FIRST_GUESSES))) is not None:
            return solver
        try:
            return self._refined(terms, share)
        except Undecided:
            if share > 1 or (solver := self._guessed(terms, untried)) is None:
                raise
            return solver

    @cached_property
    def _linear(self) -> Search:
        """Another Z3, so that the variables of relaxed terms stay out of the cases of this one."""
        return Search(self._budget)

    def _guessed(self, terms: Sequence[Term], tries: Iterable[dict[Term, Term]]) -> Any:
        for values in tries:
            pins = [equal(*pin) for pin in values.items()]
            with suppress(Undecided, LawtestError):  # a guess may make a number too long
                linear = [rewrite(term, values) for term in terms]
                if FALSE not in linear and (solver := self._check_as_stated([*linear, *pins], 20)) is not None:
                    return solver
        return None

    def _refined(self, terms: Sequence[Term], share: int) -> Any:
        """Z3 may give an opaque function any value, so each model is checked, and Z3 is told where it was wrong."""
        opaque, learnt = self.translation.opaque(terms), list[Term]()
        if not opaque:
            return self._check_as_stated(terms, share)
        self.translation.calendar.clear()
        hints = [equal(call, call.args[0]) for call in opaque if call.type == "text"]
        for _ in range(_REFINEMENTS):
            for hinted in (hints, []) if hints else ([],):
                if (solver := self._check_as_stated([*terms, *learnt, *hinted], share)) is not None:
                    break
            else:
                return None
            if (case := self.translation.case(solver.model())) is None:
                break
            value = Valuation(case)
            if value(and_(*terms)):
                return solver
            for month in (month for call in opaque for month in self.translation.months[call]):
                count = solver.model().eval(month.count, model_completion=True).as_long()
                self.translation.calendar.update(range(count - 1, count + 2))
            hints = [hint for call in opaque for hint in _near(call, value)]
            for call in opaque:
                at = and_(*(equal(arg, const(value(arg))) for arg in call.args))
                learnt.append(or_(not_(at), equal(call, const(value(call)))))
        raise Undecided("Z3 cannot see far enough into a power, into letter case or into leap years")

    def core(self, fixed: Sequence[Term], literals: list[Term]) -> list[Term]:
        """Of literals that cannot all hold along with the fixed terms, some that already cannot."""
        if have_functions([*fixed, *literals]):
            return literals
        solver = self._holding(fixed)
        if solver is not self._solver:
            return literals
        return literals if self.translation.satisfiable(solver, literals) else self.translation.blamed(solver, literals)

    def _check_as_stated(self, terms: Sequence[Term], share: int) -> Any:
        for term in terms:
            self.translation.build(term)
        if not self.translation.tangled.isdisjoint(terms):
            if rounds_branches(terms):  # a schedule's own thresholds mostly bound the search, and periods slow it
                for hurry, reword in (4, list), (1, in_periods):
                    with suppress(Undecided):
                        return self._solved(self._holding(reword(terms), share * hurry))
                return self._solved(self._holding([*terms, *keeps_order(terms)], share))
            terms = in_periods(terms)
        return self._solved(self._holding(terms, share))

    def _solved(self, solver: Any) -> Any:
        return solver if self.translation.satisfiable(solver, []) else None

    def _holding(self, terms: Sequence[Term], share: int = 1) -> Any:
        """A solver that holds just these terms: whatever is left from other questions slows Z3 down."""
        self._budget.spend_query()
        built = self.translation.formulas(terms)
        if self.translation.tangled.isdisjoint(terms):
            solver = self._solver
            solver.pop(solver.num_scopes())
            solver.push()
        else:
            solver = z3.Solver(ctx=self.translation.context)  # used once, it may preprocess and pick a strategy
            solver.set("rlimit", self._budget.z3_query // (4 * share))  # its units take longer
        for formula in built:
            z3.Z3_solver_assert(self.translation.context.ref(), solver.solver, formula.ast)
        return solver


def _near(call: Term, value: Valuation) -> list[Term]:
    """That a function's arguments stay as they are, but for dates, which may move by some days."""
    dates = dates_in(call)
    fixed = call.args[:2] if call.data.endswith("date") else [arg for arg in call.args if arg not in dates]
    return [*(equal(arg, const(value(arg))) for arg in fixed), *(within(x, value(x), 14) for x in dates)]


def within(date: Term, centre: int, days: int) -> Term:
    """That a date is at most so many days from another."""
    return and_(bound(date, centre + days), not_(bound(date, centre - days)))
