"""The `version` item: the rules decide as the approved ones do, and the text is the approved one."""

from __future__ import annotations

import difflib
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Any

from lawtest.compare.budget import Undecided
from lawtest.compare.comparison import compare_pair
from lawtest.compare.pair import Pair, Setup
from lawtest.compare.soundness import check_alone
from lawtest.errors import Place, capped
from lawtest.formats.document import place_of
from lawtest.formats.schema import Schema, validate
from lawtest.provision.goldens import pin
from lawtest.provision.provision import Provision
from lawtest.provision.results import Check, Context, Problem, Result
from lawtest.provision.reviewing import TextChange
from lawtest.provision.stored import stored_rules, stored_version
from lawtest.rules.rules import Rules

_DIFF_LINES = 20


class VersionGolden(Schema):
    format: int
    text: str | None = None
    rules: dict[str, Any]


def version_checks(provision: Provision) -> Iterator[Check]:
    """An item for each version."""
    for name in provision.spec.versions:
        run = partial(_check, provision, name)
        yield Check("version", name, provision.place("versions", name), run, provision.golden("version", name))


def _check(provision: Provision, name: str, context: Context) -> Result:
    if provision.spec.versions[name].python:
        from lawtest.provision.python.versions import check_version  # most specs have no need to wait for it

        return check_version(provision, name)
    rules, text = provision.rules(name), provision.text(name)
    try:
        check_alone(rules)
    except Undecided as undecided:
        return Result((Problem(f"It is unknown whether {name} gives every case an outcome: {undecided}."),))
    document = {"text": text, "rules": stored_version(rules)}

    def review(data: Any, place: Place) -> Iterator[Problem]:
        golden = validate(VersionGolden, data, place)
        problems = []
        if golden.rules != document["rules"]:
            approved = stored_rules(data["rules"], place_of(data, "rules", place))
            problems = list(version_departures(name, approved, rules))
        if golden.text != text:
            warning = "" if problems else ", but its rules did not change with it: check that they still fit"
            yield text_change(name, golden.text, text, warning)
        yield from problems

    return Result(pin=pin(provision.golden("version", name), lambda: document, review, [unapproved(name)]))


def unapproved(name: str) -> Problem:
    """The problem of a version that has no golden."""
    return Problem(f"Version {name} has not been approved: it has no golden.")


def text_change(name: str, approved: str | None, text: str | None, warning: str = "") -> TextChange:
    """The problem of a version whose text is not the approved one."""
    return TextChange(f"The text of {name} has changed{warning}.", changed_lines(approved or "", text or ""), text=text)


def version_departures(name: str, before: Rules, rules: Rules, base: str | None = None) -> Iterator[Problem]:
    """How a version departs from the approved one, or from that at a `base` ref."""
    pair = Pair(before, rules, Setup((base if base and base != name else "approved", name)))
    found, as_before = compare_pair(pair), f"as at {base}" if base else "as approved"
    if found.verdict == "equivalent" and found.present_only:  # a passing version has no report to say so
        found, as_before = compare_pair(pair.covering(pair.taken_as_present)), f"{as_before} where a fact is null"
    assumed = "these assumptions" if base else "assumptions that nobody has approved"
    headline = {
        "different": f"Version {name} no longer decides {as_before}.",
        "conditional": f"Version {name} decides {as_before} only on {assumed}.",
        "unknown": f"It is unknown whether version {name} still decides {as_before}.",
    }.get(found.verdict)
    if headline:
        yield Problem(headline, (), found, found.findings, found.assumptions, found.limit)


def changed_lines(old: str, new: str) -> tuple[tuple[str, str], ...]:
    """The first lines that were removed from a text or added to it."""
    lines = islice(difflib.unified_diff(old.splitlines(), new.splitlines(), n=0), 2, None)
    rows = [("removed" if line[0] == "-" else "added", line[1:]) for line in lines if line[0] != "@"]
    return capped(rows, _DIFF_LINES)
