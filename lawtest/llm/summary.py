"""The closing lines of a run: calls, tokens and cost."""

from __future__ import annotations

from collections.abc import Iterable
from decimal import Decimal
from itertools import groupby

from lawtest.errors import counted
from lawtest.llm.ledger import Entry
from lawtest.llm.usage import Usage, dollars

DRY_RUN = "dry run: no model was called, so this is not a verdict"


def summarize(entries: Iterable[Entry], dry_run: bool) -> list[str]:
    """A line for each model and each way in which its requests ended."""
    ordered = sorted(entries, key=lambda entry: (entry.model, entry.kind))
    lines = [
        _line(model, kind, [entry.usage for entry in group])
        for (model, kind), group in groupby(ordered, key=lambda entry: (entry.model, entry.kind))
    ]
    if any(entry.kind == "estimated" for entry in ordered):
        lines.append("Corrections, and requests that depend on a reply not yet recorded, come on top of this estimate.")
    elif dry_run:
        lines.append("No request needs a call.")
    return lines


def _line(model: str, kind: str, usages: list[Usage]) -> str:
    total = sum(usages, Usage())
    about, most = ("about ", "up to ") if kind == "estimated" else ("", "")
    parts = [f"{counted(total.calls, 'call')} {kind}"]
    if total.input_tokens is not None:
        parts.append(f"{about}{counted(total.input_tokens, 'token')} in")
    if total.output_tokens is not None:
        parts.append(f"{most}{total.output_tokens:,} out")
    costs = [usage.cost for usage in usages if usage.cost is not None]
    if costs:
        parts.append(f"{most}{dollars(sum(costs, Decimal(0)))}{' when recorded' if kind == 'replayed' else ''}")
    if unknown := len(usages) - len(costs):
        parts.append(f"cost unknown for {unknown:,}" if costs else "cost unknown")
    return f"{model}: {', '.join(parts)}"
