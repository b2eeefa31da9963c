"""Goldens that no spec asks for any more."""

from __future__ import annotations

from pathlib import Path

from lawtest.errors import LawtestError, Place
from lawtest.provision.checks import checks_of
from lawtest.provision.project import Project
from lawtest.provision.provision import Provision


def stale_goldens(project: Project) -> list[Path]:
    """The stale goldens. A spec that cannot be read is an error, since its goldens would look stale."""
    folder = project.root / "goldens"
    if not folder.is_dir():
        return []
    specs = project.specs()
    if not specs:
        raise LawtestError("no provision.yaml was found, so every golden would look stale", Place(project.root))
    provisions = {provision.goldens: provision for provision in (Provision(spec, project) for spec in specs)}
    wanted = {check.golden for provision in provisions.values() for check in checks_of(provision)}

    def is_for_a_model(path: Path) -> bool:
        """Which models are on trial is said run by run, so their goldens last as long as their part of the spec."""
        if path.parent not in provisions or path.name.startswith(("version-", "comparison-")):
            return False
        spec = provisions[path.parent].spec
        drafted = any(entry.regenerate or entry.candidates for entry in spec.versions.values())
        return spec.solar is not None if path.name.startswith("solar") else drafted

    return sorted(
        path
        for path in folder.rglob("*-*.yaml")
        if not (path in wanted or path.is_relative_to(folder / "recordings") or is_for_a_model(path))
        and _is_golden(path)
    )


def _is_golden(path: Path) -> bool:
    with path.open("rb") as stream:
        return stream.read(16).removeprefix(b"\xef\xbb\xbf").startswith(b"format: ")
