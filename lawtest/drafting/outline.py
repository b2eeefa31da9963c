"""Rules as an outline of numbered nodes, for a model to read."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from lawtest.drafting.sorting import Sorted
from lawtest.drafting.vocabulary import NOUNS, fact_lines, literal
from lawtest.graphs import postorder
from lawtest.rules.model import Node
from lawtest.rules.rules import Rules


class Outline:
    """The labelled nodes that the outcome rests on, numbered from the root down.

    With `sort`, rules that differ only in the order of their parts have one outline, and so share their recordings.
    """

    def __init__(self, rules: Rules, sort: bool = False) -> None:
        self.rules = rules
        self._sorted = Sorted(rules) if sort else None
        self._rows = list(self._walk())
        self.nodes = dict(enumerate((node for node, _ in self._rows if node.label), 1))
        self.numbers = {node: number for number, node in self.nodes.items()}

    def _walk(self) -> Iterator[tuple[Node, int]]:
        """Each tree whole, the outcome's first, and then those that formulas name."""
        nodes, order = self.rules.nodes, self._sorted
        if order:
            nodes = postorder([self.rules.root, *order.order(self.rules.constraints)], order.parts)
        children = {child for node in nodes for child in node.children}
        tops = [node for node in reversed(nodes) if node not in children and node.label]
        pending = [(top, 0) for top in reversed(dict.fromkeys([self.rules.root, *tops]))]
        while pending:
            yield (row := pending.pop())
            below = order.order(row[0].children) if order else row[0].children
            pending += [(child, row[1] + 1) for child in reversed(below)]

    def text(self, name: str, marks: Mapping[Node, str] | None = None) -> str:
        """The outline under a name, with a mark after some nodes."""
        lines = [f"<formalization name={literal(name)}>"]
        if self.rules.live_facts:
            lines += ["Typed facts:", fact_lines(self.rules.live_facts.values()), "Nodes:"]
        for node, depth in self._rows:
            head = f"{self.numbers[node]}. {literal(node.title)}" if node.label else "-"
            names = [f"named {name}" for name in self.rules.keys.names_of.get(node, ())[:1] if name != "outcome"]
            about = "; ".join([*names, *filter(None, [node.cite])])
            body = _body(node, self._sorted.formula(node) if self._sorted else node.source)
            words = [head, f"({about})" if about else "", body, (marks or {}).get(node, "")]
            lines.append("  " * depth + " ".join(filter(None, words)))
        return "\n".join([*lines, "</formalization>"])


def _body(node: Node, formula: str | None) -> str:
    if node.operator:
        return f"{node.operator.replace('_', ' ')} of:"
    return f"{NOUNS[node.type]}: {' '.join(formula.split())}" if formula else "plain fact"
