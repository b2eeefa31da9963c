"""Report files, whose form their names tell."""

from __future__ import annotations

from pathlib import Path

from lawtest.errors import LawtestError, Place
from lawtest.files import open_text, write_text
from lawtest.report.markdown import MARK, markdown
from lawtest.report.model import Report

_SUFFIXES = ".html", ".md", ".json"
_MARKS = MARK, '"generator": "lawtest"'


def check_target(path: Path) -> None:
    """Refuse a name that tells no form, and a file that holds anything but an earlier report."""
    if path.suffix.lower() not in _SUFFIXES:
        raise LawtestError(f"a report's name ends in one of {', '.join(_SUFFIXES)}", Place(path))
    if path.exists():
        with open_text(path) as stream:
            start = stream.read(80)
        if start and not any(mark in start for mark in _MARKS):
            raise LawtestError("the file exists and is no lawtest report, so it is not overwritten", Place(path))


def write_report(report: Report, path: Path) -> None:
    """Write one form of the report."""
    if path.suffix.lower() == ".json":
        write_text(path, report.model_dump_json(indent=1) + "\n")
    elif path.suffix.lower() == ".md":
        write_text(path, markdown(report))
    else:
        from lawtest.report.page.render import page  # only the page needs Jinja

        write_text(path, page(report))
