"""`lawtest diff` and `lawtest eval`, where a version is a Python callable."""

from __future__ import annotations

import json
from argparse import Namespace
from pathlib import Path

from lawtest.calculators.calculator import Calculator, of_reference, of_rules, read_case, spell_outcome
from lawtest.calculators.calling import Failure
from lawtest.calculators.comparison import Search
from lawtest.calculators.population import impact
from lawtest.calculators.rendering import example_rows, sampled_data
from lawtest.cli.arguments import loader, python_reference
from lawtest.compare.deciding import Ruling
from lawtest.compare.pair import Tolerance
from lawtest.errors import LawtestError
from lawtest.report.data import impact_data
from lawtest.report.escaping import plain
from lawtest.report.text import impact_text, table_rows
from lawtest.report.wording import NO_PROOF
from lawtest.rules.cases import Facts
from lawtest.rules.values import first_out_of_range


def named(argument: str, args: Namespace) -> tuple[str, Calculator]:
    """The name and the calculator of a `[NAME=]VERSION`."""
    name, _, version = ("", "", argument) if Path(argument).exists() else argument.rpartition("=")
    reader = loader(args)
    if not python_reference(version):
        return name or Path(version).stem, of_rules(reader.on_trial(Path(version).absolute(), args.outcome))
    if not args.allow_python:
        raise LawtestError(f"{version} would run outside the sandbox; --allow-python permits that")
    if not reader.declared:
        raise LawtestError(f"--facts must name a file that declares the facts of {version}")
    return name or version, of_reference(version, [Path.cwd()], reader.declared[0].facts(None), args.outcome)


def diff(args: Namespace) -> str:
    """Print what sampling finds, and return the verdict."""
    for option in "all", "matching", "bridge":
        if getattr(args, option):
            raise LawtestError(f"--{option} needs two rules files; a Python version can only be sampled")
    (old_name, old), (new_name, new) = named(args.old, args), named(args.new, args)
    tolerance = Tolerance.parse(args.tolerance) if args.tolerance else None
    effect, rows = impact(old, new, args.population, args.weight, tolerance) if args.population else (None, [])
    found = Search(old, new, args.samples, args.seed, tolerance, rows).result()
    if args.json:
        print(json.dumps(sampled_data(found) | ({"population": impact_data(effect)} if effect else {}), indent=2))
    else:
        lines = [f"{old_name} to {new_name}: {found.verdict}", f"{found}; {NO_PROOF}"]
        lines += (line for each in found.examples for line in ("", *table_rows(example_rows([each]))))
        print(plain("\n".join([*lines, *(["", "population:", impact_text(effect)] if effect else [])])))
    return found.verdict


def decide(calculator: Calculator, given: Facts) -> tuple[Ruling, list[str]]:
    """The ruling on a case, and the keys that the version does not have."""
    case, unknown = read_case(given, calculator.facts), [key for key in given.values if key not in calculator.facts]
    if missing := tuple(key for key in calculator.facts if key not in case):
        return Ruling(None, missing), unknown
    outcome = calculator.decide([case])[0]
    if outcome is None or isinstance(outcome, Failure):
        problem = first_out_of_range((case[key], fact) for key, fact in calculator.facts.items())
        raise LawtestError(problem or f"the function {spell_outcome(outcome)}")
    return Ruling(outcome), unknown
