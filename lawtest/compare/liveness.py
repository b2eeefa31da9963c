"""Dead conditions: those that never hold, always hold, or never matter to the outcome."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from weakref import WeakKeyDictionary

from lawtest.compare import terms as t
from lawtest.compare.budget import Undecided
from lawtest.compare.encoding import Encoding, fact_term
from lawtest.compare.influence import ALWAYS, IDLE, NEVER, fates
from lawtest.compare.remarks import Remark
from lawtest.compare.soundness import check_sound, solver_for
from lawtest.compare.terms import Term
from lawtest.graphs import postorder
from lawtest.recursion import deep_recursion
from lawtest.rules.expressions import unparse
from lawtest.rules.model import Expr, Node
from lawtest.rules.rules import Rules
from lawtest.rules.values import spell

_MOST_UNDECIDED = 4  # each takes seconds, and the rest are likely to be as hard

_known: WeakKeyDictionary[Rules, tuple[Remark, ...]] = WeakKeyDictionary()  # a version is in several comparisons


def dead_conditions(rules: Rules) -> tuple[Remark, ...]:
    """A constant outcome, and the outermost dead conditions. One remark says so if some could not be judged."""
    if rules.root in rules.sealed and not rules.constraints:
        return ()  # in a tree of bare leaves, every one can decide
    if rules not in _known:
        search = _Search(rules)
        try:
            search.run()
        except Undecided as undecided:
            search.undecided.append(str(undecided))
        message = "it is unknown whether some conditions are dead: {}".format
        doubts = [Remark("undecided", "", message(reason), rules.root.place) for reason in search.undecided[:1]]
        _known[rules] = (*search.remarks, *doubts)
    return _known[rules]


class _Search:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.encoding = Encoding(rules)
        self.solver = solver_for(self.encoding)
        self.remarks: list[Remark] = []
        self.undecided: list[str] = []
        self.constant = False
        self.fates: dict[Node | Expr, str | None] = {}

    @deep_recursion()
    def run(self) -> None:
        rules, root, outcome, scope = self.rules, self.rules.root, self.encoding.outcome, self.encoding.scope
        check_sound(self.encoding, self.solver)
        some = self.solver.witness(scope)
        with self._may_fail():
            if some and not self.solver.possible(scope, t.not_(t.equal(outcome, t.const(some(outcome))))):
                self.constant = True
        if some and self.constant:
            message = f'the outcome "{root.title}" is constant: always {spell(some(outcome), root.type)}'
            self.remarks.append(Remark("constant", root.title, message, root.place))
        if wider := {x: fact_term(replace(fact, optional=True)) for x, fact in rules.live_facts.items() if fact.nulls}:
            self.encoding = Encoding(rules, lambda x: wider.get(x) if isinstance(x, str) else None)
            self.solver = solver_for(self.encoding)  # a test for null is alive
        if not self.constant:
            self.fates = fates(self.encoding, self.solver)
        postorder([root], self._visit)

    def _visit(self, node: Node) -> tuple[Node, ...]:
        """Judge a node and the tests in its formula, and give the parts that are still to be judged."""
        rules = self.rules
        if node.type == "boolean" and node is not rules.root and not node.is_void:
            if kind := self._fate(node, node):
                self.remarks.append(Remark(kind, node.title, f'"{node.title}" {kind}', node.place))
            if kind or (node in rules.sealed and (node in self.fates or not rules.constraints)):
                return ()
        for test in _inner_tests(node, rules):
            if kind := self._fate(node, test):
                subject = unparse(test, lambda part: part.title)
                self.remarks.append(Remark(kind, subject, f'"{subject}" {kind}', node.place))
        return node.parts

    def _fate(self, node: Node, part: Node | Expr) -> str | None:
        if part in self.fates:
            return self.fates[part]
        encoding = self.encoding
        if isinstance(part, Node):
            term, forced = encoding.term(part), [t.TRUE, t.FALSE]
        else:
            term = encoding.lower(part)
            forced = [encoding.lower(_with(node.expr, part, value)) for value in (True, False) if node.expr]
        outcomes = (encoding.with_values(self.rules.root, {node: value}) for value in forced if not self.constant)
        with self._may_fail():
            return self._proved(t.holds(term), outcomes)
        return None

    @contextmanager
    def _may_fail(self) -> Iterator[None]:
        try:
            yield
        except Undecided as undecided:
            self.undecided.append(str(undecided))
            if len(self.undecided) == _MOST_UNDECIDED:
                raise

    def _proved(self, term: Term, outcomes: Iterable[Term]) -> str | None:
        """A condition never matters if fixing it as true, or as false, gives one of `outcomes` and changes nothing."""
        possible, scope, outcome = self.solver.possible, self.encoding.scope, self.encoding.outcome
        if not possible(scope, term):
            return NEVER
        if not possible(scope, t.not_(term)):
            return ALWAYS
        return None if all(possible(scope, t.not_(t.equal(outcome, fixed))) for fixed in outcomes) else IDLE


def _inner_tests(node: Node, rules: Rules) -> list[Expr]:
    """The operands of `and` and `or` and the tests of `if` in a formula, but not those of a translation's making."""
    if node.source is None or node.expr is None or node.table or rules.omitted_as_null:
        return []
    tests: list[Expr] = []
    for expr in node.expr.walk():
        if expr.op in ("and", "or"):
            tests += (
                x for x in expr.args if not (rules.verbatim and (x.args[0] if x.op == "not" else x).op == "is null")
            )
        elif expr.op == "if" and not rules.verbatim:
            tests += expr.args[:-1:2]
    return [test for test in tests if test.op != "const"]


def _with(expr: Expr, test: Expr, value: bool) -> Expr:
    if expr is test:
        return Expr("const", "boolean", atom=value)
    return replace(expr, args=tuple(_with(arg, test, value) for arg in expr.args))
