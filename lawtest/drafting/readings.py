"""Several formalizations of one provision, and what comparing each two of them shows."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from lawtest.compare.alignment import NEW, OLD, SIDES
from lawtest.compare.comparison import Decision, explain
from lawtest.compare.directions import LOSS
from lawtest.compare.findings import Finding
from lawtest.compare.pair import Pair
from lawtest.compare.tracing import nearest
from lawtest.rules.keys import fold
from lawtest.rules.model import Node
from lawtest.rules.rules import Rules

MIN_COVERAGE = 0.4
MOST_REPRESENTATIVES = 25


@dataclass(frozen=True)
class Readings:
    """A provision's formalizations by name, with their texts and the pairs to compare."""

    name: str
    versions: Mapping[str, Rules]
    texts: Mapping[str, str | None]
    pairs: Sequence[Pair]


class Representative(NamedTuple):
    """The shortest example of one kind of disagreement, and the number of findings of that kind."""

    pair: Pair
    finding: Finding
    alike: int


class Selection(NamedTuple):
    """The representatives, and why any differences have none."""

    representatives: list[Representative]
    passed_over: list[str]


def select(decisions: Sequence[Decision], most: int = MOST_REPRESENTATIVES) -> Selection:
    """The paper's selection: of pairs with enough coverage and one root operator, each signature's fewest facts."""
    concepts = _concepts(decision.pair for decision in decisions)
    kinds: dict[Hashable, list[tuple[Pair, Finding]]] = {}
    notes = []
    for decision in decisions:
        pair, names = decision.pair, " and ".join(decision.pair.names)
        if decision.verdict == "unknown":
            notes.append(f"{names}: it is unknown whether they differ: {decision.limit}")
        elif decision.verdict != "different":
            continue
        elif decision.coverage < MIN_COVERAGE:
            notes.append(f"{names} differ, but their coverage of {decision.coverage:.2f} is under {MIN_COVERAGE}")
        elif pair.rules[OLD].root.operator != pair.rules[NEW].root.operator:
            notes.append(f"{names} differ, but their roots have different operators")
        else:
            found = explain(decision)
            notes += [f"{names}: the findings are incomplete: {found.limit}"] * bool(found.limit)
            for finding in found.findings:
                kinds.setdefault(_signature(pair, finding, concepts), []).append((pair, finding))
    shortest = (Representative(*min(kind, key=lambda one: len(one[1].example)), len(kind)) for kind in kinds.values())
    ranked = sorted(shortest, key=lambda one: len(one.finding.example))
    if len(ranked) > most:
        notes.append(f"only the {most} shortest of {len(ranked)} kinds of disagreement are kept")
    return Selection(ranked[:most], notes)


def _concepts(pairs: Iterable[Pair]) -> dict[Node, frozenset[Node]]:
    """For each matched node, all that it is matched with, directly or through other formalizations."""
    concepts: dict[Node, frozenset[Node]] = {}
    for match in (match for pair in pairs for match in pair.alignment.matches):
        if match.new not in concepts.get(match.old, ()):
            joined = frozenset(match[:2]).union(concepts.get(match.old, ()), concepts.get(match.new, ()))
            concepts |= dict.fromkeys(joined, joined)
    return concepts


def _signature(pair: Pair, finding: Finding, concepts: Mapping[Node, frozenset[Node]]) -> Hashable:
    """Where two sides part and how each is built there, the side with the higher outcome first."""
    if finding.cause is None:
        return finding.direction, finding.changes
    match = finding.cause.match

    def parts(side: int) -> Iterator[Hashable]:
        node = match.node(side)
        yield from ((concepts[part.old], sign) for part, sign in nearest(pair, side, node))
        yield from (fold(part.title) for part in node.parts if part not in pair.alignment.of[side])

    forks = [(match.node(side).operator, match.node(side).source, frozenset(parts(side))) for side in SIDES]
    category = finding.direction if pair.outcomes[OLD].type == "text" else None
    return concepts[match.old], category, *(forks if finding.direction == LOSS else reversed(forks))
