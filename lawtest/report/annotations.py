"""Failures as GitHub's workflow commands, which show them at their lines in a pull request."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from lawtest.errors import Place
from lawtest.report.briefs import briefs
from lawtest.report.escaping import plain
from lawtest.report.model import Report

_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY = _MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})
_MOST = 50  # GitHub keeps no more for a job
_LONGEST = 2_000


def error_commands(report: Report, root: Path, workspace: Path) -> list[str]:
    """A command for each finding, and for each problem that has none. Files are named from `workspace`."""
    commands = []
    for file, line, title, message in _failures(report):
        properties = {"file": Place(root / file).relative_to(workspace), "line": str(line or 1), "title": title}
        spelt = ",".join(f"{key}={plain(value).translate(_PROPERTY)}" for key, value in properties.items())
        commands.append(f"::error {spelt}::{plain(message[:_LONGEST]).translate(_MESSAGE)}")
    return commands[:_MOST]


def _failures(report: Report) -> Iterator[tuple[str, int | None, str, str]]:
    for provision, found in briefs(report.failed):
        for item, problem, findings, *_ in found:
            title = f"{provision.name}: {item.name}"
            for finding in findings:
                place = (finding.file, finding.line) if finding.file else (item.file, item.line)
                yield *place, title, f"{problem.headline}\n{finding.sentence}\nExample: {finding.example_text}"
            if not findings or item.kind == "intent":  # a broken promise is also marked where it was made
                rows = [f"{name} {text}" for name, text in problem.rows]
                assumed = [f"assumed: {assumption.sentence}" for assumption in problem.assumptions]
                yield item.file, item.line, title, "\n".join([problem.headline, *rows, *assumed])
