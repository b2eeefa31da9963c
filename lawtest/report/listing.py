"""Every edge case, as JSON Lines."""

from __future__ import annotations

import json
from collections.abc import Iterator

from lawtest.compare.comparison import Decision
from lawtest.report.data import facts_data
from lawtest.rules.values import Shown

_END = "}}\n"


def edge_case_lines(decision: Decision) -> Iterator[str]:
    """The cover, in pieces of many lines."""
    edge_cases = decision.edge_cases
    if not edge_cases.yes_no_only:
        for direction_name, facts, region in edge_cases:
            yield json.dumps({"direction": direction_name, "facts": facts_data(facts), "region": region}) + "\n"
        return
    for direction in edge_cases.directions:
        start = json.dumps({"direction": direction.name, "facts": {}})[:-2]
        for head, tails in edge_cases.batches(direction, _members, ""):
            opening = start + head[2:]
            yield opening
            yield (_END + opening).join(tails if head else [tail[2:] for tail in tails])
            yield _END


def _members(facts: dict[str, Shown]) -> str:
    return ", " + json.dumps(facts)[1:-1]
