"""The `case` item: every completion of some facts gives the expected outcome."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

from lawtest.compare.deciding import Decider, OutOfScope
from lawtest.errors import LawtestError, located, quoted, suggest
from lawtest.formats.cases import Case, read_case, read_cases
from lawtest.provision.provision import Provision
from lawtest.provision.results import Check, Context, Problem, Result
from lawtest.rules.cases import bind
from lawtest.rules.model import NULL, Fact
from lawtest.rules.rules import Rules
from lawtest.rules.values import NO_RULE, OUT_OF_SCOPE, Shown, read_value, show, spell


def cases_of(provision: Provision) -> Iterator[Case]:
    """The cases in the spec, and in the files that it names."""
    entries = provision.spec.cases

    def is_fact(key: str) -> bool:
        return any(provision.rules(version).keys.find(key) for version in provision.spec.formal) or any(
            key in provision.python_facts(name) for name, entry in provision.spec.versions.items() if entry.python
        )

    if not isinstance(entries, list | str):
        raise LawtestError('"cases" is a list of cases, or the path of a file of them', provision.place("cases"))
    for index, entry in enumerate([entries] if isinstance(entries, str) else entries):
        place = provision.place("cases", index)
        if not isinstance(entry, str):
            yield read_case(entry, place, str(index + 1))
        elif found := list(read_cases(provision.file(entry, place), is_fact)):
            yield from found
        else:
            raise LawtestError(f'"{entry}" has no cases', place)


def case_checks(provision: Provision) -> Iterator[Check]:
    """An item for each case and each version that it expects something of."""
    for case in cases_of(provision):
        if not case.expect:
            yield Check("case", case.name, case.place, partial(_expects_nothing, case))
        for version, expected in expectations(provision, case).items():
            yield Check(
                "case", f"{case.name}-{version}", case.place, partial(_check, provision, case, version, expected)
            )


def expectations(provision: Provision, case: Case) -> dict[str, Any]:
    """What a case expects, by version."""
    versions = {name.casefold(): name for name in provision.spec.versions}
    named = {versions.get(name.casefold(), name): raw for name, raw in case.expect.items() if name is not None}
    for version in named:
        provision.check_version(version, case.place)
    return (dict.fromkeys(provision.spec.versions, case.expect[None]) if None in case.expect else {}) | named


def _expects_nothing(case: Case, context: Context) -> Result:
    raise LawtestError('the case expects nothing; give "expect" an outcome, or one for each version', case.place)


def _check(provision: Provision, case: Case, version: str, expected: Any, context: Context) -> Result:
    is_python = provision.spec.versions[version].python
    for key in case.facts.values if is_python else bind(case.facts, provision.rules(version), version)[1]:
        with located(case.facts.place_of(key)):
            if not provision.has_key(key):
                known = {name for other in provision.spec.versions for name in provision.known_keys(other)}
                raise LawtestError(f'unknown fact "{key}"{suggest(key, known)}')
    if is_python:
        from lawtest.provision.python.versions import check_case  # most specs have no need to wait for it

        return check_case(provision, case, version, expected)
    problem = judge(provision.rules(version), case, version, expected)
    return Result((problem,) if problem else ())


def judge(rules: Rules, case: Case, version: str, expected: Any) -> Problem | None:
    """What is wrong with the rules' outcome on a case, if anything. Facts that they do not have are passed over."""
    root = rules.root
    facts = bind(case.facts, rules, version)[0]
    with located(case.place):
        if root in facts:
            raise LawtestError(f'the facts state the outcome "{root.title}", so the case checks nothing')
        if root.type == "boolean" and expected in ("0", "1") and not case.in_table:
            raise LawtestError(f'"expect" must be true or false, not {expected}')
        wanted: Shown = OUT_OF_SCOPE
        if expected is None or str(expected).casefold() in ("null", NO_RULE):
            wanted = NULL
        elif str(expected).casefold() != OUT_OF_SCOPE:
            like = Fact("expect", "number" if root.type == "integer" else root.type)
            wanted = show(read_value(expected, like, case.facts.decimal_comma), root.type)
        try:
            outcome, missing = Decider(rules).decide(facts)
        except OutOfScope:
            if wanted != OUT_OF_SCOPE:
                raise
            return None
    if outcome is None:
        headline = f'The facts of "{case.name}" do not settle "{root.title}" under {version}.'
        return Problem(headline, (("expected", spell(wanted)), ("missing", quoted(missing, most=20))))
    headline = f'Under {version}, "{root.title}" is not as expected for "{case.name}".'
    if wanted is NULL and outcome == expected:  # a category that is spelt so
        return None
    return None if outcome == wanted else Problem(headline, (("expected", spell(wanted)), ("got", spell(outcome))))
