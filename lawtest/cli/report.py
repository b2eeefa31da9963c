"""`lawtest report`."""

from __future__ import annotations

import os
import shlex
import subprocess
import sys
import tempfile
from argparse import ArgumentParser, Namespace
from pathlib import Path

from pydantic import ValidationError

from lawtest.cli.arguments import add_allow_python
from lawtest.cli.review import chosen
from lawtest.errors import LawtestError, Place
from lawtest.files import open_text
from lawtest.report.briefs import headline
from lawtest.report.escaping import plain
from lawtest.report.model import Report
from lawtest.report.output import check_target, write_report


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    parser.epilog = "Exit code: 0 the checks pass, 1 some fail, 2 bad input. The report is written for 0 and 1."
    about = "specs, or folders of provisions (default: the whole project)"
    parser.add_argument("paths", metavar="PATH", type=Path, nargs="*", help=about)
    about = "FILE.html, FILE.md or FILE.json; may be repeated (default: lawtest-report.html)"
    parser.add_argument("-o", "--output", metavar="FILE", type=Path, action="append", help=about)
    add_allow_python(parser)
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--base", metavar="GIT_REF", help="also report what the branch changes against this ref")
    source.add_argument("--from", dest="source", metavar="FILE.json", type=Path, help="render an earlier run's report")


def run(args: Namespace) -> int:
    """Run the gate, unless an earlier run is to be rendered, and write the reports."""
    targets = [path.absolute() for path in args.output or [Path("lawtest-report.html")]]
    for target in targets:
        check_target(target)
    if args.source and args.paths:
        raise LawtestError("--from renders a whole earlier run, so it takes no PATH")
    if named := [path for path in args.paths if path.suffix in (".html", ".md", ".json")]:
        raise LawtestError(f'a PATH is a provision; to name the report, write -o "{named[0]}"')
    report = _read(args.source) if args.source else _gate(args)
    for target in targets:
        write_report(report, target)
    print(plain("\n".join([f"{headline(report)}.", *(f"wrote {os.path.relpath(target)}" for target in targets)])))
    return 0 if report.passed else 1


def _gate(args: Namespace) -> Report:
    """The gate runs under pytest, so that the project's configuration and conftest.py apply."""
    project, specs = chosen(args.paths)
    with tempfile.TemporaryDirectory(prefix="lawtest-") as scratch:
        file = Path(scratch, "report.json")
        options = ["-q", f"--lawtest-report={file}", *["--lawtest-allow-python"] * args.allow_python]
        options += [] if args.base is None else [f"--lawtest-base={args.base}"]
        options += map(str, specs)
        # Messages quote the command line, and must not show a path that differs from run to run.
        env = os.environ | {"PYTEST_ADDOPTS": f"{os.environ.get('PYTEST_ADDOPTS', '')} {shlex.join(options)}"}
        command = [sys.executable, "-m", "pytest", "--lawtest"]
        done = subprocess.run(command, cwd=project.root, env=env, capture_output=True, text=True, errors="replace")
        if not file.exists():
            raise LawtestError((done.stderr.strip() or done.stdout.strip()).removeprefix("ERROR: "))
        return _read(file)


def _read(path: Path) -> Report:
    try:
        with open_text(path) as stream:
            return Report.model_validate_json(stream.read())
    except ValidationError as invalid:
        raise LawtestError(f"this is no JSON report of lawtest's: {invalid.errors()[0]['msg']}", Place(path)) from None
