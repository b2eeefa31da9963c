"""Which node of the old version is which of the new: by a matching, by identity, by label, and never by similarity."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from lawtest.graphs import Cycle, postorder
from lawtest.rules.keys import content, fold, labelled_children
from lawtest.rules.matching import Matching
from lawtest.rules.model import Node, kind_of
from lawtest.rules.rules import Rules

OLD, NEW = SIDES = 0, 1


class Match(NamedTuple):
    """Two nodes that state one concept, or each other's contrary. It is indexed by side."""

    old: Node
    new: Node
    opposite: bool = False
    from_file: bool = False

    def node(self, side: int) -> Node:
        """The member on one side."""
        return self.new if side else self.old


@dataclass(frozen=True, eq=False)
class Alignment:
    """The matches of two versions, each after those beneath it."""

    rules: tuple[Rules, Rules]
    matches: tuple[Match, ...]
    apart: tuple[tuple[int, Node], ...]  # the nodes that a matching puts in a class of their own

    @cached_property
    def of(self) -> tuple[dict[Node, Match], dict[Node, Match]]:
        """For each side, the match of each matched node."""
        return {match.old: match for match in self.matches}, {match.new: match for match in self.matches}

    @cached_property
    def root(self) -> Match:
        """The match of the outcomes."""
        return self.of[OLD][self.rules[OLD].root]

    @cached_property
    def coverage(self) -> float:
        """The paper's Equation 1: the geometric mean of the shares of each version's nodes that are matched."""
        totals = (sum(node.label is not None for node in rules.nodes) for rules in self.rules)
        return len(self.matches) / math.sqrt(math.prod(totals))

    @cached_property
    def unshared(self) -> tuple[set[Node], set[Node]]:
        """For each side, the nodes with nothing matched beneath them."""
        result: tuple[set[Node], set[Node]] = set(), set()
        for rules, matched, nodes in zip(self.rules, self.of, result, strict=True):
            for node in rules.nodes:
                if all(part in nodes and part not in matched for part in node.parts):
                    nodes.add(node)
        return result


def align(
    old: Rules, new: Rules, matching: Matching | None = None, names: tuple[str, str] = ("old", "new")
) -> Alignment:
    """Match two versions, which a matching calls by `names`."""
    aligner = _Aligner(old, new)
    for class_, nodes in matching.resolve(dict(zip(names, (old, new), strict=True))) if matching else ():
        if len(nodes) == 2:
            opposite = (names[OLD] in class_.opposite) != (names[NEW] in class_.opposite)
            aligner.add(Match(nodes[names[OLD]], nodes[names[NEW]], opposite, from_file=True))
        for side in SIDES:
            if names[side] in nodes and len(class_.members) == 1:
                aligner.keep_apart(side, nodes[names[side]])
    return aligner.finish()


