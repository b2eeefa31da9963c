"""The values of terms on one case, and the parts of the case that they rest on."""

from __future__ import annotations

import math
from collections.abc import Callable, Container, Iterator
from fractions import Fraction
from typing import Any

from lawtest.compare.terms import Case, Term, applied, rebuild, signed
from lawtest.graphs import postorder
from lawtest.rules.model import NULL

_DEFAULTS = {"boolean": False, "integer": 0, "number": 0, "text": ""}
_SETTLING = {"and": False, "or": True}
_MEANINGS: dict[str, Callable[[list[Any], Any], Any]] = {
    "const": lambda args, data: data,
    "not": lambda args, data: not args[0],
    "and": lambda args, data: True,
    "or": lambda args, data: False,
    "bound": lambda args, data: args[0] < data[0] if data[1] else args[0] <= data[0],
    "in": lambda args, data: args[0] in data,
    "le": lambda args, data: args[0] <= 0,
    "same": lambda args, data: args[0] == args[1],
    "sum": lambda args, data: sum((x if n == 1 else x * n for x, n in zip(args, data[1:], strict=True)), data[0]),
    "ite": lambda args, data: args[0],
    "mul": lambda args, data: args[0] * args[1],
    "div": lambda args, data: Fraction(args[0], args[1]) if args[1] else 0,
    "floor": lambda args, data: math.floor(args[0]),
    "apply": lambda args, data: applied(data, args),
    "maybe": lambda args, data: args[1] if args[0] else NULL,
}


class Valuation:
    """Call it with a term for that term's value."""

    def __init__(self, case: Case, known: Callable[[Term], bool | None] | None = None) -> None:
        """`known` gives the values that a solver has worked out already."""
        self.case = case
        self._known = known
        self._values: dict[Term, Any] = dict(case)
        self._pieces: dict[Term, Term] = {}

    def __call__(self, term: Term) -> Any:
        values = self._values
        pending = [] if term in values else [self._work_out(term)]
        while pending:
            if needed := next(pending[-1], None):
                pending.append(self._work_out(needed))
            else:
                pending.pop()
        return values[term]

    def _work_out(self, term: Term) -> Iterator[Term]:
        """Set a term's value, yielding each part that must be known first: of `ite`, `and` and `or`, not all are."""
        values, op, args = self._values, term.op, term.args
        if self._known and (value := self._known(term)) is not None:
            values[term] = value
            return
        if op == "ite":
            if args[0] not in values:
                yield args[0]
            args = (args[1] if values[args[0]] else args[2],)
        settling = _SETTLING.get(op)
        for arg in args:
            if arg not in values:
                yield arg
            if values[arg] is settling:
                values[term] = settling
                return
        values[term] = _DEFAULTS[term.type] if op == "var" else _MEANINGS[op]([values[x] for x in args], term.data)

    def reasons(self, term: Term, named: Container[Term] = ()) -> list[Term]:
        """Simple tests and named conditions that hold in this case, and force a term's value or its `piece`."""
        found: dict[Term, None] = {}

        def below(part: Term) -> tuple[Term, ...]:
            if part.op == "ite":
                return part.args[0], part.args[1 if self(part.args[0]) else 2]
            if part.op == "maybe":
                return part.args[: 2 if self(part.args[0]) else 1]
            if part.type != "boolean":
                return part.args
            if part in named or part.op in ("var", "bound", "in", "same", "apply"):
                found[signed(part, self(part))] = None
                return ()
            if part.op in ("and", "or") and self(part) == (part.op == "or"):
                known = (arg for arg in part.args if signed(arg, self(part)) in found)
                return (next(known, None) or next(arg for arg in part.args if self(arg) == self(part)),)
            if part.op == "le":
                simpler = rebuild(part, [self.piece(part.args[0])])
                if simpler is not part:
                    return part.args[0], simpler
                found[signed(part, self(part))] = None
                return ()
            return part.args

        postorder([term], below)
        return list(found)

    def piece(self, value: Term) -> Term:
        """A numeric term with each `ite` replaced by the branch that this case takes."""

        def taken(part: Term) -> tuple[Term, ...]:
            return (part.args[1 if self(part.args[0]) else 2],) if part.op == "ite" else part.args

        resolved = self._pieces
        for part in postorder([value], taken, resolved):
            args = [resolved[arg] for arg in taken(part)]
            resolved[part] = args[0] if part.op == "ite" else rebuild(part, args)
        return resolved[value]
