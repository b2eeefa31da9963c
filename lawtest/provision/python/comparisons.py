"""The `comparison` and `intent` items of two versions of which at least one is a Python callable."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from lawtest.calculators.calculator import Case, read_case
from lawtest.calculators.comparison import Search
from lawtest.calculators.constants import constants_in
from lawtest.calculators.generation import joint_facts
from lawtest.calculators.intent import breaches, region_of
from lawtest.calculators.population import impact
from lawtest.calculators.rendering import example_rows
from lawtest.compare.impact import Impact
from lawtest.compare.intent import Declaration
from lawtest.digests import digest_of
from lawtest.errors import LawtestError, located
from lawtest.provision.cases import cases_of
from lawtest.provision.provision import Provision
from lawtest.provision.results import Problem, Result, Sampling
from lawtest.provision.sampled import judge_sampling
from lawtest.rules.model import Expr, Fact

_ASSUMED = "samples"


def check_comparison(provision: Provision, index: int) -> Result:
    """A difference is pinned with the digests of both versions. Finding none passes only under `expect: sampled`."""
    entry, (search, effect) = provision.spec.comparisons[index], _search(provision, index)
    found = search.result()
    old, new = map(provision.calculators.version, (entry.old, entry.new))
    golden = {
        "old": digest_of(old.parts)[:16],
        "new": digest_of(new.parts)[:16],
        "examples": [list(map(": ".join, example_rows([each], in_full=False))) for each in found.examples],
    }
    sampling = Sampling(entry.old, entry.new, found.verdict, found.samples, str(found), example_rows(found.examples))
    result = judge_sampling(sampling, entry.expect, provision.golden("comparison", entry.id), golden)
    return replace(result, impact=effect)


def check_intent(provision: Provision, index: int, declarations: list[Declaration]) -> Result:
    """Samples can break an intent, but they uphold it only where the spec assumes that they suffice."""
    entry = provision.spec.comparisons[index]
    if other := next((key for key in entry.assume if key != _ASSUMED), None):
        problem = f'with a Python version, "assume" takes only "{_ASSUMED}", and not "{other}"'
        raise LawtestError(problem, provision.place("comparisons", index, "assume"))
    facts = _facts(provision, index)
    regions = {declaration: region_of(declaration, facts) for declaration in declarations}
    search = _search(provision, index, list(regions.values()))[0]
    problems = [Problem(headline, example_rows(examples)) for headline, examples in breaches(search, regions)]
    if not problems and not entry.assume:
        advice = f'If that is enough, add "assume: [{_ASSUMED}]".'
        problems = [Problem(f"No sample of {len(search.trials):,} breaks the intent, which proves nothing. {advice}")]
    return Result(tuple(problems))


def _facts(provision: Provision, index: int) -> dict[str, Fact]:
    entry = provision.spec.comparisons[index]
    old, new = (provision.calculators.version(name).calculator for name in (entry.old, entry.new))
    with located(provision.place("comparisons", index)):
        return joint_facts(old, new)


def _search(provision: Provision, index: int, regions: Sequence[Expr] = ()) -> tuple[Search, Impact | None]:
    """It starts from the spec's cases, and from rows of the population that change."""
    entry, tolerance = provision.spec.comparisons[index], provision.tolerance(index)
    old, new = (provision.calculators.version(name).calculator for name in (entry.old, entry.new))
    effect, cases = None, list(_known_cases(provision, _facts(provision, index)))
    with located(provision.place("comparisons", index)):
        if entry.population:
            path = provision.file(entry.population.file, provision.place("comparisons", index, "population"))
            effect, rows = impact(old, new, path, entry.population.weight, tolerance)
            cases += rows
        return Search(old, new, entry.samples, entry.seed or 0, tolerance, cases, constants_in(regions)), effect


def _known_cases(provision: Provision, facts: Mapping[str, Fact]) -> Iterator[Case]:
    for case in cases_of(provision):
        with suppress(LawtestError):  # its own item says what is wrong
            yield read_case(case.facts, facts)
