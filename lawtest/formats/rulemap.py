"""The rulemap JSON of "By Their Fruits You Will Know Them"."""

from __future__ import annotations

from typing import Any, Literal

from lawtest.errors import LawtestError, Place
from lawtest.formats.document import TOO_DEEP, place_of
from lawtest.formats.schema import Schema, Text, validate
from lawtest.recursion import deep_recursion
from lawtest.rules.link import link
from lawtest.rules.model import MAX_DEPTH, Node, Operator
from lawtest.rules.rules import Rules

_OPERATORS: dict[tuple[str, bool], Operator] = {
    ("and", False): "all",
    ("or", False): "any",
    ("and", True): "not_all",
    ("or", True): "none",
}


class RulemapFile(Schema):
    name: str = ""
    root: dict[str, Any]


class RulemapNode(Schema):
    id: int | None = None
    label: Text
    operator: Literal["and", "or", "virtual"] = "virtual"
    negation: bool | None = None
    children: list[Any] = []


@deep_recursion()
def read_rulemap(data: Any, place: Place) -> Rules:
    """The rules in a rulemap."""
    validate(RulemapFile, data, place)
    positions: set[int] = set()

    def read(raw: Any, outer: Place, depth: int) -> Node:
        label = raw.get("label") if isinstance(raw, dict) else None
        at = place_of(raw, "label", outer._replace(label=label) if isinstance(label, str) else outer)
        if depth > MAX_DEPTH:
            raise LawtestError(TOO_DEEP, at)
        entry = validate(RulemapNode, raw, at)
        if entry.id in positions:
            raise LawtestError(f"the id {entry.id} is used twice", place_of(raw, "id", at))
        if entry.id is not None:
            positions.add(entry.id)
        if entry.children:
            if entry.operator == "virtual":
                raise LawtestError('a node with children needs the operator "and" or "or"', at)
            children = tuple([read(child, at, depth + 1) for child in entry.children])
            operator = _OPERATORS[entry.operator, bool(entry.negation)]
            return Node(entry.label, operator, children, place=at, position=entry.id)
        if entry.operator != "virtual":
            raise LawtestError(f'"{entry.operator}" has no children; a leaf has the operator "virtual"', at)
        leaf = Node(entry.label, place=at, position=entry.id)
        # The label names the fact, and the negation is applied to it.
        return (
            Node(f"not: {entry.label}" if depth == 1 else None, "none", (leaf,), place=at) if entry.negation else leaf
        )

    return link(read(data["root"], place_of(data, "root", place), 1), file=place.file)
