"""All the items of a spec's `solar` section."""

from __future__ import annotations

from collections.abc import Iterator

from lawtest.provision.provision import Provision
from lawtest.provision.results import Check, Context
from lawtest.provision.solar.cases import case_checks
from lawtest.provision.solar.section import Section
from lawtest.provision.solar.versions import version_checks


def solar_checks(provision: Provision, context: Context) -> Iterator[Check]:
    """The checks that the section asks for."""
    section = Section(provision.path.parent, provision)
    yield from version_checks(provision, section)
    yield from case_checks(provision, section, context)
    if entry := section.entry.regenerate:
        from lawtest.provision.solar.regeneration import regeneration_checks  # most sections need none of Stage I

        yield from regeneration_checks(provision, section, entry, context)
