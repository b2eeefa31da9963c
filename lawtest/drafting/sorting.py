"""One order for the parts of some rules, so that what a model is shown does not depend on how a file lists them."""

from __future__ import annotations

from dataclasses import replace
from functools import cache

from lawtest.formats.writing import holds
from lawtest.recursion import deep_recursion
from lawtest.rules.expressions import name_text, unparse
from lawtest.rules.keys import fold
from lawtest.rules.model import Expr, Node, mentioned
from lawtest.rules.rules import Rules

_SYMMETRIC = {"and", "or", "+", "*", "min", "max"}
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<=", "==": "==", "!=": "!="}


class Sorted:
    """The parts and formulas of nodes, in an order that no reordering of conditions or operands changes."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._rank = cache(self._node_rank)

    @deep_recursion()
    def order(self, nodes: tuple[Node, ...]) -> list[Node]:
        """Nodes by citation, which keeps them near the order of the text, and then by content."""
        return sorted(nodes, key=self._rank)

    @deep_recursion()
    def parts(self, node: Node) -> list[Node]:
        """A node's children, or the nodes that its formula names."""
        if node.expr is None or node.operator or node.table:
            return self.order(node.parts)
        return [part for part in mentioned(self._sorted(node.expr)) if isinstance(part, Node)]

    @deep_recursion()
    def formula(self, node: Node) -> str | None:
        """A node's formula, if it has one."""
        return self._text(self._sorted(node.expr)) if node.source and node.expr and not node.table else node.source

    def _node_rank(self, node: Node) -> tuple[object, ...]:
        own = node.cite, fold(node.label or ""), node.id, node.operator, self.formula(node)
        return *(text or "" for text in own), sorted(map(self._rank, node.children))

    def _text(self, expr: Expr) -> str:
        names = self._rules.keys.names_of
        return unparse(expr, lambda node: name_text(names[node][0]) if names.get(node) else holds(self._rules, node))

    def _sorted(self, expr: Expr) -> Expr:
        def rank(arg: Expr) -> tuple[bool, bool, bool, str]:
            return arg.op == "neg", arg.op == "const", arg.op != "fact", self._text(arg)

        op, args = expr.op, list(map(self._sorted, expr.args))
        if op in _SYMMETRIC:
            args = sorted((part for arg in args for part in (arg.args if arg.op == op else (arg,))), key=rank)
        elif op == "in":
            args[1:] = sorted(args[1:], key=rank)
        elif op in _MIRRORED and rank(args[0]) > rank(args[1]):
            op, args = _MIRRORED[op], args[::-1]
        return replace(expr, op=op, args=tuple(args))
