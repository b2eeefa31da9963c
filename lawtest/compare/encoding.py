"""One version's rules as terms."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import cached_property
from typing import Any

from lawtest.compare import terms as t
from lawtest.compare.terms import FALSE, TRUE, ZERO, Term
from lawtest.graphs import postorder
from lawtest.recursion import deep_recursion
from lawtest.rules.model import Expr, Fact, Node, Subject
from lawtest.rules.rules import Rules, facts_in


class Encoding:
    """The term of each node, and the condition under which the node divides by zero."""

    def __init__(self, rules: Rules, inputs: Callable[[Subject], Term | None] | None = None, prefix: str = "") -> None:
        """`inputs` may say what a fact or a node stands for. Any other fact is a variable of its own."""
        self.rules = rules
        self.prefix = prefix
        self._inputs = inputs or (lambda subject: None)
        self._terms: dict[Subject, Term] = {}
        self._undefined: dict[Node, Term] = {}
        self._taken: set[Node] = set()  # nodes whose parts are not looked at

    def own_variable(self, subject: Subject) -> Term:
        """The variable for a fact. Its name survives reordering, and so does all that is computed from it."""
        if isinstance(subject, str):
            return t.var(subject, self.rules.facts[subject].type)
        keys = self.rules.keys
        top, *path = keys.path(subject)
        return t.var(repr((self.prefix, keys.names_of[top][0], *(keys.step[node] for node in path))))

    def term(self, subject: Subject) -> Term:
        """The term of a fact or a node."""
        if subject not in self._terms:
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
        term = self.lower(node.expr)
        if node.source or self._undefined:
            undefined = self.undefined_in(node.expr)
            if undefined is not FALSE:
                self._undefined[node] = undefined
        return term

    def lower(self, expr: Expr) -> Term:
        """The term of an expression over these rules."""
        return lower(expr, self.term)

    def undefined(self, node: Node) -> Term:
        """The cases in which a node has no value because it divides by zero."""
        self.term(node)
        return self._undefined.get(node, FALSE)

    def undefined_in(self, expr: Expr) -> Term:
        """The same for an expression."""
        return undefined(expr, self.term, self.undefined)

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

    def subjects_by(self, parts: Callable[[Node], Iterable[Node]], also: Iterable[Node] = ()) -> list[Subject]:
        """The same, with each node's parts taken in another order, or with those of some other nodes too."""
        found: dict[Subject, None] = {}
        for node in postorder([self.rules.root, *self.rules.constraints, *also], parts):
            found |= dict.fromkeys([node] if self.is_fact(node) else facts_in(node))
        return list(found | dict.fromkeys(self.rules.live_facts))

    def is_fact(self, node: Node) -> bool:
        """Whether a node is a bare leaf or is taken as one."""
        self.term(node)
        return node.is_leaf or node in self._taken

    @cached_property
    def limits(self) -> list[Term]:
        """What holds of every case that this version admits: its facts' ranges and what it gives."""
        ranges = [self.range(fact) for fact in self.rules.live_facts.values()]
        return [limit for limit in (*ranges, *map(self.term, self.rules.constraints)) if limit is not TRUE]

    @cached_property
    def scope(self) -> Term:
        """The cases that this version admits."""
        return t.and_(*self.limits)

    def range(self, fact: Fact) -> Term:
        """That a fact has a value that its declaration allows."""
        term = self.term(fact.name)
        if fact.type in ("boolean", "text"):
            return t.among(term, fact.choices) if fact.choices else TRUE
        return t.and_(
            TRUE if fact.min is None else t.at_most(t.const(fact.min), term),
            TRUE if fact.max is None else t.at_most(term, t.const(fact.max)),
            TRUE if fact.type == "number" else t.equal(t.floor(term), term),
        )


def lower(expr: Expr, term_of: Callable[[Subject], Term]) -> Term:
    """The term of an expression, given those of the facts and nodes in it."""
    if expr.op in ("fact", "node"):
        return term_of(expr.atom)
    if expr.op == "const":
        return t.const(expr.atom)
    return _OPERATIONS[expr.op](*[lower(arg, term_of) for arg in expr.args])


