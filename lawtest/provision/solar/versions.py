"""The `version` and `comparison` items of TBoxes and interpreters, which no proof can match, so digests do."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from lawtest.digests import changed_parts, digest_of
from lawtest.errors import LawtestError, Place, located, suggest
from lawtest.formats.schema import Schema, validate
from lawtest.provision.goldens import pin
from lawtest.provision.provision import Provision
from lawtest.provision.results import Check, Context, Problem, Result, Sampling
from lawtest.provision.sampled import judge_sampling
from lawtest.provision.solar.section import Section
from lawtest.provision.solar.spec import SampledEntry
from lawtest.solar.comparison import compare
from lawtest.solar.rendering import comparison_counts, difference_lines


class VersionGolden(Schema):
    format: int
    digest: str
    text: str | None = None
    parts: dict[str, str] = {}


def version_checks(provision: Provision, section: Section) -> Iterator[Check]:
    """An item for each version, and one for each comparison."""
    for name in section.versions:
        id_, golden = f"solar-{name}" if name else "solar", provision.golden("solar_version", name or "current")
        yield Check("version", id_, section.place("versions", name), partial(_version, section, name, golden), golden)
    for index, entry in enumerate(section.entry.comparisons):
        place = section.place("comparisons", index)
        for key, name in ("old", entry.old), ("new", entry.new):
            if name not in section.versions:
                known = suggest(name, section.entry.versions or ()) or '; list the folders under "versions"'
                raise LawtestError(f'unknown version "{name}"{known}', section.place("comparisons", index, key))
        if entry.old == entry.new:
            raise LawtestError(f"comparing {entry.old} with itself checks nothing", place)
        id_ = f"{entry.old}..{entry.new}"
        golden = provision.golden("solar_comparison", id_)
        yield Check("comparison", f"solar-{id_}", place, partial(_comparison, section, entry, place, golden), golden)


def _version(section: Section, name: str, path: Path, context: Context) -> Result:
    knowledge, statute = section.knowledge(name), section.statute(name)
    tbox = knowledge.program.tbox.model_dump(exclude_defaults=True)
    # The whole digest decides. Those of the parts only say where it changed.
    parts = (
        {f"rule {rule['id']}": rule for rule in tbox.pop("rules", [])} | tbox | {"interpreter": knowledge.interpreter}
    )
    digests = {part: digest_of(parts[part])[:8] for part in sorted(parts)}
    text = None if statute is None else digest_of(statute.split())
    subject = f"The TBox and interpreter of {name}" if name else "The TBox and interpreter"

    def review(data: Any, place: Place) -> Iterator[Problem]:
        golden = validate(VersionGolden, data, place)
        if golden.text != text:
            yield Problem("The statute's text has changed: check that the TBox and interpreter still fit it.")
        if golden.digest != knowledge.digest:
            shown = changed_parts(golden.parts, digests)
            headline = f"{subject} are not the approved ones. Answers may have moved where no case shows it."
            yield Problem(headline, shown or (("changed", "the order of the rules"),))

    missing = [Problem(f"{subject} have not been approved: they have no golden.")]
    return Result(pin=pin(path, lambda: {"digest": knowledge.digest, "text": text, "parts": digests}, review, missing))


def _comparison(section: Section, entry: SampledEntry, place: Place, path: Path, context: Context) -> Result:
    old, new = section.knowledge(entry.old), section.knowledge(entry.new)
    with located(place):
        found = compare(old, new, section.cases, entry.samples, entry.seed)
    examples = [(each.direction, difference_lines(each)) for each in found.examples]
    rows = tuple((direction * (not n), line) for direction, lines in examples for n, line in enumerate(lines))
    sampling = Sampling(entry.old, entry.new, found.verdict, found.samples, comparison_counts(found), rows)
    golden = {"old": old.digest, "new": new.digest, "cases": sorted(found.changed)}
    return judge_sampling(sampling, entry.expect, path, golden | {"examples": [lines for _, lines in examples]})
