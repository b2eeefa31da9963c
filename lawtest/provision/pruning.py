"""Goldens that no spec asks for any more."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from lawtest.errors import LawtestError, Place
from lawtest.files import open_text
from lawtest.provision.checks import checks_of
from lawtest.provision.project import Project
from lawtest.provision.provision import Provision

_OF_THE_SPEC = "version-", "comparison-", "solar_version-", "solar_comparison-"


def goldens_in(project: Project) -> Iterator[Path]:
    """Every file that is named as a golden is."""
    top = project.root / "goldens"
    for folder, folders, files in os.walk(top):
        if folder == str(top) and "recordings" in folders:
            folders.remove("recordings")
        yield from (Path(folder, name) for name in files if "-" in name and name.endswith(".yaml"))


def stale_goldens(project: Project, among: Iterable[Path]) -> list[Path]:
    """Those of some goldens that are stale. A spec that cannot be read is an error, since its own would look so."""
    if not (goldens := sorted(among)):
        return []
    if not (specs := project.specs()):
        raise LawtestError("no provision.yaml was found, so every golden would look stale", Place(project.root))
    folders = {path.parent for path in goldens}
    provisions = {home: Provision(spec, project) for spec in specs if (home := project.goldens(spec)) in folders}
    wanted = {path for provision in provisions.values() for path in _wanted(provision)}

    def is_for_a_model(path: Path) -> bool:
        """Which models are on trial is said run by run, so their goldens last as long as their part of the spec."""
        if path.parent not in provisions or path.name.startswith(_OF_THE_SPEC):
            return False
        spec = provisions[path.parent].spec
        drafted = any(entry.regenerate or entry.candidates for entry in spec.versions.values())
        return spec.solar is not None if path.name.startswith("solar") else drafted

    return [path for path in goldens if not (path in wanted or is_for_a_model(path)) and _is_golden(path)]


def _wanted(provision: Provision) -> list[Path | None]:
    checks = checks_of(provision)
    if provision.spec.solar:  # most specs have no need to wait for these imports
        from lawtest.provision.solar.section import Section
        from lawtest.provision.solar.versions import version_checks

        checks += version_checks(provision, Section(provision.path.parent, provision))
    return [check.golden for check in checks]


def _is_golden(path: Path) -> bool:
    try:
        with open_text(path) as stream:
            return stream.read(8) == "format: "
    except LawtestError:
        return False
