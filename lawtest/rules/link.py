"""From the nodes that a format has read to checked rules: names resolved, types known, nothing circular."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from lawtest.errors import LawtestError, Place, located
from lawtest.graphs import Cycle, postorder
from lawtest.recursion import deep_recursion
from lawtest.rules.expressions import Formula, Vocabulary, is_void, reference, require
from lawtest.rules.keys import Keys
from lawtest.rules.model import MAX_NODES, Expr, Fact, Node, Nulls, mentioned
from lawtest.rules.rules import Rules, named
from lawtest.rules.tables import TableFormula


@deep_recursion()
def link(
    outcome: Node | None,
    facts: Iterable[Fact] = (),
    definitions: Mapping[str, Node] | None = None,
    given: Iterable[Node] = (),
    uses: Mapping[str, Rules] | None = None,
    file: Path | None = None,
    nulls: Nulls | None = None,
) -> Rules:
    """Check and connect the parts of one rules file. `nulls` holds for each of its facts that does not say."""
    own_facts = [replace(fact, nulls=nulls) if nulls and not fact.nulls else fact for fact in facts]
    own_given, own = tuple(given), dict(definitions or {})
    used = sorted((uses or {}).items())
    for name, place in [*((fact.name, fact.place) for fact in own_facts), *((n, d.place) for n, d in own.items())]:
        _check_name(name, place)
    if outcome is not None:
        own["outcome"] = outcome
    all_facts = _merge_facts([*own_facts, *(fact for _, rules in used for fact in rules.facts.values())])
    names: dict[str, Fact | Node] = dict(all_facts)
    all_definitions = dict(own)
    for prefix, rules in used:
        for name, target in rules.keys.names.items():
            names[f"{prefix}.{name}"] = all_facts[target.name] if isinstance(target, Fact) else target
        all_definitions |= {f"{prefix}.{name}": node for name, node in rules.definitions.items()}
    nodes = postorder([*own.values(), *own_given], lambda node: node.children)
    if len(nodes) + len(names) > MAX_NODES:
        raise LawtestError(f"more than the limit of {MAX_NODES:,} nodes", Place(file))
    for name, node in [*own.items(), *((node.id, node) for node in nodes if node.id)]:
        if (first := names.setdefault(name, node)) is not node:
            where = first.place.relative_to(file.parent if file else Path())
            problem = f'"{name}" already names something else ({where}); declare a shared fact once and use it by name'
            raise LawtestError(problem, node.place)
    keys = Keys(dict.fromkeys(all_definitions.values()), names)
    verbatim = bool(nulls) or any(fact.nulls for fact in own_facts)
    _resolve(nodes, Vocabulary(lambda word: named(keys, word), {"holds": keys.resolve}, verbatim))
    all_given = tuple(dict.fromkeys([*own_given, *(node for _, rules in used for node in rules.given)]))
    own_names = frozenset(fact.name for fact in own_facts)
    return Rules(
        outcome, all_facts, own_names, all_definitions, all_given, frozenset(own_given), keys, file, verbatim=verbatim
    )


def _check_name(name: str, place: Place) -> None:
    if not name.strip() or name == "outcome":
        raise LawtestError(f'"{name}" cannot be the name of a fact or a definition', place)


def _merge_facts(facts: list[Fact]) -> dict[str, Fact]:
    """Files that declare one name share that fact, within the ranges of all of them."""
    merged: dict[str, Fact] = {}
    for fact in facts:
        first = merged.setdefault(fact.name, fact)
        if first == fact:
            continue
        reworded = first.label and fact.label and first.label != fact.label
        if first.type != fact.type or set(first.choices or ()) != set(fact.choices or ()) or reworded:
            where = fact.place.relative_to(first.place.file.parent if first.place.file else Path())
            problem = f'the fact "{fact.name}" has another type or label in {where}'
            raise LawtestError(f"{problem}; one name is one fact, so make them agree or rename one", first.place)
        merged[fact.name] = replace(
            first,
            label=first.label or fact.label,
            optional=first.optional or fact.optional,
            nulls=first.nulls or fact.nulls,
            loose=first.loose and fact.loose,
            min=max((bound for bound in (first.min, fact.min) if bound is not None), default=None),
            max=min((bound for bound in (first.max, fact.max) if bound is not None), default=None),
        )
    return merged


def _resolve(nodes: list[Node], vocabulary: Vocabulary) -> None:
    formulas: dict[Node, Formula | TableFormula] = {}
    needs: dict[Node, Iterable[Node]] = {node: node.children for node in nodes}
    for node in nodes:
        if node.source is not None:
            with located(node.place):
                formulas[node] = TableFormula(node.table) if node.table else Formula(node.source)
                needs[node] = formulas[node].mentions(vocabulary)
    try:
        order = postorder(nodes, lambda node: needs.get(node, ())) if formulas else nodes
    except Cycle as cycle:
        chain = " -> ".join(node.title for node in [*cycle.vertices, cycle.vertices[0]])
        raise LawtestError(f"circular definition: {chain}", cycle.vertices[0].place) from None
    for node in order:
        if node in formulas:
            with located(node.place):
                expr = formulas[node].resolve(vocabulary)
                node.expr = require(expr, node.source or "", "boolean") if node.is_condition else expr
            node.type, node.is_void = node.expr.type, is_void(node.expr)
            subjects = dict.fromkeys(mentioned(node.expr))
            node.parts = tuple(subject for subject in subjects if isinstance(subject, Node))
            node.facts = tuple(subject for subject in subjects if isinstance(subject, str))
        elif node.operator and node in needs:
            for child in node.children:
                if child.type != "boolean":
                    with located(child.place):
                        require(reference(child), child.title, "boolean")
            op = "and" if node.operator in ("all", "not_all") else "or"
            expr = Expr(op, "boolean", tuple(map(reference, node.children)))
            node.expr = expr if node.operator in ("all", "any") else Expr("not", "boolean", (expr,))
            node.parts = node.children
