"""Time the page for all of provisions/, and weigh the reports of a comparison with 1,000 findings.

Run from the project's root: python -m benchmarks.report
"""

from __future__ import annotations

import sys
import tempfile
import time
from argparse import Namespace
from pathlib import Path

from benchmarks.timing import best, process
from lawtest.files import write_text
from lawtest.formats.document import dump_yaml
from lawtest.provision.checks import checks_of
from lawtest.provision.project import Project
from lawtest.provision.provision import Provision
from lawtest.provision.results import Context
from lawtest.report.items import check_item
from lawtest.report.model import Report
from lawtest.report.output import write_report

FINDINGS = 1_000
MOST_SECONDS, MOST_PAGE, MOST_MARKDOWN = 1, 5_000_000, 65_536
GATE = [sys.executable, "-m", "pytest", "--lawtest", "-q", "-p", "no:cacheprovider"]


def describing(project: Project) -> float:
    """The time to turn results into the report's items. SOLAR's records need no such work."""
    seconds = 0.0
    for provision in (Provision(spec, project) for spec in project.specs()):
        for check in checks_of(provision):
            result = check.run(Context(None, Namespace()))
            seconds += best(lambda: check_item(provision, check, result, failed=False), 3)  # noqa: B023
    return seconds


def write_large(folder: Path) -> None:
    """A provision in which each of 1,000 grounds for relief gets a later age."""
    facts = {"age": {"type": "integer", "min": 0}, "paragraph": {"type": "integer", "min": 0}}
    for name, age in ("old", 65), ("new", 67):
        grounds = [
            {
                "label": f"Relief under paragraph {n}",
                "cite": f"Sch. 1, para. {n}",
                "when": f"paragraph == {n} and age >= {age}",
            }
            for n in range(FINDINGS)
        ]
        rules = {"facts": facts, "outcome": {"label": "Relief is granted", "any": grounds}}
        write_text(folder / f"{name}.yaml", dump_yaml(rules))
    spec = {"versions": {"old": "old.yaml", "new": "new.yaml"}, "comparisons": [{"old": "old", "new": "new"}]}
    write_text(folder / "provision.yaml", dump_yaml(spec))


def main() -> int:
    """Print the figures. The exit code is 1 if one misses its target."""
    with tempfile.TemporaryDirectory() as scratch:
        page, data, comment = (Path(scratch, f"report.{form}") for form in ("html", "json", "md"))
        plain = process([*GATE, "provisions"], repeats=2)[0]
        whole = process([*GATE, "provisions", f"--lawtest-report={page}", f"--lawtest-report={data}"], repeats=2)[0]
        report = Report.model_validate_json(data.read_bytes())
        described, written = describing(Project(Path.cwd() / "provisions")), best(lambda: write_report(report, page), 3)
        print(f"provisions/: {len(report.items)} items described in {described:.2f} s and written in {written:.2f} s")
        print(f"  the page has {page.stat().st_size:,} bytes; the gate takes {plain:.1f} s, or {whole:.1f} s with it")

        write_large(Path(scratch, "provisions", "large"))
        start = time.perf_counter()
        process([*GATE, *(f"--lawtest-report={path}" for path in (page, data, comment))], scratch, 1, codes=(1,))
        large = Report.model_validate_json(data.read_bytes())
        found = sum(len(item.comparison.findings) for item in large.items if item.comparison)
        sizes = page.stat().st_size, comment.stat().st_size
        print(f"{found:,} findings: the page has {sizes[0]:,} bytes and the Markdown {sizes[1]:,}")
        print(f"  the whole run takes {time.perf_counter() - start:.1f} s")
    small = found == FINDINGS and sizes[0] < MOST_PAGE and sizes[1] < MOST_MARKDOWN
    return 0 if small and described + written < MOST_SECONDS else 1


if __name__ == "__main__":
    sys.exit(main())
