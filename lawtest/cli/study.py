"""`lawtest study`."""

from __future__ import annotations

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from lawtest.cli.readings import add_sources, loose_readings
from lawtest.drafting.study import Study, study
from lawtest.errors import LawtestError
from lawtest.files import write_text
from lawtest.provision import SPEC_NAMES
from lawtest.provision.readings import provision_at, provisions_in, spec_readings
from lawtest.report.escaping import plain
from lawtest.report.study import study_data, study_text


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    add_sources(parser, "or for each provision its spec or a folder of rules files with its matching.json")
    parser.add_argument("--matching", metavar="FILE", type=Path, help="say which nodes of the rules files are the same")
    parser.add_argument("--json", action="store_true", help="print the study as JSON")
    parser.add_argument("--cases", action="store_true", help="print each representative case's facts too")
    parser.add_argument("-o", "--output", metavar="FOLDER", type=Path, help="write the tables, JSON and plots there")
    parser.add_argument(
        "--jobs", metavar="N", type=int, default=min(os.cpu_count() or 1, 8), help="study N provisions at once"
    )


def run(args: Namespace) -> int:
    """Compare every pair, and print what they add up to."""
    if not (found := _study(args)).pairs:
        raise LawtestError("no provision has two versions to compare")
    data = json.dumps(study_data(found), indent=2)
    print(data if args.json else study_text(found, args.cases))
    if args.output:
        from lawtest.report.study_plots import plots  # matplotlib is slow to import

        files = {"study.json": f"{data}\n", "study.txt": f"{study_text(found, facts=True)}\n", **plots(found)}
        for name, content in files.items():
            write_text(args.output / name, content)
        print(plain(f"wrote {', '.join(files)} in {args.output}"), file=sys.stderr)
    return 0


def _study(args: Namespace) -> Study:
    whole = [Path(source).is_dir() or Path(source).name in SPEC_NAMES for source in args.sources]
    if not any(whole):
        return study(loose_readings(args.sources, args))
    if not all(whole):
        raise LawtestError("give either the rules files of one provision, or a spec or folder for each provision")
    if args.jobs < 1:
        raise LawtestError("--jobs must be 1 or more")
    sources = [str(path) for source in args.sources for path in provisions_in(Path(source))]
    one = partial(_provision, args, len(sources) > 1)
    if (jobs := min(args.jobs, len(sources))) == 1:
        return sum(map(one, sources), Study())
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        return sum(pool.map(one, sources), Study())


def _provision(args: Namespace, several: bool, source: str) -> Study:
    provision = provision_at(Path(source))
    if args.matching and (provision or several):
        raise LawtestError("--matching is for the rules files of one provision")
    if provision and several and len(provision.spec.formal) < 2:
        return Study(notes=(f"{provision.name}: it has fewer than two versions",))
    return study(spec_readings(provision, every_pair=True) if provision else loose_readings([source], args))
