"""Signs that rules do not say what their author meant."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from lawtest.compare.alignment import NEW, OLD, Alignment
from lawtest.compare.liveness import dead_conditions
from lawtest.compare.remarks import Remark
from lawtest.compare.table_lint import table_remarks
from lawtest.errors import nearest, quoted
from lawtest.graphs import postorder
from lawtest.rules.keys import fold
from lawtest.rules.model import Node
from lawtest.rules.rules import Rules, parts_of


def lint(rules: Rules) -> list[Remark]:
    """The remarks on one version, in the order of its lines."""
    remarks = [*dead_conditions(rules), *table_remarks(rules), *_recurring_labels(rules), *_unused_facts(rules)]
    return sorted(remarks, key=lambda remark: (str(remark.place.file), remark.place.line or 0))


def _recurring_labels(rules: Rules) -> Iterator[Remark]:
    leaves: dict[str, list[Node]] = defaultdict(list)
    for node in postorder([rules.root], parts_of):
        if node.is_leaf and node not in rules.keys.names_of:
            leaves[fold(node.title)].append(node)
    for first, *others in leaves.values():
        if others:
            headings = quoted((rules.keys.path(node)[-2].title for node in (first, *others)), most=4)
            message = f'"{first.title}" recurs, as {len(others) + 1} separate facts under {headings}'
            yield Remark("recurs", first.title, f"{message}; if it is one fact, declare it once", others[0].place)


def _unused_facts(rules: Rules) -> Iterator[Remark]:
    nodes = postorder([*rules.definitions.values(), *rules.given], parts_of)
    labels = [node.title for node in nodes if node.is_leaf]
    for name in sorted(rules.own_facts.difference(*(node.facts for node in nodes))):
        close = nearest(name, labels, cutoff=0.8)
        hint = f'; the bare label "{close}" is a separate fact' if close else ""
        yield Remark("unused", name, f'the fact "{name}" is declared and never used{hint}', rules.facts[name].place)


def near_misses(alignment: Alignment) -> list[Remark]:
    """Labels and facts that did not match, although the other version has an unmatched one that is almost the same."""
    loose = [
        {
            node.title: node.place
            for node in rules.nodes
            if node.label and node not in matched and not rules.omitted_as_null
        }
        | {name: fact.place for name, fact in rules.live_facts.items() if name not in other.facts}
        for rules, other, matched in zip(alignment.rules, alignment.rules[::-1], alignment.of, strict=True)
    ]
    remarks = []
    for label, place in loose[NEW].items():
        if (close := nearest(label, loose[OLD], cutoff=0.85)) and fold(close) != fold(label):
            message = f'"{label}" did not match the near-identical "{close}"; if they are one, give them one id'
            remarks.append(Remark("near miss", label, message, place))
    return remarks


def newly_dead(old: Rules, new: Rules) -> list[Remark]:
    """The conditions that are dead in the new version and were not in the old."""
    dead = dead_conditions(new)
    before = {fold(remark.subject) for remark in dead_conditions(old) if remark.subject} if dead else set()
    return [remark for remark in dead if fold(remark.subject) not in before]
