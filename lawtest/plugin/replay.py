"""For `lawtest prune --recordings`: which recordings a run used, and whether the run was the whole gate."""

from __future__ import annotations

import json
from pathlib import Path

import pytest

from lawtest.files import write_text
from lawtest.llm.client import Client


class Witness:
    """Watches a run in one process, and writes what it saw to a file."""

    def __init__(self, client: Client, file: Path) -> None:
        self._client = client
        self._file = file
        self._pending: set[str] = set()
        self._files: set[str] = set()

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        self._pending.add(item.nodeid)
        self._files.add(str(item.path))

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if not report.passed:
            self._pending.add(report.nodeid)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.when == "call" and (report.passed or hasattr(report, "wasxfail")):
            self._pending.discard(report.nodeid)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        option = session.config.option
        narrowed = [*(option.ignore or ()), *(option.ignore_glob or ()), *(x for x in session.config.args if "::" in x)]
        seen = {
            "not run": sorted({*self._pending, *map(str, narrowed)}),
            "files": sorted(self._files),
            "used": sorted(map(str, self._client.used_recordings())),
            "folder": str(self._client.settings.root / "goldens" / "recordings"),
        }
        write_text(self._file, json.dumps(seen))
