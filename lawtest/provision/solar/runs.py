"""One method and model on one list of cases: its answers, and their records."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import partial
from typing import Any, Literal

from lawtest.errors import LawtestError, capped
from lawtest.formats.schema import Schema
from lawtest.llm.client import Client
from lawtest.llm.errors import DryRun
from lawtest.provision.results import Problem
from lawtest.provision.solar.records import RECORD, CaseRecord, SolarRecord
from lawtest.solar.cases import Case
from lawtest.solar.knowledge import Answer
from lawtest.solar.methods import BASELINES
from lawtest.solar.rendering import notes_on
from lawtest.solar.scoring import Share, percent, within


class Outcome(Schema):
    """What each stage made of a case, as a golden holds it. Facts are sorted, a line each."""

    format: int | None = None
    verdict: Literal["right", "wrong"]
    expected: Decimal
    predicted: Decimal | None = None
    facts: str = ""
    inferred: str = ""


@dataclass(frozen=True)
class Run:
    """Answers each case at most once. `answer` raises where there is nothing to score, as on a time-out."""

    provision: str
    source: str
    method: str
    model: str
    tolerance: Fraction
    cases: Sequence[Case]
    answer: Callable[[Case], Answer]
    _answers: dict[str, Answer | LawtestError] = field(default_factory=dict)

    def answer_all(self, client: Client) -> None:
        """Have the calls made side by side. Replay is quicker in one thread."""
        if self.model and client.settings.record != "none":
            client.gather((partial(self._settled, case) for case in self.cases), "answering")

    def entry(self, case: Case) -> CaseRecord:
        """A case's record, paired with nothing."""
        got = self._settled(case)
        answer = got if isinstance(got, Answer) else Answer(None, str(got))
        usage = getattr(got, "usage", answer.usage)
        return {
            "id": case.id,
            "text": case.text,
            "question": case.question,
            "expected": f"{case.expected:f}",
            "predicted": _spelt(answer.amount),
            "error": answer.error,
            "unanswered": got is not answer,
            "right": within(answer.amount, case.expected, self.tolerance),
            "was_right": None,
            "was_predicted": None,
            "stage": None,
            "facts": [*map(str, answer.abox.assertions)] if answer.abox else [],
            "inferred": [*map(str, answer.inference.inferred)] if answer.inference else [],
            "working": list(answer.working),
            "notes": notes_on(answer),
            "usage": vars(usage) | {"cost": _spelt(usage.cost)},
        }

    def paired(self, entry: CaseRecord, before: Outcome) -> CaseRecord:
        """A record with what was approved, and the first stage that departs from it."""
        now = outcome_of(entry)
        stages = {
            "facts" if self.method == "facts" else "extraction": now.facts != before.facts,
            "inference": now.inferred != before.inferred,
            "reply" if self.method in BASELINES else "interpreter": now.predicted != before.predicted,
            "expected answer": now.expected != before.expected,
            "tolerance": now.verdict != before.verdict,
        }
        stage = None if entry["unanswered"] else next((name for name, changed in stages.items() if changed), None)
        was_right, was_predicted = before.verdict == "right", _spelt(before.predicted)
        return {**entry, "was_right": was_right, "was_predicted": was_predicted, "stage": stage}

    def record(self, entries: list[CaseRecord]) -> dict[str, Any]:
        """An item's record. If a case went unanswered, its error is raised, and carries the record to the table."""
        record: SolarRecord = {
            "kind": "solar",
            "provision": self.provision,
            "source": self.source,
            "method": self.method,
            "model": self.model,
            "tolerance": str(self.tolerance),
            "total": len(self.cases),
            "cases": entries,
        }
        for entry in entries:
            if isinstance(error := self._answers[entry["id"]], LawtestError):
                vars(error)[RECORD] = None if isinstance(error, DryRun) else record
                raise error.with_traceback(None)
        return dict(record)

    def shortfall(self, entries: list[CaseRecord], floor: Fraction | None) -> tuple[Problem, ...]:
        """The problem of an accuracy below its floor."""
        wrong = [entry for entry in entries if not entry["right"]]
        accuracy = Share(len(entries) - len(wrong), len(entries))
        if floor is None or accuracy.value >= floor:
            return ()
        return (Problem(f'The accuracy is {accuracy}, below the "min_accuracy" of {percent(floor)}.', listed(wrong)),)

    def _settled(self, case: Case) -> Answer | LawtestError:
        if case.id not in self._answers:
            try:
                self._answers[case.id] = self.answer(case)
            except LawtestError as error:
                self._answers[case.id] = error
        return self._answers[case.id]


def outcome_of(entry: CaseRecord) -> Outcome:
    return Outcome.model_validate(
        {
            "verdict": "right" if entry["right"] else "wrong",
            "expected": entry["expected"],
            "predicted": entry["predicted"],
            "facts": "".join(f"{fact}\n" for fact in sorted(entry["facts"])),
            "inferred": "".join(f"{fact}\n" for fact in sorted(entry["inferred"])),
        }
    )


def verdict_on(entry: CaseRecord) -> str:
    """What was expected of a case, and what came."""
    got = entry["predicted"] or f"none ({entry['error']})"
    return f"expected {entry['expected']}, got {got}"


def listed(wrong: list[CaseRecord], most: int = 10) -> tuple[tuple[str, str], ...]:
    """Wrong cases as the rows of a problem."""
    return capped([("wrong", f"{entry['id']}: {verdict_on(entry)}") for entry in wrong], most)


def _spelt(amount: Decimal | None) -> str | None:
    return None if amount is None else f"{amount:f}"
