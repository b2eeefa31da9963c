"""lawtest's own form of rules, which people write in YAML."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Literal, get_args

from lawtest.errors import LawtestError, Place, located
from lawtest.formats.document import TOO_DEEP, place_of
from lawtest.formats.schema import Schema, Text, validate
from lawtest.recursion import deep_recursion
from lawtest.rules.expressions import is_formula, is_name, name_text
from lawtest.rules.link import link
from lawtest.rules.model import MAX_DEPTH, MAX_NODES, Fact, Hit, Node, Null, Nulls, Number, Operator, Row, Table
from lawtest.rules.rules import Rules
from lawtest.rules.values import clean, read_value

OPERATORS: tuple[Operator, ...] = get_args(Operator)


class RulesFile(Schema):
    name: Text | None = None
    use: dict[str, Text] = {}
    nulls: Nulls | None = None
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
    optional: bool = False
    nulls: Nulls | None = None
    loose: bool = False


class RowEntry(Schema):
    when: Text
    value: Text
    note: str | None = None
    number: int | None = None
    agree: str | None = None


class TableEntry(Schema):
    hit: Hit = "unique"
    rows: list[RowEntry]
    otherwise: Text | None = None
    order: list[Text] = []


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
    table: TableEntry | None = None


@deep_recursion()
def read_native(data: Any, place: Place, use: Callable[[str, Place], Rules]) -> Rules:
    """The rules in a document. `use` loads another file that it refers to."""
    file = validate(RulesFile, data, place)
    uses = {}
    for prefix, reference in file.use.items():
        at = place_of(data["use"], prefix, place)
        if not is_name(prefix) or prefix == "outcome":
            raise LawtestError(f'"{prefix}" cannot be a name: use letters, digits and "_", and no reserved word', at)
        uses[prefix] = use(reference, at)
    facts = [read_declaration(x, raw, place_of(data["facts"], x, place), file.nulls) for x, raw in file.facts.items()]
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
        return link(None, facts, definitions, given, uses, place.file, file.nulls).on_trial(file.outcome)
    outcome = reader.read(file.outcome, place_of(data, "outcome", place), "outcome") if "outcome" in data else None
    return link(outcome, facts, definitions, given, uses, place.file, file.nulls)


def read_declaration(name: str, raw: Any, place: Place, nulls: Nulls | None = None) -> Fact:
    """A fact from its entry under `facts`. With `nulls`, its choices are taken letter for letter."""
    place = place._replace(label=name)
    entry = validate(FactEntry, {"type": raw} if isinstance(raw, str) else raw, place)
    if (entry.type == "choice") != bool(entry.of):
        raise LawtestError('a choice lists its values in "of", and no other type does', place)
    type_ = "text" if entry.type == "choice" else entry.type
    bounds: list[Number | None] = []
    for key, text in (("min", entry.min), ("max", entry.max)):
        with located(place_of(raw, key, place)):
            bound = None if text is None else read_value(text, Fact(key, type_))
            if isinstance(bound, bool | str | Null):
                raise LawtestError(f'only integers, numbers and dates have "{key}"')
        bounds.append(bound)
    low, high = bounds
    if low is not None and high is not None and low > high:
        raise LawtestError('"min" is above "max", so no case is possible', place)
    choices = tuple(dict.fromkeys(raw["of"] if entry.nulls or nulls else map(clean, entry.of))) if entry.of else None
    return Fact(name, type_, entry.label, low, high, choices, place, entry.optional, entry.nulls, entry.loose)


def _table(entry: TableEntry, raw: Any, place: Place) -> Table:
    rows = (Row(x.when, x.value, x.note, place_of(raw["rows"], n, place), x.number) for n, x in enumerate(entry.rows))
    agree = tuple(row.agree or "" for row in entry.rows)
    return Table(entry.hit, tuple(rows), entry.otherwise, tuple(entry.order), agree if any(agree) else ())


class _NodeReader:
    def __init__(self, shared: set[str]) -> None:
        self.shared = shared
        self.spaced = [name for name in sorted(shared) if not is_name(name)]
        self.count = 0

    def read(self, raw: Any, place: Place, default_label: str | None = None, depth: int = 1) -> Node:
        self.count += 1
        if depth > MAX_DEPTH or self.count > MAX_NODES:
            raise LawtestError(TOO_DEEP if depth > MAX_DEPTH else f"more than the limit of {MAX_NODES:,} nodes", place)
        if isinstance(raw, str) and (text := raw.strip()):
            if self.shared and (text in self.shared or is_formula(text, self.shared)):
                source = name_text(text) if text in self.shared else text
                return Node(default_label, source=source, is_condition=depth > 1, place=place)
            if set("<=>") & set(text) and (name := next((name for name in self.spaced if name in text), None)):
                raise LawtestError(f'in an expression, "{name}" is written {name_text(name)}', place)
            return Node(text, place=place._replace(label=text))
        if not isinstance(raw, dict):
            raise LawtestError('a condition is a label, or a mapping with "label" and its parts', place)
        if isinstance(raw.get("label"), str):
            place = place._replace(label=raw["label"])
        if len(raw) == 1 and " " in (key := next(iter(raw))):
            raise LawtestError(f'"{key}:" was read as a key; quote the label, or write "label: {key}"', place)
        entry = validate(NodeEntry, raw, place)
        bodies = [key for key in (*OPERATORS, "when", "value", "table") if key in raw]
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
        if entry.table:
            return replace(node, table=_table(entry.table, raw[body], at), is_condition=False)
        if body in OPERATORS:
            node.operator = body
            items = enumerate(raw[body])
            node.children = tuple([self.read(item, place_of(raw[body], n, at), None, depth + 1) for n, item in items])
        else:
            node.source, node.is_condition, node.place = getattr(entry, body), body == "when", at
        return node
