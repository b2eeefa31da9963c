"""One version's rules as terms."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Any

from lawtest.compare import terms as t
from lawtest.compare.lowering import DIVISIONS, lower, undefined
from lawtest.compare.terms import FALSE, TRUE, Term
from lawtest.errors import LawtestError
from lawtest.graphs import postorder
from lawtest.recursion import deep_recursion
from lawtest.rules.model import Expr, Fact, Node, Subject
from lawtest.rules.rules import Rules


class Encoding:
    """The term of each node, and the condition under which the node divides by zero."""

    def __init__(self, rules: Rules, inputs: Callable[[Subject], Term | None] | None = None, prefix: str = "") -> None:
        """`inputs` may say what a fact or a node stands for. Any other fact is a variable of its own."""
        self.rules = rules
        self.prefix = prefix
        self._inputs = inputs or (lambda subject: None)
        self._terms: dict[Subject, Term] = {}
        self._undefined: dict[Node, Term] = {}
        self._lowered: dict[Expr, Term] = {}
        self._paths: dict[Node, str] = {}
        self._taken: set[Node] = set()  # nodes whose parts are not looked at

    def own_variable(self, subject: Subject) -> Term:
        """The variable for a fact. Its name survives reordering, and so does all that is computed from it."""
        if isinstance(subject, str):
            return fact_term(self.rules.facts[subject])
        return t.var(f"{self._path(subject)})")

    def _path(self, node: Node) -> str:
        if node not in self._paths:
            keys = self.rules.keys
            parent = keys.parent.get(node)
            start = self._path(parent) if parent else f"({self.prefix!r}"
            self._paths[node] = f"{start}, {keys.step[node] if parent else keys.names_of[node][0]!r}"
        return self._paths[node]

    def term(self, subject: Subject) -> Term:
        """The term of a fact or a node."""
        if term := self._terms.get(subject):
            return term
        if isinstance(subject, str):
            self._terms[subject] = self._inputs(subject) or self.own_variable(subject)
        else:
            with deep_recursion():
                for node in postorder([subject], self._enter, self._terms):
                    if node not in self._terms:
                        self._terms[node] = self._encode(node)
        return self._terms[subject]

    def _enter(self, node: Node) -> tuple[Node, ...]:
        if term := self._inputs(node):
            self._terms[node] = term
            self._taken.add(node)
            return ()
        return node.parts

    def _encode(self, node: Node) -> Term:
        if node.expr is None:
            return self.own_variable(node)
        try:
            term = self.lower(node.expr)
        except LawtestError as error:  # such as a constant that grows too long
            raise LawtestError(error.problem, node.place) from None
        if self._undefined or divides(node):
            undefined = self.undefined_in(node.expr)
            if undefined is not FALSE:
                self._undefined[node] = undefined
        return term

    def lower(self, expr: Expr) -> Term:
        """The term of an expression over these rules."""
        return lower(expr, self.term, self._lowered)

    def undefined(self, node: Node) -> Term:
        """The cases in which a node has no value because it divides by zero."""
        self.term(node)
        return self._undefined.get(node, FALSE)

    def undefined_in(self, expr: Expr) -> Term:
        """The same for an expression."""
        return undefined(expr, self.lower, self.undefined)

    def with_values(self, node: Node, values: Mapping[Node, Term]) -> Term:
        """What a node's term would be if some nodes beneath it had other terms."""
        changed: dict[Any, Term] = dict(values)
        with deep_recursion():
            for part in reversed(postorder(values, lambda part: () if part is node else self._users.get(part, ()))):
                if part.expr and part not in values:
                    changed[part] = lower(part.expr, lambda subject: changed.get(subject) or self.term(subject))
        return changed.get(node) or self.term(node)

    @cached_property
    def _users(self) -> dict[Node, list[Node]]:
        users: dict[Node, list[Node]] = {}
        for node in self.rules.nodes:
            for part in self.parts(node):
                users.setdefault(part, []).append(node)
        return users

    def parts(self, node: Node) -> tuple[Node, ...]:
        """The nodes that a node's term is built from."""
        return () if self.is_fact(node) else node.parts

    @cached_property
    def outcome(self) -> Term:
        """The term of the outcome on trial."""
        return self.term(self.rules.root)

    @cached_property
    def subjects(self) -> list[Subject]:
        """The facts that a full case gives values to, in the order in which the rules use them."""
        return self.subjects_by(self.parts)

    def subjects_by(self, parts: Callable[[Node], Iterable[Node]]) -> list[Subject]:
        """The same, with each node's parts taken in another order."""
        found: dict[Subject, None] = {}
        for node in postorder([self.rules.root, *self.rules.constraints], parts):
            found |= dict.fromkeys([node] if self.is_fact(node) else node.facts)
        return list(found | dict.fromkeys(self.rules.live_facts))

    def is_fact(self, node: Node) -> bool:
        """Whether a node is a bare leaf or is taken as one."""
        if node not in self._terms:
            self.term(node)
        return node.expr is None or node in self._taken

    @cached_property
    def limits(self) -> list[Term]:
        """What holds of every case that this version admits: its facts' ranges and what it gives."""
        ranges = [self.range(fact) for fact in self.rules.live_facts.values()]
        return [limit for limit in (*ranges, *map(self.limit, self.rules.constraints)) if limit is not TRUE]

    def limit(self, given: Node) -> Term:
        """That something given is not false."""
        return t.not_(t.holds(t.not_(self.term(given))))

    @cached_property
    def scope(self) -> Term:
        """The cases that this version admits."""
        return t.and_(*self.limits)

    def range(self, fact: Fact) -> Term:
        """That a fact has a value that its declaration allows."""
        present, term = t.present(self.term(fact.name)), t.value_of(self.term(fact.name))
        allowed = t.and_(
            t.among(term, fact.choices) if fact.choices else TRUE,
            TRUE if fact.min is None else t.at_most(t.const(fact.min), term),
            TRUE if fact.max is None else t.at_most(term, t.const(fact.max)),
            t.equal(t.floor(term), term) if fact.type in ("integer", "date") else TRUE,
        )
        return t.or_(t.not_(present), allowed) if fact.nullable else t.and_(present, allowed)


def divides(node: Node) -> bool:
    """Whether a node's own formula has a division."""
    return bool(node.source and node.expr and any(part.op in DIVISIONS for part in node.expr.walk()))


def fact_term(fact: Fact) -> Term:
    """A declared fact's variable, with another for whether it is null if it is optional."""
    return t.maybe(t.not_(t.var(repr((fact.name, None)))) if fact.optional else TRUE, t.var(fact.name, fact.type))
