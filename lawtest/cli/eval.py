"""`lawtest eval`."""

from __future__ import annotations

import io
import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Any

from lawtest.cli.arguments import add_allow_python, add_reading, named_rules, python_reference
from lawtest.compare.deciding import Decider, Ruling
from lawtest.errors import LawtestError, located, nearest, quoted
from lawtest.formats.cases import read_cases, read_lines
from lawtest.report.escaping import plain
from lawtest.rules.cases import Facts, bind
from lawtest.rules.values import Shown, to_json


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    parser.add_argument("rules", metavar="[NAME=]RULES")
    parser.add_argument("cases", metavar="CASES", help="JSON Lines of {facts}, a CSV table, or - for standard input")
    add_reading(parser)
    add_allow_python(parser)


def run(args: Namespace) -> int:
    """Print a line for each case."""
    is_fact, decide = _version(args)
    if args.cases == "-":
        cases = read_lines(io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace"), Path("-"), True)
    else:
        cases = read_cases(Path(args.cases).absolute(), is_fact, lenient=True)
    strangers, count = dict[str, None](), 0
    for count, case in enumerate(cases, 1):  # noqa: B007
        with located(case.place):
            (outcome, missing), unknown = decide(case.facts)
        # An example names facts of both versions. One that these rules lack cannot have swayed a settled outcome.
        for key in unknown:
            if missing and (close := nearest(key, missing, cutoff=0.8)):
                raise LawtestError(f'unknown fact "{key}"; did you mean "{close}"?', case.facts.place_of(key))
            strangers[key] = None
        print(json.dumps({"outcome": None, "missing": missing} if outcome is None else _decided(outcome)))
    if not count:
        raise LawtestError(f"{args.cases} has no cases")
    if strangers:
        print(plain(f"lawtest: passed over facts that these rules do not have: {quoted(strangers)}"), file=sys.stderr)
    return 0


def _version(args: Namespace) -> tuple[Callable[[str], bool], Callable[[Facts], tuple[Ruling, list[str]]]]:
    """What tells the version's facts, and what gives its ruling on a case with the keys that it lacks."""
    if python_reference(args.rules):
        from lawtest.cli import calculators

        calculator = calculators.named(args.rules, args)[1]
        return calculator.facts.__contains__, partial(calculators.decide, calculator)
    ((name, rules),) = named_rules([args.rules], args)
    decider, version = Decider(rules), name or Path(args.rules).stem

    def decide(given: Facts) -> tuple[Ruling, list[str]]:
        facts, unknown = bind(given, rules, version)
        return decider.decide(facts), unknown

    return lambda key: bool(rules.keys.find(key)), decide


def _decided(outcome: Shown) -> dict[str, Any]:
    """An amount is always a JSON number. One that JSON cannot hold, such as a third, comes with its exact spelling."""
    value = to_json(outcome)
    if isinstance(outcome, Fraction) and isinstance(value, str):
        return {"outcome": float(outcome) if abs(outcome) < 2**53 else round(outcome), "exact": value}
    return {"outcome": value}
