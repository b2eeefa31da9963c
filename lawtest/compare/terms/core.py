"""The term itself, its interning, and walks over terms."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from hashlib import blake2b
from operator import attrgetter
from threading import Lock
from typing import Any
from weakref import ref

from lawtest.graphs import postorder
from lawtest.rules.model import NULL, Type, Value
from lawtest.rules.values import exact

MAX_BRANCHES = 256  # they are counted no further
ARITHMETIC, FUNCTION = 1, 2
_HARDNESS = {"le": ARITHMETIC, "same": ARITHMETIC, "apply": FUNCTION}
_NO_INPUTS = frozenset[bytes]()


class Term:
    """One formula. Build it with the functions of this package."""

    __slots__ = ("__weakref__", "args", "branches", "data", "digest", "hard", "inputs", "op", "type")

    def __init__(self, op: str, type_: Type, args: tuple[Term, ...], data: Any) -> None:
        self.op = op
        self.type = type_
        self.args = args
        self.data = data
        content, hard = [(op if data is None else f"{op} {type_} {data!r}").encode()], _HARDNESS.get(op, 0)
        for arg in args:
            content.append(arg.digest)
            if arg.hard > hard:
                hard = arg.hard
        self.digest: bytes = blake2b(b"".join(content), digest_size=16).digest()
        self.hard: int = hard  # whether it needs Z3, and for what
        # Of a value: how many branches its conditions give, and up to two of the facts that those branches use.
        self.branches: int = 1
        self.inputs: frozenset[bytes] = _NO_INPUTS
        if type_ != "boolean":
            values = args[1:] if op in ("ite", "maybe") else args
            counts = [value.branches for value in values]
            self.branches = min(sum(counts) if op == "ite" else math.prod(counts), MAX_BRANCHES + 1)
            inputs = {self.digest} if op in ("var", "apply") else {name for value in values for name in value.inputs}
            self.inputs = frozenset(sorted(inputs)[:2])

    def __repr__(self) -> str:
        return f"{self.op}({', '.join(map(repr, [*self.args, *([] if self.data is None else [self.data])]))})"


Case = Mapping[Term, Value]  # a variable that is left out is false, zero or empty
by_digest = attrgetter("digest")
arguments: Callable[[Term], tuple[Term, ...]] = attrgetter("args")

_SPARE = 30_000  # terms that are made between two sweeps, at the least
_interned: dict[tuple[Any, ...], Term] = {}
_room = _SPARE
_lock = Lock()


def make(op: str, type_: Type, args: tuple[Term, ...] = (), data: Any = None) -> Term:
    """The one term with these parts, which must be in normal form."""
    key = op, type_, args, data
    if term := _interned.get(key):
        return term
    with _lock:
        if len(_interned) > _room:
            _sweep()
        return _interned.setdefault(key, Term(op, type_, args, data))


def _sweep() -> None:
    """Forget the terms that nothing uses. Holding each of them weakly all along would double its cost."""
    global _room
    references = list(map(ref, _interned.values()))
    _interned.clear()
    for reference in references:
        if term := reference():
            _interned[term.op, term.type, term.args, term.data] = term
    _room = 2 * len(_interned) + _SPARE


def const(value: Value) -> Term:
    """A constant."""
    if value is NULL:
        return null("boolean")
    if isinstance(value, bool | str):
        return make("const", "boolean" if isinstance(value, bool) else "text", data=value)
    return make("const", "integer" if value.denominator == 1 else "number", data=exact(value))


TRUE, FALSE, ZERO = const(True), const(False), const(0)


def var(name: str, type_: Type = "boolean") -> Term:
    """A variable. A date is a whole number of days."""
    return make("var", "integer" if type_ == "date" else type_, data=name)


def maybe(present: Term, value: Term) -> Term:
    """The value where `present` holds, and null elsewhere."""
    return value if present is TRUE else make("maybe", value.type, (present, value))


def null(type_: Type) -> Term:
    """Null, in place of a value of this type."""
    return maybe(FALSE, FALSE if type_ == "boolean" else const("") if type_ == "text" else ZERO)


def operands(term: Term) -> tuple[Term, ...]:
    """The yes/no terms that a term which is not `hard` is made of."""
    return () if term.op in ("bound", "in") else term.args


def variables(*terms: Term) -> list[Term]:
    """The variables in the terms."""
    return [part for part in postorder(terms, arguments) if part.op == "var"]
