"""Results as text for a terminal."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from lawtest.compare.assumptions import Assumption
from lawtest.compare.comparison import Comparison, Decision
from lawtest.compare.findings import Finding
from lawtest.compare.remarks import Remark
from lawtest.errors import Place, counted
from lawtest.report import wording
from lawtest.report.escaping import plain
from lawtest.rules.values import spell

if TYPE_CHECKING:
    from lawtest.compare.impact import Impact
    from lawtest.provision.results import Problem

WIDTH = 100
_EDITS = 20


def comparison_text(found: Comparison, folder: Path) -> str:
    """A whole comparison. Files are named as seen from `folder`."""
    counts = [
        f"{name}{':' * (' -> ' in name)} {wording.count(count)}"
        for name, count in found.edge_cases.counts.items()
        if count or (count == 0 and found.pair.outcomes[0].type != "text")  # a category neither gains nor loses
    ]
    lines = [f"{' to '.join(found.pair.names)}: {wording.verdict(found)}"]
    if found.verdict == "different":
        edge_cases = f"; edge cases: {', '.join(counts)}" if counts else ""
        lines.append(f"{counted(len(found.findings), 'finding')}, coverage {found.coverage:.2f}{edge_cases}")
    else:
        lines[0] += f" (coverage {found.coverage:.2f})"
    lines += _evidence(found, found.findings, found.assumptions, found.limit if found.directions else None, folder)
    return plain("\n".join(lines))


def problems_text(problems: Iterable[Problem], folder: Path) -> str:
    """Why a check failed."""
    blocks = []
    for problem in problems:
        lines = [problem.headline, *[""] * bool(problem.rows), *table_rows(problem.rows)]
        lines += _evidence(
            problem.decision, problem.findings, problem.assumptions, problem.limit, folder, not problem.names_direction
        )
        blocks.append("\n".join(lines))
    return plain("\n\n".join(blocks))


def remark_text(remark: Remark, folder: Path) -> str:
    """A remark after its place."""
    return plain(": ".join(filter(None, [remark.place.relative_to(folder), remark.message])))


def impact_text(impact: Impact) -> str:
    """What a change does to a population."""
    return plain("\n".join(table_rows(impact_rows(impact))))


def impact_rows(impact: Impact) -> list[tuple[str, str]]:
    """The same as rows of a name and a text."""
    rows = [
        (
            name,
            counted(count, "row") + (f", weighing {wording.amount(impact.weights[name])}" if impact.weights else ""),
        )
        for name, count in impact.rows.items()
    ]
    if impact.cost is not None:
        rows.append(("total", f"{'+' * (impact.cost > 0)}{wording.amount(impact.cost)}"))
    for index, hit in enumerate(impact.worst):
        who = f"{hit.id} (line {hit.line})" if hit.id else f"line {hit.line}"
        rows.append(("" if index else "worst hit", f"{who}: {spell(hit.old)} -> {spell(hit.new)}"))
    return rows


def _evidence(
    decision: Decision | None,
    findings: Iterable[Finding],
    assumptions: Iterable[Assumption],
    limit: str | None,
    folder: Path,
    headings: bool = True,
) -> Iterator[str]:
    for direction, group in groupby(findings, lambda finding: finding.direction):
        assert decision is not None
        yield from ("", wording.direction(decision, direction)) * headings
        for finding in group:
            yield from ("", *_finding(decision, finding, folder))
    if limit:
        yield from ("", f"Incomplete: {limit}.")
    if rows := list(wording.assumptions(assumptions)):
        yield from ("", "assumed, without proof:", *table_rows(rows))


def _finding(decision: Decision, finding: Finding, folder: Path) -> Iterator[str]:
    title, place = f"  {wording.where(finding)}", finding.place.relative_to(folder)
    gap = WIDTH - len(title) - len(place)
    yield from [f"{title}{' ' * gap}{place}".rstrip()] if gap > 1 else [title, place.rjust(WIDTH)]
    rows = [("via", Place(finding.via).relative_to(folder))] if finding.via else []
    rows += finding.changes[:_EDITS]
    rows += [("", f"and {counted(len(finding.changes) - _EDITS, 'more edit')}")] * (len(finding.changes) > _EDITS)
    rows += [("or" if index else "when", line) for index, line in enumerate(finding.when)]
    rows += [("or", "in further cases")] * finding.more
    if finding.largest:
        rows.append(("largest", wording.extreme(finding.direction, finding.largest)))
    rows.append(("example", str(finding.case)))
    rows += [("rows", wording.rows(finding.rows))] if finding.rows else []
    if not all(isinstance(outcome, bool) for outcome in finding.case.outcomes):
        rows.append(("outcome", " -> ".join(wording.outcome(decision, x) for x in finding.case.outcomes)))
    yield from table_rows(rows)


def table_rows(rows: Iterable[tuple[str, str]]) -> Iterator[str]:
    """Rows of a name and a text, indented and wrapped."""
    for name, text in rows:
        lead = f"    {name:<9} "
        indents = {"initial_indent": lead, "subsequent_indent": " " * len(lead)}
        yield textwrap.fill(text, WIDTH, break_long_words=False, break_on_hyphens=False, **indents) or lead.rstrip()  # type: ignore[arg-type]
