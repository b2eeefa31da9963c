"""The page for all of provisions/, and the reports of a comparison with 1,000 findings."""

from argparse import Namespace

from benchmarks import generators
from benchmarks.timing import GATE, ROOT, Figure, best, process, scratch
from lawtest.provision.checks import checks_of
from lawtest.provision.project import Project
from lawtest.provision.provision import Provision
from lawtest.provision.results import Context
from lawtest.report.items import check_item
from lawtest.report.model import Report
from lawtest.report.output import write_report


def describing(project: Project) -> float:
    """The time to turn results into the report's items. SOLAR's records need no such work."""
    seconds = 0.0
    for provision in (Provision(spec, project) for spec in project.specs()):
        for check in checks_of(provision):
            result = check.run(Context(None, Namespace()))
            seconds += best(lambda: check_item(provision, check, result, failed=False), 3)  # noqa: B023
    return seconds


def figures():
    with scratch() as folder:
        page, data, comment = (folder / f"report.{form}" for form in ("html", "json", "md"))
        process([*GATE, f"--lawtest-report={data}"], ROOT, 1)
        report = Report.model_validate_json(data.read_bytes())
        seconds = describing(Project(ROOT / "provisions")) + best(lambda: write_report(report, page), 3)
        yield Figure(f"describing {len(report.items)} items and writing their page", seconds, "s", most=1)

        large = folder / "provisions" / "large"
        generators.write_pair(large, generators.findings, 1000)
        spec = {"versions": {"old": "old.yaml", "new": "new.yaml"}, "comparisons": [{"old": "old", "new": "new"}]}
        generators.write_yaml(large / "provision.yaml", spec)
        seconds, _ = process([*GATE, *(f"--lawtest-report={x}" for x in (page, data, comment))], folder, 1, codes=(1,))
        items = Report.model_validate_json(data.read_bytes()).items
        assert sum(len(item.comparison.findings) for item in items if item.comparison) == 1000
        yield Figure("the gate with 1,000 findings and all three reports", seconds, "s")
        yield Figure("  the page", page.stat().st_size / 1e6, "MB", most=5)
        yield Figure("  the Markdown", comment.stat().st_size / 1024, "KB", most=64)
