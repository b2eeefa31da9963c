"""The rules that a model replies with: the paper's rulemap, with room for citations, typed facts and formulas.

The schemas are sent to models, so a change to a field or a class's docstring calls for new recordings.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Literal

from lawtest.errors import LawtestError, Place
from lawtest.formats.schema import Schema, Text
from lawtest.rules.keys import fold

_GROUPS = {("and", False): "all", ("or", False): "any", ("and", True): "not_all", ("or", True): "none"}
_ELLIPSIS = re.compile(r"\[?(?:…|\.\.\.)\]?")


class DraftFact(Schema):
    name: Text
    type: Literal["boolean", "integer", "number", "date", "choice", "text"]
    label: Text | None = None
    min: Text | None = None
    max: Text | None = None
    of: list[Text] | None = None


class NodeFields(Schema):
    id: int | None = None
    name: Text | None = None
    label: Text
    cite: str | None = None
    quote: str | None = None
    operator: Literal["and", "or", "virtual"] = "virtual"
    negation: bool | None = None
    when: str | None = None
    value: str | None = None


class DraftNode(NodeFields):
    children: list[DraftNode] = []


class Draft(Schema):
    name: str | None = None
    facts: list[DraftFact] = []
    define: list[DraftNode] = []
    root: DraftNode

    def nodes(self) -> Iterator[DraftNode]:
        """Every node."""
        pending = [self.root, *self.define]
        while pending:
            yield (node := pending.pop())
            pending += node.children


def fact_entries(facts: Iterable[DraftFact]) -> dict[str, Any]:
    """Facts as a rules file declares them."""
    return named(
        (fact.name, {key: value for key, value in fact.model_dump(exclude={"name"}).items() if value}) for fact in facts
    )


def named(entries: Iterable[tuple[str | None, Any]]) -> dict[str, Any]:
    """Entries by name, where each must have one of its own."""
    found: dict[str, Any] = {}
    for name, entry in entries:
        if name is None or name in found:
            raise LawtestError(f'"{name}" is declared twice' if name else 'each definition needs a "name"')
        found[name] = entry
    return found


def node_entry(
    node: NodeFields, parts: list[Any], top: bool, leaf: Callable[[dict[str, Any]], Any] = lambda entry: entry
) -> Any:
    """A node as a rules file holds it, given its children's entries. `leaf` may restate a plain fact."""
    formulas = {key: source for key, source in (("when", node.when), ("value", node.value)) if source}
    if len(formulas) + bool(parts) > 1:
        raise LawtestError('a node has only one of "children", "when" and "value"', Place(label=node.label))
    if bool(parts) == (node.operator == "virtual"):
        problem = 'a node with children has the operator "and" or "or", and any other has "virtual"'
        raise LawtestError(problem, Place(label=node.label))
    entry: dict[str, Any] = {"label": node.label}
    entry |= {"id": node.name} if node.name and not top else {}
    entry |= {"cite": node.cite} if node.cite else {}
    if parts:
        return entry | {_GROUPS[node.operator, bool(node.negation)]: parts}
    body = entry | formulas if formulas else leaf(entry)
    if not node.negation:
        return body
    # As in a rulemap, the label names the fact and the negation is applied to it.
    return ({"label": f"not: {node.label}"} if top else {}) | {"none": [body]}


def occurrences(passage: str, text: str) -> int:
    """How often a text has a passage, whatever their case, spacing and quotation marks. An ellipsis skips words."""
    rest = whole = fold(text)
    pieces = [piece for piece in map(fold, _ELLIPSIS.split(passage)) if piece]
    for piece in pieces:
        _, found, rest = rest.partition(piece)
        if not found:
            return 0
    return min((whole.count(piece) for piece in pieces), default=0)


def misquotes(nodes: Iterable[NodeFields], text: str) -> Iterator[str]:
    """A problem for each quoted passage that the text does not have."""
    for node in nodes:
        if node.quote and not occurrences(node.quote, text):
            yield f'in "{node.label}": the text does not have the quoted words "{node.quote}"'
