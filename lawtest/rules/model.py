"""Facts, nodes and expressions: what every format reads into."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Literal

from lawtest.errors import Place

Type = Literal["boolean", "integer", "number", "date", "text"]
Operator = Literal["all", "any", "none", "not_all"]
Number = int | Fraction
Value = bool | Number | str  # a date is a count of days

MAX_NODES = 100_000
MAX_DEPTH = 200


def kind_of(type_: Type) -> str:
    """Types of one kind can be compared with each other."""
    return "number" if type_ == "integer" else type_


@dataclass(frozen=True, slots=True)
class Fact:
    """A declared fact. A choice is text with `choices`."""

    name: str
    type: Type
    label: str | None = None
    min: Number | None = None
    max: Number | None = None
    choices: tuple[str, ...] | None = None
    place: Place = field(default=Place(), compare=False)


@dataclass(frozen=True, slots=True, eq=False)
class Expr:
    """A typed expression. Its `atom` is the value of a `const`, the name of a `fact` or the Node of a `node`.

    `+` takes any number of terms. `if` takes conditions and values in turn, then the value that remains.
    `in` takes the subject, then the members. `brackets` takes the subject, then bounds and rates in turn.
    """

    op: str
    type: Type
    args: tuple[Expr, ...] = ()
    atom: Any = None

    def walk(self) -> Iterator[Expr]:
        """This expression and all within it, left to right."""
        pending = [self]
        while pending:
            expr = pending.pop()
            yield expr
            pending.extend(reversed(expr.args))


@dataclass(slots=True, eq=False)
class Node:
    """A condition, amount or category: a group of `children`, a formula in `source`, or else a bare leaf.

    A node without a label only lends structure. `link` fills in the last three fields, and nothing changes after.
    """

    label: str | None
    operator: Operator | None = None
    children: tuple[Node, ...] = ()
    source: str | None = None
    is_condition: bool = True
    id: str | None = None
    cite: str | None = None
    place: Place = field(default_factory=Place)
    position: int | None = None  # a rulemap's integer id
    expr: Expr | None = None
    type: Type = "boolean"
    parts: tuple[Node, ...] = ()  # the children, or the nodes that the formula names

    @property
    def is_leaf(self) -> bool:
        """A bare leaf is a yes/no fact of its own."""
        return self.operator is None and self.source is None

    @property
    def title(self) -> str:
        """What to call the node in a report."""
        if self.operator and not self.label:
            return f"{self.operator.replace('_', ' ')} of ({', '.join(child.title for child in self.children)})"
        return self.label or " ".join((self.source or "").split())

    def __repr__(self) -> str:
        return f"Node({self.title!r})"


Subject = str | Node  # what a case gives a value to: a declared fact's name, a bare leaf or a named condition


def mentioned(expr: Expr) -> list[Subject]:
    """The facts and nodes that an expression names."""
    return [part.atom for part in expr.walk() if part.op in ("fact", "node")]
