"""Whether terms can hold, in which plain case, and how large an amount gets there."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

import z3

from lawtest.compare.budget import Budget, Undecided
from lawtest.compare.smt.guesses import CENTURY, dates_in
from lawtest.compare.smt.search import Search, within
from lawtest.compare.terms import Term, and_, arguments, equal, floor, weighted
from lawtest.compare.valuation import Valuation
from lawtest.graphs import postorder
from lawtest.rules.model import Number, Value
from lawtest.rules.values import exact


class Smt:
    """What the rest of lawtest asks of Z3."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._search = Search(budget)
        self._translation = self._search.translation
        self.core = self._search.core

    def possible(self, terms: Sequence[Term]) -> bool:
        """Whether the terms can all hold."""
        return self._search.solve(terms) is not None

    def witness(self, terms: Sequence[Term], plain: bool) -> dict[Term, Value] | None:
        """A case in which the terms all hold. A `plain` one is in whole numbers, or else in cents, if it can be."""
        solver = None
        if plain and (
            usual := [within(x, 0, CENTURY) for call in self._translation.opaque(terms) for x in dates_in(call)]
        ):
            with suppress(Undecided):
                solver = self._search.solve([*terms, *usual], share=4)
        if solver is not None:
            terms = [*terms, *usual]
        elif (solver := self._search.solve(terms)) is None:
            return None
        case = self._translation.case(solver.model())
        if case is not None and not plain:
            return case
        if case is not None and self._translation.strings:
            typeable = {x: re.sub(r"[^!-~]", "x", v) if isinstance(v, str) else v for x, v in case.items()}
            case = typeable if Valuation(typeable)(and_(*terms)) else case
        reals = [variable for variable in self._translation.variables if variable.type == "number"]
        for scale in (1, 100, 10**6):
            if case is not None and (rounded := _rounded(case, reals, scale, and_(*terms))) is not None:
                return rounded
            scaled = [weighted([(real, scale)]) for real in reals]
            try:
                found = self._search.solve([*terms, *(equal(floor(term), term) for term in scaled)], share=20)
            except Undecided:
                continue
            if found is not None and (plain_case := self._translation.case(found.model())):
                return plain_case
        if case is None:
            raise Undecided("the only cases that Z3 found have irrational numbers")
        return case

    def supremum(self, objective: Term, terms: Sequence[Term]) -> Number | float | None:
        """Z3's claim for the least upper bound of an objective, which may be `inf`. The caller must check it."""
        self._budget.spend_query()
        if any(part.op in ("mul", "div", "apply") for part in postorder([objective, *terms], arguments)):
            return None
        optimizer = z3.Optimize(ctx=self._translation.context)
        optimizer.set("rlimit", self._budget.z3_query // 100)
        optimizer.add(*self._translation.formulas(terms, objective))
        handle = optimizer.maximize(self._translation.build(objective))
        try:
            if optimizer.check() != z3.sat:
                return None
        except z3.Z3Exception:
            return None
        infinite, value, _ = (Fraction(part.as_string()) for part in handle.upper_values())
        return math.inf if infinite > 0 else exact(value)


def _rounded(case: dict[Term, Value], reals: list[Term], scale: int, goal: Term) -> dict[Term, Value] | None:
    """The case with its numbers moved to multiples of 1/scale, if the goal survives that."""
    for real in reals:
        scaled = Fraction(Valuation(case)(real)) * scale
        if scaled.denominator > 1:
            moves = (case | {real: exact(Fraction(step(scaled), scale))} for step in (math.floor, math.ceil))
            moved = next((move for move in moves if Valuation(move)(goal)), None)
            if moved is None:
                return None
            case = moved
    return case
