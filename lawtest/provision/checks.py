"""All the items of a provision."""

from __future__ import annotations

from lawtest.errors import LawtestError, Place
from lawtest.provision.cases import case_checks
from lawtest.provision.comparisons import comparison_checks
from lawtest.provision.intents import intent_checks
from lawtest.provision.properties import property_checks
from lawtest.provision.provision import Provision
from lawtest.provision.results import Check, Context
from lawtest.provision.versions import version_checks

_KINDS = version_checks, comparison_checks, intent_checks, case_checks, property_checks


def checks_of(provision: Provision, context: Context | None = None) -> list[Check]:
    """The checks that a spec asks for. Those that involve a model need a context."""
    found = [check for kind in _KINDS for check in kind(provision)]
    spec = provision.spec
    # These bring in the model layer, which most specs have no need to wait for.
    if context and any(entry.regenerate or entry.candidates for entry in spec.versions.values()):
        from lawtest.provision.regeneration.checks import regeneration_checks

        found += regeneration_checks(provision, context)
    if context and spec.solar:
        from lawtest.provision.solar.checks import solar_checks

        found += solar_checks(provision, context)
    checks: dict[str, Check] = {}
    for check in found:
        # Goldens must stay apart on file systems that ignore case.
        if checks.setdefault(check.name.casefold() if check.golden else check.name, check) is not check:
            raise LawtestError(f'two items would be called {check.name}; give one another "name"', check.place)
    if not checks and (context or not spec.solar):
        raise LawtestError('the spec checks nothing; list its "versions"', Place(provision.path))
    return list(checks.values())
