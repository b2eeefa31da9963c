"""Facts, nodes and expressions: what every format reads into."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum
from fractions import Fraction
from typing import Any, Final, Literal, NamedTuple

from lawtest.errors import Place, counted


class Null(Enum):
    """No value, which is an outcome of its own: for a table, that no rule applies."""

    NULL = "null"

    def __bool__(self) -> bool:
        return False

    def __repr__(self) -> str:
        return "NULL"


NULL: Final = Null.NULL

Type = Literal["boolean", "integer", "number", "date", "text"]
Operator = Literal["all", "any", "none", "not_all"]
Hit = Literal["unique", "any", "first", "priority", "sum", "min", "max", "count"]
Nulls = Literal["stated", "omitted", "omitted only"]
Number = int | Fraction
Value = bool | Number | str | Null  # a date is a count of days

AMOUNTS = "integer", "number"
MAX_NODES = 100_000
MAX_DEPTH = 200


def kind_of(type_: Type) -> str:
    """Types of one kind can be compared with each other."""
    return "number" if type_ == "integer" else type_


@dataclass(frozen=True, slots=True)
class Fact:
    """A declared fact. A choice is text with `choices`.

    Proofs cover the null of an `optional` fact. A fact with `nulls` is another engine's: a case may state that it is
    null or, with "omitted", say so by leaving it out, and its text is taken letter for letter. With "omitted only" the
    engine gives a stated null another meaning, so that is refused. A `loose` fact takes JSON of another type as
    JavaScript would.
    """

    name: str
    type: Type
    label: str | None = None
    min: Number | None = None
    max: Number | None = None
    choices: tuple[str, ...] | None = None
    place: Place = field(default=Place(), compare=False)
    optional: bool = False
    nulls: Nulls | None = None
    loose: bool = False

    @property
    def may_be_left_out(self) -> bool:
        """Whether it is null in a case that does not give it."""
        return self.nulls in ("omitted", "omitted only")

    @property
    def nullable(self) -> bool:
        """Whether a case may give it as null."""
        return self.optional or self.nulls is not None


@dataclass(frozen=True, slots=True, eq=False)
class Expr:
    """A typed expression. Its `atom` is the value of a `const`, the name of a `fact` or the Node of a `node`.

    `+` takes any number of terms. `if` takes conditions and values in turn, then the value that remains.
    `in` takes the subject, then the members. `brackets` takes the subject, then bounds and rates in turn.
    `table` takes what `if` does, and its `atom` is the Table, with the rows numbered and in the order of the arguments.
    """

    op: str
    type: Type
    args: tuple[Expr, ...] = ()
    atom: Any = None

    @property
    def cells(self) -> tuple[Expr, ...]:
        """The operands of an `and`, or else the expression itself."""
        return self.args if self.op == "and" else (self,)

    def walk(self) -> Iterator[Expr]:
        """This expression and all within it, left to right. A part that recurs, as a table's cells do, comes once."""
        pending, seen = [self], set()
        while pending:
            expr = pending.pop()
            if expr not in seen:
                seen.add(expr)
                yield expr
                pending += expr.args[::-1]


class Row(NamedTuple):
    """One rule of a table, as source text. `number` is what its file calls it, where that is not its position."""

    when: str
    value: str
    note: str | None = None
    place: Place = Place()
    number: int | None = None


class Table(NamedTuple):
    """A decision table. Where no row applies it is `otherwise`, else null; where rows clash it is null.

    `order` lists the values by falling priority. Rows that overlap under `any` must also have one text in `agree`.
    """

    hit: Hit
    rows: tuple[Row, ...]
    otherwise: str | None = None
    order: tuple[str, ...] = ()
    agree: tuple[str, ...] = ()

    @property
    def in_order(self) -> bool:
        """Whether only the first row that applies has a say."""
        return self.hit in ("first", "priority")


@dataclass(slots=True, eq=False)
class Node:
    """A condition, amount or category: a group of `children`, a formula in `source`, a `table`, or else a bare leaf.

    A node without a label only lends structure. `link` fills in the fields from `expr` on, and nothing changes after.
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
    table: Table | None = None
    expr: Expr | None = None
    type: Type = "boolean"
    parts: tuple[Node, ...] = ()  # the children, or the nodes that the formula names
    facts: tuple[str, ...] = ()  # the declared facts that the formula names
    is_void: bool = False  # it is null by its very form

    def __post_init__(self) -> None:
        if self.table:
            self.source = caption(self.table)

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


def caption(table: Table) -> str:
    """A table in a few words."""
    return f"a table of {counted(len(table.rows), 'row')} (hit: {table.hit})"


def mentioned(expr: Expr) -> list[Subject]:
    """The facts and nodes that an expression names."""
    return [part.atom for part in expr.walk() if part.op in ("fact", "node")]
