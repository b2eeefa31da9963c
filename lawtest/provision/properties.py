"""The `property` item: a claim about one version is proved for every case."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import get_args

from lawtest.compare.budget import Undecided
from lawtest.compare.properties import Claim, Property, prove
from lawtest.errors import LawtestError, quoted
from lawtest.provision.provision import Provision
from lawtest.provision.results import Check, Context, Problem, Result
from lawtest.rules.cases import spell_facts
from lawtest.rules.rules import Rules
from lawtest.rules.values import spell


def properties_of(provision: Provision) -> Iterator[tuple[str, str, Property]]:
    """Each property's name and claim, once for each version that it is made of."""
    for index, entry in enumerate(provision.spec.properties):
        place = provision.place("properties", index)._replace(label=entry.name)
        claims = [claim for claim in get_args(Claim) if getattr(entry, claim)]
        if len(claims) != 1:
            raise LawtestError(f"a property makes exactly one claim of {quoted(get_args(Claim))}", place)
        if entry.possible and entry.except_:
            raise LawtestError('"except" does not go with "possible"', place)
        body = getattr(entry, claims[0])
        source, along = (body, None) if isinstance(body, str) else (body.value, body.with_)
        at = place._replace(line=provision.place("properties", index, claims[0]).line)
        for version in entry.versions or provision.spec.versions:
            provision.check_version(version, provision.place("properties", index, "versions"))
            yield entry.name, version, Property(claims[0], source, along, entry.except_, at)


def property_checks(provision: Provision) -> Iterator[Check]:
    """An item for each property and version."""
    found = list(properties_of(provision))
    for name, version, claim in found:
        versions = [other for _, other, same in found if same == claim] if claim.excepted else []
        run = partial(_check, provision, name, version, claim, versions)
        yield Check("property", f"{name}-{version}", claim.place, run)


def _check(
    provision: Provision, name: str, version: str, claim: Property, versions: list[str], context: Context
) -> Result:
    """`versions` are those that share an exception, which is stale if none of them needs it."""
    problem = refute(provision.rules(version), name, version, claim)
    if versions and not problem and all(_holds(provision, other, replace(claim, excepted=None)) for other in versions):
        problem = Problem(
            f'"{name}" holds of {" and ".join(versions)} without its exception. Delete "except", or it would hide'
            " a violation that came back.",
            (("except", " ".join((claim.excepted or "").split())),),
        )
    return Result((problem,) if problem else ())


def _holds(provision: Provision, version: str, claim: Property) -> bool:
    try:
        return prove(provision.rules(version), claim).holds
    except (Undecided, LawtestError):  # a broken version fails its own items
        return False


def refute(rules: Rules, name: str, version: str, claim: Property) -> Problem | None:
    """Why a property is not proved of some rules, unless it is."""
    try:
        proof = prove(rules, claim)
    except Undecided as undecided:
        return Problem(f'It is unknown whether "{name}" holds of {version}: {undecided}.')
    if proof.holds:
        return None
    source, opening = " ".join(claim.source.split()), f'"{name}" does not hold of {version}'
    if claim.claim == "possible":
        return Problem(f"{opening}: in no case is `{source}` true.")
    if claim.claim == "always":
        return Problem(
            f"{opening}: in this case `{source}` is false.", (("example", spell_facts(proof.cases[0].facts)),)
        )
    before, after = proof.cases
    verb = "falls" if claim.claim == "never_decreases" else "rises"
    along = next(key for key, value in before.facts.items() if after.facts.get(key, value) != value)
    step = " to ".join(spell(case.facts[along]) for case in proof.cases)
    headline = (
        f"{opening}: `{source}` {verb} from {spell(before.value)} to {spell(after.value)} as {along} goes from {step}."
    )
    return Problem(headline, (("before", spell_facts(before.facts)), ("after", spell_facts(after.facts))))
