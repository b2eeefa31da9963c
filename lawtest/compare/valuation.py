"""The values of terms on one case, and the parts of the case that they rest on."""

from __future__ import annotations

import math
from collections.abc import Callable, Container
from fractions import Fraction
from typing import Any

from lawtest.compare.terms import Case, Term, applied, rebuild, signed
from lawtest.graphs import postorder
from lawtest.rules.model import NULL

_DEFAULTS = {"boolean": False, "integer": 0, "number": 0, "text": ""}
_DEPTH = 50  # of recursion, below which a term is worked out on its own first
_OF_ONE: dict[str, Callable[[Any, Any], Any]] = {
    "not": lambda x, data: not x,
    "bound": lambda x, data: x < data[0] if data[1] else x <= data[0],
    "in": lambda x, data: x in data,
    "le": lambda x, data: x <= 0,
    "floor": lambda x, data: math.floor(x),
}
_MEANINGS: dict[str, Callable[[list[Any], Any], Any]] = {
    "const": lambda args, data: data,
    "same": lambda args, data: args[0] == args[1],
    "sum": lambda args, data: sum((x if n == 1 else x * n for x, n in zip(args, data[1:], strict=True)), data[0]),
    "mul": lambda args, data: args[0] * args[1],
    "div": lambda args, data: Fraction(args[0], args[1]) if args[1] else 0,
    "apply": lambda args, data: applied(data, args),
    "maybe": lambda args, data: args[1] if args[0] else NULL,
}


class _TooDeep(Exception):
    """The term at which recursion stopped."""


class Valuation:
    """Call it with a term for that term's value."""

    def __init__(self, case: Case, known: Callable[[Term], bool | None] | None = None) -> None:
        """`known` gives the values that a solver has worked out already."""
        self._case = case
        self._known = known
        self._values: dict[Term, Any] = dict(case)
        self._pieces: dict[Term, Term] = {}

    @property
    def case(self) -> Case:
        """The value of each variable."""
        return self._case

    def __call__(self, term: Term) -> Any:
        values = self._values
        if term in values:
            return values[term]
        if self._known and (value := self._known(term)) is not None:
            return value
        pending = [term]
        while term not in values:
            try:
                self._work_out(pending[-1], _DEPTH)
                pending.pop()
            except _TooDeep as deep:
                pending.append(deep.args[0])
        return values[term]

    def _work_out(self, term: Term, room: int) -> Any:
        """A term's value. Of `ite`, `and` and `or`, only the parts that settle it are looked at."""
        values, op = self._values, term.op
        if not room:
            raise _TooDeep(term)
        value: Any = self._known(term) if self._known else None
        if value is not None:
            pass
        elif op == "and" or op == "or":
            value, settling = op == "and", op == "or"
            for arg in term.args:
                if (values[arg] if arg in values else self._work_out(arg, room - 1)) is settling:
                    value = settling
                    break
        elif op == "var":
            value = _DEFAULTS[term.type]
        elif op in _OF_ONE or op == "ite":
            arg = term.args[0]
            value = values[arg] if arg in values else self._work_out(arg, room - 1)
            if op == "ite":
                arg = term.args[1 if value else 2]
                value = values[arg] if arg in values else self._work_out(arg, room - 1)
            else:
                value = _OF_ONE[op](value, term.data)
        else:
            args = [values[arg] if arg in values else self._work_out(arg, room - 1) for arg in term.args]
            value = _MEANINGS[op](args, term.data)
        values[term] = value
        return value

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
