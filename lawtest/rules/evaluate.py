"""Plain evaluation of rules on a case. It shares nothing with the provers, so it can check them."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from fractions import Fraction
from functools import partial
from itertools import chain
from typing import Any

from lawtest.graphs import postorder
from lawtest.recursion import deep_recursion
from lawtest.rules.expressions import SHALLOW
from lawtest.rules.functions import FUNCTIONS, bounded, call
from lawtest.rules.model import NULL, Expr, Node, Number, Subject, Value
from lawtest.rules.rules import parts_of


class Gap(Enum):
    """Why there is no value."""

    UNKNOWN = "the facts given do not settle it"
    UNDEFINED = "it divides by zero"


_LACKS: tuple[Value | Gap, ...] = (*Gap, NULL)


def round_half_away(number: Number, places: int = 0) -> Number:
    """Rounding as statutes mean it: halves go away from zero."""
    scale = Fraction(10) ** places
    magnitude = math.floor(abs(Fraction(number)) * scale + Fraction(1, 2)) / scale
    return -magnitude if number < 0 else magnitude


def _brackets(amount: Number, *rows: Number) -> Number:
    bounds, rates = rows[::2], rows[1::2]
    tops = [*(min(amount, bound) for bound in bounds[1:]), amount]
    return sum(rate * max(0, top - bound) for bound, rate, top in zip(bounds, rates, tops, strict=True))


_PLAIN = {int, Fraction, str}
_COMPARISONS: dict[str, Callable[..., Any]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}
OPERATIONS: dict[str, Callable[..., Any]] = {
    **_COMPARISONS,
    "not": operator.not_,
    "in": lambda subject, *members: subject in members,
    "+": lambda *terms: sum(terms),
    "neg": operator.neg,
    "*": lambda a, b: bounded(a * b),
    "/": lambda a, b: bounded(Fraction(a, b)) if b else Gap.UNDEFINED,
    "modulo": lambda a, b: a % b if b else Gap.UNDEFINED,
    "min": lambda *values: min(values),
    "max": lambda *values: max(values),
    "abs": abs,
    "floor": math.floor,
    "ceil": math.ceil,
    "round": round_half_away,
    "brackets": _brackets,
    **{name: partial(call, name) for name in FUNCTIONS},
}


class Evaluation:
    """The value of every node on one case. A condition that the case names takes that value as it stands.

    One false part makes `all` and `and` false whatever the others are, so their order never matters.
    Otherwise a null operand makes the result null.
    """

    def __init__(
        self,
        case: Mapping[Subject, Value],
        nodes: Iterable[Node] = (),
        hint: Callable[[Node], Node | None] | None = None,
    ) -> None:
        """`nodes`, each after its parts, are evaluated at once. `hint` may name the child of a group to try first."""
        self.case = case
        self._hint = hint
        self._facts: dict[str, Value | Gap] = {}
        self.values: dict[Node, Value | Gap] = {}
        self._false: set[Expr | None] = set()
        if nodes:
            self._fill(nodes)

    def of(self, node: Node) -> Value | Gap:
        """A node's value. Of a group, only as many children are looked at as settle it."""
        values = self.values
        if node in values:
            return values[node]
        value: Value | Gap
        if node.expr is None or node in self.case:
            value = self.case.get(node, Gap.UNKNOWN)
        elif node.operator:
            first = self._hint and self._hint(node)
            children = chain([first], node.children) if first else node.children
            value = _junction(children, self.of, node.operator in ("any", "none"))
            value = not value if node.operator in ("none", "not_all") and type(value) is bool else value
        elif node.parts or node.table or len(node.source or "") > SHALLOW:
            self._fill(postorder([node], parts_of, values))
            return values[node]
        else:
            value = self.value(node.expr)
        values[node] = value
        return value

    @deep_recursion()
    def _fill(self, nodes: Iterable[Node]) -> None:
        for node in nodes:
            if node.expr and node.source and node not in self.case:
                self.values[node] = self.value(node.expr)
            else:
                self.of(node)

    def value(self, expr: Expr) -> Value | Gap:
        """An expression's value."""
        op, args = expr.op, expr.args
        if op in _COMPARISONS and args[1].op == "const":  # the commonest test, spared the general way below
            left, right = self._facts.get(args[0].atom) if args[0].op == "fact" else None, args[1].atom
            if type(left) in _PLAIN and right is not NULL:
                return _COMPARISONS[op](left, right)  # type: ignore[no-any-return]
        if op == "and" or op == "or":
            return _junction(args, self.value, op == "or")
        if op == "node":
            return self.of(expr.atom)
        if op == "fact":
            value = self._facts[expr.atom] = self.case.get(expr.atom, Gap.UNKNOWN)
            return value
        if op == "const":
            return expr.atom  # type: ignore[no-any-return]
        if op == "if":
            for test, branch in zip(args[:-1:2], args[1::2], strict=True):
                if (holds := self.value(test)) is not False and holds is not NULL:
                    return self.value(branch) if holds is True else holds
            return self.value(args[-1])
        if op == "table":
            return self._table(expr)
        if op == "default":
            return next((value for value in map(self.value, args) if value is not NULL), NULL)
        values = list(map(self.value, args))
        if op == "is null":
            return values[0] if isinstance(values[0], Gap) else values[0] is NULL
        lack = _lack(values)
        return OPERATIONS[op](*values) if lack is None else lack

    def failing(self, test: Expr) -> Expr | None:
        """A cell that makes a row's condition false. Cells recur, so those known to fail are tried first."""
        cells = test.cells
        if not self._false.isdisjoint(cells):
            return next(filter(self._false.__contains__, cells))
        cell = next((cell for cell in cells if self.value(cell) is False), None)
        self._false.add(cell)
        return cell

    def applying(self, table: Expr) -> list[int] | Gap:
        """The positions of the rows of a table that have a say."""
        rows, gaps = [], list[Value | Gap]()
        for index, test in enumerate(table.args[:-1:2]):
            if self.failing(test):
                continue
            if isinstance(holds := self.value(test), Gap):
                gaps.append(holds)
            elif holds:
                rows.append(index)
            if (rows or gaps) and table.atom.in_order:
                break
        return next((gap for gap in Gap if gap in gaps), rows)

    def _table(self, table: Expr) -> Value | Gap:
        hit, rows = table.atom.hit, self.applying(table)
        if isinstance(rows, Gap):
            return rows
        if not rows:
            return self.value(table.args[-1])
        values = [self.value(table.args[2 * row + 1]) for row in rows]
        if (lack := _lack(values)) is not None:
            return lack
        if hit in ("sum", "count", "min", "max"):
            return OPERATIONS.get(hit, OPERATIONS["+"])(*values)  # type: ignore[no-any-return]
        agreed = {table.atom.agree[row] for row in rows} if table.atom.agree else ()
        clash = len(rows) > 1 if hit == "unique" else len(set(values)) > 1 or len(agreed) > 1
        return NULL if clash else values[0]


def _junction(parts: Iterable[Any], value_of: Callable[[Any], Value | Gap], settling: bool) -> Value | Gap:
    result: Value | Gap = not settling
    for part in parts:
        if (value := value_of(part)) is settling:
            return settling
        if value is not result and type(value) is not bool:
            result = min(value, result, key=_LACKS.index) if type(result) is not bool else value
    return result


def _lack(values: list[Value | Gap]) -> Value | Gap | None:
    for value in values:
        if type(value) is Gap or value is NULL:
            return next(lack for lack in _LACKS if any(value is lack for value in values))
    return None
