"""What was edited at a node: added, removed, moved, operator, threshold or formula."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from lawtest.compare.alignment import NEW, OLD, SIDES, Match
from lawtest.compare.pair import Pair
from lawtest.compare.phrases import listed
from lawtest.compare.terms import Term
from lawtest.compare.tracing import nearest
from lawtest.graphs import postorder
from lawtest.rules.expressions import unparse
from lawtest.rules.model import Expr, Node
from lawtest.rules.values import spell

_OPERATORS = {"all": "all of", "any": "any of", "none": "none of", "not_all": "not all of"}
_SHORT = 60


class Change(NamedTuple):
    """One edit. `kind` is added, removed, moved, regrouped, operator, threshold, formula, range or given."""

    kind: str
    text: str


def changes(pair: Pair, match: Match) -> list[tuple[Change, Term | None]]:
    """The edits at a match, each with the term of the part that it concerns, if it concerns only one."""
    old, new = match.old, match.new
    found: list[tuple[Change, Term | None]] = []
    if old.source and new.source and old.expr and new.expr:
        found += [(change, None) for change in _formulas(old.expr, new.expr, old.type == "boolean")]
    elif old.operator != new.operator and not match.opposite:
        found.append((Change("operator", f"{_body(old)} -> {_body(new)}"), None))
    elif match.opposite and {old.operator, new.operator} not in ({"all", "not_all"}, {"any", "none"}, {"all", "any"}):
        found.append((Change("operator", f"{_body(old)} -> its contrary, as {_body(new)}"), None))
    signs = [dict(nearest(pair, side, match.node(side))) for side in SIDES]
    loose = [list(_unmatched(pair, side, match.node(side))) for side in SIDES]
    formulas = [{_text(node.expr): node for node in nodes if node.source and node.expr} for nodes in loose]
    edited = [[node for text, node in formulas[side].items() if text not in formulas[1 - side]] for side in SIDES]
    paired = len(edited[OLD]) == len(edited[NEW]) == 1 and edited[OLD][0].type == edited[NEW][0].type == "boolean"
    if paired and (before := edited[OLD][0].expr) and (after := edited[NEW][0].expr):
        found += [(change, None) for change in _formulas(before, after, True)]
    for side, verb in (OLD, "removed"), (NEW, "added"):
        term = pair.sides[side].term
        for node in loose[side]:
            if node.source and (paired or node not in edited[side]):
                continue
            if node.source or node in pair.alignment.unshared[side]:
                formula = f" ({_text(node.expr)})" if node.label and node.source and node.expr else ""
                found.append((Change(verb, node.title + formula), term(node)))
            else:
                found.append((Change("regrouped", f"{node.label or 'a group'} ({_body(node)}) {verb}"), term(node)))
        for part in signs[side]:
            if part not in signs[1 - side] and not (old.source and new.source):
                above = pair.rules[1 - side].keys.parent.get(part.node(1 - side))
                whither = f'{"to" if side == OLD else "here from"} "{above.title}"' if above else verb
                found.append((Change("moved", f"{part.node(side).title}, {whither}"), term(part.node(side))))
    if not any(change.kind in ("operator", "formula") for change, _ in found):
        for part, sign in signs[NEW].items():
            if sign * signs[OLD].get(part, 0) * (-1 if part.opposite != match.opposite else 1) < 0:
                found.append((Change("operator", f"{part.new.title} now counts the other way"), pair.terms(part)[OLD]))
    return found or [(Change("regrouped", "the same parts are combined in another way"), None)]


def _unmatched(pair: Pair, side: int, top: Node) -> Iterator[Node]:
    """The unmatched children of a group, and theirs where something beneath is matched."""
    matched, unshared = pair.alignment.of[side], pair.alignment.unshared[side]
    others = {pair.sides[1 - side].term(node) for node in matched[top].node(1 - side).children if not node.label}

    def below(node: Node) -> list[Node]:
        opened = node is top or node not in unshared or not node.label
        return [
            x
            for x in node.children
            if opened and x not in matched and (x.label or pair.sides[side].term(x) not in others)
        ]

    return (
        node
        for node in postorder([top], below)
        if node is not top and (node.label or node.source or node not in unshared)
    )


def _body(node: Node) -> str:
    return _OPERATORS[node.operator] if node.operator else _text(node.expr) if node.expr else "one fact"


def _text(expr: Expr) -> str:
    return unparse(expr, lambda node: node.title)


def _formulas(old: Expr, new: Expr, is_condition: bool) -> list[Change]:
    """The smallest parts in which two formulas differ, or the whole of them where they are short."""
    before, after = _text(old), _text(new)
    if before == after:
        return []
    if old.op == new.op == "in" and _text(old.args[0]) == _text(new.args[0]):
        members = [
            {spell(x.atom, x.type) if x.op == "const" else _text(x) for x in side.args[1:]} for side in (old, new)
        ]
        gone, come = sorted(members[OLD] - members[NEW]), sorted(members[NEW] - members[OLD])
        return [
            Change(verb, f"{_text(old.args[0])}: {listed(names, 'and', most=40)}")
            for verb, names in (("removed", gone), ("added", come))
            if names
        ]
    has_list = any(expr.op == "in" for expr in old.walk())
    if old.op == new.op and old.args and len(old.args) == len(new.args) and (has_list or len(before) > _SHORT):
        if old.op == "brackets" and _text(old.args[0]) == _text(new.args[0]):
            rows = [
                [f"{_text(r)} from {_text(b)}" for b, r in zip(x.args[1::2], x.args[2::2], strict=True)]
                for x in (old, new)
            ]
            return [Change("formula", f"rate {a} -> {b}") for a, b in zip(*rows, strict=True) if a != b]
        parts = [c for a, b in zip(old.args, new.args, strict=True) for c in _formulas(a, b, a.type == "boolean")]
        return list(dict.fromkeys(parts))
    shapes = [
        [expr.op if expr.type != "boolean" or len(expr.args) != 2 else "test" for expr in side.walk()]
        for side in (old, new)
    ]
    kind = (
        "threshold"
        if is_condition and shapes[OLD] == shapes[NEW] and old.op not in ("and", "or", "fact", "node")
        else "formula"
    )
    return [Change(kind, f"{before} -> {after}")]


def scope_changes(pair: Pair) -> list[tuple[Change, Term | None]]:
    """The edits to ranges and to what is given."""
    found: list[tuple[Change, Term | None]] = []
    old, new = (rules.live_facts for rules in pair.rules)
    for name in sorted(old.keys() & new.keys()):
        if pair.sides[OLD].range(old[name]) is not pair.sides[NEW].range(new[name]):
            spans = []
            for fact in old[name], new[name]:
                ends = [
                    f"{word} {spell(x, fact.type)}"
                    for word, x in (("from", fact.min), ("to", fact.max))
                    if x is not None
                ]
                spans.append(listed(sorted(fact.choices)) if fact.choices else " ".join([fact.type, *ends]))
            found.append((Change("range", f"{name}: {spans[OLD]} -> {spans[NEW]}"), pair.sides[OLD].term(name)))
    for side, verb in (OLD, "removed"), (NEW, "added"):
        for node in pair.rules[side].constraints:
            if (term := pair.sides[side].term(node)) not in pair.sides[1 - side].limits:
                found.append((Change("given", f"{node.title} ({verb})"), term))
    return found
