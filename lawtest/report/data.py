"""Results as JSON."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lawtest.compare.assumptions import Assumption
from lawtest.compare.comparison import Comparison
from lawtest.compare.directions import GAIN, LOSS
from lawtest.compare.examples import Example
from lawtest.compare.findings import Extreme, Finding
from lawtest.compare.remarks import Remark
from lawtest.errors import Place
from lawtest.report.wording import PRESENT_ONLY
from lawtest.rules.values import Shown, to_json

if TYPE_CHECKING:
    from lawtest.compare.impact import Impact


def comparison_data(found: Comparison, folder: Path) -> dict[str, Any]:
    """A whole comparison. Files are named as seen from `folder`."""
    data: dict[str, Any] = {
        "verdict": found.verdict,
        "outcome": found.outcome,
        "assumptions": [assumption_data(assumption) for assumption in found.assumptions],
        "coverage": found.coverage,
        "edge_cases": found.edge_cases.counts,
        "findings": [finding_data(finding, folder) for finding in found.findings],
        "tolerance": str(found.pair.setup.tolerance) if found.pair.setup.tolerance else None,
        "complete": found.limit is None,
        "limit": found.limit,
        **({"covers": PRESENT_ONLY} if found.present_only else {}),
    }
    if extremes := {name: _extreme(most) for name in (GAIN, LOSS) if (most := found.largest(name))}:
        data["largest"] = extremes
    return data


def assumption_data(assumption: Assumption) -> dict[str, Any]:
    """One assumption."""
    return {name: getattr(assumption, name) for name in ("kind", "key", "old", "new", "opposite")}


def finding_data(finding: Finding, folder: Path) -> dict[str, Any]:
    """One finding."""
    return {
        "direction": finding.direction,
        "where": finding.where,
        "cite": finding.cite,
        "file": Place(finding.place.file).relative_to(folder) or None,
        "line": finding.place.line,
        "via": Place(finding.via).relative_to(folder) or None,
        "changes": [change._asdict() for change in finding.changes],
        "when": list(finding.when),
        "more": finding.more,
        **_example(finding.case),
        **({"rows": dict(zip(("old", "new"), finding.rows, strict=True))} if finding.rows else {}),
        **({"largest": _extreme(finding.largest)} if finding.largest else {}),
    }


def remark_data(remark: Remark, folder: Path) -> dict[str, Any]:
    """One remark of lint."""
    example = None if remark.example is None else facts_data(remark.example)
    return remark._asdict() | {"place": remark.place.relative_to(folder), "example": example}


def impact_data(impact: Impact) -> dict[str, Any]:
    """What a change does to a population."""
    return {
        "rows": impact.rows,
        "weights": facts_data(impact.weights) if impact.weights else None,
        "total": None if impact.cost is None else to_json(impact.cost),
        "worst": [hit._replace(old=to_json(hit.old), new=to_json(hit.new))._asdict() for hit in impact.worst],  # type: ignore[arg-type]
    }


def facts_data(facts: Mapping[str, Shown]) -> dict[str, Any]:
    """Values by key."""
    return {key: to_json(value) for key, value in facts.items()}


def _example(example: Example) -> dict[str, Any]:
    old, new = (None if outcome is None else to_json(outcome) for outcome in example.outcomes)
    given = {key: value for key, value in example.facts.items() if key not in example.left_out}
    return {"example": facts_data(given), "old": old, "new": new}


def _extreme(extreme: Extreme) -> dict[str, Any]:
    amount = "unbounded" if extreme.bound == "unbounded" else to_json(extreme.amount)
    return {"amount": amount, "bound": extreme.bound, **_example(extreme.example)}
