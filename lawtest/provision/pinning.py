"""A comparison's golden. It holds both versions as they were compared, so a later run can judge it by meaning."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lawtest.compare.assumptions import Assumption
from lawtest.compare.budget import Undecided
from lawtest.compare.comparison import Comparison, Decision
from lawtest.errors import LawtestError, Place
from lawtest.formats.document import read_document
from lawtest.formats.schema import Schema, validate
from lawtest.provision.approvals import assumption_entry, finding_entry, read_minutes
from lawtest.provision.goldens import FORMAT, pin
from lawtest.provision.results import Pin, Problem, Unchanged
from lawtest.provision.stored import StoredPair, drift_since, stored_pair


class ComparisonGolden(Schema):
    format: int
    verdict: str
    findings: list[dict[str, Any]] = []
    assumptions: list[dict[str, Any]] = []
    compared: StoredPair


def unchanged(path: Path, decision: Decision) -> Unchanged | None:
    """Pass a comparison without explaining it again, if its golden holds just that and no review is under way."""
    if decision.limit or not path.exists():
        return None
    try:
        data = read_document(path)
        if not isinstance(data, dict) or data.get("format") != str(FORMAT) or "review" in data:
            return None
        read_minutes(data, Place(path))
        golden = validate(ComparisonGolden, data, Place(path))
    except LawtestError:  # `pin_comparison` says what is wrong
        return None
    same = golden.verdict == decision.verdict and data["compared"] == stored_pair(decision.pair)
    if not same or _unlisted(decision, golden):
        return None
    return Unchanged(decision, len(golden.findings), Pin(path, (), lambda: data))


def _unlisted(decision: Decision, golden: ComparisonGolden) -> tuple[Assumption, ...]:
    return tuple(x for x in decision.assumptions if assumption_entry(x) not in golden.assumptions)


def pin_comparison(path: Path, found: Comparison) -> Pin:
    """Judge a comparison against its golden."""
    compared = stored_pair(found.pair)
    old, new = found.pair.names

    def document() -> dict[str, Any]:
        findings = sorted(
            map(finding_entry, found.findings), key=lambda entry: (entry["direction"], entry["where"], repr(entry))
        )
        assumptions = list(map(assumption_entry, found.assumptions))
        return {"verdict": found.verdict, "findings": findings, "assumptions": assumptions, "compared": compared}

    def review(data: Any, place: Place) -> Iterator[Problem]:
        golden = validate(ComparisonGolden, data, place)
        if data["compared"] != compared:
            yield from comparison_departures(data["compared"], place, found)
        elif unlisted := _unlisted(found, golden):
            yield Problem("These assumptions are not in the golden.", (), found, (), unlisted)

    state = {"different": "differ", "conditional": "agree only on assumptions"}.get(found.verdict, "are equivalent")
    headline = f"{old} and {new} {state}, and that has not been approved: the comparison has no golden."
    return pin(path, document, review, [Problem(headline, (), found, found.findings, found.assumptions)], found)


def comparison_departures(stored: Any, place: Place, found: Comparison, base: str | None = None) -> Iterator[Problem]:
    """How a comparison departs from the approved one, or from that at a `base` ref."""
    versions = " and ".join(found.pair.names)
    as_before = f"as at {base}" if base else "as approved"
    try:
        moved = drift_since(stored, place, found)
    except Undecided as undecided:
        yield Problem(f"It is unknown whether {versions} still differ {as_before}: {undecided}.")
        return
    if moved.new or moved.limit:
        ways = f"they did not at {base}" if base else "have not been approved"
        yield Problem(f"{versions} differ in ways that {ways}.", (), found, moved.new, (), moved.limit)
    if moved.gone:
        cases = f"in which they did at {base}" if base else "that were approved"
        yield Problem(f"{versions} no longer differ in some cases {cases}.", (), moved.approved, moved.gone)
    if moved.assumptions:
        headline = "The comparison rests on assumptions that are new, or that hide something new."
        yield Problem(headline, (), found, (), moved.assumptions)
    if moved.since and not base:  # against a base, the versions' own entries list these
        headline = "The versions are the approved ones only on assumptions that nobody has approved."
        yield Problem(headline, (), None, (), moved.since)
