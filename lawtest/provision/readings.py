"""The formalizations that `match`, `verbalize` and `study` work on: those of a spec, of a folder, or named files."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import combinations
from pathlib import Path

from lawtest.compare.pair import Pair, Setup
from lawtest.drafting.readings import Readings
from lawtest.errors import LawtestError, Place
from lawtest.formats.matching import load_matching
from lawtest.provision import SPEC_NAMES
from lawtest.provision.project import Project
from lawtest.provision.provision import Provision
from lawtest.rules.matching import Matching
from lawtest.rules.rules import Rules


def provision_at(path: Path) -> Provision | None:
    """The provision whose spec or folder this is, if it is one."""
    path = path.absolute()
    specs = [path / name for name in SPEC_NAMES] if path.is_dir() else [path] * (path.name in SPEC_NAMES)
    spec = next((spec for spec in specs if spec.exists()), None)
    return Provision(spec, Project.around(spec.parent)) if spec else None


def readings_of(name: str, versions: Mapping[str, Rules], matching: Matching | None, text: str | None) -> Readings:
    """Every pair of some formalizations of one text."""
    if len(versions) < 2:
        raise LawtestError(f'comparing needs two formalizations or more; "{name}" has {len(versions)}')
    pairs = [Pair(versions[old], versions[new], Setup((old, new), matching)) for old, new in combinations(versions, 2)]
    return Readings(name, versions, dict.fromkeys(versions, text), pairs)


def spec_readings(provision: Provision, every_pair: bool) -> Readings:
    """A spec's comparisons and, with `every_pair`, the pairs of its versions that it does not list."""
    spec = provision.spec
    versions = {name: provision.rules(name) for name in spec.formal}
    for index, entry in enumerate(spec.comparisons):
        for key in "old", "new":
            provision.check_version(getattr(entry, key), provision.place("comparisons", index, key))
    pairs = [provision.pair(index) for index in range(len(spec.comparisons)) if not spec.is_sampled(index)]
    if every_pair:
        listed = {frozenset(pair.names): pair for pair in reversed(pairs)}
        matchings = [pair.setup.matching for pair in pairs if pair.setup.matching]
        pairs = [
            listed.get(frozenset(names))
            or Pair(versions[names[0]], versions[names[1]], Setup(names, _naming(names, matchings)))
            for names in combinations(versions, 2)
        ]
    if not pairs:
        raise LawtestError("the spec has no two versions to compare", Place(provision.path))
    return Readings(provision.name, versions, {name: provision.text(name) for name in versions}, pairs)


def _naming(names: tuple[str, str], matchings: list[Matching]) -> Matching | None:
    return next((x for x in matchings if any(class_.members.keys() >= set(names) for class_ in x.classes)), None)


def provisions_in(path: Path) -> list[Path]:
    """The subfolders of a folder that holds neither a spec nor rules, and else the path itself."""
    if not path.is_dir() or folder_files(path)[0]:
        return [path]
    return sorted(inner for inner in path.iterdir() if inner.is_dir() and not inner.name.startswith(".")) or [path]


def folder_files(folder: Path) -> tuple[list[Path], Matching | None]:
    """The rules files in a folder, and its `matching.json` or `matching.yaml`."""
    files = sorted(path for path in folder.absolute().iterdir() if path.suffix in (".json", ".yaml", ".yml"))
    matching = next((load_matching(path) for path in files if path.stem == "matching"), None)
    return [path for path in files if path.stem != "matching"], matching
