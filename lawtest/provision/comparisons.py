"""The `comparison` item: two versions are equivalent, or differ exactly as approved."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from lawtest.compare.comparison import Decision, decide, explain
from lawtest.compare.lint import newly_dead
from lawtest.errors import LawtestError
from lawtest.provision.pinning import pin_comparison, unchanged
from lawtest.provision.provision import Provision
from lawtest.provision.results import Check, Context, Problem, Result

if TYPE_CHECKING:
    from lawtest.compare.impact import Impact


def comparison_checks(provision: Provision) -> Iterator[Check]:
    """An item for each comparison."""
    for index, entry in enumerate(provision.spec.comparisons):
        place = provision.place("comparisons", index)
        for key in "old", "new":
            provision.check_version(getattr(entry, key), provision.place("comparisons", index, key))
        if entry.old == entry.new:
            raise LawtestError(f"comparing {entry.old} with itself checks nothing", place)
        _check_keys(provision, index)
        run = partial(_check, provision, index)
        yield Check("comparison", entry.id, place, run, provision.golden("comparison", entry.id))


def _check_keys(provision: Provision, index: int) -> None:
    """Refuse what is for proofs where there can only be samples, and the reverse."""
    entry, sampled = provision.spec.comparisons[index], provision.spec.is_sampled(index)
    if sampled and entry.expect == "equivalent":
        problem = 'a Python version can only be sampled, which never proves it equivalent; write "expect: sampled"'
        raise LawtestError(problem, provision.place("comparisons", index, "expect"))
    if not sampled and entry.expect == "sampled":
        problem = 'rules are proved, and not sampled; write "expect: equivalent"'
        raise LawtestError(problem, provision.place("comparisons", index, "expect"))
    for key in sorted(entry.model_fields_set & ({"matching", "bridge"} if sampled else {"samples", "seed"})):
        problem = f'"{key}" is for comparisons {"without" if sampled else "with"} a Python version'
        raise LawtestError(problem, provision.place("comparisons", index, key))


def _check(provision: Provision, index: int, context: Context) -> Result:
    if provision.spec.is_sampled(index):
        from lawtest.provision.python.comparisons import check_comparison  # most specs have no need to wait for it

        return check_comparison(provision, index)
    entry = provision.spec.comparisons[index]
    decision, golden = decide(provision.pair(index)), provision.golden("comparison", entry.id)
    remarks, impact = tuple(newly_dead(*decision.pair.rules)), _impact(provision, index, decision)
    if context.brief and entry.expect == "pinned" and (same := unchanged(golden, decision)):
        return Result(pin=same.pin, remarks=remarks, impact=impact, unchanged=same)
    found = explain(decision)
    problem = pin = None
    if found.verdict == "unknown":
        problem = Problem(f"It is unknown whether {entry.old} and {entry.new} differ: {found.limit}.")
    elif entry.expect == "equivalent" and found.verdict == "different":
        headline = f'Declared "expect: equivalent", but {entry.old} and {entry.new} decide differently.'
        problem = Problem(headline, (), found, found.findings, found.assumptions, found.limit)
    elif found.limit:
        headline = "The findings are incomplete, so they cannot be approved."
        problem = Problem(headline, (), found, found.findings, found.assumptions, found.limit)
    elif entry.expect == "pinned" or found.assumptions:
        pin = pin_comparison(golden, found)
    return Result((problem,) if problem else (), pin, found, remarks, impact)


def _impact(provision: Provision, index: int, found: Decision) -> Impact | None:
    population = provision.spec.comparisons[index].population
    if population is None:
        return None
    from lawtest.compare.population import impact  # it needs NumPy, which is slow to import

    path = provision.file(population.file, provision.place("comparisons", index, "population"))
    return impact(found.pair, path, population.weight)
