"""A draft's logic on the approved rules' facts, so that cases and properties can be put to it as they are written."""

from __future__ import annotations

import copy
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from lawtest.compare.alignment import NEW, OLD
from lawtest.compare.pair import Pair
from lawtest.recursion import deep_recursion
from lawtest.rules.cases import Facts, bind, qualified
from lawtest.rules.expressions import Vocabulary, reference
from lawtest.rules.model import Expr, Fact, Node, Subject, mentioned
from lawtest.rules.rules import Rules
from lawtest.rules.values import show


@dataclass(frozen=True, eq=False)
class Transplant(Rules):
    """Rules that decide as a pair's new side does, under the keys of its old side, the `host`."""

    host: Rules | None = None
    counterparts: Mapping[Node, Node] = field(default_factory=dict)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """A property that names a condition is about the draft's counterpart of it, where there is one."""
        assert self.host is not None
        words = self.host.vocabulary

        def counterpart(target: Fact | Node) -> Fact | Node:
            return self.counterparts.get(target, target) if isinstance(target, Node) else target

        return Vocabulary(
            lambda word: counterpart(words.name(word)),
            {"holds": lambda key: counterpart(words.quoting["holds"](key))},
        )

    def restate(self, facts: Facts, version: str) -> Facts:
        """A case with "nothing else" spelt out: as the host reads it, and with the draft's own yes/no facts false."""
        assert self.host is not None
        host = self.host
        if not facts.nothing_else:
            return facts
        own = (name for name, fact in self.facts.items() if fact.type == "boolean" and name not in host.keys.names)
        values = {host.key(x): show(value, host.fact(x).type) for x, value in bind(facts, host, version)[0].items()}
        return Facts(values | dict.fromkeys(own, False), facts.place)


@deep_recursion()
def transplant(pair: Pair) -> Transplant:
    """The new side of a pair, with each fact that it shares with the old side taken from there."""
    host, draft = pair.rules
    matches = pair.alignment.of[NEW]
    facts = dict(host.facts)
    hosted: dict[Subject, Expr] = {subject: expr for (side, subject), (_, expr) in pair.bridges.items() if side == NEW}
    for (side, leaf), fact in pair.promoted.items():
        assert isinstance(leaf, Node)
        hosted |= {leaf: reference(fact)} if side == NEW else {fact.name: reference(leaf)}
    facts |= {name: fact for name, fact in draft.live_facts.items() if name not in hosted}

    def moved(expr: Expr) -> Expr:
        if expr.op in ("fact", "node"):
            return hosted.get(expr.atom, expr)
        return replace(expr, args=tuple(map(moved, expr.args)))

    made: dict[Node, Node] = {}
    for node in draft.nodes:
        match = matches.get(node)
        if node in hosted:
            expr = hosted[node]
        elif match and (node.is_leaf or match.old.is_leaf or match in pair.cut_points):
            expr = _signed(reference(match.old), match.opposite)
        elif node.expr:
            expr = moved(node.expr)
        else:
            name = qualified(pair.names[NEW], draft.key(node))
            expr = reference(facts.setdefault(name, Fact(name, "boolean")))
        made[node] = _node(node, expr)
        hosted[node] = reference(made[node])

    keys = copy.copy(host.keys)
    keys.names = {**facts, **host.keys.names}
    given = (*host.constraints, *(made[node] for node in draft.constraints))
    counterparts = {
        old: _node(old, _signed(reference(made[match.new]), match.opposite))
        for old, match in pair.alignment.of[OLD].items()
    }
    own = frozenset(host.live_facts.keys() | (facts.keys() - host.facts.keys()))
    return Transplant(
        made[draft.root], facts, own, host.definitions, given, frozenset(given), keys, draft.file, host, counterparts
    )


def _signed(expr: Expr, opposite: bool) -> Expr:
    return Expr("not", "boolean", (expr,)) if opposite else expr


def _node(like: Node, expr: Expr) -> Node:
    parts = tuple(dict.fromkeys(part for part in mentioned(expr) if isinstance(part, Node)))
    return Node(like.label, source=like.title, place=like.place, expr=expr, type=expr.type, parts=parts)
