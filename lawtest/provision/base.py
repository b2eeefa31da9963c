"""What a branch changes against a git ref. It compares the rules themselves, so updated goldens hide nothing."""

from __future__ import annotations

import filecmp
import os
import re
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from lawtest.compare.comparison import compare_pair
from lawtest.errors import LawtestError, Place
from lawtest.files import read_text
from lawtest.git import commit_of, export, git
from lawtest.provision.checks import checks_of
from lawtest.provision.pinning import comparison_departures
from lawtest.provision.project import Project
from lawtest.provision.provision import Provision
from lawtest.provision.results import Problem
from lawtest.provision.stored import stored_pair, stored_version
from lawtest.provision.versions import changed_lines, version_departures

_UNTRACKED = re.compile(r"(^|/)(\.|__pycache__/|lawtest-report\.)")


class Base(NamedTuple):
    """A ref as the user named it, and the commit at which the branch left it."""

    ref: str
    commit: str


class Departure(NamedTuple):
    """How a spec, version or comparison differs from the base's. A provision that was removed is the base's."""

    provision: Provision
    kind: str
    id: str
    problems: tuple[Problem, ...]
    texts: tuple[str, str] | None = None


def find_base(folder: Path, ref: str) -> Base:
    """Resolve a ref. What it has gained since the branch left it is no change of the branch's."""
    commit = commit_of(folder, ref)
    if commit is None:
        raise LawtestError(f'git knows no commit "{ref}" here; a shallow clone must fetch it first')
    with suppress(LawtestError):  # a shallow clone may not reach the fork
        commit = git(folder, "merge-base", commit, "HEAD")
    return Base(ref[:7] if len(ref) >= 40 and ref.isalnum() else ref, commit)


@contextmanager
def project_at(project: Project, base: Base) -> Iterator[Project]:
    """A copy of the project as it was at the base."""
    with tempfile.TemporaryDirectory(prefix="lawtest-") as scratch:
        yield Project(export(project.root, base.commit, Path(scratch)), project.confined)


def departures(before: Project, project: Project, ref: str) -> Iterator[Departure]:
    """All that the project changes against its copy at `ref`, a provision at a time."""
    then, now = ({one.home(spec)[1]: spec for spec in one.specs()} for one in (before, project))
    for name in sorted(then.keys() | now.keys()):
        old = new = None
        with suppress(LawtestError):
            old = Provision(then[name], before) if name in then else None
        with suppress(LawtestError):  # the gate says what is wrong with it
            new = Provision(now[name], project) if name in now else None
        if new:
            for departure in _of_provision(old, new, ref, name in then):
                if departure.problems:
                    yield departure
        elif old and name not in now:
            yield Departure(old, "spec", "", (Problem("The provision was removed, with all its checks."),))


def _of_provision(old: Provision | None, new: Provision, ref: str, existed: bool) -> Iterator[Departure]:
    def attempt(kind: str, id_: str, find: Callable[[], Departure]) -> Departure:
        try:
            return find()
        except LawtestError as error:
            problem = Problem(f"It is unknown what changed against {ref}.", (("cause", error.problem),))
            return Departure(new, kind, id_, (problem,))

    if old:
        yield attempt("spec", "", partial(_spec, old, new))
        for name in new.spec.versions:
            yield attempt("version", name, partial(_version, old, new, name, ref))
    else:
        headline = f"The spec could not be read at {ref}." if existed else "The provision is new."
        yield Departure(new, "spec", "", (Problem(headline),))
    for index, entry in enumerate(new.spec.comparisons):
        if not new.spec.is_sampled(index):
            yield attempt("comparison", entry.id, partial(_comparison, old, new, index, ref))


def _spec(old: Provision, new: Provision) -> Departure:
    """A branch can also turn the gate green by asking less of it."""
    problems, texts = [], None
    if old.data != new.data:
        texts = read_text(old.path), read_text(new.path)
        problems.append(Problem("The spec has changed.", changed_lines(*texts)))
    kept = {check.name for check in checks_of(new)}
    if dropped := [("removed", check.name) for check in checks_of(old) if check.name not in kept]:
        problems.append(Problem("Some checks are no longer made.", tuple(dropped)))
    before, after = _other_files(old), _other_files(new)
    rows = [
        ("added" if name not in before else "removed" if name not in after else "changed", name)
        for name in sorted(before.keys() | after.keys())
        if not (name in before and name in after and filecmp.cmp(before[name], after[name], shallow=False))
    ]
    if rows:
        problems.append(Problem("Other files of the provision have changed; read them in the diff.", tuple(rows)))
    return Departure(new, "spec", "", tuple(problems), texts)


def _other_files(provision: Provision) -> dict[str, Path]:
    """The files that are not judged by meaning here, such as cases, Python, and the goldens of that or of a model."""
    folder, spec = provision.path.parent, provision.spec
    named = (name for entry in spec.versions.values() for name in (entry.rules, entry.text) if name)
    judged = {provision.path, *(Path(os.path.normpath(folder / name)) for name in named)}
    judged |= {provision.golden("version", name) for name in spec.formal}
    judged |= {provision.golden("comparison", x.id) for n, x in enumerate(spec.comparisons) if not spec.is_sampled(n)}
    # A spec at the project's root has all the project beneath it.
    within = "*" if folder == provision.project.root else "**/*"
    files = (path for path in (*folder.glob(within), *provision.goldens.glob("*")) if path.is_file())
    names = {Place(path).relative_to(provision.project.root): path for path in files if path not in judged}
    return {name: path for name, path in names.items() if not _UNTRACKED.search(name)}


def _version(old: Provision, new: Provision, name: str, ref: str) -> Departure:
    if name not in old.spec.versions:
        return Departure(new, "version", name, (Problem(f"Version {name} is new."),))
    texts = old.text(name) or "", new.text(name) or ""
    problems = [Problem(f"The text of {name} has changed.", changed_lines(*texts))] if texts[0] != texts[1] else []
    if name in old.spec.formal and name in new.spec.formal:
        before, rules = old.rules(name), new.rules(name)
        if stored_version(before) != stored_version(rules):
            problems += version_departures(name, before, rules, ref)
    return Departure(new, "version", name, tuple(problems), texts if texts[0] != texts[1] else None)


def _comparison(old: Provision | None, new: Provision, index: int, ref: str) -> Departure:
    entry, pair = new.spec.comparisons[index], new.pair(index)
    ids = [earlier.id for earlier in old.spec.comparisons] if old else []
    problems: tuple[Problem, ...] = ()
    if old is None or entry.id not in ids or old.spec.is_sampled(ids.index(entry.id)):
        found = compare_pair(pair)
        headline = f"The comparison of {entry.old} with {entry.new} is new, and its verdict is {found.verdict}."
        problems = (Problem(headline, (), found, found.findings, found.assumptions, found.limit),)
    elif (stored := stored_pair(old.pair(ids.index(entry.id)))) != stored_pair(pair):
        problems = tuple(comparison_departures(stored, Place(), compare_pair(pair), ref))
    return Departure(new, "comparison", entry.id, problems)
