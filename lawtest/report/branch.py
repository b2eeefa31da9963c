"""The part of the report that says what a branch changes."""

from __future__ import annotations

from contextlib import suppress

from lawtest.errors import LawtestError
from lawtest.provision.base import Base, Departure, departures, project_at
from lawtest.provision.checks import checks_of
from lawtest.provision.project import Project
from lawtest.provision.results import Context
from lawtest.provision.reviewing import Sitting, sitting_of
from lawtest.report.briefs import briefs
from lawtest.report.escaping import plain
from lawtest.report.items import departure_item
from lawtest.report.model import BaseReport
from lawtest.report.text import table_rows


def base_report(project: Project, base: Base, context: Context) -> BaseReport:
    """Every change of the project against a base, with the names of those who have approved it."""
    with project_at(project, base) as before:
        changes = [departure_item(found, _sitting(found, context)) for found in departures(before, project, base.ref)]
    return BaseReport(ref=base.ref, commit=base.commit, changes=changes)


def _sitting(departure: Departure, context: Context) -> Sitting | None:
    with suppress(LawtestError):  # the gate says what is wrong
        for check in checks_of(departure.provision):
            if (check.kind, check.id) == (departure.kind, departure.id):
                return sitting_of(check.run(context).pin)
    return None


def base_lines(base: BaseReport) -> list[str]:
    """The same for a terminal."""
    lines = [f"Against {base.ref}, this branch changes{':' if base.changes else ' no spec, text or decision.'}"]
    for provision, found in briefs(base.changes):
        for item, problem, findings, repeated, _ in found:
            lines += ["", f"{provision.name}::{item.name}  {problem.headline}"]
            rows = [*problem.rows, *(("assumed", assumption.sentence) for assumption in problem.assumptions)]
            for finding in findings:
                rows += [("finding", finding.sentence), ("example", finding.example_text)]
            lines += table_rows([*rows, *[("finding", f"{repeated:,} as above")] * bool(repeated)])
    return plain("\n".join(lines)).split("\n")