class _Aligner:
    def __init__(self, old: Rules, new: Rules) -> None:
        self.rules = old, new
        self.nodes = [[node for node in rules.nodes if node.label] for rules in self.rules]
        self.free = [dict.fromkeys(nodes) for nodes in self.nodes]
        self.matches: dict[Node, Match] = {}
        self.apart: list[tuple[int, Node]] = []

    def add(self, match: Match) -> None:
        if match.old in self.free[OLD] and match.new in self.free[NEW]:
            self.matches[match.old] = match
            del self.free[OLD][match.old], self.free[NEW][match.new]

    def keep_apart(self, side: int, node: Node) -> None:
        if node is not self.rules[side].root and node in self.free[side]:
            del self.free[side][node]
            self.apart.append((side, node))

    def offer(self, old: Node, new: Node) -> None:
        if kind_of(old.type) == kind_of(new.type):
            self.add(Match(old, new))

    def finish(self) -> Alignment:
        old, new = self.rules
        self.add(Match(old.root, new.root))
        for name, node in sorted(old.keys.names.items(), key=lambda item: item[0]):
            if isinstance(node, Node) and isinstance(other := new.keys.names.get(name), Node):
                self.offer(node, other)
        for pair in _unique_pairs(self.nodes, lambda side, node: fold(node.title)):
            self.offer(*pair)
        self.match_recurring()
        return Alignment(self.rules, self.in_order(), tuple(self.apart))

    def match_recurring(self) -> None:
        """A recurring label matches by its path: under matched headings, or else by a unique end of it."""
        self.descend(list(self.matches.values()))
        labels = [{fold(node.title) for node in free} for free in self.free]
        shared = labels[OLD] & labels[NEW]
        paths = [
            {
                node: [rules.keys.step[above] for above in rules.keys.path(node)]
                for node in nodes
                if fold(node.title) in shared
            }
            for rules, nodes in zip(self.rules, self.nodes, strict=True)
        ]
        for length in range(2, max(map(len, paths[OLD].values()), default=0) + 1):
            before = len(self.matches)
            for pair in _unique_pairs(paths, lambda side, node, length=length: tuple(paths[side][node][-length:])):  # type: ignore[misc]
                self.offer(*pair)
            self.descend(list(self.matches.values())[before:])

    def descend(self, matches: list[Match]) -> None:
        headings = [(match.old, match.new) for match in matches]
        while headings:
            children = [
                [child for child in labelled_children(heading) if child in free]
                for heading, free in zip(headings.pop(), self.free, strict=True)
            ]
            if not all(children):
                continue
            for pair in self.siblings(children):
                self.offer(*pair)
                headings.append(pair)
            # A reworded heading stays unmatched, but it is known by its parts, and paths pass through it.
            groups = [[node for node in children[side] if node.children and node in self.free[side]] for side in SIDES]
            headings += _unique_pairs(groups, self.outline)

    def siblings(self, children: list[list[Node]]) -> list[tuple[Node, Node]]:
        """Children by their label. Twins go by content before number, since rewriting one may renumber them."""

        def step(side: int, node: Node) -> str:
            return self.rules[side].keys.step[node]

        pairs: list[tuple[Node, Node]] = []
        rest = [[node for node in children[side] if step(side, node) != fold(node.title)] for side in SIDES]
        for key in (lambda side, node: content(node), lambda side, node: fold(node.title)) if all(rest) else ():
            pairs += _unique_pairs(rest, key)
            paired = {node for pair in pairs for node in pair}
            children, rest = ([[x for x in side if x not in paired] for side in sides] for sides in (children, rest))
        return pairs + _unique_pairs(children, step)

    def outline(self, side: int, node: Node) -> Hashable:
        return frozenset(self.rules[side].keys.step[child] for child in labelled_children(node))

    def in_order(self) -> tuple[Match, ...]:
        """The matches, each after those beneath it, less those whose nesting the two versions contradict."""
        matched = [self.matches, {match.new: match for match in self.matches.values()}]

        def vertex(side: int, node: Node) -> Match | tuple[int, Node]:
            return matched[side].get(node) or (side, node)

        def below(here: Match | tuple[int, Node]) -> list[Match | tuple[int, Node]]:
            members = [(OLD, here.old), (NEW, here.new)] if isinstance(here, Match) else [here]
            return [vertex(side, part) for side, node in members for part in node.parts]

        while True:
            tops: list[Match | tuple[int, Node]] = list(matched[OLD].values())
            try:
                return tuple(found for found in postorder(tops, below) if isinstance(found, Match))
            except Cycle as cycle:
                weakest = min(
                    (found for found in cycle.vertices if isinstance(found, Match)),
                    key=lambda match: (match.old is self.rules[OLD].root, match.from_file, fold(match.old.title)),
                )
                del matched[OLD][weakest.old], matched[NEW][weakest.new]


def _unique_pairs(sides: Iterable[Iterable[Node]], key: Callable[[int, Node], Hashable]) -> list[tuple[Node, Node]]:
    """The old and new nodes that are alone, each on its side, in having some key."""
    groups: list[dict[Hashable, list[Node]]] = [defaultdict(list), defaultdict(list)]
    for side, nodes in enumerate(sides):
        for node in nodes:
            groups[side][key(side, node)].append(node)
    return [(old[0], new[0]) for k, old in groups[OLD].items() if len(old) == 1 == len(new := groups[NEW].get(k, []))]
