"""The stored scenarios of a provision's comparison. Reading them needs no model and imports none.

    stored = load_scenarios(provision.golden("comparison", entry.id))
    scenario = stored.get(finding_key(finding))  # None where the finding has none

`lawtest verbalize` writes them beside the comparison's golden. A key covers what a finding says, its example and
both outcomes, so a scenario is not found for a finding that has changed since it was told. A scenario is
model-written: show it as such, with its `model`, and warn where it is not `faithful`.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import Literal

from lawtest.compare.findings import Finding
from lawtest.errors import Place
from lawtest.files import write_text
from lawtest.formats.document import read_document
from lawtest.formats.schema import Schema, validate

Kind = Literal["ambiguity", "error", "amendment"]


class Scenario(Schema):
    """A finding's example as a story. `misread` lists the facts that a second reading of it got otherwise."""

    title: str
    scenario: str
    question: str
    analysis: str
    kind: Kind
    model: str
    misread: list[str] = []

    @property
    def faithful(self) -> bool:
        """Whether the story alone gave back the facts of the example."""
        return not self.misread


class _ScenariosFile(Schema):
    format: Literal[1]
    scenarios: dict[str, Scenario]


def finding_key(finding: Finding) -> str:
    """What ties a scenario to its finding."""
    changes = sorted(f"{change.kind} {change.text}" for change in finding.changes)
    said = [finding.direction, finding.where, changes, finding.example, finding.case.outcomes]
    return sha256(json.dumps(said, sort_keys=True, default=str).encode()).hexdigest()[:16]


def scenarios_file(golden: Path) -> Path:
    """Where the scenarios of the comparison with this golden are kept."""
    return golden.with_suffix(".scenarios.json")


def load_scenarios(golden: Path) -> dict[str, Scenario]:
    """The scenarios of the comparison with this golden, by `finding_key`. The golden need not exist."""
    path = scenarios_file(golden)
    return validate(_ScenariosFile, read_document(path), Place(path)).scenarios if path.exists() else {}


def store_scenarios(golden: Path, scenarios: Mapping[str, Scenario]) -> None:
    """Replace the scenarios of a comparison. With none, no file is left."""
    if not scenarios:
        scenarios_file(golden).unlink(missing_ok=True)
        return
    file = _ScenariosFile(format=1, scenarios=dict(sorted(scenarios.items())))
    write_text(scenarios_file(golden), file.model_dump_json(indent=2) + "\n")
