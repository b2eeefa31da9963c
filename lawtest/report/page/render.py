"""The page, from its templates. Jinja escapes every value, and the page may run no script but its own."""

from __future__ import annotations

import json
from base64 import b64encode
from collections import defaultdict
from hashlib import sha256
from importlib.resources import files
from itertools import groupby
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from lawtest.errors import counted
from lawtest.recursion import deep_recursion
from lawtest.report import briefs
from lawtest.report.escaping import plain
from lawtest.report.markdown import MARK
from lawtest.report.model import FindingReport, Item, Report, Row, Scalar
from lawtest.report.page.chart import chart, figure, stretches
from lawtest.report.page.redline import redline
from lawtest.report.sentences import readable
from lawtest.report.solar import accuracy_rows, is_solar
from lawtest.rules.cases import SEPARATOR

_RUN = 3  # untouched siblings that are folded together
_OPEN = 3  # provisions; a report of no more, which asks nothing of its reader, unfolds a comparison of each
_MOST_FACTS = 16


class Run(NamedTuple):
    """Sibling rows by index, shown or folded together."""

    rows: list[int]
    folded: bool


@deep_recursion()
def page(report: Report) -> str:
    """The whole page."""
    style, script = ((files(__package__) / name).read_text("utf-8") for name in ("page.css", "page.js"))
    environment = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {
        "briefs": briefs,
        "count": counted,
        "chart": chart,
        "redline": redline,
        "branches": _branches,
    }
    environment.filters |= {"figure": figure, "readable": readable, "shown": _shown, "facts": _facts, "lit": _lit}
    environment.filters |= {"anchor": _anchor, "divided": _divided, "stretches": stretches}
    comparisons = [item for item in report.items if item.comparison]
    firsts = [next(items) for _, items in groupby(comparisons, lambda item: item.provision)]
    quiet = len(firsts) <= _OPEN and not (report.failed or (report.base and report.base.changes))
    text = environment.get_template("page.html").render(
        report=report,
        mark=MARK,
        style=style,
        script=script,
        hashes=[b64encode(sha256(source.encode()).digest()).decode() for source in (style, script)],
        provisions=[(about, list(items)) for about, items in groupby(report.items, lambda item: item.provision)],
        comparisons=comparisons,
        unfolded=[_anchor(item) for item in firsts if quiet],
        runs=accuracy_rows(item.record for item in report.items),
    )
    return plain(text.replace("\t", " ")) + "\n"


def _divided(items: list[Item]) -> tuple[list[Item], list[Item]]:
    """The items that are shown in full, the failing ones first, and the rest. SOLAR's cases have their own section."""
    full, rest = list[Item](), list[Item]()
    for item in items:
        in_full = item.comparison or item.sampling or (item.status == "failed" and not is_solar(item.record))
        (full if in_full else rest).append(item)
    return sorted(full, key=lambda item: (item.status != "failed", briefs.rank(item))), rest


def _branches(rows: list[Row]) -> dict[int | None, list[Run]]:
    """Each row's children, with long runs of untouched ones folded where a sibling was edited."""
    children = defaultdict(list)
    for index, row in enumerate(rows):
        children[row.parent].append(index)
    found = {}
    for parent, indexes in children.items():
        runs = [(touched, list(run)) for touched, run in groupby(indexes, lambda index: rows[index].touched)]
        found[parent] = [Run(run, len(runs) > 1 and not touched and len(run) >= _RUN) for touched, run in runs]
    return found


def _anchor(item: Item, scope: str = "") -> str:
    return "i-" + sha256(f"{scope} {item.provision.name}::{item.name}".encode()).hexdigest()[:10]


def _shown(value: Scalar | None) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else f"{value:,}" if isinstance(value, int | float) else value


def _facts(finding: FindingReport) -> list[str]:
    facts = finding.example_text.split(SEPARATOR)
    more = len(facts) - _MOST_FACTS
    return facts if more <= 1 else [*facts[:_MOST_FACTS], f"and {more:,} more, listed in the JSON report"]


def _lit(finding: FindingReport) -> str:
    values = {row: [_shown(value) for value in both] for row, both in finding.values.items()}
    # Without a bare "#", nothing here is touched when the page is made plain.
    return json.dumps({"path": finding.path, "values": values}, separators=(",", ":")).replace("#", "\\u0023")
