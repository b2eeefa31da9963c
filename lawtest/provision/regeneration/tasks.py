"""The work on which drafts of a version are scored, and which of it each gets right."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from lawtest.compare.alignment import OLD
from lawtest.compare.budget import Undecided
from lawtest.compare.comparison import Decision
from lawtest.compare.probes import probes
from lawtest.compare.properties import Property
from lawtest.drafting.transplant import Transplant, transplant
from lawtest.errors import LawtestError, Place, quoted
from lawtest.formats.cases import Case
from lawtest.provision.cases import cases_of, expectations, judge
from lawtest.provision.properties import properties_of, refute
from lawtest.provision.provision import Provision
from lawtest.provision.regeneration.further import further_change
from lawtest.provision.results import Problem
from lawtest.rules.cases import Facts, spell_facts
from lawtest.rules.model import Node
from lawtest.rules.values import spell, spell_ruling

GENERATED = "generated case"
FURTHER = "no change that the baseline lacks"


@dataclass(frozen=True, eq=False)
class Task:
    """One thing to get right. `attempt` gives what is wrong, if anything. Those of the spec are `declared`."""

    name: str
    declared: bool
    attempt: Callable[[Decision, Transplant], str | None]
    facts: Facts | None = None  # of a generated case


def tasks_of(provision: Provision, version: str, baseline: Sequence[Decision]) -> Iterator[Task]:
    """The version's cases and properties, the generated cases, and agreement with the approved rules at large."""
    for case in cases_of(provision):
        if version in (expected := expectations(provision, case)):
            yield Task(f'case "{case.name}"', True, partial(_case, case, version, expected[version]))
    for name, of_version, claim in properties_of(provision):
        if of_version == version:
            yield Task(f'property "{name}"', True, partial(_property, name, claim))
    # The generated cases try the approved conditions, and so can miss one that a draft invents.
    yield Task("agreement on every case", False, _agreement)
    # Where the baseline disagrees somewhere too, that task no longer tells the sides apart.
    yield Task(FURTHER, False, lambda decision, _: further_fault(baseline, decision))
    # A bare leaf that stands for approved parts borrows their logic, and would get every other task right.
    yield Task("every condition spelt out", False, _spelt_out)
    try:
        generated = probes(provision.rules(version))
    except Undecided as undecided:
        raise LawtestError(f"cannot generate the cases of {version}: {undecided}") from None
    for probe in generated:
        case = Case(probe.tries, Facts(probe.facts), {}, Place())
        attempt = partial(
            _case, case, version, spell(probe.outcome), facts=spell_facts(probe.facts, False in probe.facts.values())
        )
        yield Task(GENERATED, False, attempt, case.facts)


def faults(tasks: list[Task], decision: Decision | None) -> list[str | None]:
    """What a draft gets wrong in each task. One that cannot be compared gets them all wrong."""
    if decision is None:
        return ["the sample cannot be judged"] * len(tasks)
    rules = transplant(decision.pair)

    def fault(task: Task) -> str | None:
        try:
            return task.attempt(decision, rules)
        except LawtestError as error:  # such as a case that the draft does not admit
            return error.problem

    return list(map(fault, tasks))


def _case(
    case: Case, version: str, expected: Any, decision: Decision, rules: Transplant, facts: str = ""
) -> str | None:
    problem = judge(rules, replace(case, facts=rules.restate(case.facts, version)), version, expected)
    return _detail(problem) + (f", for {facts}" if facts else "") if problem else None


def _property(name: str, claim: Property, decision: Decision, rules: Transplant) -> str | None:
    problem = refute(rules, name, "the draft", claim)
    return f"{problem.headline} {_detail(problem)}".strip() if problem else None


def _agreement(decision: Decision, rules: Transplant) -> str | None:
    return f"some cases differ ({', '.join(x.name for x in decision.directions)})" if decision.directions else None


def further_fault(baseline: Sequence[Decision], decision: Decision, tried: Sequence[Facts] = ()) -> str | None:
    """A case that a draft gets wrong and the baseline right, by a change that shows in none of the `tried` cases."""
    # A sample of the baseline is set against its other samples, which shows how much of this is noise.
    others = [other for other in baseline if other is not decision]
    try:
        example = further_change(decision, others, tried) if others and decision.directions else None
    except Undecided as undecided:
        return f"it cannot be shown: {undecided}"
    if example is None:
        return None
    expected, got = map(spell_ruling, example.outcomes)
    return f"expected {expected}, got {got}, for {example}"


def _spelt_out(decision: Decision, rules: Transplant) -> str | None:
    hiding = (x for x in decision.assumptions if x.kind in ("parts", "cut point"))
    hidden = [x.old for x in hiding if isinstance(node := x.subjects[OLD], Node) and not node.is_leaf]
    return f"nothing in the draft answers to the parts of {quoted(hidden)}" if hidden else None


def _detail(problem: Problem) -> str:
    return ", ".join(f"{name} {text}" for name, text in problem.rows)
