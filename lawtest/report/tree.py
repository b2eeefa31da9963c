"""Two versions' trees as one, and a finding's example on it."""

from __future__ import annotations

from collections.abc import Iterator

from lawtest.compare.alignment import NEW, OLD, SIDES
from lawtest.compare.changes import plainly, worded
from lawtest.compare.findings import Finding
from lawtest.compare.pair import Pair
from lawtest.report.model import Edit, Row, Scalar
from lawtest.report.sentences import readable
from lawtest.rules.cases import Facts, bind
from lawtest.rules.evaluate import Evaluation, Gap
from lawtest.rules.keys import fold
from lawtest.rules.model import Node
from lawtest.rules.rules import Rules
from lawtest.rules.values import show, to_json

Twins = tuple[Node | None, Node | None]

_DEEPEST = 40  # anything deeper is drawn at this depth, since browsers flatten deep markup themselves
_DRAWN_IN_FULL = 1_500  # nodes; in larger rules an untouched part is drawn without its contents
_SMALL = 500  # nodes
_MOST_VALUES = 40


class Tree:
    """The new tree, with the old one's removed parts where they stood. A node that is used twice is drawn once."""

    def __init__(self, pair: Pair) -> None:
        self.pair = pair
        self._twins: list[Twins] = []
        self._index: dict[Node, int] = {}
        parents: list[int | None] = []
        small = len(pair.rules[NEW].nodes) <= _DRAWN_IN_FULL
        pending: list[tuple[Twins, int | None, int]] = [((pair.rules[OLD].root, pair.rules[NEW].root), None, 0)]
        while pending:
            twins, parent, depth = pending.pop()
            old, new = twins
            if (new or old) in self._index:
                continue
            index = len(parents)
            self._index |= {node: index for node in twins if node}
            self._twins.append(twins)
            parents.append(parent)
            if small or not (old and new) or pair.sides[OLD].term(old) is not pair.sides[NEW].term(new):
                above = (index, depth + 1) if depth < _DEEPEST else (parent, depth)
                pending += [(below, *above) for below in reversed(self._below(old, new))]
        edits: list[Edit] = []
        inside: set[int | None] = set()  # a single fact that stands for parts does not remove them
        for index, (twins, parent) in enumerate(zip(self._twins, parents, strict=True)):
            edits.append("same" if parent in inside and not all(twins) else self._edit(*twins))
            if parent in inside or (all(twins) and any(pair.sides[x].is_fact(twins[x]) for x in SIDES)):  # type: ignore[arg-type]
                inside.add(index)
        touched = [edit != "same" for edit in edits]
        for index, parent in reversed(list(enumerate(parents))):
            if touched[index] and parent is not None:
                touched[parent] = True
        self.rows = [_row(pair, *row) for row in zip(self._twins, parents, edits, touched, strict=True)]

    def path(self, finding: Finding) -> list[int]:
        """The rows through which a finding reaches the outcome."""
        matches = finding.cause.path if finding.cause else ()
        return sorted(self._index[match.new] for match in matches if match.new in self._index)

    def values(self, finding: Finding) -> dict[int, tuple[Scalar | None, Scalar | None]]:
        """What the rows that matter come to in a finding's example, by plain evaluation."""
        # In large rules only what lies on the path is evaluated, or the work would be findings times nodes.
        evaluations = [
            Evaluation(bind(Facts(finding.example), rules, name)[0], rules.nodes if len(rules.nodes) <= _SMALL else ())
            for rules, name in zip(self.pair.rules, self.pair.names, strict=True)
        ]

        def value(side: int, node: Node | None) -> Scalar | None:
            if node is None or (outcome := finding.case.outcomes[side]) is None:
                return None
            if node is self.pair.rules[side].root:
                return to_json(outcome)
            found = evaluations[side].of(node)
            return None if isinstance(found, Gap) else to_json(show(found, node.type))

        def telling() -> Iterator[int]:
            silent = (Gap.UNKNOWN, False) if finding.case.nothing_else else (Gap.UNKNOWN, Gap.UNKNOWN)
            for evaluation in reversed(evaluations):
                for node, found in evaluation.values.items():
                    if found is not silent[0] and found is not silent[1] and node in self._index:
                        yield self._index[node]

        def both(index: int) -> tuple[Scalar | None, Scalar | None]:
            return value(OLD, self._twins[index][OLD]), value(NEW, self._twins[index][NEW])

        shown = {index: both(index) for index in self.path(finding)}
        edited_first = sorted(set(telling()), key=lambda index: (not self.rows[index].touched, index))
        return shown | {index: both(index) for index in edited_first[:_MOST_VALUES]}

    def _below(self, old: Node | None, new: Node | None) -> list[Twins]:
        matched, sides = self.pair.alignment.of, self.pair.sides
        before, after = (node.parts if node else () for node in (old, new))
        # Parts without a label are never matched, but one that means the same in both versions was not edited.
        unlabelled = {sides[OLD].term(part): part for part in before if not part.label}
        found: list[Twins] = []
        for part in after:
            twin = None if part.label else unlabelled.pop(sides[NEW].term(part), None)
            found.append((matched[NEW][part].old if part in matched[NEW] else twin, part))
        kept = {twin for twin, _ in found}
        for position, part in enumerate(before):
            if part not in kept and part not in matched[OLD]:
                found.insert(position, (part, None))
        return found

    def _edit(self, old: Node | None, new: Node | None) -> Edit:
        if old is None or new is None:
            return "added" if old is None else "removed"
        of = self.pair.alignment.of
        parts = [
            {of[side][x] for x in node.parts if x in of[side]} for side, node in zip(SIDES, (old, new), strict=True)
        ]
        if (
            _body(old) != _body(new)
            or (old.table and self.pair.sides[OLD].term(old) is not self.pair.sides[NEW].term(new))
            or parts[OLD] != parts[NEW]
        ):
            return "changed"
        return "same" if fold(old.label or "") == fold(new.label or "") else "reworded"


def _row(pair: Pair, twins: Twins, parent: int | None, edit: Edit, touched: bool) -> Row:
    old, new = twins
    node = new or old
    assert node is not None
    return Row(
        parent=parent,
        label=node.label or "",
        cite=node.cite,
        edit=edit,
        was=old.label if old and new and fold(old.label or "") != fold(new.label or "") else None,
        bodies=(_body(old, pair.rules[OLD]), _body(new, pair.rules[NEW])),
        touched=touched,
    )


def _body(node: Node | None, rules: Rules | None = None) -> str | None:
    if node is None or node.expr is None:
        return None
    if node.operator:
        return f"{node.operator.replace('_', ' ')} of"
    return readable(worded(plainly(rules, node.expr) if rules else node.expr))
