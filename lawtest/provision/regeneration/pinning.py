"""Judging fresh rules against their golden, which lists the approved ways in which a draft may differ."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from lawtest.compare.comparison import Comparison, explain
from lawtest.errors import Place
from lawtest.formats.schema import Schema, validate
from lawtest.provision.approvals import assumption_entry, finding_entry
from lawtest.provision.goldens import pin
from lawtest.provision.pinning import comparison_departures
from lawtest.provision.regeneration.samples import Sample
from lawtest.provision.results import Problem, Result
from lawtest.provision.stored import StoredPair, stored_pair


class _Difference(Schema):
    verdict: str
    findings: list[dict[str, Any]] = []
    assumptions: list[dict[str, Any]] = []
    compared: StoredPair


class _Golden(Schema):
    format: int
    differences: list[_Difference]


def against_golden(version: str, author: str, samples: Sequence[Sample], needed: int, golden: Path) -> Result:
    """Pass iff `needed` samples are equivalent to the approved rules, or differ from them as the golden says."""
    compared = {number: explain(x.decision) for number, x in enumerate(samples, 1) if x.decision}
    faults = faults_of(samples) | {n: f"the findings are incomplete: {x.limit}" for n, x in compared.items() if x.limit}
    differing = {n: found for n, found in compared.items() if n not in faults and found.verdict != "equivalent"}
    proved = len(samples) - len(faults) - len(differing)
    if len(samples) - len(faults) < needed:
        return Result((too_few(author, len(samples), faults, needed),))
    if proved >= needed:
        return Result()

    def problems(failing: dict[int, list[Problem]]) -> Iterator[Problem]:
        if (passing := proved + len(differing) - len(failing)) >= needed:
            return
        tally = f": {passing} of {len(samples)} samples pass, and {needed} must" if len(samples) > 1 else ""
        yield Problem(f"The rules of {author} are not shown to decide as {version} does{tally}.", _rows(faults))
        shown: list[Any] = []
        for number, found in failing.items():
            if (pair := stored_pair(differing[number].pair)) not in shown:  # equal samples are told once
                shown.append(pair)
                lead = f"Sample {number}: " * (len(samples) > 1)
                yield from (replace(problem, headline=lead + problem.headline) for problem in found)

    def review(data: Any, place: Place) -> Iterator[Problem]:
        validate(_Golden, data, place)
        departures = {n: _departures(found, data["differences"], place) for n, found in differing.items()}
        return problems({number: found for number, found in departures.items() if found})

    def document() -> dict[str, Any]:
        entries = {repr(entry): entry for entry in map(_entry, differing.values())}
        return {"differences": [entries[key] for key in sorted(entries)]}

    return Result(pin=pin(golden, document, review, problems({n: [_unpinned(x)] for n, x in differing.items()})))


def faults_of(samples: Sequence[Sample]) -> dict[int, str]:
    """Why each sample that is of no use is so, by its number."""
    return {number: sample.fault for number, sample in enumerate(samples, 1) if sample.fault}


def too_few(author: str, samples: int, faults: dict[int, str], needed: int) -> Problem:
    """That too few samples can be judged at all. No approval waives it."""
    tally = f": {samples - len(faults)} of {samples} samples can, and {needed} must" if samples > 1 else ""
    return Problem(f"The rules of {author} cannot be judged{tally}.", _rows(faults))


def _rows(faults: dict[int, str]) -> tuple[tuple[str, str], ...]:
    return tuple((f"sample {number}", " ".join(fault.split())) for number, fault in sorted(faults.items()))


def _unpinned(found: Comparison) -> Problem:
    state = "decides otherwise" if found.verdict == "different" else "agrees only on assumptions"
    return Problem(f"The draft {state}, and that has not been approved.", (), found, found.findings, found.assumptions)


def _departures(found: Comparison, entries: list[Any], place: Place) -> list[Problem]:
    """How a comparison departs from the nearest approved one."""
    if any(entry["compared"] == stored_pair(found.pair) for entry in entries):
        return []
    each = (list(comparison_departures(entry["compared"], place, found)) for entry in entries)
    return min(each, key=len, default=[_unpinned(found)])


def _entry(found: Comparison) -> dict[str, Any]:
    entry = {
        "verdict": found.verdict,
        "findings": sorted(map(finding_entry, found.findings), key=repr),
        "assumptions": list(map(assumption_entry, found.assumptions)),
        "compared": stored_pair(found.pair),
    }
    return {key: value for key, value in entry.items() if value}
