"""`lawtest lint`."""

from __future__ import annotations

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from lawtest.cli.arguments import add_reading, loader
from lawtest.compare.alignment import align
from lawtest.compare.budget import Undecided
from lawtest.compare.lint import lint, near_misses
from lawtest.compare.remarks import Remark
from lawtest.errors import LawtestError, Place, counted
from lawtest.provision import SPEC_NAMES
from lawtest.provision.comparisons import comparison_checks
from lawtest.provision.project import Project
from lawtest.provision.provision import Provision
from lawtest.report.data import remark_data
from lawtest.report.text import remark_text


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    parser.epilog = "Exit code: 0 no remarks, 1 some, 2 bad input."
    about = "rules files, taken as successive versions; specs; or folders of provisions (default: this folder)"
    parser.add_argument("paths", metavar="PATH", type=Path, nargs="*", default=[Path()], help=about)
    parser.add_argument("--json", action="store_true", help="print the remarks as JSON")
    add_reading(parser)


def run(args: Namespace) -> int:
    """Print the remarks."""
    try:
        remarks = {x[:4]: x for x in _remarks([path.absolute() for path in args.paths], args)}.values()
    except Undecided as undecided:
        raise LawtestError(f"cannot tell which conditions are dead: {undecided}") from None
    if args.json:
        print(json.dumps([remark_data(remark, Path.cwd()) for remark in remarks], indent=2))
    else:
        print(*(remark_text(remark, Path.cwd()) for remark in remarks), counted(len(remarks), "remark"), sep="\n")
    return 1 if remarks else 0


def _remarks(paths: list[Path], args: Namespace) -> Iterator[Remark]:
    versions = []
    for path in paths:
        if path.is_dir() or path.name in SPEC_NAMES:
            specs = Project(path).specs() if path.is_dir() else [path]
            if not specs:
                raise LawtestError("no provision.yaml was found", Place(path))
            for spec in specs:
                yield from _of_provision(Provision(spec, Project.around(spec.parent)))
        else:
            reader = loader(args)
            rules = reader.on_trial(path, args.outcome) if args.outcome else reader.load(path)
            versions += [rules] if rules.outcome else []
            for name in rules.finals if not (args.outcome or rules.outcome) else [None]:
                yield from lint(rules.on_trial(name))
    for old, new in pairwise(versions):
        yield from near_misses(align(old, new))


def _of_provision(provision: Provision) -> Iterator[Remark]:
    for version in provision.spec.formal:
        yield from lint(provision.rules(version))
    for index, _ in enumerate(comparison_checks(provision)):
        if not provision.spec.is_sampled(index):
            yield from near_misses(provision.pair(index).alignment)
