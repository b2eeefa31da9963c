"""`lawtest cases`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from lawtest.cli.arguments import add_reading, named_rules
from lawtest.compare.budget import Undecided
from lawtest.compare.probes import probes
from lawtest.errors import LawtestError, Place
from lawtest.files import write_text
from lawtest.formats.tables import write_table
from lawtest.rules.values import spell


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    parser.add_argument("rules", metavar="RULES")
    parser.add_argument("-o", "--output", metavar="FILE", type=Path, help="a new CSV file (default: standard output)")
    parser.add_argument("--filled", action="store_true", help="fill in `expect` with what the rules decide")
    add_reading(parser)


def run(args: Namespace) -> int:
    """Write the table."""
    if args.output and args.output.exists():
        raise LawtestError("the file exists and may have been filled in; name another", Place(args.output))
    try:
        found = probes(named_rules([args.rules], args)[0][1])
    except Undecided as undecided:
        raise LawtestError(f"cannot find a case for every condition: {undecided}") from None
    rows = [
        [f"case {number}", *map(spell, probe.facts.values()), spell(probe.outcome) * args.filled, probe.tries]
        for number, probe in enumerate(found, 1)
    ]
    facts = list(found[0].facts)
    # A fact may itself be called `name` or `tries`, and then has that column.
    kept = [index for index, own in enumerate(["name", *[""] * len(facts), "", "tries"]) if own not in facts]
    table = write_table([[row[index] for index in kept] for row in [["name", *facts, "expect", "tries"], *rows]])
    if args.output:
        write_text(args.output, f"\ufeff{table}")  # without the mark, Excel misreads accents
    else:
        print(table, end="")
    return 0
