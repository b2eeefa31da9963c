"""Signs that rules do not say what their author meant."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from lawtest.compare import terms as t
from lawtest.compare.alignment import NEW, OLD, Alignment
from lawtest.compare.encoding import Encoding, fact_term
from lawtest.compare.remarks import Remark
from lawtest.compare.solver import Solver
from lawtest.compare.soundness import check_sound, solver_for
from lawtest.compare.table_lint import table_remarks
from lawtest.compare.terms import Term
from lawtest.errors import nearest, quoted
from lawtest.graphs import postorder
from lawtest.recursion import deep_recursion
from lawtest.rules.expressions import unparse
from lawtest.rules.keys import fold
from lawtest.rules.model import Expr, Node
from lawtest.rules.rules import Rules, parts_of
from lawtest.rules.values import spell


def lint(rules: Rules) -> list[Remark]:
    """The remarks on one version, in the order of its lines."""
    remarks = [*dead_conditions(rules), *table_remarks(rules), *_recurring_labels(rules), *_unused_facts(rules)]
    return sorted(remarks, key=lambda remark: (str(remark.place.file), remark.place.line or 0))


@deep_recursion()
def dead_conditions(rules: Rules) -> list[Remark]:
    """A constant outcome, and the outermost conditions that never hold, always hold or never matter."""
    if rules.root in rules.sealed and not rules.constraints:
        return []  # in a tree of bare leaves, every one can decide
    encoding = Encoding(rules)
    solver = solver_for(encoding)
    check_sound(encoding, solver)
    root, outcome, remarks = rules.root, encoding.outcome, []
    some = solver.witness(encoding.scope)
    constant = some is not None and not solver.possible(
        encoding.scope, t.not_(t.equal(outcome, t.const(some(outcome))))
    )
    if some and constant:
        message = f'the outcome "{root.title}" is constant: always {spell(some(outcome), root.type)}'
        remarks.append(Remark("constant", root.title, message, root.place))
    if wider := {x: fact_term(replace(fact, optional=True)) for x, fact in rules.live_facts.items() if fact.nulls}:
        encoding = Encoding(rules, lambda x: wider.get(x) if isinstance(x, str) else None)  # a test for null is alive
        solver = solver_for(encoding)

    def is_dead(node: Node, subject: str, term: Term, forced: list[Term]) -> bool:
        outcomes = [] if constant else [encoding.with_values(root, {node: value}) for value in forced]
        if kind := _death(solver, encoding, t.holds(term), outcomes):
            remarks.append(Remark(kind, subject, f'"{subject}" {kind}', node.place))
        return kind is not None

    def below(node: Node) -> tuple[Node, ...]:
        if node.type == "boolean" and node is not root and not node.is_void:
            dead = is_dead(node, node.title, encoding.term(node), [t.TRUE, t.FALSE])
            if dead or (node in rules.sealed and not rules.constraints):
                return ()
        for test in _inner_tests(node) if node.expr else ():
            forced = [encoding.lower(_with(node.expr, test, value)) for value in (True, False) if node.expr]
            is_dead(node, unparse(test, lambda part: part.title), encoding.lower(test), forced)
        return node.parts

    postorder([root], below)
    return remarks


def _death(solver: Solver, encoding: Encoding, term: Term, outcomes: list[Term]) -> str | None:
    """A condition never matters if fixing it as true, or as false, gives one of `outcomes` and changes nothing."""
    scope = encoding.scope
    if not solver.possible(scope, term):
        return "can never hold"
    if not solver.possible(scope, t.not_(term)):
        return "always holds, so it can never matter"
    if any(not solver.possible(scope, t.not_(t.equal(encoding.outcome, fixed))) for fixed in outcomes):
        return "can never matter"
    return None


def _inner_tests(node: Node) -> list[Expr]:
    """The operands of `and` and `or` and the tests of `if` within a formula."""
    if node.source is None or node.expr is None or node.table:
        return []
    return [
        arg
        for expr in node.expr.walk()
        for arg in (expr.args if expr.op in ("and", "or") else expr.args[:-1:2] if expr.op == "if" else ())
        if arg.op != "const"
    ]


def _with(expr: Expr, test: Expr, value: bool) -> Expr:
    if expr is test:
        return Expr("const", "boolean", atom=value)
    return replace(expr, args=tuple(_with(arg, test, value) for arg in expr.args))


def _recurring_labels(rules: Rules) -> Iterator[Remark]:
    leaves: dict[str, list[Node]] = defaultdict(list)
    for node in postorder([rules.root], parts_of):
        if node.is_leaf and node not in rules.keys.names_of:
            leaves[fold(node.title)].append(node)
    for first, *others in leaves.values():
        if others:
            headings = quoted((rules.keys.path(node)[-2].title for node in (first, *others)), most=4)
            message = f'"{first.title}" recurs, as {len(others) + 1} separate facts under {headings}'
            yield Remark("recurs", first.title, f"{message}; if it is one fact, declare it once", others[0].place)


def _unused_facts(rules: Rules) -> Iterator[Remark]:
    nodes = postorder([*rules.definitions.values(), *rules.given], parts_of)
    labels = [node.title for node in nodes if node.is_leaf]
    for name in sorted(rules.own_facts.difference(*(node.facts for node in nodes))):
        close = nearest(name, labels, cutoff=0.8)
        hint = f'; the bare label "{close}" is a separate fact' if close else ""
        yield Remark("unused", name, f'the fact "{name}" is declared and never used{hint}', rules.facts[name].place)


def near_misses(alignment: Alignment) -> list[Remark]:
    """Labels and facts that did not match, although the other version has an unmatched one that is almost the same."""
    loose = [
        {node.title: node.place for node in rules.nodes if node.label and node not in matched}
        | {name: fact.place for name, fact in rules.live_facts.items() if name not in other.facts}
        for rules, other, matched in zip(alignment.rules, alignment.rules[::-1], alignment.of, strict=True)
    ]
    remarks = []
    for label, place in loose[NEW].items():
        if (close := nearest(label, loose[OLD], cutoff=0.85)) and fold(close) != fold(label):
            message = f'"{label}" did not match the near-identical "{close}"; if they are one, give them one id'
            remarks.append(Remark("near miss", label, message, place))
    return remarks


def newly_dead(old: Rules, new: Rules) -> list[Remark]:
    """The conditions that are dead in the new version and were not in the old."""
    dead = dead_conditions(new)
    before = {fold(remark.subject) for remark in dead_conditions(old)} if dead else set()
    return [remark for remark in dead if fold(remark.subject) not in before]
