"""Which expressions may stand where."""

from __future__ import annotations

from collections.abc import Callable

from lawtest.errors import LawtestError
from lawtest.rules.model import NULL, Expr, Fact, Node, Type, kind_of

_NOUNS = {"boolean": "a yes/no condition", "number": "a number", "date": "a date", "text": "text"}


def require(expr: Expr, source: str, *kinds: str) -> Expr:
    """The expression, if it is of one of these kinds."""
    if kind_of(expr.type) not in kinds:
        if is_void(expr):
            return Expr("const", "integer" if kinds[0] == "number" else kinds[0], atom=NULL)  # type: ignore[arg-type]
        wanted = " or ".join(_NOUNS[kind] for kind in kinds)
        raise LawtestError(f"`{source[:200]}` is {_NOUNS[kind_of(expr.type)]}, where {wanted} is needed")
    return expr


def is_void(expr: Expr) -> bool:
    """Whether an expression is null by its very form, and so may stand for a value of any type."""
    if expr.op == "node":
        return bool(expr.atom.is_void)
    if expr.op in ("if", "table"):
        return all(map(is_void, (*expr.args[1::2], expr.args[-1])))
    return expr.atom is NULL


def unified(exprs: list[Expr], text: Callable[[int], str], *kinds: str) -> tuple[list[Expr], Type]:
    """Expressions of one kind, and the type that holds them all. `text` gives the source of each by its position."""
    index = next((index for index, expr in enumerate(exprs) if not is_void(expr)), 0)
    kind = kind_of(exprs[index].type)
    if kinds and kind not in kinds:
        kind = kind_of(require(exprs[index], text(index), *kinds).type)
    exprs = [x if kind_of(x.type) == kind else require(x, text(n), kind) for n, x in enumerate(exprs)]
    return exprs, "number" if any(expr.type == "number" for expr in exprs) else exprs[index].type


def reference(target: Fact | Node) -> Expr:
    """The expression that names a fact or a node."""
    if isinstance(target, Fact):
        return Expr("fact", target.type, atom=target.name)
    return Expr("node", target.type, atom=target)
