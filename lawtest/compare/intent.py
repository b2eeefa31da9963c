"""Intent: does an amendment change only the cases that it is declared to?"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from lawtest.compare import terms as t
from lawtest.compare.alignment import NEW, OLD, SIDES
from lawtest.compare.budget import Undecided
from lawtest.compare.cells import between
from lawtest.compare.comparison import Decision, gather
from lawtest.compare.directions import ENTERS, LEAVES, Direction
from lawtest.compare.extremes import largest
from lawtest.compare.findings import Explainer, Finding
from lawtest.compare.lowering import lower, undefined
from lawtest.compare.pair import ANY, DOWN, UP, Pair
from lawtest.compare.solver import Solver
from lawtest.compare.terms import Term
from lawtest.errors import LawtestError, Place, located, suggest
from lawtest.graphs import postorder
from lawtest.recursion import deep_recursion
from lawtest.rules.expressions import Vocabulary, condition
from lawtest.rules.model import Expr, Fact, Node, Subject

# The declarations that speak for a direction. A change of scope passes only where one of them allows it.
SPEAKS_FOR: dict[int | str, tuple[str, ...]] = {
    UP: ("gains", "changes"),
    DOWN: ("losses", "changes"),
    ANY: ("changes",),
    ENTERS: ("scope", "gains", "changes"),
    LEAVES: ("scope", "losses", "changes"),
}
WORDS = {"never": "false", "any": "true"}


class Declaration(NamedTuple):
    """`gains`, `losses`, `changes` or `scope`, with `never`, `any`, or the only cases that may change so."""

    key: str
    source: str
    place: Place = Place()

    def __str__(self) -> str:
        return f"{self.key}: {' '.join(self.source.split())}"


@dataclass(frozen=True)
class Breach:
    """Changes in `direction` outside a declaration. With no direction, a declared region in which nothing changes."""

    declaration: Declaration | None
    direction: str | None
    findings: tuple[Finding, ...] = ()
    limit: str | None = None


@deep_recursion()
def breaches(decision: Decision, declarations: list[Declaration]) -> list[Breach]:
    """Every way in which the changes depart from what is declared. It raises `Undecided` rather than guess."""
    pair = decision.pair
    regions = {declaration: _region(pair, declaration) for declaration in declarations}
    solver = pair.solver(*(region for _, region, _ in regions.values()))
    for declaration, (_, _, gap) in regions.items():
        if solver.possible(pair.disagreement, gap):
            raise LawtestError(f'"{declaration}" divides by zero in a case that changes', declaration.place)
    explainer = Explainer(pair, solver)
    found = []
    touched = set()
    for direction in decision.directions:
        keys = SPEAKS_FOR[direction.way if direction.refuser is None else direction.name]
        speaking = [declaration for declaration in declarations if declaration.key in keys]
        touched |= {one for one in speaking if solver.possible(direction.cases, regions[one][1])}
        if direction.refuser is None:
            bounds: list[tuple[Declaration | None, Term]] = [(one, regions[one][1]) for one in speaking]
        else:
            bounds = [(next(iter(speaking), None), t.or_(*(regions[one][1] for one in speaking)))]
        for broken, allowed in bounds:
            if solver.possible(direction.cases, t.not_(allowed)):
                show = [regions[broken][0]] if broken and allowed is not t.FALSE else []
                near = _nearest(solver, direction, allowed)
                findings, limit = gather([explainer.findings(direction, t.not_(allowed), near, show)])
                found.append(Breach(broken, direction.name, findings, limit))
    if decision.limit and not found:
        raise Undecided(decision.limit)
    idle = [one for one in declarations if one not in touched and one.source.lower() not in WORDS]
    return found + [Breach(declaration, None) for declaration in idle if not decision.limit]


def _region(pair: Pair, declaration: Declaration) -> tuple[Expr, Term, Term]:
    """A declaration's expression, its term, and the cases in which it divides by zero."""

    def side_of(subject: Subject) -> int:
        rules = pair.rules[NEW]
        return NEW if subject in rules.facts or subject in rules.keys.parent else OLD

    def term_of(subject: Subject) -> Term:
        return pair.sides[side_of(subject)].term(subject)

    with located(declaration.place):
        if declaration.key in ("gains", "losses") and pair.outcomes[OLD].type == "text":
            raise LawtestError('a category neither gains nor loses; declare "changes"')
        expr = condition(WORDS.get(declaration.source.lower(), declaration.source), _vocabulary(pair))
    gap = undefined(expr, lambda part: lower(part, term_of), lambda node: pair.sides[side_of(node)].undefined(node))
    return expr, t.holds(lower(expr, term_of)), gap


def _vocabulary(pair: Pair) -> Vocabulary:
    """Names and `holds` may come from either version, as long as the versions agree on what they mean."""

    def either(key: str, targets: Mapping[int, Fact | Node], known: set[str]) -> Fact | Node:
        if not targets:
            raise LawtestError(f'unknown name "{key}"{suggest(key, known)}')
        terms = {pair.sides[side].term(x.name if isinstance(x, Fact) else x) for side, x in targets.items()}
        if len(terms) > 1:
            raise LawtestError(f'"{key}" differs between the versions; write old("{key}") or new("{key}")')
        target, *others = targets.values()
        if isinstance(target, Fact) and others and isinstance(other := others[0], Fact):
            return replace(target, choices=target.choices and other.choices and (*target.choices, *other.choices))
        return target

    def name(word: str) -> Fact | Node:
        targets = {
            side: rules.vocabulary.name(word) for side, rules in enumerate(pair.rules) if word in rules.keys.names
        }
        return either(word, targets, {known for rules in pair.rules for known in rules.keys.names})

    def holds(key: str) -> Fact | Node:
        targets = {side: pair.rules[side].keys.resolve(key) for side in SIDES if pair.rules[side].keys.find(key)}
        return either(key, targets, {known for rules in pair.rules for known in rules.keys.known()})

    old, new = (
        lambda key, rules=rules: rules.root if key == "outcome" else rules.keys.resolve(key) for rules in pair.rules
    )
    return Vocabulary(name, {"holds": holds, "old": old, "new": new})


def _nearest(solver: Solver, direction: Direction, allowed: Term) -> Term:
    """The offending cases that miss the declared region by least along one fact, or all where none does so."""
    offending = t.and_(direction.cases, t.not_(allowed))
    best = None
    for test in [part for part in postorder([allowed], t.arguments) if part.op == "bound"][:8]:
        variable, limit = test.args[0], t.const(test.data[0])
        for above in True, False:
            inside = between(None, test.data) if above else between(test.data, None)
            cases = t.and_(offending, t.signed(test, not above), t.substitute(allowed, {variable: t.const(inside)}))
            if start := solver.witness(cases):
                closeness = t.minus(limit, variable) if above else t.minus(variable, limit)
                found = largest(solver, closeness, cases, start)
                if best is None or found.amount > best[0]:
                    best = found.amount, t.and_(cases, t.equal(variable, t.const(found.case(variable))))
    return best[1] if best else t.TRUE
