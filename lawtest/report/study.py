"""A study as tables and as JSON."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict
from itertools import groupby
from statistics import mean
from typing import Any

from tabulate import tabulate

from lawtest.drafting.readings import MIN_COVERAGE
from lawtest.drafting.study import Study, Tally
from lawtest.errors import counted
from lawtest.report.escaping import plain

_TALLY = "pairs", "equivalent", "conditional", "different", "unknown", "disagreement"


def study_data(found: Study) -> dict[str, Any]:
    """All of a study, as plain data."""
    return {
        "format": 1,
        "min_coverage": MIN_COVERAGE,
        "pairs": list(map(asdict, found.pairs)),
        "by_coverage": {band: _tally(tally) for band, tally in found.by_coverage().items()},
        "by_model": {name: {"covered": _tally(a), "all": _tally(b)} for name, (a, b) in found.by_model().items()},
        "rank_correlation": found.correlation(),
        "cases": list(map(asdict, found.cases)),
        "passed_over": list(found.notes),
    }


def study_text(found: Study, facts: bool = False) -> str:
    """The tables. With `facts`, each representative case is spelt out."""
    provisions = [(name, list(rows)) for name, rows in groupby(found.pairs, lambda row: row.provision)]
    rho = found.correlation()
    blocks = [
        f"{counted(len(found.pairs), 'pair')} of {counted(len(provisions), 'provision')}; "
        f"{len(found.covered):,} with coverage of {MIN_COVERAGE} or more",
        _table(
            ["provision", "mean coverage", *_TALLY],
            ([name, f"{mean(x.coverage for x in rows):.2f}", *_cells(Tally.of(rows))] for name, rows in provisions),
        ),
        _table(["coverage", *_TALLY], ([band, *_cells(tally)] for band, tally in found.by_coverage().items())),
        _table(
            ["formalization", "covered pairs", "disagreement", "all pairs", "disagreement"],
            ([name, a.pairs, _share(a), b.pairs, _share(b)] for name, (a, b) in found.by_model().items()),
        )
        + "\nDisagreement with the others does not say who is right.",
        "Rank correlation of coverage and edge cases, over the covered pairs: "
        + ("none, since they do not vary" if rho is None else f"{rho:+.2f}"),
        *_cases(found, facts),
        "\n".join(f"no case: {note}" for note in found.notes),
    ]
    return plain("\n\n".join(filter(None, blocks)))


def camps_text(camps: Mapping[str, Sequence[str]]) -> str:
    """Who gives which outcome."""
    return " | ".join(f"{outcome}: {', '.join(names)}" for outcome, names in camps.items())


def _cases(found: Study, facts: bool) -> Iterator[str]:
    for name, cases in groupby(found.cases, lambda case: case.provision):
        lines = [f"{name}: who decides what on each representative case"]
        for number, case in enumerate(cases, 1):
            lines += [f"{number:>4}. {case.where}", f"      {camps_text(case.camps)}", *[f"      {case.spelt}"] * facts]
        yield "\n".join(lines)


def _tally(tally: Tally) -> dict[str, Any]:
    return {name: getattr(tally, name) for name in _TALLY}


def _share(tally: Tally) -> str:
    return "-" if tally.disagreement is None else f"{tally.disagreement:.0%}"


def _cells(tally: Tally) -> list[object]:
    return [tally.pairs, *asdict(tally).values(), _share(tally)]


def _table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return tabulate(list(rows), headers, disable_numparse=True, colalign=["left", *["right"] * (len(headers) - 1)])
