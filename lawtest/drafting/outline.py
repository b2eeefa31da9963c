"""Rules as an outline of numbered nodes, for a model to read."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from lawtest.drafting.vocabulary import NOUNS, fact_lines, literal
from lawtest.rules.model import Node
from lawtest.rules.rules import Rules


class Outline:
    """The labelled nodes that the outcome rests on, numbered from the root down."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._rows = list(self._walk())
        self.nodes = dict(enumerate((node for node, _ in self._rows if node.label), 1))
        self.numbers = {node: number for number, node in self.nodes.items()}

    def _walk(self) -> Iterator[tuple[Node, int]]:
        """Each tree whole, the outcome's first, and then those that formulas name."""
        children = {child for node in self.rules.nodes for child in node.children}
        tops = [node for node in reversed(self.rules.nodes) if node not in children and node.label]
        pending = [(top, 0) for top in reversed(dict.fromkeys([self.rules.root, *tops]))]
        while pending:
            yield (row := pending.pop())
            pending += [(child, row[1] + 1) for child in reversed(row[0].children)]

    def text(self, name: str, marks: Mapping[Node, str] | None = None) -> str:
        """The outline under a name, with a mark after some nodes."""
        lines = [f"<formalization name={literal(name)}>"]
        if self.rules.live_facts:
            lines += ["Typed facts:", fact_lines(self.rules.live_facts.values()), "Nodes:"]
        for node, depth in self._rows:
            head = f"{self.numbers[node]}. {literal(node.title)}" if node.label else "-"
            names = [f"named {name}" for name in self.rules.keys.names_of.get(node, ())[:1] if name != "outcome"]
            about = "; ".join([*names, *filter(None, [node.cite])])
            words = [head, f"({about})" if about else "", _body(node), (marks or {}).get(node, "")]
            lines.append("  " * depth + " ".join(filter(None, words)))
        return "\n".join([*lines, "</formalization>"])


def _body(node: Node) -> str:
    if node.operator:
        return f"{node.operator.replace('_', ' ')} of:"
    return f"{NOUNS[node.type]}: {' '.join(node.source.split())}" if node.source else "plain fact"
