"""Faults that make a version unfit to be compared or approved."""

from __future__ import annotations

from lawtest.compare import terms as t
from lawtest.compare.encoding import Encoding, divides
from lawtest.compare.examples import Replay, single_example
from lawtest.compare.ordering import tree_order
from lawtest.compare.solver import Solver
from lawtest.errors import LawtestError, Place
from lawtest.rules.cases import spell_facts
from lawtest.rules.evaluate import Gap
from lawtest.rules.model import Expr
from lawtest.rules.rules import Rules


def solver_for(encoding: Encoding) -> Solver:
    """A fresh solver for questions about one version."""
    return Solver([encoding.outcome, encoding.scope], tree_order(encoding))


def check_defined(encoding: Encoding, solver: Solver, expr: Expr, source: str) -> None:
    """Raise if an expression about the version divides by zero in a case that it admits."""
    if case := solver.witness(encoding.scope, encoding.undefined_in(expr)):
        raise LawtestError(f"division by zero in `{source}` for: {spell_facts(single_example(encoding, case, [expr]))}")


def check_alone(rules: Rules) -> None:
    """`check_sound` for rules on their own, of which most give nothing and divide nothing, and so need no proof."""
    ranges = [(fact.min, fact.max) for fact in rules.live_facts.values()]
    is_empty = any(low is not None and high is not None and low > high for low, high in ranges)
    if is_empty or rules.constraints or any(map(divides, rules.nodes)):
        encoding = Encoding(rules)
        check_sound(encoding, solver_for(encoding))


def check_sound(encoding: Encoding, solver: Solver) -> None:
    """Raise if the version admits no case, or divides by zero in one that it admits."""
    rules = encoding.rules
    if not solver.possible(encoding.scope):
        place = rules.constraints[0].place if rules.constraints else Place(rules.file)
        raise LawtestError('no case is possible: "given" contradicts itself or the ranges of the facts', place)
    gaps = {node: encoding.undefined(node) for node in (rules.root, *rules.constraints)}
    if t.or_(*gaps.values()) is t.FALSE:
        return
    excused = {encoding.limit(node): gaps[node] for node in rules.constraints}
    admitted = [t.or_(limit, excused.get(limit, t.FALSE)) for limit in encoding.limits]
    if case := solver.witness(*admitted, t.or_(*gaps.values())):
        evaluation = Replay(encoding, case).evaluation
        top = node = next(node for node in gaps if evaluation.of(node) is Gap.UNDEFINED)
        while below := [part for part in node.parts if evaluation.of(part) is Gap.UNDEFINED]:
            node = below[0]
        facts = spell_facts(single_example(encoding, case, [top]))
        raise LawtestError(f"division by zero in `{' '.join((node.source or '').split())}` for: {facts}", node.place)
