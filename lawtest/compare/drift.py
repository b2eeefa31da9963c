"""How a comparison has moved since it was approved, judged by meaning."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from lawtest.compare import terms as t
from lawtest.compare.alignment import NEW, OLD, SIDES
from lawtest.compare.assumptions import Assumption, assumptions
from lawtest.compare.comparison import Comparison, Decision, decide, explain, gather
from lawtest.compare.directions import scope_directions
from lawtest.compare.findings import Explainer, Finding
from lawtest.compare.pair import Pair, Setup
from lawtest.compare.solver import Solver
from lawtest.compare.terms import Term
from lawtest.recursion import deep_recursion
from lawtest.rules.keys import fold
from lawtest.rules.model import Node, Subject
from lawtest.rules.rules import Rules


@dataclass(frozen=True)
class Drift:
    """Findings for the cases that changed since approval, and the assumptions that the approval does not cover."""

    approved: Comparison
    new: tuple[Finding, ...]
    gone: tuple[Finding, ...]  # findings of `approved`
    assumptions: tuple[Assumption, ...]  # of the present comparison
    since: tuple[Assumption, ...]  # between an approved version and its present form
    limit: str | None


@deep_recursion()
def drift(old: Rules, new: Rules, setup: Setup, present: Comparison) -> Drift:
    """Set the approved comparison of `old` and `new` against the present one. It may raise `Undecided`."""
    now = present.pair
    times = [Pair(then, now.rules[side], Setup(("approved", now.names[side]))) for side, then in enumerate((old, new))]
    approved = explain(decide(_on_present_facts(old, new, setup, now, times)))
    then = approved.pair
    seeds = [*then.outcomes, then.disagreement]
    # Facts that came or went bring ranges with them, which is no change unless a version admits other cases for it.
    rescoped = any(time.solver().possible(found.cases) for time in times for found in scope_directions(time))
    common = t.TRUE if rescoped else t.and_(then.scope, now.scope)
    alike = t.and_(then.disagreement, *(t.equal(a, b) for a, b in zip(then.outcomes, now.outcomes, strict=True)))
    come, come_limit = _beyond(present, approved, now.solver(*seeds), common, alike)
    gone, gone_limit = _beyond(approved, present, now.solver(*seeds), common, now.disagreement)
    solver = now.solver(*seeds)
    fresh = tuple(finding for finding in come if not _is_among(finding, now, approved, solver))
    vanished = tuple(finding for finding in gone if not _is_among(finding, then, present, solver))
    if fresh or vanished:  # the others mean what they did, and only have more or fewer cases because of these
        come, gone = fresh, vanished
    unapproved = tuple(found for found in present.assumptions if not _is_approved(found, approved, times))
    since = tuple(dict.fromkeys(found for time in times for found in assumptions(time)))
    return Drift(approved, come, gone, unapproved, since, come_limit or gone_limit or approved.limit)


def _on_present_facts(old: Rules, new: Rules, setup: Setup, now: Pair, times: list[Pair]) -> Pair:
    """The approved pair, in which each fact that still exists is the present pair's."""
    claimed: set[Term] = set()

    def variable(side: int, node: Node) -> Term:
        match = pair.alignment.of[side].get(node)
        members = [(side, node, False), *([(1 - side, match.node(1 - side), match.opposite)] if match else [])]
        for at, member, opposite in members:
            if (successor := _successor(times[at], member)) is not None:
                term = now.sides[at].term(successor)
                if t.atom_of(term) not in claimed:  # two facts that were apart are not made one
                    claimed.add(t.atom_of(term))
                    return t.signed(term, not opposite)
        return t.var(f"approved {pair.sides[side].own_variable(node).data}")

    pair = Pair(old, new, setup, variable)
    return pair


def _successor(time: Pair, node: Node) -> Subject | None:
    if match := time.alignment.of[OLD].get(node):
        return match.new
    return fact.name if (fact := time.promoted.get((OLD, node))) else None


def _beyond(
    these: Decision, those: Decision, solver: Solver, common: Term, alike: Term
) -> tuple[tuple[Finding, ...], str | None]:
    """The findings for cases that change in `these`, and not alike in `those`."""
    scopes = {direction.name: direction for direction in scope_directions(those.pair)}
    explainer = Explainer(these.pair, solver)

    def groups() -> Iterator[Iterator[Finding]]:
        for direction in these.directions:
            if other := scopes.get(direction.name):
                yield explainer.findings(direction, t.not_(other.change if common is not t.TRUE else other.cases))
            else:
                yield explainer.findings(direction, t.and_(common, t.not_(alike)))

    return gather(groups())


def _is_among(finding: Finding, own: Pair, others: Comparison, solver: Solver) -> bool:
    """Whether the other comparison has this finding too: the same amounts, or at least the same local cases."""
    for other in others.findings:
        if (
            finding.cause
            and other.cause
            and (other.direction, fold(other.where)) == (finding.direction, fold(finding.where))
        ):
            mine, theirs = own.terms(finding.cause.match), others.pair.terms(other.cause.match)
            if mine[OLD].type == "boolean":
                if not solver.possible(own.scope, finding.cause.local, t.not_(other.cause.local)):
                    return True
            elif mine == theirs:
                return True
    return False


def _is_approved(assumption: Assumption, approved: Comparison, times: list[Pair]) -> bool:
    """Whether an approved assumption has the same wordings, and hid parts of the same meaning."""
    return any(
        before.wording == assumption.wording
        and (
            assumption.kind not in ("parts", "cut point")
            or all(_means_the_same(times[side], before.subjects[side], assumption.subjects[side]) for side in SIDES)
        )
        for before in approved.assumptions
    )


def _means_the_same(time: Pair, before: Subject | None, after: Subject | None) -> bool:
    assert before is not None and after is not None
    old, new = time.sides[OLD].term(before), time.sides[NEW].term(after)
    return old is new or not time.solver().possible(time.scope, t.not_(t.equal(old, new)))
