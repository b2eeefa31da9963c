"""What FEEL expressions translate to: typed source in lawtest's language, and lists, records and functions of it."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from lawtest.errors import LawtestError, suggest
from lawtest.rules import model
from lawtest.rules.evaluate import Evaluation, Gap
from lawtest.rules.expressions import MAX_LENGTH, Formula, Vocabulary, name_text
from lawtest.rules.values import exact, spell

# A duration is a whole number of days or of months.
Kind = Literal["null", "boolean", "number", "text", "date", "days", "months"]
NOUNS: dict[Kind | None, str] = {"null": "null", "boolean": "true or false", "number": "a number", "text": "text"}
NOUNS |= {"date": "a date", "days": "a duration in days", "months": "a duration in months", None: "of no known type"}
IF, OR, AND, NOT, COMPARISON, SUM, PRODUCT, SIGN, ATOM = range(9)  # how tightly source binds


class Mistyped(LawtestError):
    """Operands for which FEEL has no result but null. That is the value of constants, and else a defect to refuse."""


@dataclass(eq=False)
class Slot:
    """An input, while its type and its range are being learnt from its uses."""

    name: str
    line: int | None
    kind: Kind | None = None
    guess: Kind | None = None
    whole: bool = False
    optional: bool = False
    has_members: bool = False
    overridden: bool = False


@dataclass(slots=True, eq=False)  # never changed, but not frozen: that would double the cost of a large table
class Code:
    """Source for one value. It is `fixed` if it names nothing."""

    text: str
    known: Kind | None
    binding: int = ATOM
    nullable: bool = True
    fixed: bool = False
    whole: bool = False  # lawtest types it as an integer
    plainer: Code | None = None  # true in the same cases, though it may be null where this is false
    untyped: tuple[Slot, ...] = ()  # the inputs whose type it shares, if that is not known yet
    needs: frozenset[Slot] = frozenset()  # the inputs whose null makes it null
    among: tuple[Code, ...] | None = None  # the constants that it can be, besides null

    @property
    def kind(self) -> Kind | None:
        """Its type, as far as that is known by now."""
        return self.known or next((slot.kind for slot in self.untyped if slot.kind), None)

    @property
    def holds(self) -> Code:
        """The plainest source for where it is true."""
        return self.plainer or self

    @property
    def options(self) -> tuple[Code, ...] | None:
        """The constants that it can be, if they are known."""
        return (self,) if self.fixed else self.among

    @property
    def slot(self) -> Slot | None:
        """The input that it is, if it is one."""
        return next((slot for slot in self.needs if name_text(slot.name) == self.text), None)

    def at(self, binding: int) -> str:
        """Its text as an operand that must bind so tightly."""
        return self.text if self.binding >= binding else f"({self.text})"


@dataclass(eq=False)
class Record:
    """A context. Its fields are translated when first asked for, so one that is refused does not block the others."""

    fields: dict[str, Callable[[], Value]]
    shape: object = None  # the type that it is known to have
    _values: dict[str, Value] = field(default_factory=dict)

    def get(self, name: str) -> Value:
        """One field."""
        if name not in self.fields:
            raise LawtestError(f'there is no entry "{name}"{suggest(name, self.fields)}')
        if name not in self._values:
            self._values[name] = self.fields[name]()
        return self._values[name]


class Items(NamedTuple):
    """A list whose length is the same in every case."""

    values: tuple[Value, ...]


class Bounds(NamedTuple):
    """A range or a unary comparison: the operators and operands that a value must satisfy."""

    tests: tuple[tuple[str, Code], ...]


class Function(NamedTuple):
    """A function of the model, which is inlined wherever it is called."""

    parameters: tuple[str, ...]
    call: Callable[[Mapping[str, Value]], Value]


Value = Code | Record | Items | Bounds | Function
NULL = Code("null", "null", fixed=True)
TRUE, FALSE = (Code(text, "boolean", nullable=False, fixed=True) for text in ("true", "false"))


def literal(value: model.Value, kind: Kind) -> Code:
    """A constant."""
    if value is model.NULL:
        return NULL
    if kind == "date":
        text = f'date("{spell(value, "date")}")'
    else:
        text = json.dumps(value, ensure_ascii=False) if kind == "text" else spell(value)
    return Code(text, kind, SIGN if text[0] == "-" else ATOM, False, True, type(value) is int)


def build(kind: Kind | None, text: str, binding: int, *parts: Code, whole: bool = False) -> Code:
    """Source that is null just when one of its parts is."""
    if len(text) > MAX_LENGTH:
        raise LawtestError(f"written out, the expression is longer than the limit of {MAX_LENGTH:,} characters")
    nullable, fixed, needs = False, True, NULL.needs
    for part in parts:
        nullable, fixed = nullable or part.nullable, fixed and part.fixed
        needs = needs | part.needs if needs else part.needs
    return Code(text, kind, binding, nullable, fixed, whole, needs=needs)


def call(kind: Kind | None, name: str, *args: Code, whole: bool = False) -> Code:
    """A call of one of lawtest's functions."""
    if any(arg.kind == "null" for arg in args):
        return NULL
    return build(kind, f"{name}({', '.join(arg.text for arg in args)})", ATOM, *args, whole=whole)


