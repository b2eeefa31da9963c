"""What opens a report: its verdict, and each problem with the findings that the reader has not yet been told."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from lawtest.errors import counted
from lawtest.report.model import FindingReport, Item, ProblemReport, ProvisionReport, Report

_FIRST = "intent", "comparison", "version"  # a broken promise matters most, and a version repeats its comparisons


class Brief(NamedTuple):
    """One problem of an item. `repeated` counts its findings that an earlier brief has told."""

    item: Item
    problem: ProblemReport
    findings: list[FindingReport]
    repeated: int
    alike: int = 0  # further items that end with the very same message


def headline(report: Report) -> str:
    """The state of the run, in a few words."""
    if failed := len(report.failed):
        return f"{counted(failed, 'check')} need{'s' * (failed == 1)} a decision"
    if not report.passed:
        return "The run failed"
    if report.base and report.base.changes:
        return f"Every check passes, and there are changes against {report.base.ref} to review"
    return "Nothing needs a decision" + " in what was checked" * bool(report.caveats)


def tally(report: Report) -> str:
    """How many items ended in which way."""
    statuses = Counter(item.status for item in report.items)
    provisions = counted(len({item.provision.name for item in report.items}), "provision")
    ends = ", ".join(f"{statuses[status]:,} {status}" for status in sorted(statuses))
    return f"{counted(len(report.items), 'check')} of {provisions}{': ' * bool(ends)}{ends}."


def effects(findings: Iterable[FindingReport]) -> dict[tuple[str, str], list[FindingReport]]:
    """Findings by their direction and its words."""
    found: dict[tuple[str, str], list[FindingReport]] = {}
    for finding in findings:
        found.setdefault((finding.direction, finding.effect), []).append(finding)
    return found


def rank(item: Item) -> int:
    """Where an item comes among those of its provision."""
    return (*_FIRST, item.kind).index(item.kind)


def briefs(items: Iterable[Item]) -> Iterator[tuple[ProvisionReport, list[Brief]]]:
    """The items' problems, a provision at a time. One edit shows in several items, and is told in the first."""
    ranked = sorted(items, key=lambda item: (item.provision.name, rank(item)))
    for provision, group in groupby(ranked, lambda item: item.provision):
        told: set[tuple[str, ...]] = set()
        found, items = [], list(group)
        messages = Counter(item.message for item in items if item.message)
        for item in items:
            if item.message and item.message not in messages:
                continue
            alike = messages.pop(item.message or "", 1) - 1
            for problem in item.problems or [ProblemReport(headline=item.message or f"It {item.status}.")]:
                findings = problem.difference.findings if problem.difference else []
                gists = [(x.sentence, str(x.answer), *x.when) for x in findings]
                fresh = [finding for finding, gist in zip(findings, gists, strict=True) if gist not in told]
                told.update(gists)
                found.append(Brief(item, problem, fresh, len(findings) - len(fresh), alike))
        yield provision, found
