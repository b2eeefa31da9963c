"""The accuracy table that is made from SOLAR's records."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from itertools import groupby
from typing import TypeGuard

from lawtest.errors import counted, some
from lawtest.llm.usage import Usage, dollars
from lawtest.provision.solar.records import CaseRecord, SolarRecord
from lawtest.report.escaping import plain
from lawtest.solar.scoring import Change, Score, paired, percent, score

_SHARED = "provision", "file", "tolerance"
LISTED = 12  # names in one line of the summary


@dataclass(frozen=True)
class Row:
    """One method and model on one file of cases."""

    provision: str
    source: str
    method: str
    model: str
    tolerance: Fraction
    total: int
    cases: tuple[CaseRecord, ...]

    @property
    def title(self) -> str:
        return " ".join(filter(None, (self.provision, self.source, self.method, self.model)))

    @property
    def score(self) -> Score:
        """Over every case that ran, answered or not."""
        pairs = ((_decimal(case["predicted"]), Decimal(case["expected"])) for case in self.cases)
        return score(pairs, self.tolerance)

    @property
    def usage(self) -> Usage:
        each = (replace(Usage(**case["usage"]), cost=_decimal(case["usage"]["cost"])) for case in self.cases)
        return sum(each, Usage())

    @property
    def change(self) -> Change:
        """The cases fixed and broken since they were approved."""
        heard = [case for case in self.cases if not case["unanswered"]]
        before = {case["id"]: was for case in heard if (was := case["was_right"]) is not None}
        return paired(before, {case["id"]: case["right"] for case in heard})

    @property
    def cells(self) -> dict[str, str]:
        """The row as text, by heading. Tokens and latency are means for a case, and the cost is the total."""
        totals, usage, ran = self.score, self.usage, len(self.cases)
        tokens = (
            None
            if usage.input_tokens is None or usage.output_tokens is None
            else usage.input_tokens + usage.output_tokens
        )
        low, high = totals.accuracy.wilson
        return {
            "provision": self.provision,
            "file": self.source,
            "method": self.method,
            "model": self.model or "-",
            "cases": str(ran) if ran == self.total else f"{ran} of {self.total}",
            "tolerance": percent(self.tolerance),
            "right": f"{float(totals.accuracy.value):.1%}",
            "95% interval": f"{low:.1%} to {high:.1%}",
            "within 1%": f"{float(totals.one_percent.value):.1%}",
            "to the dollar": f"{float(totals.dollar.value):.1%}",
            "tokens": f"{tokens // ran:,}" if tokens else "-",
            "cost": dollars(usage.cost) if usage.calls and usage.cost is not None else "-",
            "latency": f"{usage.milliseconds / ran / 1000:.1f} s" if usage.milliseconds else "-",
        }

    @property
    def notes(self) -> list[str]:
        """What the figures do not show: cases left out, unanswered, ill-fitting, fixed, broken or moved."""
        change, notes = self.change, []
        if len(self.cases) < self.total:
            notes.append(
                f"only {len(self.cases)} of {counted(self.total, 'case')} ran; the figures are for those alone"
            )
        flipped = {*change.fixed, *change.broken}
        groups = {
            "unanswered, and counted as wrong": [case for case in self.cases if case["unanswered"]],
            "with something that does not fit the TBox": [case for case in self.cases if case["notes"]],
            "broken": [case for case in self.cases if case["id"] in change.broken],
            "fixed": [case for case in self.cases if case["id"] in change.fixed],
            "another amount, with the same verdict": [c for c in self.cases if _moved(c) and c["id"] not in flipped],
        }
        for label, cases in groups.items():
            names = [case["id"] + (f" ({case['stage']})" if case["stage"] else "") for case in cases]
            if names:
                notes.append(f"{label}: {some(names, LISTED, ', ')}")
        if flipped:
            counts = f"{len(change.fixed)} fixed, {len(change.broken)} broken"
            notes.append(f"{counts}: exact McNemar p = {float(change.mcnemar):.3g}")
        return notes


def is_solar(record: object) -> TypeGuard[SolarRecord]:
    """Whether an item's record is one of SOLAR's."""
    return isinstance(record, dict) and record.get("kind") == "solar"


def accuracy_rows(records: Iterable[object]) -> list[Row]:
    """A row for each run among `records`, in an order that does not depend on which worker ran what."""
    runs: dict[tuple[str, str, str, str, Fraction, int], dict[str, CaseRecord]] = {}
    for record in filter(is_solar, records):
        names = record["provision"], record["source"], record["method"], record["model"]
        cases = runs.setdefault((*names, Fraction(record["tolerance"]), record["total"]), {})
        for case in record["cases"]:
            if case["id"] not in cases or case["unanswered"]:  # an item that went unanswered always shows
                cases[case["id"]] = case
    return [Row(*key, tuple(cases[name] for name in sorted(cases))) for key, cases in sorted(runs.items()) if cases]


def accuracy_lines(rows: list[Row]) -> list[str]:
    """The table for a terminal, which has no room for what rows share or lack, and its notes."""
    from tabulate import tabulate

    lines = []
    for (provision, source, tolerance), group in groupby(rows, lambda row: (row.provision, row.source, row.tolerance)):
        own = list(group)
        cells = [row.cells for row in own]
        shown = [name for name in cells[0] if name not in _SHARED and any(each[name] != "-" for each in cells)]
        table = tabulate([[_line(each[name]) for name in shown] for each in cells], shown, disable_numparse=True)
        lines += ["", _line(f"{provision}, {source}: right is within {percent(tolerance)}"), *table.splitlines()]
        for row in own:
            lines += [_line(f"  {row.method}{row.model and f', {row.model}'}: {note}") for note in row.notes]
    return lines[1:]


def _moved(case: CaseRecord) -> bool:
    is_paired = case["was_right"] is not None and not case["unanswered"]
    return is_paired and _decimal(case["predicted"]) != _decimal(case["was_predicted"])


def _decimal(text: str | None) -> Decimal | None:
    return None if text is None else Decimal(text)


def _line(text: str) -> str:
    return plain(text).replace("\n", " ")
