"""What was edited at a node: added, removed, moved, operator, threshold or formula."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from lawtest.compare import terms as t
from lawtest.compare.alignment import NEW, OLD, SIDES, Match
from lawtest.compare.pair import Pair
from lawtest.compare.phrases import listed
from lawtest.compare.terms import Term
from lawtest.compare.tracing import nearest
from lawtest.errors import Place
from lawtest.graphs import postorder
from lawtest.rules.cases import quote
from lawtest.rules.expressions import unparse
from lawtest.rules.model import Expr, Fact, Node
from lawtest.rules.rules import Rules
from lawtest.rules.values import spell

_OPERATORS = {"all": "all of", "any": "any of", "none": "none of", "not_all": "not all of"}
_CONTRARIES = {"all", "not_all"}, {"any", "none"}, {"all", "any"}, {"none", "not_all"}
_VERBS = "removed", "added"
_ORDERINGS = "<", "<=", ">", ">=", "==", "!="
_SHORT = 60


class Change(NamedTuple):
    """One edit. `kind` is added, removed, moved, regrouped, operator, threshold, formula, range or given,
    and for a table also edited or default.
    """

    kind: str
    text: str


Edit = tuple[Change, Term | None]  # with the term of the part that it concerns, if it concerns only one


def changes(pair: Pair, match: Match) -> list[Edit]:
    """The edits at a match."""
    old, new = match.old, match.new
    if old.source and new.source:
        found = _plain_formulas(pair, old, new)
        return found or [(Change("formula", f"{worded(new.expr)}, in which a name has a new meaning"), None)]
    found = [*_children(pair, match), *_moves(pair, match)]
    if {old.operator, new.operator} not in _CONTRARIES if match.opposite else old.operator != new.operator:
        found.insert(
            0, (Change("operator", f"{_body(old)} -> {'the contrary of ' * match.opposite}{_body(new)}"), None)
        )
    else:
        found += _reversals(pair, match)
    return found or [(Change("regrouped", "the same parts are combined in another way"), None)]


def _children(pair: Pair, match: Match) -> Iterator[Edit]:
    loose = [_unmatched(pair, side, match) for side in SIDES]
    formulas = [{worded(node.expr): node for node in nodes if node.source} for nodes in loose]
    edited = [[node for text, node in formulas[side].items() if text not in formulas[1 - side]] for side in SIDES]
    if len(edited[OLD]) == len(edited[NEW]) == 1:  # one condition, whose label was reworded along with it
        yield from _plain_formulas(pair, edited[OLD].pop(), edited[NEW].pop())
    for side, verb in enumerate(_VERBS):
        for node in loose[side]:
            term = pair.sides[side].term(node)
            if node in edited[side]:
                text = worded(plainly(pair.rules[side], node.expr))
                yield Change(verb, f"{node.label} ({text})" if node.label else text), term
            elif not node.source and node in pair.alignment.unshared[side]:
                yield Change(verb, node.title), term
            elif not node.source:
                yield Change("regrouped", f"{node.label or 'a group'} ({_body(node)}) {verb}"), term


def _unmatched(pair: Pair, side: int, match: Match) -> list[Node]:
    """The unmatched children of a group, and theirs where something beneath is matched."""
    top, matched, unshared = match.node(side), pair.alignment.of[side], pair.alignment.unshared[side]
    others = {pair.sides[1 - side].term(node) for node in match.node(1 - side).children if not node.label}

    def regroups(node: Node) -> bool:
        return len(node.children) > 1 and node not in unshared

    def below(node: Node) -> list[Node]:
        children = node.children if node is top or node not in unshared or not node.label else ()
        return [x for x in children if x not in matched and (x.label or pair.sides[side].term(x) not in others)]

    return [node for node in postorder([top], below)[:-1] if node.label or node.source or regroups(node)]


def _moves(pair: Pair, match: Match) -> Iterator[Edit]:
    parts = [dict(nearest(pair, side, match.node(side))) for side in SIDES]
    for side in SIDES:
        for part in parts[side]:
            if part not in parts[1 - side]:
                title, term = part.node(side).title, pair.sides[side].term(part.node(side))
                if above := pair.rules[1 - side].keys.parent.get(part.node(1 - side)):
                    yield Change("moved", f'{title}, {"to" if side == OLD else "here from"} "{above.title}"'), term
                else:
                    yield Change(_VERBS[side], title), term


def _reversals(pair: Pair, match: Match) -> Iterator[Edit]:
    before = dict(nearest(pair, OLD, match.old))
    for part, sign in nearest(pair, NEW, match.new):
        if sign * before.get(part, 0) * (-1 if part.opposite != match.opposite else 1) < 0:
            yield Change("operator", f"{part.new.title} now counts the other way"), pair.terms(part)[OLD]


def _body(node: Node) -> str:
    return _OPERATORS[node.operator] if node.operator else worded(node.expr)


def worded(expr: Expr | None) -> str:
    """An expression for a reader, with names as they are."""
    return unparse(expr, lambda node: node.title, str) if expr else "one fact"


def plainly(rules: Rules, expr: Expr | None) -> Expr | None:
    """An expression without the defaults that only restate how JsonLogic treats a missing fact."""

    def bare(part: Expr) -> Expr:
        if part.op == "default" and part.args[1].op == "const" and not part.args[1].atom:
            return bare(part.args[0])
        return replace(part, args=tuple(map(bare, part.args)))

    return bare(expr) if expr and rules.omitted_as_null else expr


def _plain_formulas(pair: Pair, old: Node, new: Node) -> list[Edit]:
    return _formulas(plainly(pair.rules[OLD], old.expr), plainly(pair.rules[NEW], new.expr)) or _formulas(
        old.expr, new.expr
    )


def _formulas(old: Expr | None, new: Expr | None) -> list[Edit]:
    """The smallest parts in which two formulas differ, or the whole of them where they are short."""
    before, after = worded(old), worded(new)
    if before == after or not (old and new):
        return []
    alike = old.op == new.op != "table" and bool(old.args)
    if alike and old.op in ("in", "brackets") and worded(old.args[0]) == worded(new.args[0]):
        return _members(old, new) if old.op == "in" else _rates(old, new)
    if alike and len(old.args) == len(new.args) and (len(before) > _SHORT or any(x.op == "in" for x in old.walk())):
        return list(dict.fromkeys(edit for a, b in zip(old.args, new.args, strict=True) for edit in _formulas(a, b)))
    shapes = [["test" if expr.op in _ORDERINGS else expr.op for expr in side.walk()] for side in (old, new)]
    is_threshold = old.type == "boolean" and shapes[OLD] == shapes[NEW] and "test" in shapes[OLD]
    return [(Change("threshold" if is_threshold else "formula", f"{before} -> {after}"), None)]


def _members(old: Expr, new: Expr) -> list[Edit]:
    subject, edits = old.args[0], []
    lists = [{spell(x.atom, x.type) if x.op == "const" else worded(x) for x in side.args[1:]} for side in (old, new)]
    for side, verb in enumerate(_VERBS):
        if members := sorted(lists[side] - lists[1 - side]):
            term = (
                t.among(t.var(subject.atom, "text"), members)
                if (subject.op, subject.type) == ("fact", "text")
                else None
            )
            edits.append(
                (Change(verb, f"{worded(subject)}: {listed(list(map(quote, members)), 'and', most=40)}"), term)
            )
    return edits


def _rates(old: Expr, new: Expr) -> list[Edit]:
    before, after = (dict(zip(map(worded, x.args[1::2]), map(worded, x.args[2::2]), strict=True)) for x in (old, new))
    edits = [Change("removed", f"the rate {rate} from {bound}") for bound, rate in before.items() if bound not in after]
    for bound, rate in after.items():
        if bound not in before:
            edits.append(Change("added", f"the rate {rate} from {bound}"))
        elif before[bound] != rate:
            edits.append(Change("formula", f"the rate from {bound}: {before[bound]} -> {rate}"))
    return [(change, None) for change in edits]


def scope_changes(pair: Pair) -> list[Edit]:
    """The edits to ranges and to what is given."""
    found: list[Edit] = []
    old, new = (rules.live_facts for rules in pair.rules)
    for name in sorted(old.keys() & new.keys()):
        if pair.sides[OLD].range(old[name]) is not pair.sides[NEW].range(new[name]):
            change = Change("range", f"{name}: {_range(old[name])} -> {_range(new[name])}")
            found.append((change, pair.sides[OLD].term(name)))
    for side, verb in enumerate(_VERBS):
        for node in pair.rules[side].constraints:
            if (term := pair.sides[side].limit(node)) not in pair.sides[1 - side].limits:
                found.append((Change("given", f"{node.title} ({verb})"), term))
    return found


def scope_place(pair: Pair) -> Place:
    """Where the new version first limits its cases otherwise than the old, or else its outcome."""
    old, new = pair.sides
    given = [node.place for node in new.rules.constraints if new.limit(node) not in old.limits]
    facts = [fact for name, fact in new.rules.live_facts.items() if name in old.rules.live_facts]
    ranges = [fact.place for fact in facts if new.range(fact) is not old.range(old.rules.facts[fact.name])]
    return [*given, *ranges, new.rules.root.place][0]


def _range(fact: Fact) -> str:
    ends = [
        f"{word} {spell(end, fact.type)}" for word, end in (("from", fact.min), ("to", fact.max)) if end is not None
    ]
    return (
        listed(sorted(fact.choices)) if fact.choices else " ".join([fact.type, *ends])
    ) + ", or null" * fact.nullable
