"""What sampling found, as rows of text and as JSON."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from lawtest.calculators.calculator import Outcome, spell_outcome
from lawtest.calculators.calling import Failure
from lawtest.calculators.comparison import Example, Sampled
from lawtest.rules.cases import spell_facts
from lawtest.rules.values import to_json

_MANY = 8  # facts, past which those that are false are summed up


def example_rows(examples: Iterable[Example], in_full: bool = True) -> tuple[tuple[str, str], ...]:
    """For each example: its direction and outcomes, its facts, and how far it reaches."""
    rows = []
    for each in examples:
        outcomes = " -> ".join(spell_outcome(outcome, in_full) for outcome in (each.old, each.new))
        rows.append(("change" if " -> " in each.direction else each.direction, outcomes))
        rows.append(("example", spell_facts(each.facts, len(each.facts) > _MANY)))
        rows += [("around it", "; ".join(each.when))] * bool(each.when)
    return tuple(rows)


def sampled_data(found: Sampled) -> dict[str, Any]:
    """A whole comparison, with the keys that a proved one has where they apply."""
    findings = [
        {
            "direction": each.direction,
            "where": None,
            "when": list(each.when),
            "example": {key: to_json(value) for key, value in each.facts.items()},
            "old": _outcome(each.old),
            "new": _outcome(each.new),
        }
        for each in found.examples
    ]
    counts = {"samples": found.samples, "differing": found.differing, "failing": found.failing}
    unproved: dict[str, Any] = {"assumptions": [], "coverage": None, "edge_cases": {"gains": None, "losses": None}}
    return {"verdict": found.verdict, "sampled": counts, **unproved, "findings": findings}


def _outcome(outcome: Outcome) -> object:
    return {"fails": outcome.kind} if isinstance(outcome, Failure) else None if outcome is None else to_json(outcome)
