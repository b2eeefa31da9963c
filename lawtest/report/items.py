"""A check's result as an item of the report."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from hashlib import sha256
from pathlib import Path

from lawtest.compare.assumptions import Assumption
from lawtest.compare.comparison import Comparison, Decision
from lawtest.compare.findings import Finding
from lawtest.drafting.scenarios import load_scenarios, scenario_for
from lawtest.errors import LawtestError, Place
from lawtest.provision.approvals import Answer, Topic, assumption_entry, assumption_topic, finding_entry, finding_topic
from lawtest.provision.base import Departure
from lawtest.provision.provision import Provision
from lawtest.provision.results import Check, Problem, Result
from lawtest.provision.reviewing import Sitting, sitting_of
from lawtest.report import wording
from lawtest.report.data import assumption_data, finding_data
from lawtest.report.model import (
    AssumptionReport,
    ComparisonReport,
    Difference,
    FindingReport,
    Item,
    ProblemReport,
    ProvisionReport,
    SamplingReport,
    Scenario,
    Signature,
)
from lawtest.report.sentences import cause, effect, ruled_out, sentence
from lawtest.report.sweep import sweep
from lawtest.report.text import impact_rows, remark_text
from lawtest.report.tree import Tree
from lawtest.rules.model import NULL

_MOST_PLOTS = 12  # of one comparison


def check_item(provision: Provision, check: Check, result: Result | None, failed: bool) -> Item:
    """The item of a check that has run. It has no result if it met bad input."""
    root = provision.project.root
    item = _item(provision, check.kind, check.id, check.place)
    if result is None:
        return item
    sitting = sitting_of(result.pin)
    writer = _Writer(item, root, sitting)
    comparison = writer.comparison(result, result.comparison) if result.comparison else None
    problems = result.problems or (result.pin.unapproved if result.pin else ())
    population = impact_rows(result.impact) if result.impact else []
    apart = [answer for answer in sitting.approvals.values() if answer.asked] if sitting else []
    return item.model_copy(
        update={
            "comparison": comparison,
            "sampling": SamplingReport(**asdict(result.sampling), population=population) if result.sampling else None,
            "problems": [writer.problem(problem) for problem in problems] if failed else [],
            "texts": _texts(provision, check),
            "approvals": [(answer.asked, _signature(answer)) for answer in apart],
        }
    )


def departure_item(departure: Departure, sitting: Sitting | None) -> Item:
    """The item of something that a branch changes. `sitting` knows who has approved it."""
    provision = departure.provision
    item = _item(provision, departure.kind, departure.id, Place(provision.path))
    writer = _Writer(item, provision.project.root, sitting, "base")
    problems = [writer.problem(problem) for problem in departure.problems]
    return item.model_copy(update={"problems": problems, "texts": departure.texts})


def _item(provision: Provision, kind: str, id_: str, place: Place) -> Item:
    spec, root = provision.spec, provision.project.root
    about = ProvisionReport(
        name=provision.name,
        title=spec.title or provision.name,
        spec=Place(provision.path).relative_to(root),
        consequence=spec.consequence,
        source=spec.source,
        note=spec.note,
    )
    return Item(provision=about, kind=kind, id=id_, file=Place(place.file).relative_to(root), line=place.line)


def _texts(provision: Provision, check: Check) -> tuple[str, str] | None:
    for entry in provision.spec.comparisons if check.kind == "comparison" else ():
        if entry.id == check.id:
            try:
                old, new = provision.text(entry.old), provision.text(entry.new)
            except LawtestError:  # the version's own item says so
                return None
            return (old, new) if old and new else None
    return None


def _signature(answer: Answer) -> Signature:
    return Signature(by=answer.by, reason=answer.reason, rejected=answer.rejected)


class _Writer:
    """Words the findings of one item, and draws each of them once."""

    def __init__(self, item: Item, root: Path, sitting: Sitting | None, scope: str = "") -> None:
        self.name = f"{item.provision.name}::{item.name}"
        self.root, self.sitting, self.scope = root, sitting, scope
        self.scenarios = load_scenarios(sitting.path) if sitting and sitting.listed else {}
        self._count = 0
        self._whole: Comparison | None = None
        self._drawn: dict[str, FindingReport] = {}

    def comparison(self, result: Result, found: Comparison) -> ComparisonReport:
        difference = self._difference(found, found.findings)
        self._whole = found
        self._drawn = {repr(finding_entry(x)): y for x, y in zip(found.findings, difference.findings, strict=True)}
        return ComparisonReport(
            **dict(difference),
            verdict=found.verdict,
            verdict_text=wording.verdict(found),
            covers=wording.PRESENT_ONLY if found.present_only else None,
            ruled_out=ruled_out(found),
            limit=found.limit,
            coverage=round(found.coverage, 4),
            assumptions=self._assumptions(found.assumptions),
            remarks=[remark_text(remark, self.root) for remark in result.remarks],
            population=impact_rows(result.impact) if result.impact else [],
        )

    def problem(self, problem: Problem) -> ProblemReport:
        decision = problem.decision
        return ProblemReport(
            headline=problem.headline,
            rows=list(problem.rows),
            difference=self._difference(decision, problem.findings) if decision and problem.findings else None,
            assumptions=self._assumptions(problem.assumptions),
            limit=problem.limit,
        )

    def _difference(self, decision: Decision, findings: Sequence[Finding]) -> Difference:
        (old, new), rows = decision.pair.names, []
        entries = [repr(finding_entry(finding)) for finding in findings] if decision is self._whole else None
        if entries and all(entry in self._drawn for entry in entries):
            reports = [self._drawn[entry] for entry in entries]
        else:
            tree = Tree(decision.pair)
            reports = [self._finding(decision, x, tree, n < _MOST_PLOTS) for n, x in enumerate(findings)]
            rows = tree.rows
        return Difference(old=old, new=new, outcome=decision.outcome, findings=reports, tree=rows)

    def _finding(self, decision: Decision, finding: Finding, tree: Tree, plot: bool) -> FindingReport:
        self._count += 1
        data = finding_data(finding, self.root)
        if finding.case.nothing_else:
            data["example"] = {key: value for key, value in data["example"].items() if value is not False}
        story = scenario_for(self.scenarios, decision.pair, finding) if self.scenarios else None
        topic = finding_topic(decision, finding)
        is_open = self.sitting and not self.scope and topic in self.sitting.questions
        old, new = (wording.outcome(decision, NULL if x is NULL else None) for x in finding.case.outcomes)
        return FindingReport(
            **data,
            id=f"f-{sha256(f'{self.scope} {self.name} {self._count}'.encode()).hexdigest()[:10]}",
            effect=effect(decision, finding.direction),
            title=wording.where(finding),
            cause=cause(finding),
            sentence=sentence(decision, finding),
            scenario=Scenario(**story.model_dump()) if story else None,
            nothing_else=finding.case.nothing_else,
            null_means=(old, new),
            rows_text=wording.rows(finding.rows) if finding.rows else None,
            example_text=str(finding.case),
            answer=self._answer(topic),
            handle=self.sitting.handle(self.name, topic) if self.sitting and is_open else None,
            path=tree.path(finding),
            values=tree.values(finding),
            plot=sweep(decision, finding) if plot else None,
        )

    def _assumptions(self, assumptions: Iterable[Assumption]) -> list[AssumptionReport]:
        return [
            AssumptionReport(
                **assumption_data(assumption),
                sentence=next(wording.assumptions([assumption]))[1],
                answer=self._answer(assumption_topic(assumption_entry(assumption))),
            )
            for assumption in assumptions
        ]

    def _answer(self, topic: Topic) -> Signature | None:
        answer = self.sitting.answer_to(topic) if self.sitting else None
        return _signature(answer) if answer else None
