"""The table that closes a run."""

from __future__ import annotations

from typing import Any

from lawtest.compare.phrases import listed
from lawtest.provision.provision import Provision
from lawtest.provision.results import Check, Result
from lawtest.report.escaping import plain
from lawtest.report.text import impact_text, remark_text, table_rows
from lawtest.report.wording import NO_PROOF, PRESENT_ONLY

_COLUMNS = "provision", "comparison", "verdict", "findings", "assumptions", "coverage", "result"


def summary_row(provision: Provision, check: Check, result: Result) -> dict[str, Any] | None:
    """What the table says of a check, as plain data."""
    notes = [f"    newly dead  {remark_text(remark, provision.path.parent)}" for remark in result.remarks]
    if found := result.comparison or (result.unchanged and result.unchanged.decision):
        count = len(result.comparison.findings) if result.comparison else result.unchanged and result.unchanged.findings
        findings = f"{count}{'+' * bool(found.limit)}"
        cells = [found.verdict, findings, str(len(found.assumptions)), f"{found.coverage:.2f}"]
    elif sampling := result.sampling:
        cells = [sampling.verdict, "", "", ""]
        notes += table_rows([("sampled", f"{sampling.counts}; {NO_PROOF}")])
    else:
        return None
    return {
        **dict(zip(_COLUMNS, [plain(provision.name), plain(check.id), *cells], strict=False)),
        "present only": bool(found and found.present_only),
        "notes": [*notes, *([impact_text(result.impact)] if result.impact else [])],
    }


def summary_lines(rows: list[dict[str, Any]]) -> list[str]:
    """The table and its notes, in an order that does not depend on which worker ran what."""
    if not rows:
        return []
    from tabulate import tabulate

    rows = sorted(rows, key=lambda row: (row["provision"], row["comparison"]))
    align = ["right" if name in ("findings", "assumptions", "coverage") else "left" for name in _COLUMNS]
    table = tabulate(
        [[row[name] for name in _COLUMNS] for row in rows], _COLUMNS, disable_numparse=True, colalign=align
    )
    lines = table.splitlines()
    if partial := list(dict.fromkeys(row["provision"] for row in rows if row["present only"])):
        lines += ["", f"In {listed(partial, 'and')}, the proofs cover {PRESENT_ONLY}."]
    for row in rows:
        if row["notes"]:
            lines += ["", f"{row['provision']} {row['comparison']}", *row["notes"]]
    return lines
