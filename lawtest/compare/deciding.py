"""What rules decide on a case that may leave facts out: the outcome, if every completion agrees on it."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from lawtest.compare import terms as t
from lawtest.compare.budget import Undecided
from lawtest.compare.encoding import Encoding
from lawtest.compare.ordering import tree_order
from lawtest.compare.solver import Solver
from lawtest.compare.terms import Term
from lawtest.errors import LawtestError, quoted
from lawtest.recursion import deep_recursion
from lawtest.rules.cases import open_facts
from lawtest.rules.evaluate import Evaluation, Gap
from lawtest.rules.model import NULL, Node, Subject, Value
from lawtest.rules.rules import Rules
from lawtest.rules.values import Shown, out_of_range, show, spell


class OutOfScope(LawtestError):
    """The version does not admit the case."""


class Ruling(NamedTuple):
    """The outcome, or else None and the keys of the facts that would settle it."""

    outcome: Shown | None
    missing: tuple[str, ...] = ()


class Decider:
    """Decides cases under one version."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._only_trees = rules.root in rules.sealed and not rules.constraints

    @cached_property
    def _encoding(self) -> Encoding:
        return Encoding(self.rules)

    @cached_property
    def _order(self) -> list[Term]:
        return tree_order(self._encoding)

    def decide(self, case: Mapping[Subject, Value]) -> Ruling:
        """The ruling on a bound case."""
        rules = self.rules
        for subject, value in case.items():
            if isinstance(subject, str) and (problem := out_of_range(value, rules.facts[subject])):
                raise OutOfScope(problem)
        evaluation = Evaluation(case, rules.nodes)
        certain = True
        for node in rules.constraints:
            if evaluation.of(node) is False:
                raise OutOfScope(f"the case breaks what is given: {node.title}")
            certain &= evaluation.of(node) is True
        for node, value in ((subject, value) for subject, value in case.items() if isinstance(subject, Node)):
            if node.expr:
                own = evaluation.value(node.expr)
                if not isinstance(own, Gap) and own != value:
                    raise LawtestError(
                        f'"{node.title}" is given as {spell(value, node.type)}, which its parts contradict'
                    )
                certain &= node in rules.sealed or not isinstance(own, Gap)
        outcome = evaluation.of(rules.root)
        if outcome is Gap.UNDEFINED:
            raise LawtestError("the rules divide by zero in this case")
        # In a tree of bare leaves no fact counts twice, so there plain evaluation is exact.
        if not certain or (outcome is Gap.UNKNOWN and not self._only_trees):
            try:
                outcome, relevant = self._by_proof(case)
            except Undecided as undecided:
                raise LawtestError(f"cannot tell the outcome from these facts: {undecided}") from None
        else:
            relevant = None
        if not isinstance(outcome, Gap):
            return Ruling(show(outcome, rules.root.type))
        unsettled = {node for node, value in evaluation.values.items() if value is Gap.UNKNOWN}
        missing = open_facts(rules, unsettled, case)
        if relevant is not None:
            missing = [x for x in missing if relevant.intersection(t.variables(self._encoding.term(x)))] or missing
        return Ruling(None, tuple(map(rules.key, missing)))

    @deep_recursion()
    def _by_proof(self, case: Mapping[Subject, Value]) -> tuple[Value | Gap, set[Term]]:
        """The outcome that every completion has, and the variables that it still depends on."""
        encoding = self._encoding
        if nulls := {x: t.null(self.rules.fact(x).type) for x, value in case.items() if value is NULL}:
            encoding = Encoding(self.rules, nulls.get)
        known: dict[Term, Term] = {}
        for subject, value in case.items():
            term = encoding.term(subject)
            known |= {t.value_of(term): t.const(value), t.not_(t.present(term)): t.FALSE}
        known = {term: value for term, value in known.items() if term.op == "var"}
        stated = t.and_(*(t.equal(encoding.term(subject), t.const(value)) for subject, value in case.items()))
        scope, stated, outcome, undefined = (
            t.substitute(term, known)
            for term in (encoding.scope, stated, encoding.outcome, encoding.undefined(self.rules.root))
        )
        solver = Solver([scope, stated, *t.choices(outcome).values(), outcome], self._order)
        some = solver.witness(scope, stated)
        if some is None:
            if solver.possible(stated):
                raise OutOfScope(f"the case breaks what is given: {quoted(x.title for x in self.rules.constraints)}")
            raise LawtestError("the facts and conditions of the case contradict each other")
        other = t.or_(undefined, t.not_(t.equal(outcome, t.const(some(outcome)))))
        return Gap.UNKNOWN if solver.possible(scope, stated, other) else some(outcome), set(
            t.variables(outcome, undefined)
        )
