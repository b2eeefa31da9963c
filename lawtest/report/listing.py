"""Every edge case, as JSON Lines."""

from __future__ import annotations

import json
from collections.abc import Iterator

from lawtest.compare.comparison import Decision
from lawtest.report.data import facts_data
from lawtest.rules.values import Shown


def edge_case_lines(decision: Decision) -> Iterator[str]:
    """The cover, in pieces of many lines."""
    edge_cases = decision.edge_cases
    for direction in edge_cases.directions:
        start = json.dumps({"direction": direction.name, "facts": {}})[:-2]
        for head, tails in edge_cases.batches(direction, _members, _ending, ""):
            opening = start + head.removeprefix(", ")
            yield opening
            yield opening.join(tails if head else [tail.removeprefix(", ") for tail in tails])


def _members(facts: dict[str, Shown]) -> str:
    return f", {json.dumps(facts_data(facts))[1:-1]}" if facts else ""


def _ending(facts: dict[str, Shown], region: str | None) -> str:
    return _members(facts) + (f'}}, "region": {json.dumps(region)}}}\n' if region else "}}\n")
