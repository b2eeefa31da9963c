"""The paper's study: every pair of each provision's formalizations, and what they add up to."""

from __future__ import annotations

import statistics
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from lawtest.compare.comparison import Decision, Verdict, decide
from lawtest.drafting.camps import camps
from lawtest.drafting.readings import MIN_COVERAGE, Readings, Representative, select
from lawtest.rules.values import to_json

_EDGES = 0, 0.2, 0.4, 0.6, 0.8, 1


@dataclass(frozen=True)
class PairRow:
    """One comparison. `edge_cases` is None where they could not be counted."""

    provision: str
    old: str
    new: str
    verdict: Verdict
    coverage: float
    assumptions: int
    edge_cases: int | None


@dataclass(frozen=True)
class Tally:
    """Some pairs by their verdict."""

    equivalent: int
    conditional: int
    different: int
    unknown: int

    @classmethod
    def of(cls, rows: Iterable[PairRow]) -> Tally:
        """Count the verdicts."""
        verdicts: list[str] = [row.verdict for row in rows]
        return cls(*map(verdicts.count, ("equivalent", "conditional", "different", "unknown")))

    @property
    def pairs(self) -> int:
        """How many there are."""
        return sum(vars(self).values())

    @property
    def disagreement(self) -> float | None:
        """The share that differ, of those with a verdict."""
        return self.different / decided if (decided := self.pairs - self.unknown) else None


@dataclass(frozen=True)
class CaseRow:
    """A representative case, from the pair `between`, with the formalizations by the outcome that they give it."""

    provision: str
    between: tuple[str, str]
    direction: str
    where: str
    findings: int
    example: dict[str, bool | int | float | str | None]
    spelt: str
    camps: dict[str, list[str]]


@dataclass(frozen=True)
class Study:
    """Pairs and representative cases. `notes` say why some differences have no case."""

    pairs: tuple[PairRow, ...] = ()
    cases: tuple[CaseRow, ...] = ()
    notes: tuple[str, ...] = ()

    def __add__(self, other: Study) -> Study:
        return Study(self.pairs + other.pairs, self.cases + other.cases, self.notes + other.notes)

    @property
    def covered(self) -> list[PairRow]:
        """The pairs that share enough for a comparison to say much."""
        return [row for row in self.pairs if row.coverage >= MIN_COVERAGE]

    def by_coverage(self) -> dict[str, Tally]:
        """The verdicts in each band of coverage. A band includes its lower edge."""
        bands = [bisect_right(_EDGES[1:-1], row.coverage) for row in self.pairs]
        return {
            f"{_EDGES[band]:.1f}-{_EDGES[band + 1]:.1f}": Tally.of(
                row for row, own in zip(self.pairs, bands, strict=True) if own == band
            )
            for band in range(len(_EDGES) - 1)
        }

    def by_model(self) -> dict[str, tuple[Tally, Tally]]:
        """For each name of a formalization, the verdicts of its covered pairs, and of all its pairs."""
        names = sorted({name for row in self.pairs for name in (row.old, row.new)})
        return {name: (_involving(name, self.covered), _involving(name, self.pairs)) for name in names}

    def correlation(self) -> float | None:
        """Spearman's rho between coverage and the number of edge cases, over the covered pairs."""
        counted = [(row.coverage, row.edge_cases) for row in self.covered if row.edge_cases is not None]
        return spearman([x for x, _ in counted], [y for _, y in counted])


def _involving(name: str, rows: Iterable[PairRow]) -> Tally:
    return Tally.of(row for row in rows if name in (row.old, row.new))


def spearman(first: Sequence[float], second: Sequence[float]) -> float | None:
    """The correlation of ranks, with ties at their mean. It is None where either side does not vary."""
    if min(len(set(first)), len(set(second))) < 2:
        return None
    return statistics.correlation(_ranks(first), _ranks(second))


def _ranks(values: Sequence[float]) -> list[float]:
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]


def study(readings: Readings) -> Study:
    """Compare the pairs of one provision."""
    decisions = [decide(pair) for pair in readings.pairs]
    pairs = tuple(_row(readings.name, decision) for decision in decisions)
    representatives, notes = select(decisions)
    cases = tuple(_case(readings, case) for case in representatives)
    return Study(pairs, cases, tuple(f"{readings.name}: {note}" for note in notes))


def _case(readings: Readings, case: Representative) -> CaseRow:
    finding = case.finding
    example = {key: to_json(value) for key, value in finding.example.items()}
    about = readings.name, case.pair.names, finding.direction, finding.where, case.alike
    return CaseRow(*about, example, str(finding.case), camps(readings, case))


def _row(provision: str, decision: Decision) -> PairRow:
    counts = list(decision.edge_cases.counts.values())
    total = None if None in counts else sum(filter(None, counts))
    if decision.verdict in ("equivalent", "conditional"):
        total = 0
    return PairRow(
        provision, *decision.pair.names, decision.verdict, decision.coverage, len(decision.assumptions), total
    )
