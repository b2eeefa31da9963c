"""The verdict on two versions."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from lawtest.compare.alignment import NEW
from lawtest.compare.assumptions import ALL_PRESENT, Assumption, assumptions
from lawtest.compare.budget import Undecided
from lawtest.compare.directions import Direction, directions
from lawtest.compare.edge_cases import EdgeCases
from lawtest.compare.findings import Explainer, Extreme, Finding
from lawtest.compare.pair import Pair
from lawtest.compare.solver import Solver
from lawtest.compare.soundness import check_defined, check_sound
from lawtest.compare.touched import touched
from lawtest.errors import LawtestError, Place, located
from lawtest.recursion import deep_recursion

Verdict = Literal["equivalent", "conditional", "different", "unknown"]


@dataclass(frozen=True)
class Decision:
    """Whether, and in which directions, two versions differ. `limit` names the limit that was hit, if one was."""

    pair: Pair = field(repr=False)
    solver: Solver = field(repr=False)
    directions: tuple[Direction, ...] = field(repr=False)
    assumptions: tuple[Assumption, ...]
    limit: str | None

    @property
    def verdict(self) -> Verdict:
        """`equivalent` is proved with nothing assumed, and `conditional` proved if the assumptions hold."""
        if self.directions:
            return "different"
        return "unknown" if self.limit else "conditional" if self.assumptions else "equivalent"

    @property
    def coverage(self) -> float:
        """The share of the two versions' nodes that is matched."""
        return self.pair.alignment.coverage

    @property
    def outcome(self) -> str:
        """The outcome's label in the new version."""
        return self.pair.rules[NEW].root.title

    @property
    def present_only(self) -> bool:
        """Whether cases in which some fact is null lie outside what was compared."""
        names = set(self.pair.taken_as_present)
        return bool(names if self.directions or self.limit else names - self.pair.omissible)

    @cached_property
    def edge_cases(self) -> EdgeCases:
        """The cover of each direction, to count or to stream."""
        return EdgeCases(self.pair, self.solver, self.directions, complete=self.limit is None)


@dataclass(frozen=True)
class Comparison(Decision):
    """A decision with its findings. They are incomplete where `limit` is set."""

    findings: tuple[Finding, ...]

    def largest(self, direction: str) -> Extreme | None:
        """The largest gain or loss of an amount."""
        extremes = [finding.largest for finding in self.findings if finding.direction == direction and finding.largest]
        most = max(extremes, key=lambda x: (x.bound == "unbounded", x.amount, x.bound == "reached"), default=None)
        if most and most.bound != "unbounded" and (self.limit or any(x.bound == "at least" for x in extremes)):
            return most._replace(bound="at least")
        return most


@deep_recursion()
def decide(pair: Pair) -> Decision:
    """Prove the versions equivalent, or find the directions in which they are not."""
    solver = pair.solver()
    found: list[Direction] = []
    limit = None
    try:
        for encoding in pair.sides:
            check_sound(encoding, solver)
        for (side, _), (bridge, expr) in pair.bridges.items():
            with located(bridge.place):
                check_defined(pair.sides[1 - side], solver, expr, bridge.source)
        if not solver.possible(pair.scope):
            problem = f'no case fits the ranges and "given" of both {" and ".join(pair.names)}'
            raise LawtestError(problem, Place(pair.rules[NEW].file))
        for direction in directions(pair, solver, touched(pair)):
            found.append(direction)  # one by one, so that those found before a limit is hit are kept
    except Undecided as undecided:
        limit = str(undecided)
    assumed = assumptions(pair)
    if pair.omissible and not (found or limit):
        assumed += _on_omitted_facts(pair)
    return Decision(pair, solver, tuple(found), tuple(assumed), limit)


def _on_omitted_facts(pair: Pair) -> list[Assumption]:
    """Versions that agree whenever every fact is given, but not otherwise, agree only on that assumption."""
    wider = decide(pair.covering(pair.omissible))
    if not (wider.directions or wider.limit):
        return []
    finding = next(iter(explain(replace(wider, directions=wider.directions[:1])).findings), None)
    example = str(finding.case) if finding else ""
    return [Assumption("presence", ALL_PRESENT, example, example, place=pair.rules[NEW].root.place)]


@deep_recursion()
def explain(decision: Decision) -> Comparison:
    """Add the findings."""
    explainer = Explainer(decision.pair, decision.solver)
    findings, limit = gather(explainer.findings(direction) for direction in decision.directions)
    known = decision.pair, decision.solver, decision.directions, decision.assumptions
    return Comparison(*known, decision.limit or limit, findings)


def gather(groups: Iterable[Iterable[Finding]]) -> tuple[tuple[Finding, ...], str | None]:
    """The findings of each direction in the order of the rules, up to any limit that is hit, and that limit."""
    findings: list[Finding] = []
    limit = None
    for group in groups:
        found = []
        try:
            for finding in group:
                found.append(finding)
        except Undecided as undecided:
            limit = str(undecided)
        findings += sorted(found, key=lambda finding: (str(finding.via or ""), finding.place.line or 0, finding.where))
    return tuple(findings), limit


def compare_pair(pair: Pair) -> Comparison:
    """Decide and explain."""
    return explain(decide(pair))
