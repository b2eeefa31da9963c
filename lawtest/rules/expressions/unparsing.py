"""Expressions back into source."""

from __future__ import annotations

import json
from collections.abc import Callable

from lawtest.recursion import deep_recursion
from lawtest.rules.expressions.names import COMPARISONS, USAGE, name_text
from lawtest.rules.model import NULL, Expr, Node, caption
from lawtest.rules.values import spell

_BINDING = {"if": 1, "or": 2, "and": 3, "not": 4, "in": 5, "is null": 5, "+": 6, "*": 7, "/": 7, "neg": 8}
_BINDING |= dict.fromkeys(COMPARISONS.values(), 5)


def unparse(expr: Expr, name: Callable[[Node], str], fact: Callable[[str], str] = name_text) -> str:
    """Source text that reads back as the same expression, with `name` and `fact` saying how to refer to things."""

    def text(expr: Expr, outer: int = 0) -> str:
        op, args, binding = expr.op, expr.args, _BINDING.get(expr.op, 9)
        if expr.atom is NULL:
            inner = "null"
        elif op == "const":
            inner = json.dumps(expr.atom, ensure_ascii=False) if expr.type == "text" else spell(expr.atom, expr.type)
            inner = f'date("{inner}")' if expr.type == "date" else inner
        elif op in ("fact", "node"):
            inner = fact(expr.atom) if op == "fact" else name(expr.atom)
        elif op == "table":
            inner = caption(expr.atom)
        elif op == "is null":
            inner = f"{text(args[0], binding)} is null"
        elif op == "not" and args[0].op == "is null":
            inner = f"{text(args[0].args[0], _BINDING['is null'])} is not null"
        elif op in ("not", "neg"):
            inner = ("not " if op == "not" else "-") + text(args[0], binding)
        elif op == "+":
            rest = (f" - {text(a.args[0], binding)}" if a.op == "neg" else f" + {text(a, binding)}" for a in args[1:])
            inner = text(args[0], binding) + "".join(rest)
        elif op == "if":
            pairs = zip(args[:-1:2], args[1::2], strict=True)
            inner = "".join(f"{text(value, 1)} if {text(test, 1)} else " for test, value in pairs) + text(args[-1], 1)
        elif op == "in":
            inner = f"{text(args[0], binding)} in [{', '.join(map(text, args[1:]))}]"
        elif op == "brackets":
            rows = (f"({text(bound)}, {text(rate)})" for bound, rate in zip(args[1::2], args[2::2], strict=True))
            inner = f"brackets({text(args[0])}, [{', '.join(rows)}])"
        elif op in USAGE:
            inner = f"{op}({', '.join(map(text, args))})"
        else:
            inner = f" {op} ".join(text(arg, binding - (op in "*/" and arg is args[0])) for arg in args)
        return f"({inner})" if binding <= outer else inner

    with deep_recursion():
        return text(expr)
