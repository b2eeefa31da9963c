"""The `regenerated` item: fresh rules decide as approved, differ as pinned, or are no worse than a baseline."""

from __future__ import annotations

import glob
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from lawtest.errors import LawtestError, Place
from lawtest.llm.options import Role
from lawtest.provision.provision import Provision
from lawtest.provision.regeneration.baseline import Baseline, against_baseline
from lawtest.provision.regeneration.pinning import against_golden
from lawtest.provision.regeneration.samples import Author, samples_of
from lawtest.provision.results import Check, Context, Result

KIND = "regenerated"


def regeneration_checks(provision: Provision, context: Context) -> Iterator[Check]:
    """An item for each version and each model on trial, and one for each candidate file."""
    client = context.client()
    for version, entry in provision.spec.versions.items():
        authors: list[tuple[Author, Place]] = []
        if entry.regenerate:
            place = provision.place("versions", version, "regenerate")
            if entry.text is None:
                raise LawtestError('"regenerate" needs the version\'s "text"', place)
            if client.settings.trial or Role.FORMALIZER in client.settings.roles:
                models = client.settings.on_trial(Role.FORMALIZER)
                authors += [(Author(model, client, client, model), place) for model in models]
            else:
                problem = "no model is on trial; set lawtest_formalizer in the pytest configuration"
                yield Check(KIND, version, place, partial(_refuse, f"{problem}, or give --lawtest-model", place))
        place, boundary = provision.place("versions", version, "candidates"), provision.project.boundary(provision.path)
        names: dict[str, None] = {}
        for pattern in entry.candidates:
            if not (found := matching_files(provision.path.parent, pattern)):
                yield Check(KIND, f"{version}-{pattern}", place, partial(_refuse, f'no file fits "{pattern}"', place))
            names |= dict.fromkeys(found)
        authors += [(Author(x, client, client, None, (provision.file(x, place),), boundary), place) for x in names]
        for author, place in authors:
            id_ = f"{version}-{author.name}"
            golden = provision.golden(KIND, id_)
            yield Check(KIND, id_, place, partial(_check, provision, version, author, golden), golden)


def matching_files(folder: Path, pattern: str) -> list[str]:
    """The files that fit a pattern, as seen from a folder."""
    found = glob.glob(pattern.replace("\\", "/"), root_dir=folder, recursive=True)  # noqa: PTH207  it may hold ".."
    return sorted(Path(name).as_posix() for name in found if (folder / name).is_file())


def _refuse(problem: str, place: Place, context: Context) -> Result:
    raise LawtestError(problem, place)


def _check(provision: Provision, version: str, author: Author, golden: Path, context: Context) -> Result:
    entry = provision.spec.versions[version]
    needed = entry.regenerate.needed if entry.regenerate and author.model else 1
    if (baseline := Baseline.of(context.options)) is None:
        return against_golden(version, author.name, samples_of(provision, version, [author])[0], needed, golden)
    earlier = _earlier(provision, version, author, baseline)
    before, after = samples_of(provision, version, [earlier, author])
    return against_baseline(provision, version, (earlier.name, before), (author.name, after), needed)


def _earlier(provision: Provision, version: str, author: Author, baseline: Baseline) -> Author:
    """What an author is set against: a model, or the same source of drafts as it was at a commit."""
    if author.model or baseline.folder is None:
        return baseline.formalizer(author)
    folder = baseline.folder / provision.path.parent.relative_to(author.writer.settings.root)
    patterns = provision.spec.versions[version].candidates
    names = sorted({name for pattern in patterns for name in matching_files(folder, pattern)})
    if not names:
        raise LawtestError(f"there were no candidates at {baseline.name}, so there is nothing to set this against")
    files = tuple(folder / name for name in ([author.name] if author.name in names else names))
    boundary = author.boundary and baseline.folder
    return Author(baseline.name, author.writer, baseline.matcher(author.matcher), None, files, boundary)
