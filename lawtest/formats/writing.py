"""Rules as one self-contained document in lawtest's own form."""

from __future__ import annotations

import json
from collections.abc import Callable, Collection
from typing import Any

from lawtest.graphs import postorder
from lawtest.recursion import deep_recursion
from lawtest.rules.expressions import is_formula, is_name, name_text, unparse
from lawtest.rules.keys import fold
from lawtest.rules.model import NULL, Expr, Fact, Node, Subject
from lawtest.rules.rules import Rules
from lawtest.rules.values import spell


@deep_recursion()
def to_document(rules: Rules, sort: bool = False, keep: Collection[Subject] = ()) -> dict[str, Any]:
    """What the outcome and `keep` rest on, with used files folded in. Every scalar is text, as it is when read.

    With `sort`, rules that differ only in the order of their parts give the same document.
    """
    trees = {top: _tree(top) for top in {*rules.definitions.values(), *rules.given}}
    top_of = {node: top for top, tree in trees.items() for node in tree}
    tops: set[Node] = set()
    pending = [rules.root, *rules.constraints, *(top_of[node] for node in keep if isinstance(node, Node))]
    while pending:  # `holds` can reach into a definition, which is then written whole
        if (top := pending.pop()) not in tops:
            tops.add(top)
            pending += [top_of[part] for node in trees[top] if node.source for part in node.parts]
    names: dict[Node, str] = {}
    for name in sorted(rules.definitions, key=lambda name: (name == "outcome", name.count("."), name)):
        if (node := rules.definitions[name]) in tops:
            names.setdefault(node, "former_outcome" if name == "outcome" and node is not rules.root else name)
    used = {name for top in tops for node in trees[top] for name in node.facts}.union(keep)
    facts = {name: fact for name, fact in rules.facts.items() if name in used or name in rules.live_facts}
    reserved = {*facts, *names.values()}
    spaced = not all(map(is_name, reserved))
    styles = {fact.nulls for fact in facts.values()} or {"stated" if rules.verbatim else None}
    nulls = None if None in styles else min(styles, key=str)

    def is_named(label: str) -> bool:
        return label in reserved or is_formula(label, reserved) or (not set("<=>").isdisjoint(label) and spaced)

    def refer(node: Node) -> str:
        return name_text(names[node]) if node in names else holds(rules, node)

    def write(node: Node) -> tuple[str, Any]:
        """The node's document, after the key that it sorts by."""
        entry: dict[str, Any] = {"label": node.label} if node.label else {}
        if node.id:
            ids = [name for name in rules.keys.names_of[node] if name not in rules.definitions]
            entry |= {"id": ids[0]} if ids else {}
        if node.cite:
            entry["cite"] = node.cite
        order = fold(node.label or "")
        if node.operator:
            children = [write(child) for child in node.children]
            if sort:
                tied = len({key for key, _ in children}) < len(children)
                children.sort(key=lambda child: (child[0], repr(child[1]) if tied else ""))
            entry[node.operator] = [document for _, document in children]
        elif node.table and node.expr:
            entry["table"] = _table(node.expr, refer)
        elif node.expr:
            entry["when" if node.is_condition else "value"] = unparse(node.expr, refer)
        elif len(entry) == 1 and node not in names and not (reserved and is_named(node.title)):
            return order, node.label
        return order, entry

    definitions = {name: write(node)[1] for node, name in names.items()}
    outcome = definitions.pop("outcome", names[rules.root])
    given = [unparse(node.expr, refer) for node in rules.constraints if node.expr]
    document = {
        "nulls": nulls,
        "facts": {name: _fact(facts[name], sort, nulls) for name in (sorted(facts) if sort else facts)},
        "given": sorted(given) if sort else given,
        "define": dict(sorted(definitions.items())),
        "outcome": outcome,
    }
    return {key: value for key, value in document.items() if value}


def holds(rules: Rules, node: Node) -> str:
    """An expression for any node, by its key."""
    return f"holds({json.dumps(rules.key(node), ensure_ascii=False)})"


def _tree(top: Node) -> list[Node]:
    return postorder([top], lambda node: node.children)


def _table(expr: Expr, refer: Callable[[Node], str]) -> dict[str, Any]:
    table, rows = expr.atom, []
    indices = list(range(len(table.rows)))
    if table.hit == "priority":
        indices.sort(key=lambda index: table.rows[index].number)
    for position, index in enumerate(indices, 1):
        row, (when, value) = table.rows[index], (unparse(arg, refer) for arg in expr.args[2 * index : 2 * index + 2])
        number = str(row.number) if row.number != position else None
        extras = {"note": row.note, "number": number, "agree": table.agree and table.agree[index]}
        rows.append({"when": when, "value": value} | {key: text for key, text in extras.items() if text})
    entry = {"hit": table.hit, **({"order": list(table.order)} if table.hit == "priority" else {}), "rows": rows}
    return (
        entry
        if expr.args[-1].atom is NULL and table.hit != "count"
        else entry | {"otherwise": unparse(expr.args[-1], refer)}
    )


def _fact(fact: Fact, sort: bool, nulls: str | None) -> dict[str, Any]:
    entry: dict[str, Any] = {"type": "choice" if fact.choices else fact.type}
    if fact.label:
        entry["label"] = fact.label
    entry |= {key: "true" for key, is_set in (("optional", fact.optional), ("loose", fact.loose)) if is_set}
    if fact.nulls != nulls:
        entry["nulls"] = fact.nulls
    if fact.choices:
        entry["of"] = sorted(fact.choices) if sort else list(fact.choices)
    return entry | {key: spell(x, fact.type) for key, x in (("min", fact.min), ("max", fact.max)) if x is not None}
