"""The hooks of a run under `--lawtest`."""

from __future__ import annotations

import gc
import os
from collections.abc import Generator
from functools import partial
from pathlib import Path

import pytest

from lawtest.plugin.items import CheckItem, SpecFile, broken
from lawtest.provision import SPEC_NAMES
from lawtest.recursion import ALLOCATIONS
from lawtest.report.summary import summary_lines, summary_row

_FOUND = pytest.StashKey[bool]()


@pytest.hookimpl(tryfirst=True)
def pytest_sessionstart(session: pytest.Session) -> None:
    """`testpaths` narrows the search for tests, and must not hide the provisions."""
    config = session.config
    folder = config.rootpath / "provisions"
    hidden = folder.is_dir() and not any(folder.is_relative_to(config.rootpath / arg) for arg in config.args)
    if hidden and config.args_source is pytest.Config.ArgsSource.TESTPATHS:
        config.args.append(str(folder))


def pytest_configure(config: pytest.Config) -> None:
    """Rules and terms are many small objects, and the collector's usual pace would rescan them all the time."""
    config.add_cleanup(partial(gc.set_threshold, *gc.get_threshold()))
    gc.set_threshold(ALLOCATIONS)
    gc.unfreeze()  # what an earlier run in this process left


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item: pytest.Item, nextitem: pytest.Item | None) -> Generator[None, object, object]:
    """Free each provision's rules and solvers when it is done, and never scan again what outlives it."""
    result = yield
    if isinstance(item, CheckItem) and (nextitem is None or nextitem.parent is not item.parent):
        gc.collect()
        gc.freeze()
    return result


def pytest_ignore_collect(collection_path: Path) -> bool | None:
    """Goldens are most of a project's files, and pytest would ask every plugin about each."""
    if collection_path.name != "goldens" or not (collection_path.parent / "provisions").is_dir():
        return None
    names = (name for _, _, files in os.walk(collection_path) for name in files)
    return all(name.endswith((".yaml", ".json")) and name not in SPEC_NAMES for name in names) or None


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    """Collect specs."""
    if file_path.name not in SPEC_NAMES:
        return None
    parent.config.stash[_FOUND] = True
    return SpecFile.from_parent(parent, path=file_path)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_collection_modifyitems(session: pytest.Session, items: list[pytest.Item]) -> Generator[None, None, None]:
    """A run that found no provision fails, whatever else it selects."""
    yield
    if not session.config.stash.get(_FOUND, False):
        items.append(broken(session, "provisions", "--lawtest found no provision.yaml, so nothing was checked"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item, call: pytest.CallInfo[None]
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    """Reports travel from xdist's workers, so they carry what the closing table needs."""
    report = yield
    if isinstance(item, CheckItem) and call.when == "call" and item.provision and item.check and item.result:
        vars(report)["lawtest_row"] = summary_row(item.provision, item.check, item.result)
        vars(report)["lawtest_record"] = item.result.record
    return report


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    """The closing table."""
    reports = [report for group in terminalreporter.stats.values() for report in group]
    rows = [
        report.lawtest_row | {"result": report.outcome} for report in reports if getattr(report, "lawtest_row", None)
    ]
    if lines := summary_lines(rows):
        terminalreporter.section("lawtest")
        for line in lines:
            terminalreporter.line(line)
