"""The one question that every proof comes down to: can these terms all hold, and in which case?"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from oxidd.bdd import BDDFunction

from lawtest.compare.budget import Budget, Undecided
from lawtest.compare.diagram import FIRST_NODES, Diagram, Overflow, Unseen
from lawtest.compare.splitting import Splitter
from lawtest.compare.terms import FALSE, TRUE, Term, and_
from lawtest.compare.valuation import Valuation

if TYPE_CHECKING:
    from lawtest.compare.clauses import Clauses
    from lawtest.compare.smt import Smt

T = TypeVar("T")


class Solver:
    """Answers on decision diagrams where it can, else with a SAT solver, and arithmetic with Z3.

    Any question may raise `Undecided`.
    """

    def __init__(self, seeds: Iterable[Term], order: Iterable[Term] = (), budget: Budget | None = None) -> None:
        """`seeds` hold the tests that questions are expected to use, and `order` puts related variables together."""
        self.budget = replace(budget or Budget())
        self.order = {variable: index for index, variable in enumerate(order)}
        self._seeds = list(seeds)
        self._nodes = min(FIRST_NODES, self.budget.diagram_nodes)
        self._diagram: Diagram | None = None
        self._rebuilds = 0
        self.outgrown = False  # questions go to the SAT solver

    @cached_property
    def smt(self) -> Smt:
        """Z3, which is only imported once it is needed."""
        from lawtest.compare.smt import Smt

        return Smt(self.budget)

    @cached_property
    def _clauses(self) -> Clauses:
        from lawtest.compare.clauses import Clauses

        return Clauses(self.budget)

    @cached_property
    def _split(self) -> Splitter:
        return Splitter(self._seeds)

    def possible(self, *terms: Term) -> bool:
        """False iff it is proved that the terms cannot all hold."""
        goal = and_(*terms)
        if goal is TRUE or goal is FALSE:
            return goal is TRUE
        if goal.hard:
            return any(map(self.smt.possible, self._split(terms)))
        return self._in_logic(goal, lambda _, function: function.satisfiable(), lambda: self._clauses.possible(goal))

    def witness(self, *terms: Term, plain: bool = True) -> Valuation | None:
        """A case in which the terms all hold, or None iff there is none. Unless `plain`, its numbers may be awkward."""
        goal = and_(*terms)
        if goal is FALSE:
            return None
        if not goal.hard:
            return self._in_logic(goal, _pick, lambda: self._clauses.witness(goal))
        cases = (self.smt.witness(part, plain) for part in self._split(terms))
        return next((Valuation(case) for case in cases if case is not None), None)

    def apart(self, term: Term) -> Solver:
        """A solver for questions about one term, since each answer of a SAT solver pays for all that it holds."""
        if term.hard or not self.outgrown:
            return self
        other = copy(self)
        vars(other).pop("_clauses", None)
        return other

    def needed(self, fixed: list[Term], literals: list[Term]) -> list[Term]:
        """Of literals that cannot all hold with the fixed terms, some that already cannot, if Z3 can say so cheaply."""
        return self.smt.core(fixed, literals) if and_(*fixed).hard and not self._split.splits else literals

    def _in_logic(self, goal: Term, on_diagram: Callable[[Diagram, BDDFunction], T], on_clauses: Callable[[], T]) -> T:
        """What is hard for a diagram is mostly easy for a SAT solver, and the other way round."""
        built = None if self.outgrown else self.diagrams(goal, patient=False)
        if built is None:
            self.outgrown = True
            try:
                return on_clauses()
            except Undecided:
                if (built := self.diagrams(goal)) is None:
                    raise
                self.outgrown = False
        return on_diagram(built[0], built[1][0])

    def diagrams(self, *terms: Term, patient: bool = True) -> tuple[Diagram, list[BDDFunction]] | None:
        """The terms on one diagram, unless they need Z3 or outgrow it. If `patient`, it is tried at its full size."""
        while self._nodes and not any(term.hard for term in terms):
            fresh = self._diagram is None
            try:
                self._diagram = diagram = self._diagram or Diagram(self._seeds, self.order, self._nodes)
                return diagram, [diagram.build(term) for term in terms]
            except Unseen:
                if self._rebuilds > 3 and not patient:
                    return None  # arithmetic keeps bringing new thresholds, for which clauses need no rebuilding
                self._rebuilds += 1
                self._seeds += terms
            except Overflow:  # earlier questions may have filled it, so only a fresh one of full size is final
                full = self._nodes == self.budget.diagram_nodes
                self._nodes = 0 if fresh and full else self.budget.diagram_nodes
                if not patient:
                    self._diagram = None
                    return None
            self._diagram = None
        return None


def _pick(diagram: Diagram, function: BDDFunction) -> Valuation | None:
    path = function.pick_cube()
    return None if path is None else Valuation(diagram.case(path))
