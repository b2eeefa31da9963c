"""Root causes, found on the formulas: from the outcome down to the nodes whose own change explains it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from lawtest.compare import terms as t
from lawtest.compare.alignment import NEW, OLD, SIDES, Match
from lawtest.compare.directions import Direction
from lawtest.compare.pair import Pair, moved, ways
from lawtest.compare.solver import Solver
from lawtest.compare.terms import Term
from lawtest.rules.model import Expr, Node


class Cause(NamedTuple):
    """A node that moved `way` of its own, and so explains the disagreement in `cases`."""

    match: Match
    way: int
    cases: Term
    local: Term  # the same change as seen from the nearest yes/no node, which is what a reader is told
    path: frozenset[Match]  # the nodes through which it reaches the outcome


class _Step(NamedTuple):
    """That a part, moving `way`, explains its parent's change where `when` holds."""

    part: Match
    way: int
    when: Term


def causes(pair: Pair, solver: Solver, direction: Direction, within: Term) -> Iterator[Cause]:
    """The causes of the changes in one direction. Every such case in `within` lies in the `cases` of one or more."""
    root = pair.alignment.root
    arriving: dict[Match, dict[int, list[Cause]]] = defaultdict(lambda: defaultdict(list))
    start = t.and_(direction.cases, within)
    arriving[root][direction.way].append(Cause(root, direction.way, start, direction.change, frozenset()))
    for match in reversed(pair.alignment.matches):
        for way, routes in arriving.pop(match, {}).items():
            cases = t.or_(*(route.cases for route in routes))
            passes_on = _only_passes_on(pair, match)
            if not passes_on and not solver.possible(cases):
                continue
            local = t.or_(*(route.local for route in routes))
            path = frozenset([match]).union(*(route.path for route in routes))
            steps, own, own_local = _explain(pair, match, way)
            for step in steps:
                is_condition = step.part.old.type == "boolean"
                seen = moved(*pair.terms(step.part), step.way) if is_condition else t.and_(local, step.when)
                arriving[step.part][step.way].append(Cause(step.part, step.way, t.and_(cases, step.when), seen, path))
            if not passes_on and solver.possible(cases, own):
                yield Cause(match, way, t.and_(cases, own), t.and_(local, own_local), path)


def _only_passes_on(pair: Pair, match: Match) -> bool:
    """Whether a group has the same operator and children as before, so that it moves only when one of them does."""
    old, new = match.old, match.new
    if not old.operator or old.operator != new.operator or match.opposite or len(old.children) != len(new.children):
        return False
    if any(pair.sides[side].is_fact(match.node(side)) for side in SIDES):
        return False
    before, after = ({_identity(pair, side, child) for child in match.node(side).children} for side in SIDES)
    return before == after and None not in before


def _identity(pair: Pair, side: int, child: Node) -> Match | Term | None:
    """What a child is in both versions: its match or that of the node which it names, or else a test of facts alone."""
    term, matches = pair.sides[side].term(child), pair.alignment.of[side]
    if term.op == "maybe":
        return None
    if child not in matches and not child.parts:
        return term
    is_name = child not in matches and child.expr and child.expr.op == "node" and not pair.sides[side].is_fact(child)
    match = matches.get(child.parts[0] if is_name else child)
    return None if match and match.opposite else match


def _explain(pair: Pair, match: Match, way: int) -> tuple[list[_Step], Term, Term]:
    """The steps down from a node, the cases in which it is a cause itself, and what of that a reader needs."""
    signs: dict[Match, set[int]] = defaultdict(set)
    in_old = []
    for side in SIDES:
        for part, sign in nearest(pair, side, match.node(side)):
            old, new = pair.terms(part)
            if old is not new:
                signs[part].add(-sign if side == NEW and part.opposite != match.opposite else sign)
                in_old += [part] if side == OLD else []
    nullable = any(term.op == "maybe" for part in (match, *signs) for term in pair.terms(part))
    if not nullable and not any(0 in found for found in signs.values()):
        # A part that counts for the node in one version and against it in the other is the node's own change.
        settled = {part: way * min(found) for part, found in signs.items() if len(found) == 1}
        steps = [_Step(part, sign, moved(*pair.terms(part), sign)) for part, sign in settled.items()]
        return steps, t.not_(t.or_(*(step.when for step in steps))), t.TRUE
    # In a formula, give the parts their new values one by one: if the whole moved, then so did one of these steps.
    before, new = pair.terms(match)
    values = {part.old: pair.terms(part)[OLD] for part in in_old}
    steps = []
    # Amounts go first, so that one is not blamed for the cases that a changed condition lets in.
    for part in sorted(set(in_old), key=lambda part: (part.old.type == "boolean", pair.rules[OLD].key(part.old))):
        was, values[part.old] = pair.terms(part)
        after = pair.sides[OLD].with_values(match.old, values)
        for sign in ways(was):
            steps.append(_Step(part, sign, t.and_(moved(before, after, way), moved(was, values[part.old], sign))))
        before = after
    own = moved(before, new, way)
    return steps, own, own


def nearest(pair: Pair, side: int, node: Node) -> list[tuple[Match, int]]:
    """The nearest matched nodes beneath a node. Each counts for it (1), against it (-1), or in arithmetic (0)."""
    found = []
    seen: set[tuple[Node, int]] = set()
    pending: list[tuple[Expr, int]] = [(node.expr, 1)] if node.expr and pair.sides[side].parts(node) else []
    while pending:
        expr, sign = pending.pop()
        if expr.op != "node":
            sign = sign if expr.op in ("and", "or") else -sign if expr.op == "not" else 0
            pending += [(arg, sign) for arg in reversed(expr.args)]
        elif (expr.atom, sign) not in seen:
            seen.add((expr.atom, sign))
            if match := pair.alignment.of[side].get(expr.atom):
                found.append((match, sign if expr.type == "boolean" else 0))
            elif expr.atom.parts:
                pending.append((expr.atom.expr, sign))
    return found
