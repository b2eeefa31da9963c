"""Formalizing an amendment. The model lists edits, so what it does not edit stays word for word."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

from lawtest.drafting.draft import DraftFact, NodeFields, fact_entries, misquotes, named, node_entry, occurrences
from lawtest.drafting.formalization import Formalization, notation
from lawtest.errors import LawtestError, Place
from lawtest.formats.document import dump_yaml, read_document
from lawtest.formats.load import Loader, is_dmn
from lawtest.formats.native import OPERATORS
from lawtest.formats.schema import Schema, Text
from lawtest.formats.writing import to_document
from lawtest.llm.client import Client
from lawtest.llm.usage import Usage
from lawtest.recursion import deep_recursion
from lawtest.rules.keys import fold

Way = tuple[str | int, ...]  # the keys and indexes that lead to a node in its document


class Kept(Schema):
    keep: int


class NewNode(NodeFields):
    children: list[NewNode | Kept] = []

    def nodes(self) -> Iterator[NewNode]:
        """This node, and the new ones beneath it."""
        yield self
        yield from (node for child in self.children if isinstance(child, NewNode) for node in child.nodes())


class Edit(Schema):
    action: Literal["replace", "add", "remove"]
    node: int | None = None
    new: NewNode | None = None
    passage: Text


class GivenEdit(Schema):
    """A change to "given", the formulas that are true of every real case.

    `old` is one of them, copied exactly, and `new` takes its place. Give only `new` to add one, and only `old` to
    remove one. `passage` is as for an edit.
    """

    old: Text | None = None
    new: Text | None = None
    passage: Text


class Edits(Schema):
    facts: list[DraftFact] = []
    edits: list[Edit]
    given: list[GivenEdit] = []


def amend(
    client: Client, model: str, old_rules: Path, old_text: str, text: str, consequence: str, target: Path
) -> Formalization:
    """The rules in `old_rules`, brought up to date with `text`, as the document for a file at `target`."""
    rules = Loader().on_trial(old_rules, None)
    if rules.outcome is None:
        raise LawtestError('"outcome" is missing, so there is nothing to amend', Place(old_rules))
    data = None if is_dmn(old_rules) else read_document(old_rules)
    data = data if isinstance(data, dict) and isinstance(data.get("outcome"), dict | str) else to_document(rules)
    old = _Numbered(data)

    def check(reply: Edits) -> Iterator[str]:
        for passage in [edit.passage for edit in reply.edits] + [edit.passage for edit in reply.given]:
            if occurrences(passage, text) == occurrences(passage, old_text):
                found = "is the same in both texts" if occurrences(passage, text) else "is in neither text"
                yield f'the passage "{passage}" {found}; edit only what the amendment changes'
        for edit in reply.edits:
            yield from misquotes(edit.new.nodes() if edit.new else (), text)
        Loader().read(old.edited(reply), Place(old_rules))

    reply, usage = Edits(edits=[]), Usage()
    if fold(text) != fold(old_text):
        texts = {"old_text": old_text.strip(), "text": text.strip(), "consequence": consequence}
        answer = client.ask(model, "amend", texts | notation(client) | {"rules": old.text()}, Edits, check=check)
        reply, usage = answer.value, answer.usage
    document = old.edited(reply)
    amended = Loader().read(document, Place(old_rules))
    if "use" in document:
        paths = {name: os.path.relpath(old_rules.parent / file, target.parent) for name, file in data["use"].items()}
        document["use"] = {name: Path(path).as_posix() for name, path in paths.items()}
    return Formalization(amended, document, usage)


class _Numbered:
    """A rules document whose nodes have numbers."""

    @deep_recursion()
    def __init__(self, document: dict[str, Any]) -> None:
        self.document = document
        self.entries: dict[int, Any] = {}
        self.numbers: dict[Way, int] = {}
        self._number(("outcome",), document["outcome"])
        for name, entry in document.get("define", {}).items():
            self._number(("define", name), entry)

    def _number(self, way: Way, entry: Any) -> None:
        self.numbers[way] = len(self.numbers) + 1
        self.entries[len(self.numbers)] = entry
        for index, part in enumerate(entry[operator] if (operator := _operator(entry)) else ()):
            self._number((*way, index), part)

    @deep_recursion()
    def text(self) -> str:
        """The document as YAML, with each node's number."""

        def shown(way: Way, entry: Any) -> dict[str, Any]:
            if not isinstance(entry, dict):
                entry = {"value" if way[0] == "define" and len(way) == 2 else "label": entry}
            if operator := _operator(entry):
                entry = entry | {operator: [shown((*way, n), part) for n, part in enumerate(entry[operator])]}
            return {"number": self.numbers[way], **entry}

        define = {name: shown(("define", name), entry) for name, entry in self.document.get("define", {}).items()}
        numbered = {"outcome": shown(("outcome",), self.document["outcome"])} | ({"define": define} if define else {})
        return dump_yaml({**self.document, **numbered}).strip()

    @deep_recursion()
    def edited(self, reply: Edits) -> dict[str, Any]:
        """The document after some edits."""
        return _Editor(self, reply).document()


