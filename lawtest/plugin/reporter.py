"""The hooks that gather a run's items from wherever they ran, and write its reports."""

from __future__ import annotations

import os
from collections.abc import Generator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any

import pytest

from lawtest.errors import LawtestError, counted
from lawtest.plugin.items import CheckItem, project_of
from lawtest.plugin.models import client_of
from lawtest.provision import SPEC_NAMES
from lawtest.provision.base import find_base
from lawtest.provision.results import Context
from lawtest.provision.solar.records import RECORD
from lawtest.report.annotations import error_commands
from lawtest.report.branch import base_lines, base_report
from lawtest.report.escaping import plain
from lawtest.report.items import check_item
from lawtest.report.model import Item, ProvisionReport, Report, Status
from lawtest.report.output import check_target, write_report


def register(config: pytest.Config, annotate: bool) -> None:
    """Every process describes its items, and the one that started the run gathers them."""
    config.pluginmanager.register(_Describer(everything=bool(config.option.lawtest_report)), "lawtest-describer")
    if not hasattr(config, "workerinput") and not config.option.collectonly:
        try:
            config.pluginmanager.register(_Gatherer(config, annotate), "lawtest-gatherer")
        except LawtestError as error:
            raise pytest.UsageError(plain(str(error))) from None


class _Describer:
    def __init__(self, everything: bool) -> None:
        self._everything = everything
        self._order: dict[str, int] = {}
        self._deselected = 0

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        self._order[item.nodeid] = len(self._order)

    def pytest_deselected(self, items: list[pytest.Item]) -> None:
        self._deselected += sum(isinstance(item, CheckItem) for item in items)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if isinstance(item, CheckItem):
            sent: dict[str, Any] = {"order": self._order.get(item.nodeid, 0), "line": item.line}
            sent["deselected"] = self._deselected
            if call.when == "call" and item.provision and item.check and (self._everything or call.excinfo):
                try:
                    described = check_item(item.provision, item.check, item.result, failed=call.excinfo is not None)
                    sent["item"] = described.model_dump_json()
                except LawtestError as error:  # such as a damaged file of scenarios
                    report.outcome, report.longrepr = "failed", plain(str(error))
            vars(report)["lawtest_report"] = sent
        return report


class _Gatherer:
    def __init__(self, config: pytest.Config, annotate: bool) -> None:
        self.config, self.annotate = config, annotate
        self.project = project_of(config)
        self.targets = [config.invocation_params.dir / name for name in config.option.lawtest_report]
        for target in self.targets:
            check_target(target)
        ref = config.option.lawtest_base
        self.base = None if ref is None else find_base(config.rootpath, ref)
        self._items: dict[str, tuple[int, Item]] = {}
        self._ran: set[str] = set()
        self._deselected = 0
        self._lines: list[str] = []

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._ran.add(report.nodeid)
        sent: dict[str, Any] = getattr(report, "lawtest_report", {})
        file, _, name = report.nodeid.partition("::")
        self._deselected = max(self._deselected, sent.get("deselected", 0))
        # The report of an item whose worker crashed carries nothing but its name.
        if not (sent or PurePosixPath(file).name in SPEC_NAMES) or (report.passed and "item" not in sent):
            return
        item = Item.model_validate_json(sent["item"]) if "item" in sent else self._bare(file, name, sent.get("line"))
        status, message = _ending(report)
        ending = {"status": status, "message": None if item.problems else message}
        item = item.model_copy(update=ending | {"record": getattr(report, RECORD, None)})
        self._items[report.nodeid] = sent.get("order", 0), item

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if session.exitstatus == pytest.ExitCode.USAGE_ERROR:
            return
        try:
            report = self._report(session)
            self._lines += base_lines(report.base) if report.base else []
            if self.annotate:
                root = self.project.root
                self._lines += error_commands(report, root, Path(os.environ.get("GITHUB_WORKSPACE", root)))
            for target in self.targets:
                write_report(report, target)
                self._lines.append(plain(f"wrote {os.path.relpath(target)}"))
        except LawtestError as error:
            self._lines.append(plain(f"ERROR: {error}"))
            session.exitstatus = pytest.ExitCode.USAGE_ERROR

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if self._lines:
            terminalreporter.section("lawtest report")
            for line in self._lines:
                terminalreporter.line(line)

    def _report(self, session: pytest.Session) -> Report:
        ranked = sorted(self._items.values(), key=lambda entry: (entry[1].provision.name, entry[0], entry[1].name))
        items = [item for _, item in ranked]
        caveats = [f"{counted(self._deselected, 'check')} left out by the selection."] * bool(self._deselected)
        if (unrun := session.testscollected - len(self._ran)) > 0:
            caveats.append(f"The run stopped early, with {counted(unrun, 'check')} still to make.")
        elif session.exitstatus and not any(item.status == "failed" for item in items):
            caveats.append("The cause lies outside these checks; see pytest's output.")
        context = Context(partial(client_of, self.config), self.config.option)
        base = base_report(self.project, self.base, context) if self.base else None
        return Report(passed=not session.exitstatus, caveats=caveats, items=items, base=base)

    def _bare(self, file: str, name: str, line: int | None) -> Item:
        """An item that is known by its name alone, such as a spec that cannot be read."""
        provision = self.project.home(self.project.root / file)[1].as_posix() if file else "."
        kind, _, id_ = name.removesuffix("]").partition("[")
        about = ProvisionReport(name=provision, title=provision if file else "The project", spec=file)
        return Item(provision=about, kind=kind, id=id_, file=file, line=line)


def _ending(report: pytest.TestReport) -> tuple[Status, str | None]:
    if report.skipped and hasattr(report, "wasxfail"):
        return "expected failure", report.wasxfail
    if report.skipped:
        return "skipped", report.longrepr[2] if isinstance(report.longrepr, tuple) else None
    return ("failed", str(report.longrepr)) if report.failed else ("passed", None)
