"""The `solar` items: each case paired with its golden, and the accuracy of each method and model."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from lawtest.errors import Place, some
from lawtest.formats.schema import validate
from lawtest.provision.goldens import pin
from lawtest.provision.provision import Provision
from lawtest.provision.results import Check, Context, Pin, Problem, Result
from lawtest.provision.solar.records import CaseRecord
from lawtest.provision.solar.runs import Outcome, Run, outcome_of, verdict_on
from lawtest.provision.solar.section import Section
from lawtest.solar.cases import Case, read_cases
from lawtest.solar.knowledge import Answer
from lawtest.solar.methods import BASELINES, answer_case


class _Judged(NamedTuple):
    entry: CaseRecord
    pin: Pin | None


def case_checks(provision: Provision, section: Section, context: Context) -> Iterator[Check]:
    """The items of the section's own cases, then those of any files given on the command line."""
    methods, settings = list(dict.fromkeys(section.entry.methods)), context.client().settings
    for run in _runs(provision, section, context, section.entry.cases, section.cases, methods):
        # A model that is only being tried is held to what the usual one got right.
        is_guest = run.model and run.model in settings.trial and run.model not in section.entry.models
        yield from _Gate(provision, section, run, True, section.usual_answerer(settings) if is_guest else None).checks()
    for given in dict.fromkeys(getattr(context.options, "lawtest_solar_cases", None) or ()):
        name, _, file = given.partition("=")
        if name == provision.name:
            path = Path(file).absolute()
            # Nobody is likely to have recordings of these, so a model must be asked for.
            chosen = methods if settings.trial else ["facts"]
            for run in _runs(provision, section, context, f"{path.parent.name}/{path.name}", read_cases(path), chosen):
                yield from _Gate(provision, section, run, pinned=False).checks()


def _runs(
    provision: Provision, section: Section, context: Context, source: str, cases: list[Case], methods: Sequence[str]
) -> Iterator[Run]:
    client = context.client()

    def answer(method: str, model: str, case: Case) -> Answer:
        statute, knowledge = (section.statute(), None) if method in BASELINES else (None, section.knowledge())
        return answer_case(method, case, knowledge=knowledge, statute=statute, client=client, model=model)

    for method in methods:
        for model in ("",) if method == "facts" else section.answerers(client.settings):
            yield Run(
                provision.name, source, method, model, section.entry.tolerance, cases, partial(answer, method, model)
            )


class _Gate:
    """The items of one run. Cases from outside the project are not `pinned`: nothing of them is ever written."""

    def __init__(
        self, provision: Provision, section: Section, run: Run, pinned: bool, usual: str | None = None
    ) -> None:
        self._provision = provision
        self._usual = usual
        self._place = section.place("cases")
        self._run = run
        self._floor = section.entry.min_accuracy.of(run.method)
        self._id = "-".join(filter(None, (run.method, run.model, "" if pinned else run.source)))
        self._goldens = {case.id: provision.golden("solar", f"{self._id}-{case.id}") for case in run.cases if pinned}
        self._judged: dict[str, _Judged] = {}

    def checks(self) -> Iterator[Check]:
        # Accuracy comes first, since it has every call made at once, and the cases then find their answers ready.
        yield Check("solar", f"accuracy-{self._id}", self._place, self._accuracy)
        for case in self._run.cases:
            check = partial(self._case, case)
            yield Check("solar", f"{self._id}-{case.id}", self._place, check, self._goldens.get(case.id))

    def _accuracy(self, context: Context) -> Result:
        self._run.answer_all(context.client())
        entries = [self._judge(case, context).entry for case in self._run.cases]
        return Result(record=self._run.record(entries), problems=self._run.shortfall(entries, self._floor))

    def _case(self, case: Case, context: Context) -> Result:
        entry, golden = self._judge(case, context)
        result = Result(pin=golden, record=self._run.record([entry]))
        if entry["right"]:
            return result
        if golden or entry["was_right"] is False:
            return replace(result, expected_failure=f"pinned as wrong: {verdict_on(entry)}")
        if self._floor is not None and self._floor < 1:
            return replace(result, expected_failure=f'wrong, and left to "min_accuracy": {verdict_on(entry)}')
        return replace(result, problems=(Problem(f"The answer is wrong: {verdict_on(entry)}.", _evidence(entry)),))

    def _judge(self, case: Case, context: Context) -> _Judged:
        if case.id not in self._judged:
            entry, path = self._run.entry(case), self._goldens.get(case.id)
            approving = getattr(context.options, "update_snapshots", False)
            self._judged[case.id] = self._held_to(entry, path, approving) if path else _Judged(entry, None)
        return self._judged[case.id]

    def _held_to(self, entry: CaseRecord, own: Path, approving: bool) -> _Judged:
        """Judge a case by its own golden, or for want of one by the usual model's, which it never writes."""
        if not self._usual or own.exists():
            return _Judged(*self._pinned(entry, own, approving))
        theirs = self._provision.golden("solar", f"{self._run.method}-{self._usual}-{entry['id']}")
        paired, held = self._pinned(entry, theirs, False)
        if not (approving or held.unapproved):
            return _Judged(paired, None)
        broken = held.unapproved if paired["was_right"] else ()
        return _Judged(paired, self._pinned(entry, own, approving, broken)[1])

    def _pinned(
        self, entry: CaseRecord, path: Path, approving: bool, if_missing: Sequence[Problem] = ()
    ) -> tuple[CaseRecord, Pin]:
        paired = entry

        def review(data: Any, place: Place) -> Iterator[Problem]:
            nonlocal paired
            before = validate(Outcome, data, place)
            paired = self._run.paired(entry, before)
            if paired["was_right"] and not entry["right"]:
                headline = f"The answer was right and is now wrong: {verdict_on(entry)}."
                yield Problem(headline, _evidence(paired, before))
            elif approving and paired["stage"]:  # so that a fixed case cannot break again unseen
                yield Problem("The golden is out of date.")

        def document() -> dict[str, Any]:
            return outcome_of(entry).model_dump(mode="json", exclude_none=True)

        state = "right" if entry["right"] else "wrong"
        headline = f"The answer is {state} ({verdict_on(entry)}), and has not been approved: it has no golden."
        golden = pin(
            path, document, review, if_missing or [Problem(headline, () if entry["right"] else _evidence(entry))]
        )
        return paired, golden


def _evidence(entry: CaseRecord, before: Outcome | None = None) -> tuple[tuple[str, str], ...]:
    rows = [("case", f"{entry['text']} {entry['question']}".strip())]
    if before:
        rows += [("approved", entry["was_predicted"] or "no answer"), ("changed", entry["stage"] or "")]
        now = outcome_of(entry)
        # Past the first stage that changed, differences are only its consequences.
        texts = (before.facts, now.facts) if before.facts != now.facts else (before.inferred, now.inferred)
        old, new = (set(text.splitlines()) for text in texts)
        rows += [("removed", some(sorted(old - new))), ("added", some(sorted(new - old)))]
    rows += [("working", some(entry["working"], 12)), ("notes", some(entry["notes"]))]
    return tuple(row for row in rows if row[1])
