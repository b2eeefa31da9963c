"""lawtest's own form of rules, which people write in YAML."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Literal, get_args

from lawtest.errors import LawtestError, Place, located
from lawtest.formats.document import TOO_DEEP, place_of
from lawtest.formats.schema import Schema, Text, validate
from lawtest.recursion import deep_recursion
from lawtest.rules.expressions import is_formula
from lawtest.rules.link import check_name, link
from lawtest.rules.model import MAX_DEPTH, MAX_NODES, Fact, Node, Number, Operator
from lawtest.rules.rules import Rules
from lawtest.rules.values import clean, read_value

OPERATORS: tuple[Operator, ...] = get_args(Operator)


class RulesFile(Schema):
    name: Text | None = None
    use: dict[str, Text] = {}
    facts: dict[str, Any] = {}
    given: list[Text] = []
    define: dict[str, Any] = {}
    outcome: Any = None


class FactEntry(Schema):
    type: Literal["boolean", "integer", "number", "date", "choice", "text"]
    label: Text | None = None
    min: Text | None = None
    max: Text | None = None
    of: list[Text] | None = None


class NodeEntry(Schema):
    label: Text | None = None
    id: Text | None = None
    cite: Text | None = None
    all: list[Any] | None = None
    any: list[Any] | None = None
    none: list[Any] | None = None
    not_all: list[Any] | None = None
    when: Text | None = None
    value: Text | None = None


@deep_recursion()
def read_native(data: Any, place: Place, use: Callable[[str, Place], Rules]) -> Rules:
    """The rules in a document. `use` loads another file that it refers to."""
    file = validate(RulesFile, data, place)
    uses = {}
    for prefix, reference in file.use.items():
        at = place_of(data["use"], prefix, place)
        check_name(prefix, at)
        uses[prefix] = use(reference, at)
    facts = [_fact(name, raw, place_of(data["facts"], name, place)) for name, raw in file.facts.items()]
    shared = {*file.facts, *file.define}
    for prefix, rules in uses.items():
        shared |= {*rules.facts, *(f"{prefix}.{name}" for name in (*rules.facts, *rules.definitions))}
    reader = _NodeReader(shared)
    definitions = {}
    for name, raw in file.define.items():
        at = place_of(data["define"], name, place._replace(label=name))
        if isinstance(raw, list):
            raise LawtestError('a definition cannot be a list; define the test, as in `code in ["a", "b"]`', at)
        definitions[name] = reader.read(raw if isinstance(raw, dict) else {"value": raw}, at, name)
    given = [Node(None, source=text, place=place_of(data["given"], n, place)) for n, text in enumerate(file.given)]
    if isinstance(file.outcome, str) and file.outcome in definitions:
        return link(None, facts, definitions, given, uses, place.file).on_trial(file.outcome)
    outcome = reader.read(file.outcome, place_of(data, "outcome", place), "outcome") if "outcome" in data else None
    return link(outcome, facts, definitions, given, uses, place.file)


def _fact(name: str, raw: Any, place: Place) -> Fact:
    place = place._replace(label=name)
    entry = validate(FactEntry, {"type": raw} if isinstance(raw, str) else raw, place)
    if (entry.type == "choice") != bool(entry.of):
        raise LawtestError('a choice lists its values in "of", and no other type does', place)
    type_ = "text" if entry.type == "choice" else entry.type
    bounds: list[Number | None] = []
    for key, text in (("min", entry.min), ("max", entry.max)):
        with located(place_of(raw, key, place)):
            bound = None if text is None else read_value(text, Fact(key, type_))
            if isinstance(bound, bool | str):
                raise LawtestError(f'only integers, numbers and dates have "{key}"')
        bounds.append(bound)
    low, high = bounds
    if low is not None and high is not None and low > high:
        raise LawtestError('"min" is above "max", so no case is possible', place)
    return Fact(
        name, type_, entry.label, low, high, tuple(dict.fromkeys(map(clean, entry.of))) if entry.of else None, place
    )


class _NodeReader:
    def __init__(self, shared: set[str]) -> None:
        self.shared = shared
        self.count = 0

    def read(self, raw: Any, place: Place, default_label: str | None = None, depth: int = 1) -> Node:
        self.count += 1
        if depth > MAX_DEPTH or self.count > MAX_NODES:
            raise LawtestError(TOO_DEEP if depth > MAX_DEPTH else f"more than the limit of {MAX_NODES:,} nodes", place)
        if isinstance(raw, str) and (text := raw.strip()):
            if self.shared and (text in self.shared or is_formula(text, self.shared)):
                return Node(default_label, source=text, is_condition=depth > 1, place=place)
            return Node(text, place=place._replace(label=text))
        if not isinstance(raw, dict):
            raise LawtestError('a condition is a label, or a mapping with "label" and its parts', place)
        if isinstance(raw.get("label"), str):
            place = place._replace(label=raw["label"])
        if len(raw) == 1 and " " in (key := next(iter(raw))):
            raise LawtestError(f'"{key}:" was read as a key; quote the label, or write "label: {key}"', place)
        entry = validate(NodeEntry, raw, place)
        bodies = [key for key in (*OPERATORS, "when", "value") if key in raw]
        if len(bodies) > 1:
            raise LawtestError(f'a node has one of "{bodies[0]}" and "{bodies[1]}", not both', place)
        node = Node(entry.label or entry.id or default_label, id=entry.id, cite=entry.cite, place=place)
        if not bodies:
            if not (entry.label or entry.id):
                raise LawtestError('"label" is missing', place)
            return node
        body, at = bodies[0], place_of(raw, bodies[0], place)
        if not getattr(entry, body):
            raise LawtestError(f'"{body}" is empty', at)
        if body in OPERATORS:
            node.operator = body
            items = enumerate(raw[body])
            node.children = tuple([self.read(item, place_of(raw[body], n, at), None, depth + 1) for n, item in items])
        else:
            node.source, node.is_condition, node.place = getattr(entry, body), body == "when", at
        return node
