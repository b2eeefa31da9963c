"""The stored scenarios of a provision's comparison. Reading them needs no model and imports none.

    stored = load_scenarios(provision.golden("comparison", entry.id))
    scenario = scenario_for(stored, pair, finding)  # None where the finding has none

`lawtest verbalize` writes them beside the comparison's golden. A scenario is found only while its facts are a case
of the finding that it was told for, with the same outcomes. A scenario is
model-written: show it as such, with its `model`, and warn where it is not `faithful`.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import Literal

from pydantic import Field

from lawtest.compare import terms as t
from lawtest.compare.budget import Undecided
from lawtest.compare.deciding import Decider, OutOfScope
from lawtest.compare.findings import Finding
from lawtest.compare.pair import Pair
from lawtest.errors import LawtestError, Place
from lawtest.files import write_text
from lawtest.formats.document import read_document
from lawtest.formats.schema import Schema, validate
from lawtest.rules.cases import Facts, bind
from lawtest.rules.model import Subject, Value
from lawtest.rules.rules import Rules
from lawtest.rules.values import Shown, spell

Kind = Literal["ambiguity", "error", "amendment"]
_REFUSED = "(out of scope)"


class Basis(Schema):
    """What a scenario rests on: a digest of its finding's edit, the case that it tells, and the model's replies."""

    edit: str
    example: dict[str, str]
    outcomes: list[str]
    recordings: list[str]


class Scenario(Schema):
    """A finding's example as a story. `misread` lists the facts that a second reading of it got otherwise."""

    title: str
    scenario: str
    question: str
    analysis: str
    kind: Kind
    model: str
    misread: list[str] = []
    basis: Basis | None = Field(None, exclude=True)  # stored, but no part of a report

    @property
    def faithful(self) -> bool:
        """Whether the story alone gave back the facts of the example."""
        return not self.misread


class _ScenariosFile(Schema):
    format: Literal[1]
    scenarios: dict[str, Scenario]


def finding_key(finding: Finding) -> str:
    """What a scenario is stored under. It covers the finding's edit, example and outcomes."""
    return _digest(finding, finding.example, finding.case.outcomes)


def _digest(finding: Finding, *more: object) -> str:
    changes = sorted(f"{change.kind} {change.text}" for change in finding.changes)
    said = [finding.direction, finding.where, changes, *more]
    return sha256(json.dumps(said, sort_keys=True, default=str).encode()).hexdigest()[:16]


def basis_of(finding: Finding, recordings: list[str]) -> Basis:
    """The basis of a scenario that tells a finding's example."""
    example = {key: _text(value) for key, value in finding.example.items()}
    outcomes = [_REFUSED if outcome is None else _text(outcome) for outcome in finding.case.outcomes]
    return Basis(edit=_digest(finding), example=example, outcomes=outcomes, recordings=recordings)


def _text(value: Shown) -> str:
    return value if isinstance(value, str) else spell(value)


def scenario_for(stored: Mapping[str, Scenario], pair: Pair, finding: Finding) -> Scenario | None:
    """The scenario of a finding's example, or else one of another case that the finding still has."""
    fitting = (x for x in stored.values() if x.basis and _is_case_of(x.basis, pair, finding))
    return stored.get(finding_key(finding)) or next(fitting, None)


def _is_case_of(basis: Basis, pair: Pair, finding: Finding) -> bool:
    if basis.edit != _digest(finding):
        return False
    try:
        bound = [bind(Facts(basis.example), rules, name) for rules, name in zip(pair.rules, pair.names, strict=True)]
        cases, unknown = zip(*bound, strict=True)
        if set(unknown[0]) & set(unknown[1]) or list(map(_outcome, pair.rules, cases)) != basis.outcomes:
            return False
        sides = zip(pair.sides, cases, strict=True)
        stated = [t.equal(side.term(x), t.const(value)) for side, case in sides for x, value in case.items()]
        # The outcomes may be the same for another finding's sake.
        return finding.cause is None or pair.solver(*stated).possible(finding.cause.cases, *stated)
    except (LawtestError, Undecided):  # the facts no longer fit the rules
        return False


def _outcome(rules: Rules, case: Mapping[Subject, Value]) -> str | None:
    try:
        outcome = Decider(rules).decide(case).outcome
    except OutOfScope:
        return _REFUSED
    return None if outcome is None else _text(outcome)


def scenarios_file(golden: Path) -> Path:
    """Where the scenarios of the comparison with this golden are kept."""
    return golden.with_suffix(".scenarios.json")


def load_scenarios(golden: Path) -> dict[str, Scenario]:
    """The scenarios of the comparison with this golden, by `finding_key`. The golden need not exist."""
    path = scenarios_file(golden)
    return _read(path) if path.exists() else {}


def store_scenarios(golden: Path, scenarios: Mapping[str, Scenario]) -> None:
    """Replace the scenarios of a comparison. With none, no file is left."""
    if not scenarios:
        scenarios_file(golden).unlink(missing_ok=True)
        return
    entries = {
        key: x.model_dump() | {"basis": x.basis and x.basis.model_dump()} for key, x in sorted(scenarios.items())
    }
    content = json.dumps({"format": 1, "scenarios": entries}, indent=2, ensure_ascii=False)
    write_text(scenarios_file(golden), content + "\n")


def recordings_behind(file: Path) -> set[str]:
    """The keys of the recordings that the scenarios in a file were made from."""
    return {key for scenario in _read(file).values() if scenario.basis for key in scenario.basis.recordings}


def _read(file: Path) -> dict[str, Scenario]:
    return validate(_ScenariosFile, read_document(file), Place(file)).scenarios