class _Editor:
    def __init__(self, old: _Numbered, reply: Edits) -> None:
        self.old, self.reply = old, reply
        self.ways = {number: way for way, number in old.numbers.items()}
        self.reached: set[int | None] = {None}
        for edit in reply.edits:
            if (edit.new is None) != (edit.action == "remove") or (edit.node is None and edit.action != "add"):
                raise LawtestError('"replace" takes "node" and "new", "add" takes "new", and "remove" only "node"')

    def document(self) -> dict[str, Any]:
        old, reply = self.old.document, self.reply
        entries = [(name, self.node(self.old.numbers["define", name])) for name in old.get("define", {})]
        entries += [(x.new.name, self.write(x.new, top=True)) for x in reply.edits if x.new and x.node is None]
        parts = {
            "facts": {**old.get("facts", {}), **fact_entries(reply.facts)},
            "given": _given(old.get("given", []), reply.given),
            "define": named((name, entry) for name, entry in entries if entry is not None),
            "outcome": self.node(1),
        }
        if parts["outcome"] is None:
            raise LawtestError("the outcome cannot be removed")
        if lost := next((edit for edit in reply.edits if edit.node not in self.reached), None):
            raise LawtestError(f"node {lost.node} does not exist, or lies beneath one that is replaced or removed")
        return {key: old[key] for key in ("name", "use", "nulls") if key in old} | {
            key: x for key, x in parts.items() if x
        }

    def node(self, number: int) -> Any:
        """A node's entry after the edits, or None if it is removed."""
        if number not in self.ways:
            raise LawtestError(f"node {number} does not exist")
        if number in self.reached:
            raise LawtestError(f"node {number} would be in two places; keep only nodes beneath the one replaced")
        self.reached.add(number)
        edits = [edit for edit in self.reply.edits if edit.node == number]
        if all(edit.action == "add" for edit in edits):
            return self.with_parts(number, [self.write(edit.new) for edit in edits if edit.new])
        if len(edits) > 1:
            raise LawtestError(f"node {number} is replaced or removed, so it can have no other edit")
        if edits[0].new is None:
            return None
        way, before = self.ways[number], self.old.entries[number]
        entry = self.write(edits[0].new, top=not isinstance(way[-1], int), within=number)
        # Cases and matchings know a node by its id, and a citation holds until another is given.
        lasting = {key: before[key] for key in ("label", "id", "cite") if isinstance(before, dict) and key in before}
        wraps = any(Kept(keep=number) in node.children for node in edits[0].new.nodes())
        return entry if wraps or "label" not in entry else lasting | entry

    def with_parts(self, number: int, added: list[Any]) -> Any:
        entry, way = self.old.entries[number], self.ways[number]
        if (operator := _operator(entry)) is None:
            if added:
                raise LawtestError(f"node {number} is not a group; replace it with one that keeps it")
            return entry
        parts = (self.node(self.old.numbers[*way, index]) for index in range(len(entry[operator])))
        return {**entry, operator: [*(part for part in parts if part is not None), *added]}

    def write(self, new: NewNode, top: bool = False, within: int | None = None) -> Any:
        def part(child: NewNode | Kept) -> Any:
            if isinstance(child, NewNode):
                return self.write(child, within=within)
            return self.with_parts(within, []) if child.keep == within else self.node(child.keep)

        return node_entry(new, [entry for entry in map(part, new.children) if entry is not None], top)


def _given(old: list[str], edits: list[GivenEdit]) -> list[str]:
    """The formulas after the edits, each in its old place."""
    places = {" ".join(formula.split()): index for index, formula in enumerate(old)}
    formulas: list[str | None] = [*old]
    for edit in edits:
        if edit.old is None and edit.new is None:
            raise LawtestError('a change to "given" takes "old", "new" or both')
        if edit.old is None:
            formulas.append(edit.new)
        elif (index := places.pop(" ".join(edit.old.split()), None)) is None:
            raise LawtestError(f'"{edit.old}" is not in "given", or is changed twice')
        else:
            formulas[index] = edit.new
    return [formula for formula in formulas if formula]


def _operator(entry: Any) -> str | None:
    return next((operator for operator in OPERATORS if isinstance(entry, dict) and operator in entry), None)