def constant(code: Code) -> model.Value | None:
    """The value of source that is the same in every case."""
    if not code.fixed:
        return constant(code.among[0]) if code.among and len(code.among) == 1 and not code.nullable else None
    return _evaluate(code.text)


@lru_cache(10_000)
def _evaluate(text: str) -> model.Value | None:
    value = Evaluation({}).value(Formula(text).resolve(Vocabulary({}.__getitem__, {}, verbatim=True)))  # type: ignore[arg-type]
    return None if isinstance(value, Gap) else exact(value) if isinstance(value, Fraction) else value


def describe(value: Value) -> str:
    """What a value is, for a message."""
    if isinstance(value, Code):
        return NOUNS[value.kind]
    return {Record: "a context", Items: "a list", Bounds: "a range", Function: "a function"}[type(value)]


def scalar(value: Value) -> Code:
    """A value that must be a single one. A list of one stands for its item, as in FEEL."""
    if isinstance(value, Code):
        return value
    if isinstance(value, Items) and len(value.values) == 1:
        return scalar(value.values[0])
    raise LawtestError(f"{describe(value)} is not supported where a single value is needed")


def want(value: Value, kind: Kind) -> Code:
    """A value that must be of this kind, or null. That settles the type of the inputs that it stands for."""
    code = scalar(value)
    if code.known in (kind, "null"):
        return code
    if code.known or any(slot.kind not in (None, kind) for slot in code.untyped):
        found = code.known or [slot.kind for slot in code.untyped if slot.kind not in (None, kind)].pop()
        raise Mistyped(f"`{code.text[:100]}` is {NOUNS[found]}, where {NOUNS[kind]} is needed")
    if kind in ("days", "months"):
        raise LawtestError(f"`{code.text[:100]}` is an input that is a duration, which is not supported")
    for slot in code.untyped:
        slot.kind = kind
    return replace(code, known=kind, untyped=())


def guessed(code: Code, kind: Kind) -> Code:
    """Source of a likely type, which holds unless another use says otherwise."""
    if code.kind:
        return code
    for slot in code.untyped:
        slot.guess = slot.guess if slot.guess and kind == "text" else kind
    return replace(code, known=kind, untyped=())


def alike(values: Iterable[Value]) -> tuple[list[Code], Kind | None]:
    """Values that must be of one kind, and that kind if it is known."""
    codes = list(map(scalar, values))
    for typed in codes:
        if (kind := typed.kind) and kind != "null":
            return [want(code, kind) for code in codes], kind
    for code in codes:
        guessed(code, "text")
    return codes, None if any(code.kind is None for code in codes) else "null"


def one_of(text: str, binding: int, results: Sequence[Code], *tests: Code) -> Code:
    """Source that gives one of several results of one kind."""
    kind = alike(results)[1]
    options = [result.options for result in results if result.kind != "null"]
    return replace(
        build(kind, text, binding, *results, *tests),
        nullable=any(result.nullable for result in results),
        whole=all(result.whole or result.kind == "null" for result in results),
        untyped=() if kind else tuple(dict.fromkeys(slot for result in results for slot in result.untyped)),
        needs=frozenset().union(*(result.needs for result in results)),
        among=None if None in options else tuple({x.text: x for some in options for x in some or ()}.values()),
    )
