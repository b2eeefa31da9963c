"""A comparison's golden. It holds both versions as they were compared, so a later run can judge it by meaning."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lawtest.compare.alignment import NEW, OLD, SIDES
from lawtest.compare.assumptions import Assumption
from lawtest.compare.bridges import Bridge
from lawtest.compare.budget import Undecided
from lawtest.compare.comparison import Comparison
from lawtest.compare.drift import drift
from lawtest.compare.findings import Finding
from lawtest.compare.pair import Pair, Setup, Tolerance
from lawtest.errors import Place
from lawtest.formats.document import place_of
from lawtest.formats.matching import read_matching
from lawtest.formats.schema import Schema, validate
from lawtest.formats.writing import holds, to_document
from lawtest.provision.goldens import pin, stored_rules
from lawtest.provision.results import Pin, Problem
from lawtest.rules.expressions import unparse
from lawtest.rules.model import mentioned

_SIDES = "old", "new"


class Compared(Schema):
    tolerance: str | None = None
    bridge: dict[str, str] = {}
    matching: list[Any] = []
    old: dict[str, Any]
    new: dict[str, Any]


class ComparisonGolden(Schema):
    format: int
    verdict: str
    findings: list[dict[str, Any]] = []
    assumptions: list[dict[str, Any]] = []
    compared: Compared


def pin_comparison(path: Path, found: Comparison) -> Pin:
    """Judge a comparison against its golden."""
    compared = _compared(found.pair)
    old, new = found.pair.names

    def document() -> dict[str, Any]:
        findings = sorted(
            map(_finding, found.findings), key=lambda entry: (entry["direction"], entry["where"], repr(entry))
        )
        assumptions = list(map(_assumption, found.assumptions))
        return {"verdict": found.verdict, "findings": findings, "assumptions": assumptions, "compared": compared}

    def review(data: Any, place: Place) -> Iterator[Problem]:
        golden = validate(ComparisonGolden, data, place)
        if data["compared"] != compared:
            try:
                yield from _departures(golden.compared, data["compared"], place, found)
            except Undecided as undecided:
                yield Problem(f"It is unknown whether {old} and {new} still differ as approved: {undecided}.")
        elif unlisted := tuple(x for x in found.assumptions if _assumption(x) not in golden.assumptions):
            yield Problem("These assumptions are not in the golden.", (), found, (), unlisted)

    state = {"different": "differ", "conditional": "agree only on assumptions"}.get(found.verdict, "are equivalent")
    headline = f"{old} and {new} {state}, and that has not been approved: the comparison has no golden."
    return pin(path, document, review, [Problem(headline, (), found, found.findings, found.assumptions)])


def _departures(stored: Compared, data: Any, place: Place, found: Comparison) -> Iterator[Problem]:
    old, new = (stored_rules(data[side], place_of(data, side, place)) for side in _SIDES)
    setup = Setup(
        _SIDES,
        read_matching({"classes": stored.matching}, place),
        tuple(Bridge(*bridge, place) for bridge in stored.bridge.items()),
        Tolerance.parse(stored.tolerance) if stored.tolerance else None,
    )
    moved = drift(old, new, setup, found)
    versions = " and ".join(found.pair.names)
    if moved.new or moved.limit:
        yield Problem(f"{versions} differ in ways that have not been approved.", (), found, moved.new, (), moved.limit)
    if moved.gone:
        headline = f"{versions} no longer differ in some cases that were approved."
        yield Problem(headline, (), moved.approved, moved.gone)
    if moved.assumptions:
        headline = "The comparison rests on assumptions that are new, or that hide something new."
        yield Problem(headline, (), found, (), moved.assumptions)
    if moved.since:
        headline = "The versions are the approved ones only on assumptions that nobody has approved."
        yield Problem(headline, (), None, (), moved.since)


def _compared(pair: Pair) -> dict[str, Any]:
    """All that the comparison depends on, in a form that reordering does not change."""
    bridges, keep = {}, ([], [])  # type: ignore[var-annotated]
    for (side, subject), (_, expr) in pair.bridges.items():
        other = pair.rules[1 - side]
        bridges[pair.rules[side].key(subject)] = unparse(expr, lambda node, other=other: holds(other, node))  # type: ignore[misc]
        keep[1 - side].extend(mentioned(expr))
        keep[side].append(subject)
    entries = {
        "tolerance": str(pair.setup.tolerance) if pair.setup.tolerance else None,
        "bridge": dict(sorted(bridges.items())),
        "matching": _matching(pair),
        **{_SIDES[side]: to_document(pair.rules[side], sort=True, keep=keep[side]) for side in SIDES},
    }
    return {key: value for key, value in entries.items() if value}


def _matching(pair: Pair) -> list[dict[str, Any]]:
    """What the matching file says of these two versions."""
    classes = []
    for match in pair.alignment.matches:
        if match.from_file:
            members = {_SIDES[side]: pair.rules[side].key(match.node(side)) for side in SIDES}
            classes.append({"members": members, **({"opposite": [_SIDES[NEW]]} if match.opposite else {})})
    for side, node in pair.alignment.apart:
        classes.append({"members": {_SIDES[side]: pair.rules[side].key(node)}})
    return sorted(classes, key=repr)


def _finding(finding: Finding) -> dict[str, Any]:
    return {
        "direction": finding.direction,
        "where": finding.where,
        "changes": sorted(f"{change.kind} {change.text}" for change in finding.changes),
        "when": [*finding.when, *["and more"] * finding.more],
        "example": str(finding.case),
    }


def _assumption(assumption: Assumption) -> dict[str, Any]:
    kind = f"{assumption.kind}, opposite" if assumption.opposite else assumption.kind
    return {"kind": kind, _SIDES[OLD]: assumption.old, _SIDES[NEW]: assumption.new}