def undefined(expr: Expr, term_of: Callable[[Subject], Term], undefined_at: Callable[[Node], Term]) -> Term:
    """The cases in which plain evaluation of an expression comes to a division by zero."""
    if expr.op == "node":
        return undefined_at(expr.atom)
    gaps = [undefined(arg, term_of, undefined_at) for arg in expr.args]
    if expr.op != "/" and all(gap is FALSE for gap in gaps):
        return FALSE
    args = [lower(arg, term_of) for arg in expr.args]
    if expr.op == "if":
        result = gaps[-1]
        for index in reversed(range(0, len(args) - 1, 2)):
            result = t.or_(gaps[index], t.ite(args[index], gaps[index + 1], result))
        return result
    if expr.op in ("and", "or"):
        deciding = (t.and_(t.not_(gap), t.signed(arg, expr.op == "or")) for gap, arg in zip(gaps, args, strict=True))
        return t.and_(t.or_(*gaps), t.not_(t.or_(*deciding)))
    return t.or_(*gaps, t.equal(args[1], ZERO) if expr.op == "/" else FALSE)


def _negative(term: Term) -> Term:
    return t.minus(ZERO, term)


def _choose(*args: Term) -> Term:
    result = args[-1]
    for index in reversed(range(0, len(args) - 1, 2)):
        result = t.ite(args[index], args[index + 1], result)
    return result


def _extreme(args: tuple[Term, ...], least: bool) -> Term:
    result, *rest = sorted(args, key=lambda arg: arg.digest)
    for arg in rest:
        result = t.ite(t.at_most(result, arg), *((result, arg) if least else (arg, result)))
    return result


def _member(subject: Term, *members: Term) -> Term:
    if subject.type == "text" and all(member.op == "const" for member in members):
        return t.among(subject, (member.data for member in members))
    return t.or_(*(t.equal(subject, member) for member in members))


def _round(term: Term, places: Term = ZERO) -> Term:
    scale = Fraction(10) ** places.data
    if t.weighted([(term, scale)]).type == "integer":
        return term
    up, down = (t.floor(t.weighted([(term, sign * scale)], Fraction(1, 2))) for sign in (1, -1))
    return t.ite(t.at_most(ZERO, term), t.weighted([(up, 1 / scale)]), t.weighted([(down, -1 / scale)]))


def _brackets(amount: Term, *rows: Term) -> Term:
    bounds, rates = rows[::2], rows[1::2]
    if any(bound.op != "const" for bound in bounds) or [b.data for b in bounds] != sorted(b.data for b in bounds):
        tops = [*(_extreme((amount, bound), least=True) for bound in bounds[1:]), amount]
        widths = (_extreme((ZERO, t.minus(top, bound)), least=False) for top, bound in zip(tops, bounds, strict=True))
        return t.weighted((t.mul(rate, width), 1) for rate, width in zip(rates, widths, strict=True))
    # With rising constants, one branch a bracket is enough.
    branches, due = [t.at_most(amount, bounds[0]), ZERO], ZERO
    for bound, rate, top in zip(bounds, rates, [*bounds[1:], None], strict=True):
        branches += [t.at_most(amount, top)] if top else []
        branches.append(t.weighted([(due, 1), (t.mul(rate, t.minus(amount, bound)), 1)]))
        due = t.weighted([(due, 1), (rate, top.data - bound.data)]) if top else due
    return _choose(*branches)


_OPERATIONS: dict[str, Callable[..., Term]] = {
    "and": t.and_,
    "or": t.or_,
    "not": t.not_,
    "if": _choose,
    "<": t.less,
    "<=": t.at_most,
    ">": lambda a, b: t.less(b, a),
    ">=": lambda a, b: t.at_most(b, a),
    "==": t.equal,
    "!=": lambda a, b: t.not_(t.equal(a, b)),
    "in": _member,
    "+": lambda *args: t.weighted((arg, 1) for arg in args),
    "neg": _negative,
    "*": t.mul,
    "/": t.div,
    "min": lambda *args: _extreme(args, least=True),
    "max": lambda *args: _extreme(args, least=False),
    "abs": lambda arg: _extreme((arg, _negative(arg)), least=False),
    "floor": t.floor,
    "ceil": lambda arg: _negative(t.floor(_negative(arg))),
    "round": _round,
    "brackets": _brackets,
}
