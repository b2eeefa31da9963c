"""The table that closes a run under `--lawtest-baseline`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Any

from tabulate import tabulate

from lawtest.errors import capped, counted, quoted
from lawtest.llm.usage import dollars
from lawtest.report.escaping import plain
from lawtest.report.text import table_rows

_COLUMNS = "", "", "samples", "score", "noise", "cost", "latency"
_MOST_LINES = 8


def baseline_lines(records: Iterable[dict[str, Any]]) -> list[str]:
    """A block for each item, in an order that does not depend on which worker ran what."""
    ordered = sorted(records, key=lambda record: (record["provision"], record["version"], record["trial"]["name"]))
    lines = [line for record in ordered for line in (*_block(record), "")]
    legend = "noise: the share of tasks on which two samples of one side disagree. Cost and latency are for a sample."
    return plain("\n".join([*lines, legend])).splitlines() if lines else []


def _block(record: dict[str, Any]) -> Iterator[str]:
    change = (record["trial"]["score"] - record["baseline"]["score"]) * 100
    verdict = f"{record['result']}, {change:+.1f} points on {counted(record['tasks'], 'task')}"
    yield f"{record['provision']} {record['version']}: {verdict}"
    rows = [[side, *_cells(record[side])] for side in ("baseline", "trial")]
    table = tabulate(rows, _COLUMNS, "plain", disable_numparse=True, colalign=["left"] * 2 + ["right"] * 5)
    yield from (f"    {line}" for line in table.splitlines())
    moved = sorted({key for kind, key, *_ in record["trial"]["assumed"] if kind == "headings"})
    assumed = [
        f'"{old}" is {"the contrary of " * opposite}"{new}" ({kind})'
        for kind, _, old, new, opposite in record["trial"]["assumed"]
        if kind != "headings"
    ] + [f"the same under other headings: {quoted(moved, most=4)}"] * bool(moved)
    for title, entries in ("fixed", record["fixed"]), ("broken", record["broken"]), ("assumed", assumed):
        yield from table_rows(capped([(title, entry) for entry in entries], _MOST_LINES))


def _cells(side: dict[str, Any]) -> list[str]:
    return [
        side["name"],
        f"{side['samples']}" + f" ({side['unusable']} unusable)" * bool(side["unusable"]),
        f"{side['score']:.1%}",
        "-" if side["noise"] is None else f"{side['noise']:.1%}",
        "-" if side["cost"] is None else dollars(Decimal(side["cost"])),
        "-" if side["seconds"] is None else f"{side['seconds']:.1f} s",
    ]
