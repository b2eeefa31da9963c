"""The values of terms on one case, and the parts of the case that they rest on."""

from __future__ import annotations

import math
from collections.abc import Callable, Container
from fractions import Fraction
from typing import Any

from lawtest.compare.terms import Case, Term, arguments, rebuild, signed
from lawtest.graphs import postorder

_DEFAULTS = {"boolean": False, "integer": 0, "number": 0, "text": ""}
_MEANINGS: dict[str, Callable[[list[Any], Any], Any]] = {
    "const": lambda args, data: data,
    "not": lambda args, data: not args[0],
    "and": lambda args, data: all(args),
    "or": lambda args, data: any(args),
    "bound": lambda args, data: args[0] < data[0] if data[1] else args[0] <= data[0],
    "in": lambda args, data: args[0] in data,
    "le": lambda args, data: args[0] <= 0,
    "same": lambda args, data: args[0] == args[1],
    "sum": lambda args, data: data[0] + sum(arg * factor for arg, factor in zip(args, data[1:], strict=True)),
    "ite": lambda args, data: args[1] if args[0] else args[2],
    "mul": lambda args, data: args[0] * args[1],
    "div": lambda args, data: Fraction(args[0], args[1]) if args[1] else 0,
    "floor": lambda args, data: math.floor(args[0]),
}


class Valuation:
    """Call it with a term for that term's value."""

    def __init__(self, case: Case) -> None:
        self.case = case
        self._values: dict[Term, Any] = dict(case)

    def __call__(self, term: Term) -> Any:
        values = self._values
        if term not in values:
            for part in postorder([term], arguments, values):
                if part.op == "var":
                    values[part] = _DEFAULTS[part.type]
                else:
                    values[part] = _MEANINGS[part.op]([values[arg] for arg in part.args], part.data)
        return values[term]

    def reasons(self, term: Term, named: Container[Term] = ()) -> list[Term]:
        """Simple tests and named conditions that hold in this case, and together force the yes/no term's value."""
        found: dict[Term, None] = {}
        resolved: dict[Term, Term] = {}

        def below(part: Term) -> tuple[Term, ...]:
            if part.op == "ite":
                return part.args[0], part.args[1 if self(part.args[0]) else 2]
            if part.type != "boolean":
                return part.args
            if part in named or part.op in ("var", "bound", "in", "same"):
                found[signed(part, self(part))] = None
                return ()
            if part.op in ("and", "or") and self(part) == (part.op == "or"):
                deciding = [arg for arg in part.args if self(arg) == self(part)]
                return (next((arg for arg in deciding if signed(arg, self(arg)) in found), deciding[0]),)
            if part.op == "le":
                simpler = rebuild(part, [self._branch(part.args[0], resolved)])
                if simpler is not part:
                    return part.args[0], simpler
                found[signed(part, self(part))] = None
                return ()
            return part.args

        postorder([term], below)
        return list(found)

    def _branch(self, value: Term, resolved: dict[Term, Term]) -> Term:
        """A numeric term with each `ite` replaced by the branch that this case takes."""

        def taken(part: Term) -> tuple[Term, ...]:
            return (part.args[1 if self(part.args[0]) else 2],) if part.op == "ite" else part.args

        for part in postorder([value], taken, resolved):
            args = [resolved[arg] for arg in taken(part)]
            resolved[part] = args[0] if part.op == "ite" else rebuild(part, args)
        return resolved[value]
