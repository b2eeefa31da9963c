"""The hooks of a run under `--lawtest-baseline`."""

from __future__ import annotations

import re
import tempfile
from collections.abc import Generator
from pathlib import Path

import pytest

from lawtest.errors import LawtestError
from lawtest.git import commit_of, export
from lawtest.plugin.items import CheckItem, broken
from lawtest.plugin.models import client_of
from lawtest.provision.regeneration.checks import KIND
from lawtest.report.baseline import baseline_lines

_NO_MODEL = re.compile(r"[~^]|@\{|^(HEAD|origin/|refs/|upstream/)")


def pytest_configure(config: pytest.Config) -> None:
    """A name that git knows is a ref, whose files are written out for the run. Any other is a model's."""
    name, root = config.option.lawtest_baseline, client_of(config).settings.root
    if commit := commit_of(root, name):
        folder = tempfile.TemporaryDirectory(prefix="lawtest-")
        config.add_cleanup(folder.cleanup)
        try:
            config.option.lawtest_baseline_folder = str(export(root, commit, Path(folder.name)))
        except LawtestError as error:
            raise pytest.UsageError(f"--lawtest-baseline: {error}") from None
    elif not name.strip() or _NO_MODEL.search(name):
        raise pytest.UsageError(f'--lawtest-baseline: git has no commit "{name}" here; a shallow clone must fetch it')


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_collection_modifyitems(session: pytest.Session, items: list[pytest.Item]) -> Generator[None, None, None]:
    """A baseline that nothing is set against fails."""
    yield
    if not any(isinstance(item, CheckItem) and item.check and item.check.kind == KIND for item in items):
        problem = '--lawtest-baseline compared nothing: no selected version has "regenerate" or "candidates"'
        items.append(broken(session, "baseline", problem))


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    """The closing table."""
    records = [
        record | {"result": report.outcome}
        for group in terminalreporter.stats.values()
        for report in group
        if (record := (getattr(report, "lawtest_record", None) or {}).get("against_baseline"))
    ]
    if lines := baseline_lines(records):
        terminalreporter.section("lawtest baseline")
        for line in lines:
            terminalreporter.line(line)
