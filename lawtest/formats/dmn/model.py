"""What a DMN file holds, with its FEEL still as text."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple


class Text(NamedTuple):
    """A literal expression or a cell. `language` is set where that is not FEEL."""

    source: str
    line: int | None
    language: str | None = None
    type_ref: str | None = None


class Input(NamedTuple):
    """An input column. Its cells may call its value `alias`."""

    expression: Text
    allowed: Text | None
    alias: str


class Output(NamedTuple):
    """An output column."""

    name: str
    type_ref: str | None
    allowed: Text | None
    default: Text | None


class Rule(NamedTuple):
    """A row of a table."""

    tests: tuple[Text, ...]
    results: tuple[Text, ...]
    note: str | None
    line: int | None


class DecisionTable(NamedTuple):
    """A decision table."""

    policy: str
    aggregation: str | None
    inputs: tuple[Input, ...]
    outputs: tuple[Output, ...]
    rules: tuple[Rule, ...]
    line: int | None
    type_ref: str | None


class Entry(NamedTuple):
    """A named expression: an entry of a context, whose result has no name, or an argument."""

    name: str | None
    type_ref: str | None
    logic: Logic


class Box(NamedTuple):
    """Any other boxed expression, by its tag. A function's `entries` are its parameters, and its one part its body."""

    tag: str
    line: int | None
    type_ref: str | None = None
    entries: tuple[Entry, ...] = ()
    parts: tuple[Logic, ...] = ()


Logic = Text | DecisionTable | Box


class Item(NamedTuple):
    """An item definition, or a component of one."""

    type_ref: str | None
    allowed: Text | None
    components: dict[str, Item]
    is_collection: bool
    is_function: bool


@dataclass(frozen=True, eq=False)
class Element:
    """A decision, an input, a business knowledge model or a decision service. Expressions use its `variable`."""

    tag: str
    id: str
    name: str
    variable: str
    type_ref: str | None
    line: int | None
    requires: tuple[str, ...]
    logic: Logic

    @property
    def outputs(self) -> list[str]:
        """The names of its table's outputs."""
        return [x.name for x in self.logic.outputs if x.name] if isinstance(self.logic, DecisionTable) else []


class Model(NamedTuple):
    """One file. That of Camunda or its like is `loose`: it need not declare its inputs, and its lists do not bind."""

    file: Path
    elements: dict[str, Element]  # by id
    items: dict[str, Item]
    imports: frozenset[str]
    loose: bool

    def all(self, tag: str) -> list[Element]:
        """The elements of one sort."""
        return [element for element in self.elements.values() if element.tag == tag]


def plain_name(name: str) -> str:
    """A name with single spaces, as FEEL compares it."""
    return " ".join(name.split())
