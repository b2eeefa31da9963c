"""Verbalized scenarios, for a terminal and as JSON."""

from __future__ import annotations

from typing import Any

from lawtest.drafting.camps import camps
from lawtest.drafting.readings import Readings, Representative
from lawtest.drafting.scenarios import Scenario
from lawtest.report import wording
from lawtest.report.escaping import plain
from lawtest.report.study import camps_text
from lawtest.report.text import table_rows
from lawtest.rules.values import to_json


def scenario_data(readings: Readings, case: Representative, scenario: Scenario) -> dict[str, Any]:
    """A scenario with the case that it tells."""
    return {
        **scenario.model_dump(),
        "faithful": scenario.faithful,
        "between": case.pair.names,
        "where": case.finding.where,
        "example": {key: to_json(value) for key, value in case.finding.example.items()},
        "camps": camps(readings, case),
    }


def scenario_text(number: int, readings: Readings, case: Representative, scenario: Scenario) -> str:
    """The same for reading."""
    rows = [
        *(("MISREAD", fact) for fact in scenario.misread),
        ("scenario", scenario.scenario),
        ("question", scenario.question),
        ("outcomes", camps_text(camps(readings, case))),
        ("where", wording.where(case.finding)),
        (scenario.kind, scenario.analysis),
        ("facts", str(case.finding.case)),
    ]
    return plain("\n".join([f"{number}. {scenario.title} (model-written by {scenario.model})", *table_rows(rows)]))
