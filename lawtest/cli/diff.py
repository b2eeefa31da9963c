"""`lawtest diff`."""

from __future__ import annotations

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from lawtest.api import default_names, pair
from lawtest.cli.arguments import add_allow_python, add_reading, named_rules, python_reference
from lawtest.compare.budget import Undecided
from lawtest.compare.comparison import Decision, decide, explain
from lawtest.compare.pair import Pair
from lawtest.errors import LawtestError
from lawtest.formats.matching import load_matching
from lawtest.report.data import comparison_data, impact_data
from lawtest.report.listing import edge_case_lines
from lawtest.report.text import comparison_text, impact_text

_EXIT_CODES = {"equivalent": 0, "different": 1, "conditional": 3, "unknown": 3}


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    parser.epilog = "Exit code: 0 equivalent, 1 different, 2 bad input, 3 conditional or unknown."
    parser.add_argument("old", metavar="[NAME=]OLD", help="NAME is the version's name in the matching")
    parser.add_argument("new", metavar="[NAME=]NEW")
    parser.add_argument("--matching", metavar="FILE", type=Path, help="say which nodes are the same")
    parser.add_argument(
        "--bridge",
        metavar="FACT=EXPRESSION",
        action="append",
        default=[],
        help="a fact of one version in the other's terms",
    )
    parser.add_argument("--tolerance", metavar="AMOUNT", help="ignore changes up to this amount, or share such as 1%%")
    parser.add_argument("--population", metavar="FILE", type=Path, help="count who gains and loses in a CSV file")
    parser.add_argument("--weight", metavar="COLUMN", help="the population's weights (default: a column named weight)")
    add_reading(parser)
    add_allow_python(parser)
    parser.add_argument("--samples", metavar="N", type=int, help="how many cases to try on a Python version")
    parser.add_argument("--seed", metavar="N", type=int, default=0, help="of those cases")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print the result as JSON")
    form.add_argument("--all", action="store_true", help="stream every edge case as JSON Lines")


def run(args: Namespace) -> int:
    """Compare, and print the result."""
    if python_reference(args.old) or python_reference(args.new):
        from lawtest.cli import calculators

        return _EXIT_CODES[calculators.diff(args)]
    decision = decide(_pair(args))
    if args.all:
        return _stream(decision)
    found, impact = explain(decision), None
    if args.population:
        from lawtest.compare import population  # it needs NumPy, which is slow to import

        impact = population.impact(found.pair, args.population.absolute(), args.weight)
    if args.json:
        print(
            json.dumps(
                comparison_data(found, Path.cwd()) | ({"population": impact_data(impact)} if impact else {}), indent=2
            )
        )
    else:
        print(comparison_text(found, Path.cwd()) + (f"\n\npopulation:\n{impact_text(impact)}" if impact else ""))
    return _EXIT_CODES[found.verdict]


def _pair(args: Namespace) -> Pair:
    (old_name, old), (new_name, new) = named_rules([args.old, args.new], args)
    matching = load_matching(args.matching.absolute()) if args.matching else None
    defaults = default_names(old, new, matching)
    if malformed := [entry for entry in args.bridge if "=" not in entry]:
        raise LawtestError(f'--bridge takes FACT=EXPRESSION, not "{malformed[0]}"')
    bridge = {fact.strip(): source for fact, source in (entry.split("=", 1) for entry in args.bridge)}
    if len(bridge) < len(args.bridge):
        raise LawtestError("--bridge names one fact twice")
    names = old_name or defaults[0], new_name or defaults[1]
    return pair(old, new, matching, names=names, bridge=bridge, tolerance=args.tolerance)


def _stream(decision: Decision) -> int:
    limit = decision.limit
    try:
        sys.stdout.writelines(edge_case_lines(decision))
    except Undecided as undecided:
        limit = str(undecided)
    if limit:
        print(f"lawtest: the list is incomplete: {limit}", file=sys.stderr)
    return _EXIT_CODES[decision.verdict]
