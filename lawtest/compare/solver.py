"""The one question that every proof comes down to: can these terms all hold, and in which case?"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from oxidd.bdd import BDDFunction

from lawtest.compare.budget import Budget
from lawtest.compare.diagram import Diagram, Overflow, Unseen
from lawtest.compare.splitting import Splitter
from lawtest.compare.terms import FALSE, TRUE, Term, and_
from lawtest.compare.valuation import Valuation

if TYPE_CHECKING:
    from lawtest.compare.smt import Smt

_FIRST_NODES = 1 << 16  # a small diagram is far quicker to set up, and enough for most


class Solver:
    """Answers on decision diagrams where it can, and else with Z3. Either may raise `Undecided`."""

    def __init__(self, seeds: Iterable[Term], order: Iterable[Term] = (), budget: Budget | None = None) -> None:
        """`seeds` hold the tests that questions are expected to use, and `order` puts related variables together."""
        self.budget = replace(budget or Budget())
        self.order = {variable: index for index, variable in enumerate(order)}
        self._seeds = list(seeds)
        self._nodes = min(_FIRST_NODES, self.budget.diagram_nodes)
        self._diagram: Diagram | None = None
        self._rebuilds = 0

    @cached_property
    def smt(self) -> Smt:
        """Z3, which is only imported once it is needed."""
        from lawtest.compare.smt import Smt

        return Smt(self.budget)

    @cached_property
    def _split(self) -> Splitter:
        return Splitter(self._seeds)

    def possible(self, *terms: Term) -> bool:
        """False iff it is proved that the terms cannot all hold."""
        goal = and_(*terms)
        if goal is TRUE or goal is FALSE:
            return goal is TRUE
        built = self.diagrams(goal)
        return built[1][0].satisfiable() if built else any(map(self.smt.possible, self._split(terms)))

    def witness(self, *terms: Term, plain: bool = True) -> Valuation | None:
        """A case in which the terms all hold, or None iff there is none. Unless `plain`, its numbers may be awkward."""
        goal = and_(*terms)
        if goal is FALSE:
            return None
        if built := self.diagrams(goal):
            diagram, (function,) = built
            path = function.pick_cube()
            return None if path is None else Valuation(diagram.case(path))
        cases = (self.smt.witness(part, plain) for part in self._split(terms))
        return next((Valuation(case) for case in cases if case is not None), None)

    def needed(self, fixed: list[Term], literals: list[Term]) -> list[Term]:
        """Of literals that cannot all hold with the fixed terms, some that already cannot, if Z3 can say so cheaply."""
        return self.smt.core(fixed, literals) if and_(*fixed).hard and not self._split.splits else literals

    def diagrams(self, *terms: Term) -> tuple[Diagram, list[BDDFunction]] | None:
        """The terms on one diagram, unless they need Z3."""
        while self._nodes and not any(term.hard for term in terms):
            fresh = self._diagram is None
            try:
                self._diagram = diagram = self._diagram or Diagram(self._seeds, self.order, self._nodes)
                return diagram, [diagram.build(term) for term in terms]
            except Unseen:
                if "smt" in self.__dict__ and self._rebuilds > 3:
                    return None  # arithmetic keeps bringing new thresholds, and Z3 is at hand already
                self._rebuilds += 1
                self._seeds += terms
            except Overflow:  # earlier questions may have filled it, so only a fresh one of full size is final
                full = self._nodes == self.budget.diagram_nodes
                self._nodes = 0 if fresh and full else self.budget.diagram_nodes
            self._diagram = None
        return None

    def enlarge(self) -> bool:
        """Move to a fresh diagram of full size, unless it is of that size already."""
        if self._nodes in (0, self.budget.diagram_nodes):
            return False
        self._nodes, self._diagram = self.budget.diagram_nodes, None
        return True
